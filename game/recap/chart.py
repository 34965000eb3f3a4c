"""Will over time, as SVG: a lane for each character, all to one scale."""

from collections.abc import Callable, Iterator
from html import escape

from game.presentation.seats import seat_colour, seat_shape
from game.recap.story import Part, Recap

_WIDTH = 900
_SCENES_HEIGHT = 30
_LANE_HEIGHT = 116
_NAME_HEIGHT = 48  # with room for the number over the highest step
_DIGIT_WIDTH = 9
_SCENE_WIDTH = 76


def _ink(seat: int) -> str:
    return "#{:02x}{:02x}{:02x}".format(*seat_colour(seat))


def seat_symbol(seat: int) -> str:
    """Defined once in a page, and drawn wherever `#seat-N` is used."""
    corners = " ".join(f"{x:.2f},{y:.2f}" for x, y in seat_shape(seat))
    shape = f'<polygon points="{corners}" fill="{_ink(seat)}"/>'
    return f'<symbol id="seat-{seat}" viewBox="-1 -1 2 2">{shape}</symbol>'


def will_chart(recap: Recap) -> str:
    parts = recap.charted
    highest = max(1, *(max(part.known_will) for part in parts))
    height = _SCENES_HEIGHT + _LANE_HEIGHT * len(parts)

    def across(beat: int) -> float:
        return round(_WIDTH * beat / recap.beats, 1)

    drawn = list(_scene_marks(recap, across, height))
    for number, part in enumerate(parts):
        top = _SCENES_HEIGHT + number * _LANE_HEIGHT
        lane = "".join(_lane(part, highest, across))
        drawn.append(f'<g class="lane" transform="translate(0 {top})">{lane}</g>')
    return (
        f'<svg class="chart" viewBox="0 0 {_WIDTH} {height}" role="img" '
        f'aria-label="Each character’s will, from the first step to the last">'
        f"{''.join(drawn)}</svg>"
    )


def _scene_marks(recap: Recap, across: Callable[[int], float], height: int) -> Iterator[str]:
    free_from = 0.0
    for number, chapter in enumerate((each for each in recap.chapters if each.title), 1):
        x = across(chapter.beat)
        if free_from <= x <= _WIDTH - _SCENE_WIDTH:
            free_from = x + _SCENE_WIDTH
            yield (
                f'<a href="#scene-{number}"><title>{escape(chapter.title)}</title>'
                f'<path class="scene" d="M{x} 0V{height}"/>'
                f'<text class="scene" x="{x + 6:.1f}" y="16">Scene {number}</text></a>'
            )


def _lane(part: Part, highest: int, across: Callable[[int], float]) -> Iterator[str]:
    seat, floor = part.seen.seat, _LANE_HEIGHT - 10
    edge, area, numbers = "", "", ""
    ends = [*(across(beat) for beat, _ in part.will[1:]), _WIDTH]
    is_joined = False
    for (beat, will), end in zip(part.will, ends, strict=True):
        if will is not None:
            x, y = across(beat), round(floor - (floor - _NAME_HEIGHT) * will / highest, 1)
            edge += f"V{y}H{end}" if is_joined else f"M{x} {y}H{end}"
            area += f"M{x} {floor}V{y}H{end}V{floor}Z"
            if end - x >= _DIGIT_WIDTH * len(str(will)) + 2:
                numbers += f'<text x="{(x + end) / 2:.1f}" y="{y - 6:.1f}">{will}</text>'
        is_joined = will is not None
    yield f'<use href="#seat-{seat}" y="5" width="18" height="18"/>'
    yield f'<text class="name" x="26" y="20">{escape(part.seen.label)}</text>'
    yield f'<path class="floor" d="M0 {floor}H{_WIDTH}"/>'
    yield f'<path class="area" fill="{_ink(seat)}" d="{area}"/>'
    yield f'<path class="edge" stroke="{_ink(seat)}" d="{edge}"/>'
    yield f'<g class="numbers">{numbers}</g>'
