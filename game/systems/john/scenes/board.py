"""The shared table of Everyone is John."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from game.presentation.headline import Headline
from game.rules.john.view import JohnView
from game.rules.john.words import BID_CAUSES
from game.rules.vocabulary import PUBLIC
from game.systems.john.presenter.headlines import (
    BIDS_ARE_IN,
    DOZY,
    headline,
    showing_headline,
    trying_headline,
)
from game.systems.john.scenes import tray
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.finale import Finale
from game.systems.john.scenes.head import Head, draw_token
from game.systems.john.scenes.moods import face_of
from game.systems.john.scenes.prompt import Prompt, Prompter, draw_prompt, draw_speech
from game.systems.john.scenes.seats import Seat, draw_seat, seats_in
from game.systems.john.scenes.shown import ROW_HEIGHT, draw_shown, height_for, shown_in
from game.systems.john.scenes.surroundings import JOHNS_WIDTH, draw_surroundings, johns_box
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.furniture import SLIP, draw_slip, draw_table_edge
from game.ui.scenes.widgets.log import log_line
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.motion import Change, eased
from game.ui.toolkit.widgets.counters import Counters

_SLIP_HEIGHT, _LOG_HEIGHT = 86, 46
_LEAST_TRAY, _MOST_TRAY, _TRAY_WIDTH = 230, 370, 940
_LEAST_CARD = 320


class Layout(NamedTuple):
    edge: float
    seats: dict[str, Seat]
    john: Box
    slip: Box
    tray: Box
    shown: Box
    log: Box


def lay_out(area: Box, view: JohnView) -> Layout:
    edge, seats = seats_in(area, view)
    left, column = area._replace(h=edge - 34 - area.y).cut_left(JOHNS_WIDTH)
    spare = column.h - _SLIP_HEIGHT - _LEAST_TRAY - _LOG_HEIGHT - 22
    # Under a long narration the tray needs the whole column, and the rest lies on John's coat.
    is_crowded = spare < (ROW_HEIGHT if shown_in(view) else 0)
    coat = left._replace(w=area.w - _TRAY_WIDTH - GAP)
    log, rest = (coat if is_crowded else column).cut_bottom(_LOG_HEIGHT, gap=8)
    shown, rest = rest.cut_bottom(height_for(shown_in(view), max(spare, ROW_HEIGHT)), gap=14)
    column = (column if is_crowded else rest).cut_right(_TRAY_WIDTH)[0]
    slip, felt = column.middle(h=_SLIP_HEIGHT + _MOST_TRAY).cut_top(_SLIP_HEIGHT)
    john = johns_box(area, edge)
    return Layout(edge, seats, john, slip.inset(30, 2), felt, shown, log)


def _just_shown(before: JohnView, view: JohnView) -> str | None:
    for who, voice in view.characters.items():
        if who in before.characters and set(voice.shown) - set(before.characters[who].shown):
            return who
    return None


def _draw_card(canvas: Canvas, at: Layout, view: JohnView, prompt: Prompt) -> None:
    """It takes the slip's room too, if the tray's is not enough."""
    box = at.tray
    if box.h < _LEAST_CARD:
        box = box.cut_bottom(box.bottom - at.slip.y)[0]
    elif view.bid_cause:
        draw_slip(canvas, at.slip, BID_CAUSES[view.bid_cause])
    draw_prompt(canvas, box, view, prompt)


class JohnBoard:
    def __init__(self, clock: DullClock, prompter: Prompter, head: Head) -> None:
        self._clock, self._prompter = clock, prompter
        self._head, self._verdict = head, Change(0.35)
        self._counters: defaultdict[str, Counters] = defaultdict(Counters)
        self._finale = Finale()
        self._seen: JohnView | None = None
        self._showing: str | None = None

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        return draw_surroundings(canvas, page, public)

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        view = public.view(JohnView)
        if view != self._seen:
            self._showing = _just_shown(self._seen, view) if self._seen else None
            self._seen = view
        if view.phase == "revealed":
            self._finale.draw(canvas, area, view, public.reveal_step)
            return
        view = self._head.follow(canvas, public)
        at = lay_out(area, view)
        is_dull = self._clock.has_run_out and not view.roll and not view.throw
        john = John(at.john, "dozy" if is_dull else face_of(view))
        self._head.draw_john(canvas, john, view, is_still=public.tumble is not None)
        draw_table_edge(canvas, at.edge)
        vacant, is_held = None, self._head.is_taking_bids
        said = BIDS_ARE_IN if is_held else DOZY if is_dull else self._headline(view, public)
        if prompt := self._prompter.prompt:
            _draw_card(canvas, at, view, prompt)
        else:
            vacant = self._draw_tray(canvas, at, view, public, said)
        lit = prompt.lit if prompt else {} if is_held else None
        if shown := shown_in(view):
            draw_shown(canvas, at.shown, shown)
        if not is_held:
            self._draw_latest(canvas, at.log, public, said)
        for who, seat in at.seats.items():
            self._head.draw_seated(canvas, seat.figure, view, who)
            draw_seat(canvas, seat, view, who, self._counters[who], lit)
        figures = {who: seat.figure for who, seat in at.seats.items()}
        if john.face != "asleep":
            draw_token(canvas, self._head.token_box(john, view, figures), view)
        elif vacant:
            draw_token(canvas, vacant.middle(180, 180), view)
        self._head.draw_leaps(canvas, john, view, figures)

    def _headline(self, view: JohnView, public: Public) -> Headline:
        """A new attempt takes the last result's place as soon as it is described or thrown for."""
        ahead, about = public.at_throw, self._prompter.attempt
        if isinstance(ahead, JohnView) and not ahead.roll_off:
            return headline(ahead, PUBLIC)
        if about and view.controller and not view.roll and not view.throw:
            return trying_headline(view, view.controller, about)
        return headline(view, PUBLIC)

    def _draw_latest(self, canvas: Canvas, box: Box, public: Public, said: Headline) -> None:
        """Without the sum, while the tray has that."""
        view, style = public.view(JohnView), theme.BODY.sized(28)._replace(least=28)
        if public.lines:
            line = public.lines[-1]
            line = replace(line, text=line.text.removesuffix(f": {said.detail}"))
            pill = box.cut_right(min(box.w, canvas.width_of(line.text, style) + 80))[0]
            canvas.panel(pill, canvas.mood.bar)
            log_line(canvas, pill.inset(20, 4), line, view, style)

    def _draw_tray(
        self, canvas: Canvas, at: Layout, view: JohnView, public: Public, said: Headline
    ) -> Box | None:
        """Returns any room that is left for a sleeping John's token."""
        felt = tray.draw_felt(canvas, at.tray)
        is_past = self._head.is_taking_bids or (self._prompter.attempt and view.phase == "playing")
        result = view.result if view.result_is_news and not is_past else None
        showing = None if public.tumble or self._clock.has_run_out else self._showing
        if showing:
            said, result = showing_headline(view.characters[showing]), None
        speech = "" if is_past or public.tumble or showing else self._prompter.speech
        if speech and view.controller:
            draw_speech(canvas, at.slip.moved(0, -8), view.cast[view.controller].seat, speech)
        elif said.about:
            draw_slip(canvas, at.slip, said.about, SLIP.sized(34 if len(said.about) < 48 else 28))
        if public.tumble:
            tray.draw_tumble(canvas, felt, view, public.tumble, public.progress)
            return None
        left, words = tray.split(felt, len(result.dice) if result else 0)
        is_asleep = face_of(view) == "asleep"
        if showing:
            Figure.of(view, showing).draw(canvas, left, "sly")
        elif result:
            tray.draw_result(canvas, left, view, result)
        elif not is_asleep:
            words = felt.inset(36, 16)
        landed = self._verdict.progress(canvas.motion, result.number if result else -1)
        tray.draw_words(canvas, words, said, 1 - eased(landed))
        return None if showing or result else left
