"""After the last scene: the player's guesses, the reveal and the ending."""

from dataclasses import dataclass

from game.rules.john import actions as do
from game.rules.john.words import ENDINGS, quoted
from game.story.pages import PLAYER, Answer, Option, Prompt
from game.story.referee import Question, Stages
from game.systems.john.story.voices import Guess, JohnReferee, Voices

SUSPECTS = 4
CLUES_SHOWN = 4
STOPS = {"death": "dead", "spent": "spent", "called": "nightfall"}
LAST_WORDS = {
    "death": "John is dead. The Voices hang in the air a moment longer.",
    "spent": f"{ENDINGS['spent']}. For the first time today, John hears the traffic.",
    "called": "Night comes down, and the Voices have had their day.",
}


@dataclass
class Finale:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "finish": self._finish,
            "suspect": self._suspect,
            "guess": Question(self._ask_guess, self._hear_guess),
            "revealed": self._revealed,
            "epilogue": self._epilogue,
        }

    def how_it_ended(self) -> tuple[str, ...]:
        if self.gm.at.stage != "epilogue":
            return ()
        view = self.voices.public
        assert view.ending
        stop = STOPS["death" if view.dead else view.ending]
        return (stop, "won" if PLAYER in (view.winners or ()) else "lost")

    def _finish(self) -> None:
        view = self.voices.public
        assert view.ending
        self.gm.turn_page(
            "The Voices fall quiet", LAST_WORDS["death" if view.dead else view.ending]
        )
        if view.barred:
            who = "You were" if view.barred == PLAYER else f"{view.cast[view.barred].label} was"
            self.gm.say("news", f"{who} in control, and cannot win", view.barred, "bad")
        self.gm.teach("paid_guesses" if view.house_rules.guess_points else "reveal")
        self.gm.pause("suspect", "Unmask the others")

    def _next_suspect(self) -> str | None:
        bots = list(self.gm.at.tempers)
        return next(iter(bots[len(self.gm.at.guesses) :]), None)

    def _suspect(self) -> None:
        who = self._next_suspect()
        if who is None:
            self.gm.queue(do.Reveal())
            self.gm.set(stage="revealed")
            return
        name = self.voices.public.cast[who].label
        self.gm.turn_page(f"What did {name} want?")
        clues = [clue for clue in self.gm.at.clues if clue.who == who]
        telling = sorted(clues, key=lambda clue: -clue.weight)[:CLUES_SHOWN]
        for clue in (clue for clue in clues if clue in telling):
            self.gm.say("deed", clue.text, who)
        if not clues:
            self.gm.narrate(f"{name} gave nothing away all day. Go with your gut.")
        self.gm.set(stage="guess")

    def _line_up(self, who: str) -> list[str]:
        rng = self.gm.chance("line-up", who)
        theirs, own = self.gm.at.sheets[who], self.gm.at.sheets[PLAYER]
        others = self.gm.at.other_obsessions
        known = (theirs.obsession, own.obsession, *others.get(who, ()), *others.get(PLAYER, ()))
        suspects = [theirs.obsession, *self.voices.dealer.unlike(known, SUSPECTS - 1, rng)]
        return [self.gm.adventure.obsessions[at].text for at in rng.sample(suspects, len(suspects))]

    def _ask_guess(self) -> Prompt:
        who = self._next_suspect()
        assert who
        options = tuple(map(Option, self._line_up(who)))
        return Prompt("guess", "Name the Obsession", options, about=who)

    def _hear_guess(self, answer: Answer) -> None:
        who = self._next_suspect()
        assert who
        named = self._line_up(who)[answer.option]
        guess = Guess(who, named, named == self.voices.obsession(who).text)
        self.gm.set(guesses=(*self.gm.at.guesses, guess), stage="suspect")
        if self.voices.public.house_rules.guess_points:
            self.gm.queue(do.JudgeGuess(PLAYER, who, guess.is_right, named))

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
        right = sum(guess.is_right for guess in self.gm.at.guesses)
        self.gm.say("news", f"You unmasked {right} of {len(self.gm.at.guesses)} Voices")
        self.gm.set(ending=name, stage="end")
