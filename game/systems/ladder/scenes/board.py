"""The shared table of Fight or Persuade: the ladder, with the play on either side of it."""

from collections import defaultdict

from game.rules.ladder.view import LadderView
from game.systems.ladder.presenter.telling import TELLING_SECONDS
from game.systems.ladder.scenes.contest import Contest, contest_on_show
from game.systems.ladder.scenes.grounds import SPINE_WIDTH, draw_edges, draw_grounds
from game.systems.ladder.scenes.obstacle import draw_obstacle
from game.systems.ladder.scenes.resting import draw_resting
from game.systems.ladder.scenes.rungs import Ladder
from game.systems.ladder.scenes.sides import draw_side
from game.systems.ladder.scenes.strips import STRIP_HEIGHT, draw_latest, draw_rest
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.furniture import draw_slip
from game.ui.scenes.widgets.room import draw_header
from game.ui.toolkit import CONTENT, GAP, Box, Canvas, theme
from game.ui.toolkit.motion import Change
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import HEADING_HEIGHT

_STAKES = theme.HEADING.sized(32).tinted(theme.INK)


def _columns(area: Box) -> list[Box]:
    width = (area.w - SPINE_WIDTH) / 2 - GAP
    return area.spread([width, SPINE_WIDTH, width], GAP)


def _draw_stakes(canvas: Canvas, room: Box, about: str) -> None:
    width = canvas.width_of(about, _STAKES) + 80
    draw_slip(canvas, room.middle(width, 64 if width <= room.w else None), about, _STAKES)


def _lay_out(canvas: Canvas, area: Box, public: Public, about: str) -> list[Box]:
    """The three columns. The stakes and the ladder's top use the header where it is free."""
    left, spine, right = _columns(area)
    title_width = canvas.width_of(public.title or public.game_title, theme.TITLE)
    is_free = not public.narration and title_width <= left.w
    beside_title = right._replace(y=CONTENT.y, h=HEADING_HEIGHT)
    fits = canvas.height_of(about, _STAKES, right.w - 48) <= HEADING_HEIGHT * 0.88
    if is_free and not (about and (public.corners or not fits)):
        draw_edges(canvas, spine.cut_bottom(spine.bottom - canvas.whole.y)[0])
        if about:
            _draw_stakes(canvas, beside_title, about)
        return [left, spine._replace(y=CONTENT.y, h=spine.bottom - CONTENT.y), right]
    draw_edges(canvas, spine.cut_bottom(spine.h + 10)[0])
    if not about:
        return [left, spine, right]
    stakes, below = area.cut_top(64, gap=12)
    _draw_stakes(canvas, stakes, about)
    is_short = canvas.width_of(about, _STAKES) < SPINE_WIDTH
    return [left, _columns(below)[1], right] if is_short else _columns(below)


class LadderBoard:
    def __init__(self) -> None:
        self._ladder = Ladder()
        self._counters: defaultdict[str, Counters] = defaultdict(Counters)
        self._news = Change(TELLING_SECONDS)
        self._is_counting = False
        self.cards: dict[str, Box] = {}  # where each lay in the last frame, like the log
        self.log: Box | None = None

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        contest = contest_on_show(public)
        return draw_header(
            canvas, page, public, lambda area: draw_grounds(canvas, area, public, contest)
        )

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        view, contest = public.view(LadderView), self._contest(canvas, public)
        left, spine, right = _lay_out(canvas, area, public, contest.about if contest else "")
        self._ladder.draw(canvas, spine, view, contest)
        if contest is None:
            self._draw_calm(canvas, left, right, public)
            return
        self.cards, self.log = draw_side(canvas, left, contest, 0, self._counters), None
        if contest.needed:
            self.log = draw_obstacle(canvas, right, contest, public.lines)
        else:
            self.cards |= draw_side(canvas, right, contest, 1, self._counters)

    def _contest(self, canvas: Canvas, public: Public) -> Contest | None:
        contest = contest_on_show(public)
        result = contest.result if contest else None
        told = self._news.progress(canvas.motion, result.number if result else None)
        contest = contest._replace(told=told) if contest else None
        if self._is_counting and told == 1:  # a key skipped it, so no refresh may follow
            self._counters.clear()
        self._is_counting = bool(contest and result and not contest.stamped)
        return contest

    def _draw_calm(self, canvas: Canvas, left: Box, right: Box, public: Public) -> None:
        view = public.view(LadderView)
        rest, left = left.cut_bottom(STRIP_HEIGHT, gap=14)
        self.log, right = right.cut_bottom(STRIP_HEIGHT, gap=14)
        draw_rest(canvas, rest, view)
        draw_latest(canvas, self.log, public.lines, view)
        self.cards = draw_resting(canvas, left, right, view, self._counters)
        if not view.characters:
            draw_slip(canvas, left.middle(480, 90), "Nobody is here yet.")
