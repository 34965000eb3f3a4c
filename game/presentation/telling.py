"""An adventure's page as one person's phone is given it, when the game is the GM."""

from collections.abc import Callable

from msgspec import Struct


class Passage(Struct, frozen=True):
    kind: str  # a beat's kind, or "note", "choice" or "gauge"
    text: str
    title: str = ""  # who says it, or what a note is about
    tone: str = ""
    marks: str = ""  # what a choice means to this reader


class StoryPage(Struct, frozen=True):
    title: str
    passages: tuple[Passage, ...]
    waiting: str


class ForReferee(Struct, frozen=True):
    """What an answer means when it goes to the referee, and not straight to the rules."""

    run: Callable[[], object]
