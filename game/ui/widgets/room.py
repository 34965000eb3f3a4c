"""What the room sees around any game's board: the title, narration, the clock, a picture."""

from math import cos, sin, tau

from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.countdown import Countdown
from game.ui.geometry import GAP, MARGIN, Box
from game.ui.plug import Board
from game.ui.sitting import Public
from game.ui.widgets.headings import HEADING_HEIGHT, heading

CLOCK_WIDTH = 300
_INVITATION_WIDTH = 500


def draw_clock(canvas: Canvas, box: Box, clock: Countdown) -> None:
    dial, words = box.cut_left(76, gap=16)
    (x, y), share = dial.centre, clock.seconds_left / clock.length
    canvas.ring(dial.centre, 36, canvas.mood.line, 9)
    angles = [tau * share * step / 48 for step in range(49)]
    arc = [(x + 36 * sin(angle), y - 36 * cos(angle)) for angle in angles]
    inner = [(x + 27 * sin(angle), y - 27 * cos(angle)) for angle in reversed(angles)]
    if share:
        canvas.polygon(arc + inner, canvas.mood.muted if clock.is_paused else theme.GOLD)
    time, caption = words.middle(h=82).cut_top(46)
    minutes, seconds = divmod(clock.seconds_left, 60)
    colour = theme.GOLD if clock.has_run_out else theme.CREAM
    canvas.text(f"{minutes}:{seconds:02}", time, theme.HEADING.tinted(colour))
    state = "time's up" if clock.has_run_out else "paused" if clock.is_paused else "until a lull"
    canvas.text(state, caption, theme.SMALL.sized(28))


def draw_room(canvas: Canvas, page: Box, board: Board, public: Public) -> Box:
    """Returns the area that the board was given."""
    canvas.backdrop(theme.FELT)
    top, area = page.inset(MARGIN, 30).cut_top(HEADING_HEIGHT, GAP)
    if public.clock.length and public.clock.applies:
        dial, top = top.cut_right(CLOCK_WIDTH, GAP)
        draw_clock(canvas, dial, public.clock)
    if public.invitation:
        corner, top = top.cut_right(_INVITATION_WIDTH, GAP)
        public.invitation(canvas, corner.inset(0, -14))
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
