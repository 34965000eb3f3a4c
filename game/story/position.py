"""Where an adventure stands, as its save holds it."""

from typing import Any, ClassVar

from game.story.memos import Remembered
from game.story.pages import Answer, Beat, Hint


class Position(Remembered, frozen=True, kw_only=True):
    """Where an adventure stands. It is the memo of every step, so it is saved and undone."""

    GROWING: ClassVar[tuple[str, ...]] = ("visited", "journey", "facts")

    stage: str = "begin"
    after_reading: tuple[str, str] = ("", "")  # the next stage, and the words on the button
    todo: tuple[tuple[str, dict[str, Any]], ...] = ()  # actions decided on, and who takes each
    decisions: int = 0
    visited: tuple[str, ...] = ()
    choice: int = 0
    facts: tuple[str, ...] = ()
    ending: str = ""
    page: int = 0
    title: str = ""
    beats: tuple[Beat, ...] = ()
    journey: tuple[Hint, ...] = ()
    shows_dice: bool = False
    notes: tuple[str, ...] = ()
    taught: tuple[str, ...] = ()
    joined: dict[str, str] = {}  # noqa: RUF012 - the names of those who came late, by id
    away: tuple[str, ...] = ()
    spotlight: str = ""
    answers: dict[str, Answer] = {}  # noqa: RUF012 - to the poll that is open
    whispers: tuple[Beat, ...] = ()  # each is on the page of its `who` alone
