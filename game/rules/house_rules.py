"""House rules are declared once, as a struct; forms, checks and the manual read it from there."""

from collections.abc import Mapping
from functools import cache
from typing import Any, TypeVar, get_type_hints

from msgspec import Struct
from msgspec.structs import fields, replace


class HouseRules(Struct, frozen=True):
    """Each field is annotated with a Meta: title, description and, for a number, ge and le.

    Saves are checked against these as they open, so a default stays and bounds only widen.
    """


R = TypeVar("R", bound=HouseRules)


class HouseRule(Struct, frozen=True):
    key: str
    title: str
    description: str
    default: bool | int
    low: int
    high: int

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)


@cache
def catalogue(rules: type[HouseRules]) -> dict[str, HouseRule]:
    hints = get_type_hints(rules, include_extras=True)
    found = {}
    for field in fields(rules):
        meta = hints[field.name].__metadata__[0]
        found[field.name] = HouseRule(
            field.name, meta.title, meta.description, field.default, meta.ge or 0, meta.le or 1
        )
    return found


def changed(rules: R, changes: Mapping[str, Any]) -> R:
    """Raises ValueError for a rule that does not exist or a value it cannot take."""
    known = catalogue(type(rules))
    for key, value in changes.items():
        if key not in known:
            raise ValueError(f"There is no house rule {key!r}; choose from {', '.join(known)}.")
        rule = known[key]
        if rule.is_switch and not isinstance(value, bool):
            raise ValueError(f"The house rule {key} is either on or off (true or false).")
        if not rule.is_switch and (type(value) is not int or not rule.low <= value <= rule.high):
            raise ValueError(f"The house rule {key} is a number from {rule.low} to {rule.high}.")
    return replace(rules, **changes)


def spoken(value: bool | int) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)
