"""The shared table of Willpower."""

from collections import defaultdict
from collections.abc import Callable

from game.presentation.headline import Headline
from game.rules.vocabulary import PUBLIC, Die
from game.rules.willpower.grid import SPEED, reachable
from game.rules.willpower.odds import DIE, SUCCESSES
from game.rules.willpower.view import Result, RollView, Square, WillpowerView
from game.systems.willpower.presenter import news, world_headline
from game.systems.willpower.scenes.cards import draw_card, draw_chip
from game.systems.willpower.scenes.focus import Focus
from game.systems.willpower.scenes.grid_art import GridArt
from game.systems.willpower.scenes.layout import SIDE_WIDTH, Layout, lay_out, rollers
from game.systems.willpower.scenes.outcomes import draw_outcomes, draw_rivals
from game.table.live import MAP
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.stage import colour_of, draw_dice, draw_headline, draw_stage
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.counters import Counters

Shown = RollView | Result | None

_MOST_BADGED = 14  # any more, and the badges would cover the dice


def shown_reach(view: WillpowerView, who: str | None) -> dict[Square, int]:
    """A face-down sheet keeps its speed to itself, so it is shown the usual move."""
    sheet = view.characters.get(who or "")
    if who is None or sheet is None or sheet.out:
        return {}
    is_waiting = view.fight is not None and view.fight.turn != who
    return reachable(view, who, SPEED if sheet.steps_left is None and not is_waiting else None)


def sides_on_show(view: WillpowerView, focus: Focus) -> Shown:
    return focus.roll or (view.result if view.result_is_news else None)


def leaned_on(view: WillpowerView, focus: Focus) -> dict[str, str | None]:
    shown = sides_on_show(view, focus)
    return {side.who: side.belief for side in shown.sides} if shown else {}


def _draw_world(canvas: Canvas, box: Box, said: Headline, *, is_narrow: bool) -> None:
    name, text = box.cut_top(54)
    canvas.text(said.headline, name if said.detail else box, theme.TITLE.tinted(theme.GOLD))
    canvas.text(said.detail, text, theme.BODY.sized(28), level="top" if is_narrow else "middle")


def _draw_narrow_headline(canvas: Canvas, box: Box, said: Headline) -> None:
    aside, rest = box.cut_top(box.h * 0.3)
    verdict, why = rest.cut_top(rest.h * 0.56)
    canvas.text(said.about, aside, theme.ASIDE.sized(28))
    canvas.text(said.headline, verdict, theme.TITLE.sized(42).tinted(colour_of(said.tone)))
    canvas.text(said.detail, why, theme.BODY.sized(28), level="top")


class WillpowerBoard:
    def __init__(self, prepared: Callable[[], Focus | None]) -> None:
        """`prepared` gives only what the GM is preparing in the open."""
        self._prepared = prepared
        self._counters: defaultdict[str, Counters] = defaultdict(Counters)
        self._grid = GridArt()

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        view = public.view(WillpowerView)
        focus = self._prepared() or Focus(view.fight.turn if view.fight else None, view.roll)
        layout, shown = lay_out(area, view, focus), sides_on_show(view, focus)
        if layout.frame:
            reach, picture = shown_reach(view, focus.who), public.picture_in(MAP)
            self._grid.draw(
                canvas, layout.frame, view, chosen=focus.who, reach=reach, picture=picture
            )
        result = shown if isinstance(shown, Result) else None
        if public.tumble and not focus.roll:
            shown = result = None  # the last result is about to be replaced
        if shown and shown.kind == "contest":
            winner = result.winners[0] if result and result.winners else None
            draw_rivals(canvas, layout.odds, shown.sides, winner)
        else:
            bonus = shown.sides[0].bonus if shown and shown.kind == "check" else 0
            draw_outcomes(canvas, layout.odds, bonus, result.outcome if result else None)
        self._draw_stage(canvas, layout, public, focus.roll, shown)
        self._draw_cast(canvas, layout, view, focus)

    def _draw_cast(self, canvas: Canvas, layout: Layout, view: WillpowerView, focus: Focus) -> None:
        lit, beliefs = rollers(view, focus), leaned_on(view, focus)
        for text, box in layout.captions:
            canvas.text(text, box, theme.STRONG.tinted(theme.GOLD_PALE))
        for who, box in layout.chips.items():
            has_turn = view.fight is not None and view.fight.turn == who
            draw_chip(canvas, box, view.characters[who], lit=who in lit, has_turn=has_turn)
        for who, box in layout.cards.items():
            sheet, counters = view.characters[who], self._counters[who]
            draw_card(canvas, box, sheet, counters, lit=who == focus.who, belief=beliefs.get(who))
        wound = view.suggested_wound
        if wound and not focus.roll:
            text = f"A {wound.severity} wound for {view.characters[wound.who].short_label}?"
            draw_tag(canvas, layout.stage.cut_right(SIDE_WIDTH)[0].moved(0, -10), text, theme.RED)

    def _draw_stage(
        self, canvas: Canvas, layout: Layout, public: Public, roll: RollView | None, shown: Shown
    ) -> None:
        view, tumble = public.view(WillpowerView), public.tumble
        thrown = [side for side in shown.sides if side.faces] if shown else []
        dice, faces = [Die(DIE, side.who) for side in thrown], [side.faces[-1] for side in thrown]
        said, progress = news(view, PUBLIC, roll), 1.0
        if tumble:
            dice, faces, progress = list(tumble.dice), list(tumble.faces), public.progress
            said = said if roll else Headline("…", tone="neutral")
        is_narrow = layout.frame is not None
        if is_narrow:
            canvas.panel(layout.stage, outline=canvas.mood.line)
            words = layout.stage.inset(22, 14)
            left, words = words.cut_left(170, gap=16) if said else (words._replace(w=0), words)
        else:
            left, words = draw_stage(canvas, layout.stage, min(560, 190 * max(1, len(dice))))
        if roll and roll.kind != "order" and not view.roll and layout.dials:
            words = words.cut_left(layout.dials.x - 20 - words.x)[0]
        if said is None:
            room = words.inset(0, 0 if is_narrow else -12)
            _draw_world(canvas, room, world_headline(view), is_narrow=is_narrow)
        elif is_narrow:
            _draw_narrow_headline(canvas, words, said)
        else:
            draw_headline(canvas, words.inset(0, -14), said)
        if dice:
            owners = view if 1 < len(dice) <= _MOST_BADGED else None
            lit = _glows(shown) if isinstance(shown, Result) else {}
            draw_dice(
                canvas,
                left,
                dice,
                faces,
                progress=progress,
                owners=owners,
                lit=lambda die, face: lit.get(die.who),
            )
        elif left.w:
            self._draw_emblem(canvas, left.middle(150, 150), view, roll)

    def _draw_emblem(
        self, canvas: Canvas, box: Box, view: WillpowerView, roll: RollView | None
    ) -> None:
        people = []
        if roll and roll.kind != "order":
            people = [view.characters[side.who] for side in roll.sides]
        elif view.fight and view.fight.turn:
            people = [view.characters[view.fight.turn]]
        for place, sheet in zip(box.squares(len(people)), people, strict=True):
            canvas.portrait(sheet, place.inset(place.w * 0.02), "fierce")
        if not people:
            canvas.glow(box.centre, box.h * 0.72, theme.GOLD, 70)
            canvas.art("willpower", box)


def _glows(result: Result) -> dict[str | None, bool]:
    if result.winners:
        return {side.who: side.who in result.winners for side in result.sides}
    return {result.sides[0].who: True} if result.outcome in SUCCESSES else {}
