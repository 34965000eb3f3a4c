"""An adventure's page as one person's phone is given it, when the game is the GM."""

from collections.abc import Callable

from msgspec import Struct


class Passage(Struct, frozen=True):
    kind: str  # a beat's kind, or "note", "choice" or "carried"
    text: str
    title: str = ""  # who says it, or what a note is about
    tone: str = ""
    marks: str = ""  # what a choice means to this reader


class Figure(Struct, frozen=True):
    """One of the party, or somebody whom it has met."""

    label: str
    seat: int
    portrait: str
    note: str = ""
    will: int | None = None
    is_lit: bool = False


class Track(Struct, frozen=True):
    """A counter or a clock."""

    name: str
    count: int
    most: int
    goal: int
    is_clock: bool
    about: str = ""


class StoryPage(Struct, frozen=True):
    title: str
    passages: tuple[Passage, ...]
    waiting: str
    party: tuple[Figure, ...] = ()
    faces: tuple[Figure, ...] = ()
    tracks: tuple[Track, ...] = ()
    exits: tuple[tuple[int, int], ...] = ()  # on the map of a fight


class ForReferee(Struct, frozen=True):
    """What an answer means when it goes to the referee, and not straight to the rules."""

    run: Callable[[], object]
