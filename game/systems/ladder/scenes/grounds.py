"""The poster under the table: a side stands in the scene's place until its approach is known."""

from pathlib import Path

from game.systems.ladder.scenes.contest import Contest
from game.systems.ladder.scenes.looks import DEEP, NIGHT
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.room import NARRATION_STYLE
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.geometry import PAGE

SPINE_WIDTH = 420
_TITLE_FOOT, _BUTTONS_TOP = 134, 996
FOCUS = 260  # from the spine to the middle of an ink's pattern, where a lone figure stands


def _draw_inks(canvas: Canvas, half: Box, contest: Contest, side: int) -> None:
    """A side that is of two minds has a stripe of each."""
    width = 2 * (half.w - FOCUS)
    sheet = (half.cut_right if side else half.cut_left)(width)[0]
    inks = contest.approaches(side)
    for ink, stripe in zip(inks, half.columns(len(inks)), strict=True):
        with canvas.clipped(stripe):
            canvas.ground(f"ladder/{ink}", sheet, DEEP[ink])


def _behind_words(canvas: Canvas, area: Box, public: Public) -> list[Box]:
    """As little of the header as the title and the narration need, to leave the place bright."""
    whole = canvas.whole
    title, band = whole._replace(h=area.y - 10 - whole.y).cut_top(_TITLE_FOOT - whole.y)
    above = public.game_title if public.title else "Battle of Wills"
    width = max(
        canvas.width_of(public.title or public.game_title, theme.TITLE),
        canvas.width_of(above, theme.EYEBROW),
    )
    edge = area.x - whole.x + 30
    plates = [title if public.corners else title._replace(w=edge + width)]
    if public.narration:
        plates.append(band._replace(w=edge + canvas.width_of(public.narration, NARRATION_STYLE)))
    return plates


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
    # A title alone reads on the inks and on our own skies, which are shaded at the top.
    if public.narration or public.corners or isinstance(public.place.name, Path):
        for plate in _behind_words(canvas, area, public):
            canvas.dim(plate)


def draw_edges(canvas: Canvas, spine: Box) -> None:
    """Down the spine, to a dark foot wherever there is room under it for buttons."""
    whole = canvas.whole
    for edge, _ in (spine.cut_left(5), spine.cut_right(5)):
        canvas.fill(edge._replace(h=whole.bottom - edge.y), theme.CREAM)
    if spine.bottom < _BUTTONS_TOP:
        canvas.fill(whole.cut_top(_BUTTONS_TOP - whole.y)[1], NIGHT)
