"""A binder as typed records, in a save and in a file. docs/binder.md describes every field."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from game.rules.limits import MOST_CHARACTERS, NAME_LETTERS, NOTE_LETTERS, TEXT_LETTERS

FORMAT = 1
MOST_SCENES = 200
MOST_ITEMS = 30  # handouts, or obstacles, in one scene
TITLE_LETTERS = 120
WORDS_LETTERS = 2_000  # what the TV can show at a size that the room can read

Name = Annotated[str, Meta(max_length=NAME_LETTERS)]
Title = Annotated[str, Meta(max_length=TITLE_LETTERS)]
Words = Annotated[str, Meta(max_length=WORDS_LETTERS)]
Fields = dict[str, Any]  # whose shape only the game knows


class Record(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Npc(Record, frozen=True):
    id: Name
    sheet: Fields  # as in the game's `add` action
    state: Fields = {}  # what play has done to it

    @property
    def name(self) -> str:
        return str(self.sheet.get("name", ""))


Npcs = Annotated[tuple[Npc, ...], Meta(max_length=MOST_CHARACTERS)]


class Setup(Record, frozen=True):
    """The part of a scene that goes on the table, where play changes it."""

    place: Name = ""
    hour: Name = ""
    picture: Title = ""  # shown instead of the place
    npcs: Npcs = ()
    map: Fields | None = None


class Handout(Record, frozen=True):
    """A picture, or else words. Only the GM sees its title."""

    title: Title = ""
    words: Words = ""
    picture: Title = ""


class Obstacle(Record, frozen=True):
    about: Annotated[str, Meta(max_length=TEXT_LETTERS)]
    number: int = 0


class Page(Record, frozen=True):
    """One scene."""

    title: Title = ""
    words: Words = ""  # to read aloud
    notes: Annotated[str, Meta(max_length=NOTE_LETTERS)] = ""
    handouts: Annotated[tuple[Handout, ...], Meta(max_length=MOST_ITEMS)] = ()
    obstacles: Annotated[tuple[Obstacle, ...], Meta(max_length=MOST_ITEMS)] = ()
    setup: Setup = Setup()
    wings: Npcs = ()  # who wait for an entrance while the scene is up


class Contents(Record, frozen=True):
    format: int
    system: Name
    title: Title = ""
    scenes: Annotated[tuple[Page, ...], Meta(max_length=MOST_SCENES)] = ()
    offstage: Npcs = ()
