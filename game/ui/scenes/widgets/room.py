"""What the room sees around any game's board: the place, the title, narration, a picture."""

from game.ui.scenes.public import Board, GroundedBoard, Public, SurroundedBoard
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.geometry import MARGIN
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT, heading

_NARRATION = theme.ASIDE.sized(34).tinted(theme.GOLD_PALE)


def draw_room(canvas: Canvas, page: Box, board: Board, public: Public) -> Box:
    """Returns the area that the board was given."""
    if isinstance(board, SurroundedBoard) and not (public.poster or public.picture):
        area = board.draw_surroundings(canvas, page, public)
        board.draw(canvas, area, public)
        return area
    top, area = page.inset(MARGIN, 30).cut_top(HEADING_HEIGHT, GAP)
    words = area.moved(0, -12)
    if public.narration:
        words = words._replace(h=canvas.height_of(public.narration, _NARRATION, area.w, 2))
        area = area.cut_top(words.h, gap=GAP - 12)[1]
    if isinstance(board, GroundedBoard) and not (public.poster or public.picture):
        board.draw_ground(canvas, area, public)
    else:
        canvas.place(*public.place, canvas.whole, scrim=True)
    for draw_corner in public.corners:
        top = draw_corner(canvas, top)
    if public.title:
        heading(canvas, top, public.game_title, public.title)
    else:
        heading(canvas, top, "Battle of Wills", public.game_title)
    canvas.text(public.narration, words, _NARRATION)
    if public.poster:
        public.poster(canvas, area)
    elif public.picture:
        canvas.picture(public.picture, area)
    else:
        board.draw(canvas, area, public)
    return area
