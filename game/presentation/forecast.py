"""What an answer would cost and bring, shown before it is given."""

from fractions import Fraction

from msgspec import Struct

from game.presentation.headline import Tone
from game.rules.wording import percent


class Chance(Struct, frozen=True):
    label: str
    percent: str
    share: float
    tone: Tone


class Forecast(Struct, frozen=True):
    remark: str
    chances: tuple[Chance, ...] = ()
    allowed: bool = True


def chance(label: str, odds: Fraction, tone: Tone = "good") -> Chance:
    return Chance(label, percent(odds), float(odds), tone)
