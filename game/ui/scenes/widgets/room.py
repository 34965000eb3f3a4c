"""What the room sees around any game's board: the place, the title, narration, a picture."""

from collections.abc import Callable

from game.ui.scenes.public import Board, Public, SurroundedBoard
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.geometry import MARGIN
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT, heading

NARRATION_STYLE = theme.ASIDE.sized(34).tinted(theme.GOLD_PALE)


def draw_header(canvas: Canvas, page: Box, public: Public, ground: Callable[[Box], None]) -> Box:
    """The usual surroundings, over a ground that is told the board's area. Returns that area."""
    top, area = page.inset(MARGIN, 30).cut_top(HEADING_HEIGHT, GAP)
    words = area.moved(0, -12)
    if public.narration:
        words = words._replace(h=canvas.height_of(public.narration, NARRATION_STYLE, area.w, 2))
        area = area.cut_top(words.h, gap=GAP - 12)[1]
    ground(area)
    for draw_corner in public.corners:
        top = draw_corner(canvas, top)
    draw_title(canvas, top, public)
    canvas.text(public.narration, words, NARRATION_STYLE)
    return area


def draw_title(canvas: Canvas, box: Box, public: Public) -> None:
    if public.title:
        heading(canvas, box, public.game_title, public.title)
    else:
        heading(canvas, box, "Battle of Wills", public.game_title)


def draw_room(canvas: Canvas, page: Box, board: Board, public: Public) -> Box:
    """Returns the area that the board was given."""
    if isinstance(board, SurroundedBoard) and not (public.poster or public.picture):
        area = board.draw_surroundings(canvas, page, public)
    else:
        area = draw_header(
            canvas, page, public, lambda _: canvas.place(*public.place, canvas.whole, scrim=True)
        )
    if public.poster:
        public.poster(canvas, area)
    elif public.picture:
        canvas.picture(public.picture, area)
    else:
        board.draw(canvas, area, public)
    return area
