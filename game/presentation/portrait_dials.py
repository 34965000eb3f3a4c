"""Changing a portrait a part or a colour at a time, in the window or on a phone."""

from collections.abc import Sequence
from typing import TypeVar

from msgspec import Struct

from game.files.portrait_parts import EXTRA, KINDS, Worn, colours, spelled
from game.presentation.portrait_art import completed
from game.presentation.portraits import OPTIONAL, parts_of_kind

T = TypeVar("T")

_EXTRAS = 2


class Dial(Struct, frozen=True):
    label: str
    part: str
    paint: str  # as in "#cc4b39"; blank for a part with no colour of its own


def _slots(portrait: str) -> list[tuple[str, Worn | None]]:
    worn = completed(portrait)
    slots: list[tuple[str, Worn | None]] = []
    for kind in KINDS:
        own = [each for each in worn if each.part.kind == kind]
        spare = (_EXTRAS if kind == EXTRA else 1) - len(own)
        slots += [(kind, each) for each in (*own, *[None] * spare)]
    return slots


def _colour_of(worn: Worn, portrait: str) -> str:
    if worn.colour or worn.part.kind != "beard":
        return worn.colour or worn.part.colour
    hair = dict(_slots(portrait))["hair"]
    return _colour_of(hair, portrait) if hair else colours().palettes["hair"][0]


def dials(portrait: str) -> list[Dial]:
    return [
        Dial(
            kind.capitalize(),
            worn.part.name if worn else "none",
            colours().colours.get(_colour_of(worn, portrait), "") if worn else "",
        )
        for kind, worn in _slots(portrait)
    ]


def _along(options: Sequence[T], now: T, by: int) -> T:
    return options[(options.index(now) + by) % len(options)]


def _with(portrait: str, dial: int, new: Worn | None) -> str:
    slots = (new if at == dial else worn for at, (_, worn) in enumerate(_slots(portrait)))
    return spelled(filter(None, slots))


def with_next_part(portrait: str, dial: int, by: int) -> str:
    """A colour carries over, but a skin's is not forced on a robot, nor a robot's on a person."""
    slots = _slots(portrait)
    kind, worn = slots[dial]
    taken = [other.part for at, (_, other) in enumerate(slots) if other and at != dial]
    offered = [part for part in parts_of_kind(kind) if part not in taken]
    part = _along([*offered, None] if kind in OPTIONAL else offered, worn and worn.part, by)
    if part is None:
        return _with(portrait, dial, None)
    keeps_colour = worn and not (part.is_rare or worn.part.is_rare or kind == EXTRA)
    has_colour = part.colour or kind == "beard"
    return _with(
        portrait, dial, Worn(part, worn.colour if worn and keeps_colour and has_colour else "")
    )


def with_next_colour(portrait: str, dial: int, by: int) -> str:
    """The colours that suit the part come first."""
    kind, worn = _slots(portrait)[dial]
    if not (worn and (now := _colour_of(worn, portrait))):
        return portrait
    palette = colours().palettes.get("hair" if kind == "beard" else kind, ())
    offered = list(dict.fromkeys([*palette, *colours().colours]))
    return _with(portrait, dial, worn._replace(colour=_along(offered, now, by)))
