from typing import Any, Self

from msgspec import Struct
from msgspec.structs import replace

from game.rules.errors import IllegalAction, require
from game.rules.limits import without_controls
from game.rules.npcs import PlayerOrNpc
from game.rules.state import State
from game.rules.willpower.battle_map import BattleMap
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.house_rules import WillpowerRules
from game.rules.willpower.odds import Severity
from game.rules.willpower.view import (
    Grid,
    Happening,
    Result,
    RollKind,
    Side,
    Square,
    SuggestedWound,
    World,
)


class Sheet(PlayerOrNpc, frozen=True, kw_only=True):
    beliefs: tuple[Belief, ...]
    own_will: int  # the levelled maximum, without combat's bonus
    combat_will: int
    speed: int
    level: int
    hidden: bool
    fogged: bool = False  # hidden, but only by fog
    out: bool = False
    square: Square | None = None
    wounds: tuple[Severity, ...] = ()  # taken this session
    general_offers: frozenset[str] = frozenset()  # the beliefs that the GM offered as general

    @property
    def unseen(self) -> bool:
        """The table does not know that this character is there."""
        return self.npc and self.hidden

    @property
    def is_public(self) -> bool:
        return self.shown and not self.unseen

    def belief(self, text: str) -> Belief:
        """The belief an action names, or a refusal that repeats none of the sheet."""
        for belief in self.beliefs:
            if belief.text == without_controls(text):
                return belief
        raise IllegalAction("That belief is not on this character's sheet.")


class Roll(Struct, frozen=True):
    kind: RollKind
    about: str
    sides: tuple[Side, ...]
    secret_faces: dict[str, tuple[int, ...]] = {}  # thrown out of the table's sight for the order

    def has(self, who: str) -> bool:
        return any(side.who == who for side in self.sides)


class Fight(Struct, frozen=True):
    """`turn` and `round` are the table's. Hidden figures in `lurking` act just before that turn."""

    order: tuple[str, ...]
    round: int = 0
    turn: str | None = None
    lurking: tuple[str, ...] = ()
    next_round: dict[str, int] = {}  # the round of each fighter's turn that is due or under way
    stepped: dict[str, int] = {}  # in that turn

    def place_of(self, who: str) -> tuple[int, int]:
        """Turns come lowest first."""
        return self.next_round.get(who, 1), self.order.index(who)

    def has_turn(self, who: str) -> bool:
        return who == self.turn or who in self.lurking[:1]


class Willpower(State[Sheet, WillpowerRules], frozen=True, kw_only=True):
    world: World = World()
    session: int = 1
    between_sessions: bool = False
    roll: Roll | None = None
    result: Result | None = None  # the last that the table saw
    face_down: tuple[str, ...] = ()  # whose beliefs the table did not see in that result
    secret_result: Result | None = None  # a hidden NPC's check since then
    happening: Happening | None = None
    rolled_in_secret_since: bool = False  # that happening
    suggested_wounds: tuple[SuggestedWound, ...] = ()
    fight: Fight | None = None
    grid: Grid | None = None
    map_put_away: BattleMap | None = None

    def bonus_will(self, npc: bool, combat_will: int) -> int:
        return combat_will if self.rules.combat and not npc else 0

    def max_will(self, who: str) -> int:
        sheet = self.characters[who]
        return sheet.own_will + self.bonus_will(sheet.npc, sheet.combat_will)

    def is_hidden(self, who: str) -> bool:
        return self.characters[who].hidden

    def has_fog_at(self, square: Square | None) -> bool:
        return bool(square and self.grid and self.grid.is_fogged(square))

    def is_under_fog(self, who: str) -> bool:
        """Fog never hides a player's figure."""
        return self.characters[who].npc and self.has_fog_at(self.characters[who].square)

    def steps_left(self, who: str) -> int:
        """Judged by the turn that the table sees, so that a refusal gives no lurker away."""
        sheet, fight = self.characters[who], self.fight
        if sheet.out:
            return 0
        if fight is None or who not in fight.order:
            return sheet.speed
        if not fight.has_turn(who):
            return 0
        return max(0, sheet.speed - fight.stepped.get(who, 0))

    def require_no_roll(self, who: str | None = None) -> None:
        """No roll at all, or none that this character is in."""
        require(not (self.roll and (who is None or self.roll.has(who))), "Finish the roll first.")

    def require_combat(self) -> None:
        require(self.rules.combat, "That needs the house rule “Combat”.")

    def with_fight(self, **changes: Any) -> Self:
        assert self.fight
        return self.but(fight=replace(self.fight, **changes))

    def with_sides(self, changes: dict[str, dict[str, Any]]) -> Self:
        assert self.roll
        sides = tuple(replace(side, **changes.get(side.who, {})) for side in self.roll.sides)
        return self.but(roll=replace(self.roll, sides=sides))

    def with_belief(self, who: str, named: str, **changes: Any) -> Self:
        beliefs = self.characters[who].beliefs
        changed = (replace(each, **changes) if each.text == named else each for each in beliefs)
        return self.with_character(who, beliefs=tuple(changed))

    def without_suggestion(self, who: str) -> Self:
        return self.but(suggested_wounds=tuple(w for w in self.suggested_wounds if w.who != who))
