"""The ways in which a referee asks people for something, and the check that an answer fits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.presentation.forms import Answers
from game.rules.errors import require
from game.story.pages import Answer, Prompt


class Question(NamedTuple):
    """For whoever is in the spotlight. Anybody may turn a page."""

    ask: Callable[[], Prompt]
    hear: Callable[[Answer], None]


class Poll(NamedTuple):
    """For several people at once, who answer in any order. Whoever has left is not waited for."""

    among: Callable[[], Sequence[str]]
    ask: Callable[[str], Prompt]
    close: Callable[[dict[str, Answer]], None]
    hear: Callable[[str, Answer], None] = lambda who, answer: None


class SideQuestion(NamedTuple):
    """One that a person may take up or ignore. Nobody waits for it, or learns of the answer."""

    group: str  # on the one button that a screen has for them all
    label: str
    prompt: Prompt
    hear: Callable[[Answer], None]


# Each is a step or a question, under a tag that saves hold and that therefore never changes.
Stages = dict[str, Callable[[], None] | Question | Poll]


def check_answer(answer: Answer, prompt: Prompt) -> None:
    if prompt.kind == "move":
        require(answer.square in prompt.squares, "That square is out of reach.")
    elif answer.aside:
        require(prompt.aside, "There is nothing else to do here.")
    elif prompt.form:
        Answers(prompt.form, answer.written)
    elif prompt.kind != "read":
        require(0 <= answer.option < len(prompt.options), "There is no such choice.")
        stakes = prompt.options[answer.option].stakes
        require(0 <= answer.will < max(len(stakes), 1), "That much will cannot be spent here.")
