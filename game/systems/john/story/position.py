from msgspec import Struct

from game.story.referee import Position
from game.systems.john.story.dealing import Sheet


class Clue(Struct, frozen=True, array_like=True):
    """Something a bot did or said in front of everybody."""

    who: str
    text: str
    weight: int  # how telling it is


class Guess(Struct, frozen=True, array_like=True):
    who: str
    obsession: str
    is_right: bool


class JohnPosition(Position, frozen=True, kw_only=True):
    tempers: dict[str, str] = {}  # noqa: RUF012
    sheets: dict[str, Sheet] = {}  # noqa: RUF012
    day: tuple[str, ...] = ()  # the scenes still to come
    called_for: str = ""  # a scene that the last result leads to
    detours: int = 0
    turns_held: int = 0
    dull_turns: int = 0
    spend: int = 0
    spoken: dict[str, int] = {}  # noqa: RUF012 - how many of each kind of line a bot has used
    clues: tuple[Clue, ...] = ()
    guesses: tuple[Guess, ...] = ()
