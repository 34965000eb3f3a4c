"""After the last scene: the last words, the reveal and the ending."""

from dataclasses import dataclass

from game.files.records import Outcome
from game.rules.john.words import ENDINGS, quoted
from game.story.pages import PLAYER, Beat
from game.story.questions import Stages
from game.systems.john.presenter.finale import winners_headline
from game.systems.john.story.voices import JohnReferee, Voices

STOPS = {"death": "dead", "spent": "spent", "called": "nightfall"}
LAST_WORDS = {
    "death": "John is dead. The Voices hang in the air a moment longer.",
    "spent": f"{ENDINGS['spent']}. For the first time today, John hears the traffic.",
    "called": "Night comes down, and the Voices have had their day.",
}


def outcomes_against_bots(gm: JohnReferee) -> dict[str, Outcome]:
    """The best of the people stands for them all. A Voice that cannot win comes last."""
    view = Voices(gm).public
    if view.phase != "revealed" or gm.table.is_revealing:
        return {}
    ranks = {
        who: (who in (view.winners or ()), who != view.barred, voice.score or 0)
        for who, voice in view.characters.items()
    }
    best = max(rank for who, rank in ranks.items() if who not in gm.at.tempers)
    return {
        view.cast[bot].name: "tied"
        if best == ranks[bot]
        else "won"
        if best > ranks[bot]
        else "lost"
        for bot in gm.at.tempers
    }


@dataclass
class Finale:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "finish": self._finish,
            "revealed": self._revealed,
            "epilogue": self._epilogue,
        }

    def how_it_ended(self) -> tuple[str, ...]:
        if self.gm.at.stage != "epilogue":
            return ()
        view = self.voices.public
        assert view.ending
        stop = STOPS["death" if view.dead else view.ending]
        return (stop, "lost" if set(self.gm.names).isdisjoint(view.winners or ()) else "won")

    def _finish(self) -> None:
        view = self.voices.public
        assert view.ending
        self.gm.turn_page(
            "The Voices fall quiet", LAST_WORDS["death" if view.dead else view.ending]
        )
        if view.barred:
            who = "You were" if view.barred == PLAYER else f"{view.cast[view.barred].label} was"
            self.gm.say("news", f"{who} in control, and cannot win", view.barred, "bad")
        self.voices.teach("reveal" if self.voices.is_classic else "last_guess")
        if self.gm.party.is_hosted:
            self.gm.set(stage="last_call")
        else:
            self.gm.pause("suspect", "Unmask the others")

    def _revealed(self) -> None:
        self.gm.turn_page("The reveal")
        view = self.voices.public
        for who, voice in view.characters.items():
            wanted = quoted(voice.obsessions or ())
            self.gm.say("news", f"{voice.label} scored {voice.score}: {wanted}", who)
        self.gm.pause("epilogue", "What became of John")

    def _epilogue(self) -> None:
        facts = self.gm.facts
        name = next(name for name, each in self.gm.adventure.endings.items() if each.holds(facts))
        self.gm.describe(self.gm.adventure.endings[name])
        if not self.voices.is_classic:
            said = winners_headline(self.voices.public)
            news = Beat("verdict", f"{said.headline}{', ' if said.tone else '. '}{said.detail}")
            self.gm.set(beats=(news, *self.gm.at.beats))  # first, so that no leaf hides it
        right = sum(guess.is_right for guess in self.gm.at.guesses)
        if self.gm.at.guesses:
            self.gm.say("news", f"You unmasked {right} of {len(self.gm.at.guesses)} Voices")
        self.gm.set(ending=name, stage="end")
