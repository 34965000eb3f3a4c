"""What the room sees around any game's board: the place, the title, narration, a picture."""

from game.ui.scenes.public import Board, Public
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.geometry import MARGIN
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT, heading


def draw_room(canvas: Canvas, page: Box, board: Board, public: Public) -> Box:
    """Returns the area that the board was given."""
    canvas.place(*public.place, canvas.whole, scrim=True)
    top, area = page.inset(MARGIN, 30).cut_top(HEADING_HEIGHT, GAP)
    for draw_corner in public.corners:
        top = draw_corner(canvas, top)
    if public.title:
        heading(canvas, top, public.game_title, public.title)
    else:
        heading(canvas, top, "Battle of Wills", public.game_title)
    if public.narration:
        style = theme.ASIDE.sized(34).tinted(theme.GOLD_PALE)
        height = canvas.height_of(public.narration, style, area.w, most_lines=2)
        words, area = area.moved(0, -12).cut_top(height, gap=GAP)
        area = area._replace(h=area.h + 12)
        canvas.text(public.narration, words, style)
    if public.poster:
        public.poster(canvas, area)
    elif public.picture:
        canvas.picture(public.picture, area)
    else:
        board.draw(canvas, area, public)
    return area
