"""The map over the whole of a screen that is only watched, under one line of names."""

from game.presentation.headline import Headline
from game.rules.willpower.view import SheetView, WillpowerView
from game.systems.willpower.scenes.faces import draw_spotlight
from game.systems.willpower.scenes.focus import Focus
from game.systems.willpower.scenes.grid_frame import Frame
from game.systems.willpower.scenes.layout import Layout, lead_square, line_up
from game.systems.willpower.scenes.paper import for_the_room
from game.ui.scenes.public import Public
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.geometry import MARGIN
from game.ui.toolkit.motion import eased

_STRIP = 122
_CORNER = 90  # it reaches further down than it is told
_TITLE_WIDTH = 440
_BUST, _MOST_REVEALED = 480, 3
_NARRATION = theme.ASIDE.sized(34).tinted(theme.GOLD_PALE)


def is_quiet(view: WillpowerView, focus: Focus, public: Public) -> bool:
    """Whether there is a map, and no roll to make room for."""
    # An entrance is staged on the map itself.
    is_staged = view.happening.kind != "entrance" if view.happening else view.result_is_news
    has_news = is_staged and not focus.cues.has_moved_on
    has_question = view.suggested_wound and not focus.cues.has_moved_on
    return bool(view.grid) and not (focus.roll or public.tumble or has_news or has_question)


def _room(page: Box) -> Box:
    return page.cut_top(_STRIP)[1]


def full_frame(page: Box, view: WillpowerView, focus: Focus) -> Frame:
    assert view.grid
    room = _room(page)
    if focus.cues.part:
        return Frame.showing(view.grid, room, focus.cues.part)
    return Frame.following(room, view, lead_square(view, focus), focus.cues.followed, fills=True)


def draw_revealed(
    canvas: Canvas, page: Box, frame: Frame, sheets: list[SheetView], share: float
) -> None:
    """They rise at the foot of the screen, on the side away from their figures."""
    shown, square = sheets[:_MOST_REVEALED], sheets[0].square
    width = _BUST if len(shown) == 1 else _BUST * 0.6
    row = page.inset(30, 0).cut_bottom(width * 1.1)[0]
    is_left = square and frame.box_of(square).centre[0] >= page.centre[0] - frame.side
    row = (row.cut_left if is_left else row.cut_right)(width * len(shown))[0]
    for box, sheet in zip(row.columns(len(shown), 0), shown, strict=True):
        bust = box.moved(0, (1 - eased(share)) * box.h)
        draw_spotlight(canvas, bust)
        canvas.bust(sheet, bust, "fierce", mirrored=not is_left)
        tag = box.inset(10, 24).cut_bottom(72)[0]
        canvas.panel(tag, theme.RED_DARK, radius=14, outline=theme.GOLD)
        canvas.text(sheet.short_label, tag.inset(12, 0), theme.HEADING, "centre")


def full_layout(page: Box, strip: Box, view: WillpowerView, focus: Focus) -> Layout:
    chips, captions = line_up(strip.cut_left(_TITLE_WIDTH, gap=16)[1].middle(h=60), view, focus)
    return Layout(page.y, page, None, {}, chips, captions, full_frame(page, view, focus))


def draw_over_the_map(canvas: Canvas, page: Box, public: Public, said: Headline | None) -> Box:
    """The title or whose turn it is, the corners and the narration. Returns the top line."""
    top = page.inset(MARGIN, 6).cut_top(_CORNER)[0]
    free = top
    for draw_corner in public.corners:
        free = draw_corner(canvas, free)
    strip = Box(30, 27, (free.right if free != top else page.right - 30) - 30, _STRIP - 29)
    title = strip.cut_left(_TITLE_WIDTH)[0]
    if said:
        below, above = title.cut_bottom(38 if said.detail else 0)
        canvas.text(said.headline, above, for_the_room(theme.TITLE.sized(44).tinted(theme.GOLD)))
        canvas.text(said.detail, below, theme.BODY.sized(28))
    else:
        canvas.text(public.title or public.game_title, title, theme.HEADING)
    if public.narration:
        width = min(page.w - 4 * MARGIN, canvas.width_of(public.narration, _NARRATION))
        height = canvas.height_of(public.narration, _NARRATION, width, 2)
        words = page.inset(0, 30).cut_bottom(height)[0].middle(width)
        canvas.panel(words.inset(-24, -10))
        canvas.text(public.narration, words, _NARRATION, "centre")
    return strip
