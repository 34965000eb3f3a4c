"""What a viewer may see of Willpower. A hidden value is None; a hidden NPC is not there at all."""

from typing import Literal

from msgspec import Struct

from game.rules.vocabulary import CharacterView, View
from game.rules.willpower.battle_map import BattleMap
from game.rules.willpower.battle_map import Grid as Grid
from game.rules.willpower.battle_map import Square as Square
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.house_rules import WillpowerRules
from game.rules.willpower.odds import Outcome, Severity

RollKind = Literal["check", "contest", "order"]


class World(Struct, frozen=True):
    name: str = ""
    text: str = ""


class SheetView(CharacterView, frozen=True, kw_only=True):
    npc: bool
    shown: bool  # whether the table sees the sheet
    hidden: bool  # whether the figure is kept off the public grid and turn order
    fogged: bool  # hidden, but only by fog
    out: bool
    max_will: int | None
    own_will: int | None  # the maximum without combat's bonus
    level: int | None
    beliefs: tuple[Belief, ...] | None
    speed: int | None
    steps_left: int | None  # 0 when it is somebody else's turn
    square: Square | None
    wounds: tuple[Severity, ...] | None  # taken this session


class Side(Struct, frozen=True, kw_only=True):
    """One character's part in a roll. It names them, since a result can outlast a character."""

    who: str
    label: str
    seat: int
    belief: str | None = None
    challenged: bool | None = False
    modifier: int = 0
    spend: int | None = None  # None until they answer
    faces: tuple[int, ...] = ()  # one for each throw so far; all but the last were ties

    @property
    def bonus(self) -> int:
        return self.modifier + (self.spend or 0)

    @property
    def total(self) -> int:
        return self.faces[-1] + self.bonus


class RollView(Struct, frozen=True):
    """A roll that waits for spends or dice."""

    kind: RollKind
    about: str
    sides: tuple[Side, ...]


class Result(Struct, frozen=True, kw_only=True):
    kind: RollKind
    number: int  # tells one result from the next; a hidden NPC's count down from −1
    about: str
    sides: tuple[Side, ...]
    total: int | None = None  # checks only
    outcome: Outcome | None = None  # checks only
    winners: tuple[str, ...] | None = None  # contests only


class SuggestedWound(Struct, frozen=True):
    who: str
    severity: Severity


class Happening(Struct, frozen=True):
    """Something that the whole table saw, other than a roll."""

    kind: Literal["wound", "out", "up", "entrance", "fight_over"]
    who: tuple[str, ...] = ()  # the last is the newest; at a fight's end, those who were down
    severity: Severity | None = None
    cost: int = 0  # the wound's in full, since a smaller loss would tell how little was left


class FightView(Struct, frozen=True):
    order: tuple[str, ...]
    round: int  # 0 while the order is being rolled
    turn: str | None


class WillpowerView(View, frozen=True, kw_only=True):
    house_rules: WillpowerRules
    world: World
    session: int
    between_sessions: bool  # nothing has been rolled since the GM ended a session
    characters: dict[str, SheetView]
    roll: RollView | None
    result: Result | None
    result_is_news: bool  # play has not moved on since the result
    happening: Happening | None  # since the result, and until play moves on
    suggested_wound: SuggestedWound | None
    fight: FightView | None
    grid: Grid | None  # without the walls and doors under fog, except for the GM
    map_put_away: BattleMap | None  # the GM's alone
