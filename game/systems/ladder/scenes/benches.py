from collections.abc import Sequence
from fractions import Fraction

from msgspec.structs import replace

from game.presentation.seats import seat_colour
from game.rules.ladder.effort import PRICE
from game.rules.ladder.odds import (
    SUCCEEDS_ON,
    Pool,
    conflict_odds,
    is_success,
    obstacle_chance,
    success_chances,
)
from game.rules.ladder.rungs import DIE_SIZES
from game.rules.limits import MOST_DICE
from game.ui.scenes.lab.bench import Bench, Dial, Reading, Share, chances, pass_or_fail
from game.ui.scenes.lab.charts import QUIET, Chart
from game.ui.toolkit import theme

_MOST_SURE = 12
_MOST_PASSIONS = 6
_HIGHEST_NUMBER = 40
_NEIGHBOURS = 6


def _padded(odds: Sequence[Fraction], length: int) -> list[Fraction]:
    return [*odds, *[Fraction()] * (length - len(odds))]


def _numbers(numbers: range) -> list[str]:
    return [str(number) for number in numbers]


class Obstacle(Bench):
    title, key = "An obstacle", "O"

    def __init__(self) -> None:
        super().__init__()
        self.dials = self._number, self._abilities, self._dice, self._passions = (
            Dial("Obstacle", 3, 1, _HIGHEST_NUMBER, help="Successes needed"),
            Dial("Abilities", 1, 0, _MOST_SURE, help=f"{PRICE} will, a sure success"),
            Dial("Dice bought", 2, 0, MOST_DICE, help=f"{PRICE} will each"),
            Dial("Passions", 1, 0, _MOST_PASSIONS, help="A free die each"),
        )

    def _pool(self, bought: int) -> Pool:
        return Pool(bought + self._passions.value, automatic=self._abilities.value)

    def read(self) -> Reading:
        number, bought = self._number.value, self._dice.value
        pool = self._pool(bought)
        spread = _padded(success_chances([pool]), number + 1)
        colours = [theme.GOLD if hits >= number else QUIET for hits in range(len(spread))]
        first = max(0, min(bought - _NEIGHBOURS // 2, MOST_DICE + 1 - _NEIGHBOURS))
        near = range(first, first + _NEIGHBOURS)
        by_dice = [obstacle_chance(number, [self._pool(dice)]) for dice in near]
        return Reading(
            pass_or_fail(obstacle_chance(number, [pool])),
            f"Costs {PRICE * (bought + pool.automatic)} will. "
            f"{pool.dice}d{pool.size} thrown, and each {SUCCEEDS_ON} or more is a success.",
            [
                Chart(
                    "Successes", _numbers(range(len(spread))), [chances(spread, colours=colours)]
                ),
                Chart("Success by dice bought", _numbers(near), [chances(by_dice)], bought - first),
            ],
            [is_success(face) for face in range(1, pool.size + 1)],
        )


class _Side:
    def __init__(self, whose: str, dice: int, size: int, abilities: int) -> None:
        sizes = [f"d{each}" for each in DIE_SIZES]
        self.dials = self._dice, self.size, self._abilities, self._talents = (
            Dial(f"{whose} dice", dice, 0, MOST_DICE),
            Dial(f"{whose} die", DIE_SIZES.index(size), 0, len(DIE_SIZES) - 1, sizes),
            Dial(f"{whose} abilities", abilities, 0, _MOST_SURE),
            Dial(f"{whose} talents", 0, 0, _MOST_SURE),
        )

    @property
    def pool(self) -> Pool:
        sure = self._abilities.value + self._talents.value
        return Pool(self._dice.value, DIE_SIZES[self.size.value], sure, self._talents.value)

    def __str__(self) -> str:
        pool = self.pool
        return f"{pool.dice}d{pool.size}" + (f"+{pool.automatic}" if pool.automatic else "")


class Conflict(Bench):
    title, key = "A conflict", "C"

    def __init__(self) -> None:
        super().__init__()
        self._ours, self._theirs = _Side("Our", 3, 10, 0), _Side("Their", 2, 8, 1)
        self.dials = (*self._ours.dials, *self._theirs.dials)

    def read(self) -> Reading:
        ours, theirs = self._ours.pool, self._theirs.pool
        odds = conflict_odds([ours], [theirs])
        spreads = [success_chances([pool]) for pool in (ours, theirs)]
        length = max(map(len, spreads))
        series = [
            chances(_padded(spread, length), name, seat_colour(seat), seat=seat)
            for seat, (name, spread) in enumerate(zip(("Ours", "Theirs"), spreads, strict=True))
        ]
        by_size = [conflict_odds([replace(ours, size=size)], [theirs]).win for size in DIE_SIZES]
        lead = ours.talents - theirs.talents
        ties = "are stalemates" if not lead else f"go to {'us' if lead > 0 else 'them'}, on talents"
        size = self._ours.size
        return Reading(
            [
                Share("Win", odds.win, seat_colour(0)),
                Share("Stalemate", odds.tie, QUIET),
                Share("Lose", odds.lose, seat_colour(1)),
            ],
            f"{self._ours} against {self._theirs}. Ties {ties}.",
            [
                Chart("Successes", _numbers(range(length)), series),
                Chart(
                    "Wins by our die",
                    size.words,
                    [chances(by_size, "", seat_colour(0))],
                    size.value,
                ),
            ],
        )


BENCHES = (Obstacle, Conflict)
