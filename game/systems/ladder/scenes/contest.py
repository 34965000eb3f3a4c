"""A challenge as the room sees it at one moment, and how far its result has been told."""

from typing import NamedTuple

from game.presentation.portrait_art import Expression
from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import APPROACHES, CENTRE, Approach
from game.rules.ladder.view import LadderView, Part, Result, SheetView, Sides
from game.rules.vocabulary import Die
from game.systems.ladder.presenter.headline import efforts_seen, standing_result
from game.systems.ladder.presenter.telling import CLIMB, COUNT, STAMP
from game.table.live import Tumble
from game.ui.scenes.public import Public


class Contest(NamedTuple):
    """Being committed to, in the air, or settled."""

    view: LadderView
    sides: Sides
    about: str
    needed: int | None
    result: Result | None
    tumble: Tumble | None
    progress: float
    told: float = 1

    def _through(self, step: tuple[float, float]) -> float:
        start, end = step
        return max(0, min(1, (self.told - start) / (end - start))) if self.result else 0

    @property
    def stamped(self) -> float:
        return self._through(STAMP)

    @property
    def climbed(self) -> float:
        return self._through(CLIMB)

    def counted(self, side: int) -> int:
        """The sides count in step, so the loser is the one that stops first."""
        totals = self.result.totals if self.result else (0, 0)
        return min(totals[side], int(self._through(COUNT) * (max(totals) + 1)))

    def cast(self, side: int) -> dict[str, SheetView]:
        everybody = self.view.characters
        return {who: everybody[who] for who in self.sides[side] if who in everybody}

    def part(self, who: str) -> Part | None:
        parts = self.result.parts if self.result else ()
        return next((part for part in parts if part.who == who), None)

    def effort(self, who: str) -> Effort | None:
        if part := self.part(who):
            return part.effort
        return next(iter(efforts_seen(self.view, [who])), None)

    def efforts(self, side: int) -> list[Effort]:
        return [effort for who in self.sides[side] if (effort := self.effort(who))]

    def sure(self, side: int) -> int:
        return sum(effort.automatic for effort in self.efforts(side))

    def dice(self, side: int) -> tuple[list[Die], list[int]]:
        """The side's dice, and their faces if they have any yet."""
        throw = self.tumble or self.result
        if throw is None:
            return [die for effort in self.efforts(side) for die in effort.thrown], []
        own = [at for at, die in enumerate(throw.dice) if die.who in self.sides[side]]
        return [throw.dice[at] for at in own], [throw.faces[at] for at in own]

    def approach(self, who: str) -> Approach | None:
        """Once the table knows it, from an open commitment or the colour of the dice."""
        known = [die.kind for die in self.tumble.dice if die.who == who] if self.tumble else []
        if effort := self.effort(who):
            return effort.approach
        return next((each for each in APPROACHES if each in known), None)

    def approaches(self, side: int) -> list[Approach]:
        used = {self.approach(who) for who in self.sides[side]}
        return [each for each in APPROACHES if each in used]

    @property
    def dice_chosen(self) -> set[tuple[str, int]]:
        """Each known approach, with its size of die."""
        efforts = (effort for side in self.sides for who in side if (effort := self.effort(who)))
        return {(effort.approach, effort.size) for effort in efforts if effort.approach}

    def expression(self, who: str) -> Expression:
        if not any(who in side for side in self.sides):
            return "calm"
        if self.result and self.stamped and (self.result.winners or self.needed):
            return "pleased" if who in self.result.winners else "hurt"
        is_straining = self.needed and (self.tumble or self.result)
        return "fierce" if is_straining or self.approach(who) == "violence" else "calm"


def expression_at_rest(view: LadderView, who: str) -> Expression:
    """Between challenges a face keeps the last result, or else shows what the ladder has made."""
    sheet, result = view.characters[who], standing_result(view)
    is_decided = result and (result.winners or result.needed)
    if result and is_decided and any(part.who == who for part in result.parts):
        return "pleased" if who in result.winners else "hurt"
    if sheet.will == 0:
        return "hurt"
    return "fierce" if sheet.rung > CENTRE else "pleased" if sheet.rung < CENTRE else "calm"


def contest_on_show(public: Public) -> Contest | None:
    """A result stays up until play goes on, or `reveal_step` says that the room has seen it."""
    view, tumble = public.view(LadderView), public.tumble
    if challenge := view.challenge:
        sides, about, needed = challenge.sides, challenge.about, challenge.number
        return Contest(view, sides, about, needed, None, tumble, public.progress)
    result = view.result
    if result and (tumble or (standing_result(view) and public.reveal_step != result.number)):
        sides = tuple(tuple(part.who for part in side) for side in result.sides)
        settled = None if tumble else result
        return Contest(view, sides, result.about, result.needed, settled, tumble, public.progress)
    return None
