"""Where things stand on the stage, which is wide, or narrow beside a grid."""

from typing import NamedTuple

from game.systems.willpower.scenes.layout import BUST_WIDTH, Layout
from game.systems.willpower.scenes.staging import Kind
from game.ui.toolkit import Box

_BUST_SHAPE = 1.15  # height over width
_RIVAL_WIDTH = 350
_DIALS_WIDTH = 460
_LEAST_SCROLL = 222  # any less, and the world takes the outcomes' room too


class StagePlan(NamedTuple):
    busts: list[Box]
    ribbon: Box
    dice: list[Box]  # one for each side
    words: Box
    odds: Box | None
    page: Box  # for the world, in place of the ribbon and words
    dials: Box | None = None


def _standing(box: Box) -> Box:
    """The largest bust that the box holds, on its lower edge."""
    width = min(box.w, box.h / _BUST_SHAPE)
    return box.cut_bottom(width * _BUST_SHAPE)[0].middle(width)


def _gathered(row: Box, count: int, most: int) -> list[Box]:
    """Shoulder to shoulder, and a little behind each other."""
    return [_standing(place.inset(-place.w * 0.08, 0)) for place in row.columns(min(count, most))]


def _wide(layout: Layout, kind: Kind, count: int, is_preparing: bool) -> StagePlan:
    sky = layout.stage
    if kind == "rest":
        left, room, right = sky.columns(3)
        busts = _gathered(left, (count + 1) // 2, 3) + _gathered(right, count // 2, 3)
        ribbon, words = room.middle(h=280).cut_top(84)
        return StagePlan(busts, ribbon, [], words, None, room)
    if kind == "contest":
        (left, room), right = sky.cut_left(_RIVAL_WIDTH), sky.cut_right(_RIVAL_WIDTH)[0]
        busts, room = [_standing(left), _standing(right)], room.cut_right(_RIVAL_WIDTH)[1]
    else:
        room = sky.cut_left(BUST_WIDTH)[1]
        busts = [_standing(Box(sky.x, layout.top, BUST_WIDTH, sky.bottom - layout.top))]
    odds, page = room.cut_bottom(16)[1].cut_bottom(120, gap=16)
    if kind == "world" and page.h < _LEAST_SCROLL:
        return StagePlan(busts, page, [], page, None, room)
    ribbon, words = page.cut_top(min(80, page.h * 0.28))
    dice, dials, side = [], None, min(210, words.h)
    if kind == "check" or (kind == "contest" and not is_preparing):
        place, words = words.cut_left(side, gap=6)
        dice.append(place.middle(h=side))
    if is_preparing:
        dials, words = words.cut_right(_DIALS_WIDTH, gap=16)
    elif kind == "contest":
        place, words = words.cut_right(side, gap=6)
        dice.append(place.middle(h=side))
    return StagePlan(busts, ribbon, dice, words, odds, page, dials)


def _narrow(layout: Layout, odds: Box, kind: Kind, count: int) -> StagePlan:
    sky = layout.stage
    ribbon, room = sky.cut_top(76, gap=8)
    if kind == "rest":
        row, words = room.cut_bottom(room.h * 0.55)
        return StagePlan(_gathered(row, count, 4), ribbon, [], words, None, sky)
    if kind == "contest":
        left, words = room.cut_left(160, gap=8)
        right, words = words.cut_right(160, gap=8)
        cuts = [side.cut_top(room.h * 0.36) for side in (left, right)]
        dice, busts = [die.middle(die.h) for die, _ in cuts], [_standing(rest) for _, rest in cuts]
    else:
        left, words = room.cut_left(250, gap=16)
        busts = [] if kind == "world" else [_standing(left).moved(-16, 0)]
        dice = [Box.around((left.right - 46, left.bottom - 76), 112)] if kind == "check" else []
    return StagePlan(busts, ribbon, dice, words.cut_bottom(20)[1], odds, sky)


def plan_stage(layout: Layout, kind: Kind, count: int, *, is_preparing: bool) -> StagePlan:
    """`count` is how many are in the spotlight. While a roll is prepared, the dials need room."""
    if layout.odds:
        return _narrow(layout, layout.odds, kind, count)
    return _wide(layout, kind, count, is_preparing)
