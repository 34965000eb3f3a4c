"""The poster under the table: a side stands in the scene's place until its approach is known."""

from game.systems.ladder.scenes.contest import Contest
from game.systems.ladder.scenes.looks import DEEP, NIGHT
from game.ui.scenes.public import Public
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.geometry import PAGE

SPINE_WIDTH = 420
_BUTTONS_TOP = 996
FOCUS = 260  # from the spine to the middle of an ink's pattern, where a lone figure stands


def _draw_inks(canvas: Canvas, half: Box, contest: Contest, side: int) -> None:
    """A side that is of two minds has rays of each."""
    width = 2 * (half.w - FOCUS)
    sheet = (half.cut_right if side else half.cut_left)(width)[0]
    inks = contest.approaches(side)
    ink = "both" if inks[1:] else inks[0]
    with canvas.clipped(half):
        canvas.ground(f"ladder/{ink}", sheet, DEEP.get(ink, NIGHT))


def draw_grounds(canvas: Canvas, area: Box, public: Public, contest: Contest | None) -> None:
    whole = canvas.whole
    spine = whole._replace(x=(PAGE.w - SPINE_WIDTH) / 2, w=SPINE_WIDTH)
    width = (whole.w - SPINE_WIDTH) / 2
    left, right = whole.cut_left(width)[0], whole.cut_right(width)[0]
    for side, half in enumerate((left, right)):
        is_inked = bool(contest and side < len(contest.sides) and contest.approaches(side))
        # Asked for even where it is hidden, so that it is still at hand when the ink goes.
        with canvas.clipped(half._replace(h=0) if is_inked else half):
            canvas.place(*public.place, whole)
        if contest and is_inked:
            _draw_inks(canvas, half, contest, side)
    canvas.ground("ladder/spine", spine, NIGHT)
    for edge, _ in (spine.cut_left(5), spine.cut_right(5)):
        canvas.fill(edge, theme.CREAM)
    if area.bottom < _BUTTONS_TOP:  # a dark foot, wherever there is room for buttons
        canvas.fill(whole.cut_top(_BUTTONS_TOP - whole.y)[1], NIGHT)
