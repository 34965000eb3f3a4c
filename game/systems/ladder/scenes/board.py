"""The shared table of Fight or Persuade: the ladder, with the play on either side of it."""

from collections import defaultdict

from game.rules.ladder.view import LadderView
from game.systems.ladder.presenter.telling import TELLING_SECONDS
from game.systems.ladder.scenes.campfire import Campfire, draw_campfire
from game.systems.ladder.scenes.contest import Contest, contest_on_show
from game.systems.ladder.scenes.grounds import draw_grounds
from game.systems.ladder.scenes.masthead import draw_masthead, lay_out
from game.systems.ladder.scenes.obstacle import draw_obstacle
from game.systems.ladder.scenes.resting import draw_resting
from game.systems.ladder.scenes.rungs import Ladder
from game.systems.ladder.scenes.sides import draw_side
from game.systems.ladder.scenes.strips import STRIP_HEIGHT, draw_latest, draw_rest
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.furniture import draw_slip
from game.ui.scenes.widgets.room import draw_header
from game.ui.toolkit import Box, Canvas
from game.ui.toolkit.motion import Change
from game.ui.toolkit.widgets.counters import Counters


class LadderBoard:
    def __init__(self) -> None:
        self._ladder, self._campfire = Ladder(), Campfire()
        self._counters: defaultdict[str, Counters] = defaultdict(Counters)
        self._news = Change(TELLING_SECONDS)
        self._is_counting = False
        self.cards: dict[str, Box] = {}  # where each lay in the last frame, like the log
        self.log: Box | None = None

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        contest = contest_on_show(public)

        def ground(area: Box) -> None:
            draw_grounds(canvas, area, public, contest)
            draw_masthead(canvas, area, public, contest.about if contest else "")

        return draw_header(canvas, page, public, ground)

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        view, contest = public.view(LadderView), self._contest(canvas, public)
        left, spine, right = lay_out(canvas, area, public, contest.about if contest else "")
        self._ladder.draw(canvas, spine, view, contest)
        burnt = self._campfire.burnt(canvas, public)
        if contest is None:
            self._draw_calm(canvas, left, right, public, is_dozing=burnt < 1)
            draw_campfire(canvas, spine, burnt)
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

    def _draw_calm(
        self, canvas: Canvas, left: Box, right: Box, public: Public, *, is_dozing: bool
    ) -> None:
        view = public.view(LadderView)
        rest, left = left.cut_bottom(STRIP_HEIGHT, gap=14)
        self.log, right = right.cut_bottom(STRIP_HEIGHT, gap=14)
        draw_rest(canvas, rest, view)
        draw_latest(canvas, self.log, public.lines, view)
        self.cards = draw_resting(canvas, left, right, view, self._counters, is_dozing=is_dozing)
        if not view.characters:
            draw_slip(canvas, left.middle(480, 90), "Nobody is here yet.")
