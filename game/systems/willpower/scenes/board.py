"""The shared table of Willpower."""

from collections import defaultdict
from collections.abc import Callable

from msgspec.structs import replace

from game.rules.vocabulary import PUBLIC
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.presenter.headline import news
from game.systems.willpower.scenes.cards import draw_card, draw_chip
from game.systems.willpower.scenes.flames import Flames
from game.systems.willpower.scenes.focus import Focus
from game.systems.willpower.scenes.full_map import (
    draw_over_the_map,
    draw_revealed,
    full_frame,
    full_layout,
    is_quiet,
)
from game.systems.willpower.scenes.grid_art import GridArt, picture_under, shown_reach
from game.systems.willpower.scenes.grid_frame import Frame
from game.systems.willpower.scenes.layout import Layout, lay_out, rollers
from game.systems.willpower.scenes.moments import Moment, Moments
from game.systems.willpower.scenes.paper import NAME
from game.systems.willpower.scenes.stage import Stage, draw_actors, prepare_poses
from game.systems.willpower.scenes.stage_plan import plan_stage
from game.systems.willpower.scenes.staging import Staging, sides_on_show, staging_of
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.scenes.widgets.room import draw_header
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.motion import Change


def _draw_question(canvas: Canvas, room: Box, text: str) -> None:
    """A red tag at the foot of the room."""
    style = theme.BUTTON.tinted(theme.INK)
    width = min(room.w, canvas.width_of(text, style) + 32)
    tag = room.cut_bottom(canvas.height_of(text, style, width - 24, 3) + 8)[0].middle(width)
    canvas.panel(tag, theme.RED, radius=12, outline=theme.INK)
    canvas.text(text, tag.inset(12, 0), style, "centre")


class WillpowerBoard:
    def __init__(self, prepared: Callable[[], Focus | None]) -> None:
        """`prepared` gives only what the GM is preparing in the open."""
        self._prepared = prepared
        self._flames: defaultdict[str, Flames] = defaultdict(Flames)
        self._grid, self._stage, self._moments = GridArt(), Stage(), Moments()
        self._reveal = Change(0.7)
        self.is_only_watched = True  # otherwise the GM works its cards, and no map may cover them
        self.has_dials = False  # a TV has none to leave room for
        self.filled: Layout | None = None  # while the map fills the screen

    def _focus(self, view: WillpowerView) -> Focus:
        return self._prepared() or Focus(view.fight.turn if view.fight else None, view.roll)

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        view, self.filled = public.view(WillpowerView), None
        if self.is_only_watched and is_quiet(view, focus := self._focus(view), public):
            self.filled = self._fill_with_the_map(canvas, page, public, focus)
            return page
        return draw_header(
            canvas, page, public, lambda area: self._draw_ground(canvas, area, public)
        )

    def _fill_with_the_map(self, canvas: Canvas, page: Box, public: Public, focus: Focus) -> Layout:
        view = public.view(WillpowerView)
        moments = self._moments.playing(canvas.motion, view, public.lines)
        canvas.place(*public.place, canvas.whole, scrim=True)
        frame, cast = full_frame(page, view, focus), view.characters
        self._draw_grid(canvas, frame, public, focus, moments, fills=True)
        share = self._reveal.progress(canvas.motion, focus.cues.revealed)
        if revealed := [cast[who] for who in focus.cues.revealed if who in cast]:
            draw_revealed(canvas, page, frame, revealed, share)
        no_news = replace(view, result_is_news=False, happening=None)
        turn = news(no_news, PUBLIC, None) if view.fight else None
        layout = full_layout(page, draw_over_the_map(canvas, page, public, turn), view, focus)
        self._draw_cast(canvas, layout, view, focus, staging_of(view, focus, None), moments)
        return layout

    def _draw_grid(
        self,
        canvas: Canvas,
        frame: Frame,
        public: Public,
        focus: Focus,
        moments: dict[str, Moment],
        *,
        fills: bool = False,
    ) -> None:
        view, is_held = public.view(WillpowerView), focus.cues.mover == focus.who
        reach = shown_reach(view, focus.who, is_held=is_held)
        self._grid.draw(
            canvas,
            frame,
            view,
            chosen=focus.who,
            reach=reach if is_quiet(view, focus, public) else (),
            picture=picture_under(view, public),
            moments=moments,
            cues=focus.cues,
            fills=fills,
        )

    def _draw_ground(self, canvas: Canvas, area: Box, public: Public) -> None:
        """A drawn place is dark enough at its top for the title, but not for a narration."""
        place = public.place
        is_dimmed = bool(public.narration) or not isinstance(place.name, str)
        canvas.place(*place, canvas.whole, scrim=is_dimmed)
        canvas.weather(place.weather, canvas.whole.cut_top(area.centre[1] + 60 - canvas.whole.y)[0])

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        if self.filled:
            return
        view, tumble = public.view(WillpowerView), public.tumble
        focus = self._focus(view)
        layout = lay_out(area, view, focus)
        now = self._stage.paced(canvas.motion, staging_of(view, focus, tumble), view)
        moments = self._moments.playing(canvas.motion, view, public.lines)
        is_preparing = bool(focus.roll and not view.roll and not tumble)
        has_dials = is_preparing and self.has_dials
        plan = plan_stage(layout, now.kind, len(now.actors), is_preparing=has_dials)
        draw_actors(canvas, plan, now, view, moments)
        if not tumble and now.kind != "rest":
            prepare_poses(canvas, plan, [view.characters[who] for who in rollers(view, focus)])
        draw_table_edge(canvas, layout.stage.bottom)
        if layout.frame:
            self._draw_grid(canvas, layout.frame, public, focus, moments)
        self._stage.draw(canvas, plan, now, public)
        self._draw_cast(canvas, layout, view, focus, now, moments)
        if (wound := view.suggested_wound) and not focus.roll and not tumble:
            busts = dict(zip(now.actors, plan.busts, strict=False))
            room = layout.stage.moved(0, 18)
            if wound.who in busts and not layout.frame:
                room = busts[wound.who].moved(0, -6)
            name = view.characters[wound.who].label_within(16)
            _draw_question(canvas, room, f"A {wound.severity} wound for {name}?")

    def _draw_cast(
        self,
        canvas: Canvas,
        layout: Layout,
        view: WillpowerView,
        focus: Focus,
        now: Staging,
        moments: dict[str, Moment],
    ) -> None:
        for who, sheet in view.characters.items():
            if sheet.will is not None:
                self._flames[who].follow(canvas.motion, sheet.will)
        lit, sides = rollers(view, focus), sides_on_show(view, focus)
        for text, box in layout.captions:
            canvas.panel(box.inset(0, 5), radius=10)
            canvas.text(text, box.inset(6, 10), NAME.sized(30).tinted(theme.GOLD_PALE), "centre")
        for who, box in layout.chips.items():
            sheet, has_turn = view.characters[who], bool(view.fight and view.fight.turn == who)
            is_aside = bool(view.fight and who not in view.fight.order)
            draw_chip(
                canvas,
                box,
                sheet,
                lit=who in lit,
                has_turn=has_turn,
                is_aside=is_aside,
                pose=now.poses.get(who),
                moment=moments.get(who),
            )
        paid = {side.who for side in view.roll.sides if side.spend is not None} if view.roll else ()
        for who, box in layout.cards.items():
            side = sides.get(who)
            draw_card(
                canvas,
                box,
                view.characters[who],
                self._flames[who],
                lit=who == focus.who,
                belief=side.belief if side else None,
                offered=side.spend or 0 if side and focus.roll and who not in paid else 0,
                pose=now.poses.get(who, "calm"),
                moment=moments.get(who),
            )
