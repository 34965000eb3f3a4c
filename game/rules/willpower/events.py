from msgspec import Struct

from game.rules.vocabulary import DieSize, Event
from game.rules.vocabulary import SessionEnded as SessionEnded
from game.rules.vocabulary import SheetShown as SheetShown
from game.rules.vocabulary import WillSpent as WillSpent
from game.rules.willpower.battle_map import BattleMap, MapPicture, Segment
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.odds import Outcome, Severity
from game.rules.willpower.view import RollKind, Square, SuggestedWound


class WorldSet(Event, frozen=True, tag="world_set"):
    name: str
    text: str


class CharacterAdded(Event, frozen=True, tag="character_added"):
    id: str
    name: str
    beliefs: tuple[Belief, ...]
    npc: bool
    own_will: int
    hidden: bool
    speed: int
    level: int
    combat_will: int = 5  # a player character's bonus whenever combat is on
    portrait: str = ""
    by_fog: bool = False
    fights: bool = True


class SheetEdited(Event, frozen=True, tag="sheet_edited"):
    who: str
    beliefs: tuple[Belief, ...]
    own_will: int
    speed: int
    level: int


class FigureHidden(Event, frozen=True, tag="figure_hidden"):
    who: str
    hidden: bool
    by_fog: bool = False


class BeliefChallenged(Event, frozen=True, tag="belief_challenged"):
    who: str
    belief: str


class BeliefOffered(Event, frozen=True, tag="belief_offered"):
    who: str
    belief: str
    text: str
    general: bool = False


class ExchangeRefused(Event, frozen=True, tag="exchange_refused"):
    who: str
    belief: str
    modifier: int = -2


class BeliefExchanged(Event, frozen=True, tag="belief_exchanged"):
    who: str
    belief: str
    text: str
    general: bool


class LevelledUp(Event, frozen=True, tag="levelled_up"):
    who: str
    will: int
    belief: Belief | None


class Entry(Struct, frozen=True):
    """A character's terms for a roll, with the modifier that really applies."""

    who: str
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False


class RollCalled(Event, frozen=True, tag="roll_called"):
    kind: RollKind
    entries: tuple[Entry, ...]
    about: str = ""


class DiceCalled(Event, frozen=True, tag="dice_called"):
    throwers: tuple[str, ...]
    secret: bool = False
    size: DieSize = 6


class RollCalledOff(Event, frozen=True, tag="roll_called_off"):
    pass


class CheckSettled(Event, frozen=True, tag="check_settled"):
    total: int
    outcome: Outcome
    wound: SuggestedWound | None


class ContestSettled(Event, frozen=True, tag="contest_settled"):
    winner: str
    wound: SuggestedWound | None


class OrderThrown(Event, frozen=True, tag="order_thrown"):
    """The table has its order. Hidden figures may have yet to find their places."""

    order: tuple[str, ...]
    finished: bool


class Wounded(Event, frozen=True, tag="wounded"):
    who: str
    severity: Severity
    lost: int
    cost: int | None = None  # before it stops at the will that was left

    @property
    def full_cost(self) -> int:
        unstated = {"light": 1, "medium": 2, "heavy": 3}
        return unstated[self.severity] if self.cost is None else self.cost


class WoundWaived(Event, frozen=True, tag="wound_waived"):
    who: str


class MovedOn(Event, frozen=True, tag="moved_on"):
    pass


class OutSet(Event, frozen=True, tag="out_set"):
    who: str
    out: bool


class FightStarted(Event, frozen=True, tag="fight_started"):
    order: tuple[str, ...]


class OrderSet(Event, frozen=True, tag="order_set"):
    order: tuple[str, ...]


class TurnEnded(Event, frozen=True, tag="turn_ended"):
    who: str
    next_round: int


class TurnGiven(Event, frozen=True, tag="turn_given"):
    turn: str | None
    round: int
    lurking: tuple[str, ...]


class TurnPassed(TurnGiven, frozen=True, tag="turn_passed"):
    """Only in the first release's saves, where everybody ahead in the order had had their turn."""


class FightEnded(Event, frozen=True, tag="fight_ended"):
    pass


class GridSet(Event, frozen=True, tag="grid_set"):
    width: int
    height: int


class GridCleared(Event, frozen=True, tag="grid_cleared"):
    pass


class WallsPainted(Event, frozen=True, tag="walls_painted"):
    squares: tuple[Square, ...]
    wall: bool


class MapLaid(Event, frozen=True, tag="map_laid"):
    map: BattleMap | None


class PictureSet(Event, frozen=True, tag="picture_set"):
    picture: MapPicture | None


class WallsDrawn(Event, frozen=True, tag="walls_drawn"):
    lines: tuple[Segment, ...]
    wall: bool


class DoorSet(Event, frozen=True, tag="door_set"):
    line: Segment
    open: bool


class DoorRemoved(Event, frozen=True, tag="door_removed"):
    line: Segment


class FogSet(Event, frozen=True, tag="fog_set"):
    squares: tuple[Square, ...] | None
    fog: bool


class FigurePlaced(Event, frozen=True, tag="figure_placed"):
    who: str
    square: Square | None


class FigureMoved(Event, frozen=True, tag="figure_moved"):
    who: str
    square: Square
    steps: int
