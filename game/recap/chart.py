"""Will over time: a lane for each character, all to one scale.

Only the steps stretch with the page. Words keep their size, so that a phone can read them.
"""

from collections.abc import Callable, Iterator
from html import escape

from game.presentation.seats import seat_colour, seat_shape
from game.recap.story import Part, Recap

_WIDTH = 900
_NARROWER = {"on-tablet": 560, "on-phone": 260}  # the chart's least width, by the page's class
_TOP, _HIGHEST, _FLOOR = 28, 48, 106  # with room for the number over the highest step
_DIGIT_WIDTH = 9
_SCENE_WIDTH = 76


def _ink(seat: int) -> str:
    return "#{:02x}{:02x}{:02x}".format(*seat_colour(seat))


def seat_symbol(seat: int) -> str:
    """Defined once in a page, and drawn wherever `#seat-N` is used."""
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in seat_shape(seat))
    shape = f'<polygon points="{corners}" fill="{_ink(seat)}"/>'
    return f'<symbol id="seat-{seat}" viewBox="-1 -1 2 2">{shape}</symbol>'


def seat_mark(seat: int | None) -> str:
    if seat is None:
        return '<span class="mark nobody"></span>'
    return f'<svg class="mark" aria-hidden="true"><use href="#seat-{seat}"/></svg>'


def will_chart(recap: Recap) -> str:
    parts = recap.charted
    highest = max(1, *(max(part.known_will) for part in parts))

    def across(beat: int) -> float:
        return round(_WIDTH * beat / recap.beats, 1)

    scenes = "".join(_scene_marks(recap, across))
    lanes = "\n".join(_lane(part, highest, across) for part in parts)
    return f'<div class="chart">{scenes}\n{lanes}</div>'


def _percent(x: float) -> str:
    return f"{100 * x / _WIDTH:.2f}%"


def _scene_marks(recap: Recap, across: Callable[[int], float]) -> Iterator[str]:
    free_from = 0.0
    for number, chapter in enumerate((each for each in recap.chapters if each.title), 1):
        x = across(chapter.beat)
        if free_from <= x <= _WIDTH - _SCENE_WIDTH:
            free_from = x + _SCENE_WIDTH
            yield (
                f'<a class="scene" href="#scene-{number}" title="{escape(chapter.title)}" '
                f'style="left: {_percent(x)}"><span>Scene </span>{number}</a>'
            )


def _number(will: int, x: float, end: float, y: float) -> str:
    """Marked with the narrower pages on which it still fits over its step."""
    needed = (_DIGIT_WIDTH * len(str(will)) + 2) * _WIDTH / max(end - x, 0.1)
    if needed > _WIDTH:
        return ""
    fits = " ".join(page for page, width in _NARROWER.items() if needed <= width)
    return (
        f'<text class="{fits}" x="{_percent((x + end) / 2)}" y="{y - _TOP - 6:.1f}">{will}</text>'
    )


def _lane(part: Part, highest: int, across: Callable[[int], float]) -> str:
    edge, area, numbers = "", "", ""
    ends = [*(across(beat) for beat, _ in part.will[1:]), _WIDTH]
    is_joined = False
    for (beat, will), end in zip(part.will, ends, strict=True):
        if will is not None:
            x, y = across(beat), round(_FLOOR - (_FLOOR - _HIGHEST) * will / highest, 1)
            edge += f"V{y}H{end}" if is_joined else f"M{x} {y}H{end}"
            area += f"M{x} {_FLOOR}V{y}H{end}V{_FLOOR}Z"
            numbers += _number(will, x, end, y)
        is_joined = will is not None
    seat, known, height = part.seen.seat, part.known_will, _FLOOR - _TOP + 2
    return (
        f'<div class="lane"><p>{seat_mark(seat)}<bdi>{escape(part.seen.label)}</bdi>'
        f" <small>{known[0]} at first, {known[-1]} at last</small></p>\n"
        f'<svg class="steps" height="{height}" aria-hidden="true">'
        f'<svg viewBox="0 {_TOP} {_WIDTH} {height}" preserveAspectRatio="none">'
        f'<path class="floor" d="M0 {_FLOOR}H{_WIDTH}"/>'
        f'<path class="area" fill="{_ink(seat)}" d="{area}"/>'
        f'<path class="edge" stroke="{_ink(seat)}" d="{edge}"/>'
        f"</svg>{numbers}</svg></div>"
    )
