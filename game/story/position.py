"""Where an adventure stands, as its save holds it."""

from collections.abc import Collection, Sequence
from typing import Any, ClassVar, Self

from msgspec.structs import replace

from game.story.memos import Remembered
from game.story.pages import Answer, Beat, Hint

MOST_NOTES = 3  # on one page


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
    joined: dict[str, str] = {}  # noqa: RUF012 - by id: latecomers' names, and changed ones
    away: tuple[str, ...] = ()
    spotlight: str = ""
    answers: dict[str, Answer] = {}  # noqa: RUF012 - to the poll that is open
    whispers: tuple[Beat, ...] = ()  # each is on the page of its `who` alone

    def check(self, stages: Collection[str], scenes: Collection[str]) -> None:
        """Raises ValueError unless one that was read from a save belongs to this adventure."""
        later = self.after_reading[0]
        for tag in (self.stage, later) if later or self.stage == "read" else (self.stage,):
            if tag not in stages:
                raise ValueError(f"there is no stage {tag!r}")
        if lost := [name for name in self.visited if name not in scenes]:
            raise ValueError(f"there is no scene {lost[0]!r}")

    def teaching(self, notes: Sequence[str], *, is_one_a_page: bool) -> Self:
        """A note that the page has no room for waits until its rule matters again."""
        fresh = tuple(note for note in dict.fromkeys(notes) if note not in self.taught)
        if is_one_a_page:
            due = (note for note in notes if note in fresh or note in self.notes)
            queue = tuple(dict.fromkeys((*due, *self.notes)))
            return replace(self, notes=queue, taught=self.taught + fresh)
        fresh = fresh[: max(0, MOST_NOTES - len(self.notes))]
        return replace(self, notes=self.notes + fresh, taught=self.taught + fresh)
