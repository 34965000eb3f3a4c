"""John's place in full colour, with the title and the narration on one sign to the right of him."""

from game.ui.scenes.public import Public
from game.ui.scenes.widgets.room import draw_title
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.geometry import CONTENT, MARGIN
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT

JOHNS_WIDTH = 740
_NARRATION = theme.ASIDE.tinted(theme.GOLD_PALE)
_BESIDE_PHONES = theme.HEADING._replace(least=28)
_SMALLEST = _BESIDE_PHONES.sized(28)
_LEAST_TITLE = 270  # what the clock and the phones' code leave of the sign's width
_WIDER, _CODES_OVERHANG = 110, 24  # what the sign grows by for the code
_TOP = CONTENT.y + 8  # clear of the notices


def johns_box(area: Box, edge: float) -> Box:
    """He stands behind the table's edge, as tall as the page allows."""
    return Box(area.x, _TOP, JOHNS_WIDTH - 40, edge + 2 - _TOP)


def draw_surroundings(canvas: Canvas, page: Box, public: Public) -> Box:
    """Returns the area under the sign. John may stand taller, on its left."""
    canvas.place(*public.place, canvas.whole)
    canvas.weather(public.place.weather, canvas.whole)
    whole = page.inset(MARGIN, 30)
    has_phones = len(public.corners) > 1  # the other is the clock's
    signs = whole.cut_left(JOHNS_WIDTH - _WIDER * has_phones)[1].cut_top(_TOP - whole.y)[1]
    top, below = signs.inset(24, 5).cut_top(HEADING_HEIGHT + _CODES_OVERHANG * has_phones)
    title = public.title or public.game_title
    is_beside = not has_phones or canvas.height_of(title, _SMALLEST, _LEAST_TITLE, 9) <= top.h
    lines = [
        (text, style, canvas.height_of(text, style, below.w, most) + 6)
        for text, style, most in (
            ("" if is_beside else title, theme.HEADING, 1),
            (public.narration, _NARRATION, 3),
        )
        if text
    ]
    sign, rest = signs.cut_top(top.h + 10 + sum(height for *_, height in lines), gap=8)
    canvas.panel(sign, canvas.mood.bar)
    left = top._replace(h=HEADING_HEIGHT)
    for draw_corner in public.corners:
        left = draw_corner(canvas, left)
    if has_phones:
        words = title if is_beside else public.game_title
        canvas.text(words, left._replace(h=top.h), _BESIDE_PHONES)
    else:
        draw_title(canvas, left, public)
    for text, style, height in lines:
        strip, below = below.cut_top(height)
        canvas.text(text, strip, style)
    return whole.cut_bottom(rest.h)[0]
