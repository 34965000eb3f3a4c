"""The shared table of Fight or Persuade: the ladder, with the play on either side of it."""

from collections import defaultdict
from collections.abc import Sequence

from game.rules.ladder import words
from game.rules.ladder.view import LadderView
from game.rules.wording import counted
from game.systems.ladder.presenter.headline import standing_result
from game.systems.ladder.scenes.cards import card_places, draw_card
from game.systems.ladder.scenes.contest import Contest, draw_obstacle, draw_obstacle_dice, draw_side
from game.systems.ladder.scenes.rungs import LADDER_WIDTH, Ladder
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.log import log_panel
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.motion import Change
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import section

_BIG_POOL = 12
# By how many share a side.
_CARDS_HEIGHT, _BESIDE_BIG_POOL = {1: 264, 2: 296, 3: 330}, {1: 124, 2: 184, 3: 184}
_STRIP_HEIGHT = 184
_CHIP_HEIGHT = 56
_STAKES = theme.HEADING.tinted(theme.GOLD_PALE)


def contest_on_show(public: Public) -> Contest | None:
    """A result stays up until play goes on, or `reveal_step` says that the room has seen it."""
    view, tumble = public.view(LadderView), public.tumble
    if challenge := view.challenge:
        sides, about, needed = challenge.sides, challenge.about, challenge.number
        return Contest(view, sides, about, needed, None, tumble, public.progress)
    result = view.result
    if result and (tumble or (standing_result(view) and public.reveal_step != result.number)):
        sides = tuple(tuple(part.who for part in side) for side in result.sides)
        settled = None if tumble else result
        return Contest(view, sides, result.about, result.needed, settled, tumble, public.progress)
    return None


def _columns(area: Box) -> list[Box]:
    width = (area.w - LADDER_WIDTH) / 2 - GAP
    return area.spread([width, LADDER_WIDTH, width], GAP)


def _halves(ids: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    return ids[: (len(ids) + 1) // 2], ids[(len(ids) + 1) // 2 :]


def resting_places(area: Box, view: LadderView) -> dict[str, Box]:
    """Where the cards lie between challenges: open sheets first, then those face down."""
    left, _, right = _columns(area.cut_bottom(_STRIP_HEIGHT, gap=20)[1])
    shown = _halves([who for who, sheet in view.characters.items() if sheet.shown])
    hidden = _halves([who for who, sheet in view.characters.items() if not sheet.shown])
    places: dict[str, Box] = {}
    for column, ids in ((left, [*shown[0], *hidden[1]]), (right, [*shown[1], *hidden[0]])):
        boxes = card_places(column, [view.characters[who] for who in ids])
        places.update(zip(ids, boxes, strict=True))
    return places


def _draw_rest(canvas: Canvas, box: Box, view: LadderView) -> None:
    is_due = view.since_rest >= words.REST_EVERY
    track, caption = section(canvas, box, "Since the last rest", lit=is_due).cut_top(64, gap=8)
    for number, place in enumerate(track.spread([64] * words.REST_EVERY, 14, align=0)):
        canvas.disc(place.centre, 26, theme.GOLD if number < view.since_rest else canvas.mood.line)
        if number >= view.since_rest:
            canvas.disc(place.centre, 22, canvas.mood.bar)
    done = counted(view.since_rest, "challenge") if view.since_rest else "No challenge yet"
    canvas.text(f"{done}. Time to rest?" if is_due else done, caption, theme.BODY)


class LadderBoard:
    def __init__(self) -> None:
        self._ladder = Ladder()
        self._counters: defaultdict[str, Counters] = defaultdict(Counters)
        self._news = Change(0.6)

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        view, contest = public.view(LadderView), contest_on_show(public)
        result = contest.result if contest else None
        told = self._news.progress(canvas.motion, result.number if result else None)
        if contest is None:
            self._draw_calm(canvas, area, view, public)
            return
        if contest.about:
            stakes, area = area.cut_top(48, gap=14)
            canvas.text(contest.about, stakes, _STAKES, "centre")
        left, middle, right = _columns(area)
        in_play = [who for side in contest.sides for who in side]
        self._ladder.draw(canvas, middle, view, in_play, result.parts if result else ())
        groups = contest.sides if contest.needed is None else _halves(in_play)
        is_big = any(len(contest.dice(side)[0]) > _BIG_POOL for side in range(len(contest.sides)))
        most = min(max(map(len, groups)), 3)
        height = (_BESIDE_BIG_POOL if is_big else _CARDS_HEIGHT)[most]
        for side, (column, ids) in enumerate(zip((left, right), groups, strict=True)):
            cards, panel = column.cut_bottom(height, gap=20)
            self._draw_players(canvas, cards, contest, ids, is_refreshed=told == 1)
            if contest.needed is None:
                draw_side(canvas, panel, contest, side)
            elif side == 0:
                draw_obstacle_dice(canvas, panel, contest)
            elif ids:
                draw_obstacle(canvas, panel, contest, told)
            else:
                log, panel = column.cut_bottom(236, gap=20)
                draw_obstacle(canvas, panel, contest, told)
                log_panel(canvas, log, public.lines, view)

    def _draw_players(
        self, canvas: Canvas, box: Box, contest: Contest, ids: Sequence[str], *, is_refreshed: bool
    ) -> None:
        cast = contest.view.characters
        ids = [who for who in ids if who in cast]
        if len(ids) * _CHIP_HEIGHT > box.h * 3:  # too many even for names
            for who, place in zip(ids, box.squares(len(ids), 80), strict=True):
                canvas.portrait(cast[who], place.inset(3))
            return
        places = [box] if len(ids) == 1 else card_places(box, [cast[who] for who in ids])
        parts = {part.who: part for part in contest.result.parts} if contest.result else {}
        for who, place in zip(ids, places, strict=True):
            part = parts.get(who)
            effort = part.effort if part else cast[who].commitment
            owed = 0 if is_refreshed or not part else part.refreshed or 0
            draw_card(canvas, place, cast[who], self._counters[who], effort, owed)

    def _draw_calm(self, canvas: Canvas, area: Box, view: LadderView, public: Public) -> None:
        left, middle, right = _columns(area)
        self._ladder.draw(canvas, middle, view)
        _draw_rest(canvas, left.cut_bottom(_STRIP_HEIGHT)[0], view)
        log_panel(canvas, right.cut_bottom(_STRIP_HEIGHT)[0], public.lines, view)
        for who, place in resting_places(area, view).items():
            draw_card(canvas, place, view.characters[who], self._counters[who])
        if not view.characters:
            canvas.text("Nobody is here yet.", left.middle(h=200), theme.ASIDE, "centre")
