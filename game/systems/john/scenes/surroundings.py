"""John's place in full colour, with the title and the narration on signs to the right of him."""

from game.ui.scenes.public import Public
from game.ui.scenes.widgets.room import draw_title
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.geometry import CONTENT, MARGIN
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT

JOHNS_WIDTH = 740
_NARRATION = theme.ASIDE.tinted(theme.GOLD_PALE)
_LEAST_TITLE = 560
_TOP = CONTENT.y + 8  # clear of the notices


def johns_box(area: Box, edge: float) -> Box:
    """He stands behind the table's edge, as tall as the page allows."""
    return Box(area.x, _TOP, JOHNS_WIDTH - 40, edge + 2 - _TOP)


def draw_surroundings(canvas: Canvas, page: Box, public: Public) -> Box:
    """Returns the area under the signs. John may stand taller, on its left."""
    canvas.place(*public.place, canvas.whole)
    canvas.weather(public.place.weather, canvas.whole)
    whole = page.inset(MARGIN, 30)
    signs = whole.cut_left(JOHNS_WIDTH)[1].cut_top(_TOP - whole.y)[1]
    sign, rest = signs.cut_top(HEADING_HEIGHT + 10, gap=8)
    canvas.panel(sign, canvas.mood.bar)
    top = sign.inset(24, 5)
    for draw_corner in public.corners:
        top = draw_corner(canvas, top)
    lines = [(public.narration, _NARRATION)]
    if top.w < _LEAST_TITLE:
        canvas.text(public.game_title, top, theme.HEADING.tinted(theme.GOLD))
        lines.insert(0, (public.title, theme.HEADING))
    else:
        draw_title(canvas, top, public)
    for text, style in lines:
        if text:
            height = canvas.height_of(text, style, rest.w - 48, 1 if style.bold else 3)
            strip, rest = rest.cut_top(height + 12, gap=8)
            canvas.panel(strip, canvas.mood.bar)
            canvas.text(text, strip.inset(24, 6), style)
    return whole.cut_bottom(rest.h)[0]
