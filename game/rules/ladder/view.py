"""What a viewer may see of Fight or Persuade. A hidden value is None."""

from typing import Literal

from msgspec import Struct

from game.rules.ladder.actions import Commit
from game.rules.ladder.effort import PRICE, Effort, commitment_in, effort_of, overreach
from game.rules.ladder.house_rules import LadderRules
from game.rules.ladder.rungs import step_refusal
from game.rules.limits import MOST_DICE
from game.rules.vocabulary import CharacterView, Die, View

Kind = Literal["obstacle", "conflict"]
Fate = Literal["held", "lost", "used"]
Sides = tuple[tuple[str, ...], ...]  # one for an obstacle, two for a conflict


class Resource(Struct, frozen=True):
    name: str
    fate: Fate = "held"


class SheetView(CharacterView, frozen=True, kw_only=True):
    npc: bool
    shown: bool  # whether the sheet is public; a player character's always is
    rung: int
    violence: int
    persuasion: int
    max_will: int | None
    abilities: tuple[str, ...] | None
    talents: tuple[str, ...] | None
    passions: tuple[str, ...] | None
    resources: tuple[Resource, ...] | None
    has_committed: bool
    commitment: Effort | None  # paid for only once everybody's is in

    @property
    def held(self) -> tuple[str, ...]:
        return tuple(each.name for each in self.resources or () if each.fate == "held")


class Challenge(Struct, frozen=True, kw_only=True):
    kind: Kind
    sides: Sides
    about: str = ""
    number: int | None = None  # obstacles only
    open: bool = True  # False while commitments are sealed
    together: bool = False  # allies see each other's sealed commitments
    check: bool = False  # the GM has yet to allow the claims

    def side_of(self, who: str) -> tuple[str, ...]:
        return next((side for side in self.sides if who in side), ())

    @property
    def participants(self) -> tuple[str, ...]:
        return sum(self.sides, ())

    @property
    def finish_first(self) -> str:
        return f"Finish the {self.kind} first."


class Part(Struct, frozen=True, kw_only=True):
    """One character's part in a result. It outlasts the character, so it has label and seat."""

    who: str
    label: str
    seat: int
    effort: Effort
    faces: tuple[int, ...]
    successes: int
    rung_before: int
    rung_after: int
    refreshed: int | None = 0


class Result(Struct, frozen=True, kw_only=True):
    kind: Kind
    number: int  # tells one result from the next, even when they read the same
    about: str
    needed: int | None  # obstacles only
    sides: tuple[tuple[Part, ...], ...]
    winners: tuple[str, ...]
    on_talents: bool  # talents broke a tie
    dice: tuple[Die, ...]
    faces: tuple[int, ...]

    @property
    def parts(self) -> tuple[Part, ...]:
        return sum(self.sides, ())

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(sum(part.successes for part in side) for side in self.sides)


class LadderView(View, frozen=True, kw_only=True):
    house_rules: LadderRules
    characters: dict[str, SheetView]
    challenge: Challenge | None
    result: Result | None
    result_is_news: bool  # no challenge, rest or recentring has come since
    result_stands: bool  # no challenge or rest has
    since_rest: int  # challenges settled
    session: int
    checking: bool = False  # every commitment is shown, and the dice wait for the GM
    last_conflict: Challenge | None = None  # settled, and with somebody left on each side

    def preview(self, action: Commit) -> Effort:
        """What this commitment would cost and bring. It need not be legal."""
        sheet = self.characters[action.who]
        conflict = self.challenge is None or self.challenge.kind == "conflict"
        made = commitment_in(action, sheet.talents or (), conflict=conflict)
        return effort_of(action.who, made, sheet.rung, self.house_rules)

    def most_dice(self, action: Commit) -> int:
        """That can be bought beside the rest of this commitment."""
        made, will = self.preview(action), self.characters[action.who].will or 0
        return max(0, min(made.dice + (will - made.cost) // PRICE, MOST_DICE - made.free_dice))

    def commit_refusal(self, action: Commit) -> str:
        """Why this commitment is too big or too dear, or "". Hidden will counts as none."""
        sheet, made = self.characters[action.who], self.preview(action)
        return overreach(made, sheet.label, sheet.will or 0, self.house_rules)

    def recentre_refusal(self, who: str) -> str:
        if self.challenge:
            return self.challenge.finish_first
        sheet, cost = self.characters[who], self.house_rules.recentre_cost
        return step_refusal(sheet.label, sheet.rung, sheet.will or 0, cost)
