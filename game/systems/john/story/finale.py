"""After the last scene: the player's guesses, the reveal and the ending."""

from collections.abc import Collection

from game.rules.john import actions as do
from game.rules.john.words import ENDINGS
from game.story.pages import PLAYER, Answer, Beat, Option, Prompt
from game.systems.john.story.dealing import dealer_for
from game.systems.john.story.position import Guess
from game.systems.john.story.seating import Seating

SUSPECTS = 4
CLUES_SHOWN = 4
STOPS = {"death": "dead", "spent": "spent", "called": "nightfall"}
LAST_WORDS = {
    "death": "John is dead. The Voices hang in the air a moment longer.",
    "spent": f"{ENDINGS['spent']}. For the first time today, John hears the traffic.",
    "called": "Night comes down, and the Voices have had their day.",
}


class Finale(Seating):
    @property
    def facts(self) -> Collection[str]:
        if self.at.stage != "epilogue":
            return self.at.facts
        view = self.seen()
        assert view.ending
        first_seat = next(iter(view.characters))  # the player's, when there is one
        stop = STOPS["death" if view.dead else view.ending]
        return (*self.at.facts, stop, "won" if first_seat in (view.winners or ()) else "lost")

    def do_finish(self) -> None:
        view = self.seen()
        assert view.ending
        self.turn_page("The Voices fall quiet")
        self.narrate(LAST_WORDS["death" if view.dead else view.ending])
        if view.barred:
            who = "You were" if view.barred == PLAYER else f"{view.cast[view.barred].label} was"
            self.say(Beat("news", f"{who} in control, and cannot win", view.barred, "bad"))
        self.teach("reveal")
        self.pause("suspect", "Unmask the others")

    def _next_suspect(self) -> str | None:
        bots = list(self.at.tempers) if self.has_player else []
        return next(iter(bots[len(self.at.guesses) :]), None)

    def do_suspect(self) -> None:
        who = self._next_suspect()
        if who is None:
            self.queue(do.Reveal())
            self.set(stage="revealed")
            return
        name = self.seen().cast[who].label
        self.turn_page(f"What did {name} want?")
        clues = [clue for clue in self.at.clues if clue.who == who]
        telling = sorted(clues, key=lambda clue: -clue.weight)[:CLUES_SHOWN]
        self.say(*(Beat("deed", clue.text, who) for clue in clues if clue in telling))
        if not clues:
            self.narrate(f"{name} gave nothing away all day. Go with your gut.")
        self.set(stage="guess")

    def _line_up(self, who: str) -> list[str]:
        rng = self.chance("line-up", who)
        truth, own = self.at.sheets[who].obsession, self.at.sheets[PLAYER].obsession
        suspects = [truth, *dealer_for(self.adventure).unlike((truth, own), SUSPECTS - 1, rng)]
        return [self.adventure.obsessions[at].text for at in rng.sample(suspects, len(suspects))]

    def ask_guess(self) -> Prompt:
        who = self._next_suspect()
        assert who
        options = tuple(map(Option, self._line_up(who)))
        return Prompt("guess", "Name the Obsession", options, about=who)

    def hear_guess(self, answer: Answer) -> None:
        who = self._next_suspect()
        assert who
        named = self._line_up(who)[answer.option]
        guess = Guess(who, named, named == self.obsession(who).text)
        self.set(guesses=(*self.at.guesses, guess), stage="suspect")

    @property
    def guesses(self) -> tuple[Guess, ...]:
        """Nothing until the reveal, since each says whether it was right."""
        return self.at.guesses if self.seen().phase == "revealed" else ()

    def do_revealed(self) -> None:
        self.turn_page("The reveal")
        view = self.seen()
        for who, voice in view.characters.items():
            self.say(Beat("news", f"{voice.label} scored {voice.score}: “{voice.obsession}”", who))
        self.pause("epilogue", "What became of John")

    def do_epilogue(self) -> None:
        facts = self.facts
        name = next(name for name, each in self.adventure.endings.items() if each.holds(facts))
        self.describe(self.adventure.endings[name])
        if self.has_player:
            right = sum(guess.is_right for guess in self.at.guesses)
            self.say(Beat("news", f"You unmasked {right} of {len(self.at.guesses)} Voices"))
        self.set(ending=name, stage="end")
