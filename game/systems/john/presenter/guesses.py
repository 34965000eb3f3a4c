"""Guesses at each other's Obsessions: making them, and what they come to."""

from typing import NamedTuple

from game.presentation.forms import Form, Option, Pick, Text
from game.presentation.headline import Headline
from game.presentation.question import Question
from game.rules.john.actions import Guess, JudgeGuess
from game.rules.john.view import JohnView, VoiceView
from game.rules.wording import counted, listed

GUESSES = "Guesses"
GUESS_TITLE = "What do the others want?"


class Opened(NamedTuple):
    """One guess, as the finale shows it."""

    who: str
    about: str
    text: str
    right: bool

    @property
    def overruled(self) -> JudgeGuess:
        return JudgeGuess(self.who, self.about, not self.right)


def may_guess(view: JohnView) -> bool:
    return len(view.characters) > 1 and view.phase not in ("over", "revealed")


def stakes(view: JohnView) -> str:
    points = view.house_rules.guess_points
    prize = "The best guesser gets a mention"
    if points:
        prize = f"Each right guess scores {counted(points, 'point')}"
    return f"No other player sees a guess until the finale. {prize}."


def guess_question(view: JohnView, me: str) -> Question:
    others = tuple(Option(who, each.short_label) for who, each in view.cast.items() if who != me)
    fields = (Pick("about", "Who?", others), Text("text", "Their Obsession", "Blank takes it back"))
    return Question(
        key=("guess", others),
        place=GUESSES,
        label="Guess",
        form=Form(
            title=GUESS_TITLE, detail=stakes(view), button="Keep it", fields=fields, secret=True
        ),
        means=lambda answers: Guess(me, answers.lists["about"][0], answers.texts["text"]),
    )


def guesses_about(view: JohnView, about: str) -> list[Opened]:
    return [
        Opened(who, about, guess.text, bool(guess.right))
        for who, voice in view.characters.items()
        for guess in voice.guesses or ()
        if guess.about == about
    ]


def right_guesses(voice: VoiceView) -> int:
    return sum(bool(guess.right) for guess in voice.guesses or ())


def guessed_points(voice: VoiceView) -> int:
    return (voice.score or 0) - sum(each.score for each in voice.tallies or ())


def best_guessers(view: JohnView) -> list[str]:
    right = {who: right_guesses(voice) for who, voice in view.characters.items()}
    return [who for who, count in right.items() if count == max(right.values()) > 0]


def mention(view: JohnView) -> Headline:
    best = [view.characters[who] for who in best_guessers(view)]
    names = listed(each.short_label for each in best) if len(best) < 4 else f"{len(best)} Voices"
    right = counted(right_guesses(best[0]), "right guess", "right guesses")
    return Headline(f"{names} guessed best", f"{right}{' each' * (len(best) > 1)}", tone="good")
