"""Guessing what the others want, from what they were seen to do."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from msgspec.structs import replace

from game.rules.john import actions as do
from game.rules.vocabulary import GM
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt
from game.story.questions import Poll, Question, SideQuestion, Stages
from game.systems.john.presenter.finale import REVEAL
from game.systems.john.story.voices import Guess, JohnReferee, Voices

SUSPECTS = 4
CLUES_SHOWN = 4


@dataclass
class Guessing:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {
            "last_call": Poll(self._guessers, self._ask_next, self._all_guessed, self._hear_next),
            "suspect": self._suspect,
            "guess": Question(self._ask_last, self._hear_last),
        }

    def suspects(self, about: str) -> list[str]:
        """Kinds of thing, the likeliest first. It reads no sheet, so the truth may be missing."""
        adventure, weights = self.gm.adventure, Counter[str]()
        kinds = [adventure.obsessions[at] for at in self.voices.dealer.kinds]
        for sign in (each for each in self.gm.at.signs if each.who == about):
            # The choices that it passed over make up the numbers.
            for at, choice in enumerate(adventure.scenes[sign.scene].choices):
                for kind in (each for each in kinds if each.fits(choice.deeds)):
                    weights[kind.text] += sign.weight * (at == sign.choice)
        return [text for text, _ in weights.most_common(SUSPECTS)]

    def _others(self, who: str) -> list[str]:
        seen = {sign.who for sign in self.gm.at.signs}
        others = (other for other in self.gm.at.sheets if other != who and other in seen)
        return [other for other in others if self.suspects(other)]

    def _guesses(self, who: str) -> dict[str, str]:
        return {each.about: each.text for each in self.gm.seen(who).characters[who].guesses or ()}

    def _prompt(self, who: str, about: str) -> Prompt:
        held, name = self._guesses(who).get(about), self.voices.public.cast[about].label
        options = tuple(
            Option(text, (Hint("Your guess", "good"),) * (text == held))
            for text in sorted(self.suspects(about))
        )
        return Prompt("guess", f"What does {name} want?", options, about=about, secret=True)

    def _judged(self, who: str, about: str, text: str, *, is_new: bool) -> do.JudgeGuess:
        at, texts = self.gm.at, [each.text for each in self.gm.adventure.obsessions]
        held = (at.sheets[about].obsession, *at.other_obsessions.get(about, ()))
        is_right = any(self.voices.dealer.covers(texts.index(text), each) for each in held)
        return do.JudgeGuess(who, about, is_right, text if is_new else None)

    def _hear(self, who: str, about: str, answer: Answer) -> None:
        text = sorted(self.suspects(about))[answer.option]
        if self.voices.public.phase == "over":  # the rules then take a guess from the GM alone
            self.gm.queue(self._judged(who, about, text, is_new=True))
        else:
            self.gm.queue(do.Guess(who, about, text), who)

    def on_the_side(self, who: str) -> list[SideQuestion]:
        view = self.voices.public
        if view.phase == "revealed" or self.gm.at.stage in ("guess", "last_call"):
            return []
        return [
            SideQuestion(
                "Guess",
                f"Guess {view.cast[about].label}",
                self._prompt(who, about),
                partial(self._hear, who, about),
            )
            for about in self._others(who)
        ]

    # When the day is over

    def _to_guess(self, who: str) -> list[str]:
        """Those already guessed too, or the room would learn who had made a guess."""
        return self._others(who)[self.gm.at.last_asked.get(who, 0) :]

    def _guessers(self) -> list[str]:
        return [who for who in self.gm.people if self._to_guess(who)]

    def _ask_next(self, who: str) -> Prompt:
        return replace(self._prompt(who, self._to_guess(who)[0]), aside="No more guesses")

    def _hear_next(self, who: str, answer: Answer) -> None:
        if not answer.aside:
            self._hear(who, self._to_guess(who)[0], answer)
            made = self.gm.at.last_asked
            self.gm.set(last_asked={**made, who: made.get(who, 0) + 1})
            self.gm.ask_again(who)

    def _all_guessed(self, answers: dict[str, Answer]) -> None:
        self.gm.set(notes=())
        self.gm.pause("suspect", REVEAL)

    def _next_suspect(self) -> str | None:
        """For somebody alone. A party has had its last call."""
        if self.gm.party.is_hosted:
            return None
        guessed = self._guesses(PLAYER)
        return next((about for about in self._others(PLAYER) if about not in guessed), None)

    def _suspect(self) -> None:
        if about := self._next_suspect():
            self.show_clues(about)
            return
        for who, voice in self.gm.seen(GM).characters.items():
            for guess in voice.guesses or ():
                self.gm.queue(judged := self._judged(who, guess.about, guess.text, is_new=False))
                if who == PLAYER:
                    own = Guess(guess.about, guess.text, judged.right)
                    self.gm.set(guesses=(*self.gm.at.guesses, own))
        for bot in self.gm.at.tempers:
            for about in self._others(bot):
                rng = self.gm.chance("guess", bot, about)
                text = self.voices.mind(bot).guess(self.suspects(about), rng)
                self.gm.queue(self._judged(bot, about, text, is_new=True))
        self.reveal()

    def show_clues(self, who: str) -> None:
        name = self.voices.public.cast[who].label
        self.gm.turn_page(f"What did {name} want?")
        clues = [clue for clue in self.gm.at.clues if clue.who == who]
        telling = sorted(clues, key=lambda clue: -clue.weight)[:CLUES_SHOWN]
        for clue in (clue for clue in clues if clue in telling):
            self.gm.say("deed", clue.text, who)
        if not clues:
            self.gm.narrate(f"{name} gave nothing away all day. Go with your gut.")
        self.gm.set(stage="guess")

    def reveal(self) -> None:
        self.gm.queue(do.Reveal())
        self.gm.set(stage="revealed")

    def _ask_last(self) -> Prompt:
        about = self._next_suspect()
        assert about
        return Prompt(
            "guess", "Name the Obsession", self._prompt(PLAYER, about).options, about=about
        )

    def _hear_last(self, answer: Answer) -> None:
        about = self._next_suspect()
        assert about
        self._hear(PLAYER, about, answer)
        self.gm.set(stage="suspect")
