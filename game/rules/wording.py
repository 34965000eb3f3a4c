"""Small pieces of English that logs and screens share."""

from collections.abc import Iterable
from fractions import Fraction


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def times(number: int) -> str:
    return {0: "never", 1: "once", 2: "twice"}.get(number, f"{number} times")


def capital(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the names further on alone."""
    return text[:1].upper() + text[1:]


def listed(names: Iterable[str]) -> str:
    """Ann, Bo and Cy."""
    *first, last = list(names) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def percent(chance: Fraction) -> str:
    """Never rounds a doubt to 0% or 100%."""
    rounded = round(chance * 100)
    if rounded == 0 and chance > 0:
        return "<1%"
    if rounded == 100 and chance < 1:
        return ">99%"
    return f"{rounded}%"


def ordinal(number: int) -> str:
    endings = {} if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{endings.get(number % 10, 'th')}"
