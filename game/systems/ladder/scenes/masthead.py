"""The top of the poster: a plate behind each group of words, or one masthead when they are long."""

from pathlib import Path

from game.systems.ladder.scenes.grounds import SPINE_WIDTH
from game.systems.ladder.scenes.looks import NIGHT
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.furniture import draw_slip
from game.ui.scenes.widgets.room import NARRATION_STYLE
from game.ui.toolkit import CONTENT, GAP, Box, Canvas, theme
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT

_STAKES = theme.HEADING.sized(32).tinted(theme.INK)._replace(least=28)
_SIDE_WIDTH = (CONTENT.w - SPINE_WIDTH) / 2 - GAP
_CORNER_WIDTH, _CORNER_FOOT = 500, 158
_SLIP, _RULE, _ROUND = 64, 6, 16


def _columns(area: Box) -> list[Box]:
    return area.spread([_SIDE_WIDTH, SPINE_WIDTH, _SIDE_WIDTH], GAP)


def _width_of_words(canvas: Canvas, public: Public) -> float:
    return max(
        canvas.width_of(public.title or public.game_title, theme.TITLE),
        canvas.width_of(public.game_title if public.title else "Battle of Wills", theme.EYEBROW),
        canvas.width_of(public.narration, NARRATION_STYLE),
    )


def _stakes_width(public: Public) -> float:
    """They go across from the title, or over the ladder if a corner has that place."""
    return SPINE_WIDTH - 20 if public.corners else _SIDE_WIDTH


def _spans(canvas: Canvas, public: Public, about: str) -> bool:
    """Whether the words are too long to leave the top of the spine to the ladder."""
    stakes = canvas.height_of(about, _STAKES, _stakes_width(public) - 48)
    return _width_of_words(canvas, public) > _SIDE_WIDTH or stakes > HEADING_HEIGHT * 0.88


def _draw_plate(canvas: Canvas, box: Box, ink: theme.Colour) -> None:
    """It hangs from the top of the window, with a rule of one ink at its foot."""
    box = box._replace(y=box.y - _ROUND, h=box.h + _ROUND)
    canvas.panel(box.cut_bottom(3 * _ROUND)[0], ink, radius=_ROUND)
    canvas.panel(box.cut_bottom(_RULE)[1], NIGHT, radius=_ROUND)


def draw_masthead(canvas: Canvas, area: Box, public: Public, about: str) -> None:
    """Opaque, so that the words read whatever the place."""
    whole = canvas.whole
    band = whole._replace(h=area.y - 8 - whole.y)
    if _spans(canvas, public, about):
        foot = max(band.bottom, _CORNER_FOOT - 4) if public.corners else band.bottom
        rule, band = band._replace(h=foot - whole.y).cut_bottom(_RULE)
        canvas.fill(band, NIGHT)
        for half, ink in zip(rule.columns(2), (theme.RED, theme.TEAL), strict=True):
            canvas.fill(half, ink)
        return
    # A title alone reads on the inks and on our own skies, which are shaded at the top.
    if public.narration or public.corners or isinstance(public.place.name, Path):
        title = band._replace(x=area.x, w=_width_of_words(canvas, public))
        _draw_plate(canvas, title.inset(-20, 0), theme.RED)
    if public.corners:
        width = min(_SIDE_WIDTH, _CORNER_WIDTH * len(public.corners))
        corner = Box(area.right - width, whole.y, width, _CORNER_FOOT - whole.y)
        _draw_plate(canvas, corner.inset(-20, 0), theme.TEAL)


def _draw_stakes(canvas: Canvas, room: Box, about: str) -> None:
    width = canvas.width_of(about, _STAKES) + 80
    draw_slip(canvas, room.middle(width, _SLIP if width <= room.w else None), about, _STAKES)


def lay_out(canvas: Canvas, area: Box, public: Public, about: str) -> list[Box]:
    """Draws the stakes, and returns the three columns. The ladder's is as tall as it can be."""
    left, spine, right = _columns(area)
    if not _spans(canvas, public, about):
        spine = spine._replace(y=CONTENT.y, h=spine.bottom - CONTENT.y)
        if about and public.corners:
            stakes, spine = spine.cut_top(HEADING_HEIGHT, gap=12)
            _draw_stakes(canvas, stakes.middle(_stakes_width(public)), about)
        elif about:
            _draw_stakes(canvas, right._replace(y=CONTENT.y, h=HEADING_HEIGHT), about)
        return [left, spine, right]
    if not about:
        return [left, spine, right]
    stakes, below = area.cut_top(_SLIP, gap=12)
    _draw_stakes(canvas, stakes, about)
    is_short = canvas.width_of(about, _STAKES) < SPINE_WIDTH
    return [left, _columns(below)[1], right] if is_short else _columns(below)
