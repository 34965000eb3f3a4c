"""Lays a portrait's parts over each other, as the text of an SVG."""

from functools import cache
from string import Template
from typing import Literal, get_args

from game.files.portrait_parts import Worn, colours, parts, parts_named

Expression = Literal["calm", "fierce", "pleased", "hurt", "out", "blink"]
EXPRESSIONS: tuple[Expression, ...] = get_args(Expression)

BUST = (0, 0, 400, 460)
CLOSE_UP = (52, 58, 296, 296)  # what a disc shows

_DEPTHS = (
    *("crowd", "back", "body", "neck", "front", "collar", "head", "marks", "beard", "eyes"),
    *("mouth", "moustache", "nose", "hair", "brows", "glasses", "hat"),
)
_UNLESS_NAMED = ("oval face", "round eyes", "plain brows", "straight nose", "plain mouth", "tunic")
_SHADOW, _SUNLIGHT = "#3c1026", "#fff6e0"


def completed(portrait: str) -> list[Worn]:
    """With a plain part wherever the portrait names none and a face needs one."""
    worn = parts_named(portrait)
    kinds = {each.part.kind for each in worn}
    return worn + [Worn(parts()[name]) for name in _UNLESS_NAMED if parts()[name].kind not in kinds]


@cache
def _mixed(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _tones(colour: str) -> dict[str, str]:
    return {
        "main": colour,
        "light": _mixed(colour, _SUNLIGHT, 0.28),
        "shade": _mixed(colour, _SHADOW, 0.22),
        "deep": _mixed(colour, _SHADOW, 0.45),
    }


def portrait_svg(
    portrait: str, expression: Expression = "calm", frame: tuple[int, int, int, int] = BUST
) -> str:
    """Nothing of the portrait's own text reaches the SVG, so it is safe in any page."""
    worn, paints = completed(portrait), colours().colours
    paint_of = {each.part.kind: paints.get(each.colour or each.part.colour) for each in worn}
    skin = _tones(paint_of["head"] or _SHADOW)
    hair = paint_of.get("hair") or paint_of.get("beard") or skin["deep"]
    shared = {f"skin_{tone}": paint for tone, paint in skin.items()}
    shared |= {"skin": skin["main"], "eyes": paint_of["eyes"] or _SHADOW}
    shared["brows"] = _mixed(hair, _SHADOW, 0.35)
    hidden = {name for each in worn for name in each.part.hides}
    drawn = []
    for part, colour in worn:
        tones = shared | _tones(paints.get(colour or part.colour, hair))
        for classes, shapes in part.layers:
            only_when = set(classes).intersection(EXPRESSIONS)
            if hidden.isdisjoint(classes) and (not only_when or expression in only_when):
                drawn.append((_DEPTHS.index(classes[0]), Template(shapes).substitute(tones)))
    drawn.sort(key=lambda layer: layer[0])
    left, top, width, height = frame
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{left} {top} {width} {height}">'
        '<g stroke-linecap="round" stroke-linejoin="round">'
        f"{''.join(shapes for _, shapes in drawn)}</g></svg>"
    )
