from msgspec import Struct

from game.rules.vocabulary import Action, OwnAction
from game.rules.vocabulary import CallOff as CallOff
from game.rules.vocabulary import EndSession as EndSession
from game.rules.vocabulary import Show as Show
from game.rules.vocabulary import Spend as Spend
from game.rules.willpower.battle_map import BattleMap, MapPicture, Segment
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.odds import Severity
from game.rules.willpower.view import Square

# The world and its people


class SetWorld(Action, frozen=True, tag="set_world"):
    name: str = ""
    text: str = ""


class Add(Action, frozen=True, tag="add"):
    id: str
    name: str
    beliefs: tuple[Belief, ...] = ()
    npc: bool = False
    will: int | None = None  # before combat's bonus
    hidden: bool = False
    speed: int = 5
    level: int | None = None  # for a veteran of another game, who may have more beliefs
    square: Square | None = None
    portrait: str = ""
    fights: bool = True  # whether they join a fight that is under way


class Edit(Action, frozen=True, tag="edit"):
    """The GM corrects a sheet. What is left out stays as it is."""

    who: str
    name: str | None = None
    beliefs: tuple[Belief, ...] | None = None
    max_will: int | None = None
    speed: int | None = None
    level: int | None = None


class Hide(Action, frozen=True, tag="hide"):
    who: str
    hidden: bool = True


class Offer(Action, frozen=True, tag="offer"):
    who: str
    belief: str
    text: str
    general: bool = False


class Accept(OwnAction, frozen=True, tag="accept"):
    """Takes what the GM has offered in place of this belief."""

    belief: str


class Refuse(OwnAction, frozen=True, tag="refuse"):
    belief: str


class Exchange(Action, frozen=True, tag="exchange"):
    who: str
    belief: str
    text: str
    general: bool = False


class LevelUp(Action, frozen=True, tag="level_up"):
    who: str
    will: int = 0
    belief: str | None = None
    general: bool = False


# Rolls


class Check(Action, frozen=True, tag="check"):
    who: str
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False
    about: str = ""
    spend: int | None = None  # the answer, if it is already known


class Contestant(Struct, frozen=True, forbid_unknown_fields=True):
    who: str
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False
    spend: int | None = None


class Contest(Action, frozen=True, tag="contest"):
    sides: tuple[Contestant, ...]
    about: str = ""


# Combat


class Wound(Action, frozen=True, tag="wound"):
    who: str
    severity: Severity
    can_fall: bool = True  # or else it is no part of a fight


class Waive(Action, frozen=True, tag="waive"):
    who: str


class MoveOn(Action, frozen=True, tag="move_on"):
    """The last result leaves the table, with any wound that it suggested."""


class SetOut(Action, frozen=True, tag="set_out"):
    who: str
    out: bool = True


class StartFight(Action, frozen=True, tag="start_fight"):
    fighters: tuple[str, ...] | None = None  # everybody who is not out, unless given
    rolled: bool = True  # otherwise they take turns as listed


class SetOrder(Action, frozen=True, tag="set_order"):
    order: tuple[str, ...]


class NextTurn(Action, frozen=True, tag="next_turn"):
    skip_hidden: bool = False  # ends the turn that the table sees, and any secret ones before it


class EndFight(Action, frozen=True, tag="end_fight"):
    pass


class SetGrid(Action, frozen=True, tag="set_grid"):
    width: int
    height: int
    figures: dict[str, Square] = {}  # noqa: RUF012


class ClearGrid(Action, frozen=True, tag="clear_grid"):
    """The map is kept as the GM's `map_put_away`, until another grid is laid."""


class LayMap(Action, frozen=True, tag="lay_map"):
    """Takes the whole map off the table, and puts this one down, with only the figures it names.

    A figure of somebody who is not at the table is left out.
    """

    map: BattleMap | None


class SetPicture(Action, frozen=True, tag="set_picture"):
    picture: MapPicture | None


class Paint(Action, frozen=True, tag="paint"):
    squares: tuple[Square, ...]
    wall: bool = True


class DrawWalls(Action, frozen=True, tag="draw_walls"):
    lines: tuple[Segment, ...]
    wall: bool = True


class SetDoor(Action, frozen=True, tag="set_door"):
    """Makes a door on this line, or opens or shuts the one that is there."""

    line: Segment
    open: bool = False


class RemoveDoor(Action, frozen=True, tag="remove_door"):
    line: Segment


class SetFog(Action, frozen=True, tag="set_fog"):
    squares: tuple[Square, ...] | None = None  # the whole grid, unless given
    fog: bool = True


class Place(Action, frozen=True, tag="place"):
    """The GM puts a figure anywhere, or takes it off the grid."""

    who: str
    square: Square | None


class Move(OwnAction, frozen=True, tag="move"):
    square: Square
