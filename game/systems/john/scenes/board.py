"""The shared table of Everyone is John."""

from collections import defaultdict

from game.rules.john.view import JohnView, VoiceView
from game.rules.vocabulary import PUBLIC
from game.systems.john.presenter.headlines import DOZY, headline, showing_headline
from game.systems.john.scenes.cards import draw_card
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.finale import Finale
from game.ui.scenes.public import Public
from game.ui.scenes.widgets.log import log_panel
from game.ui.scenes.widgets.stage import draw_dice, draw_headline, draw_stage, draw_verdict
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.motion import Glide
from game.ui.toolkit.widgets.counters import Counters

CHECK_CLAIMS = "GM, check the phones' claims (F8) before the reveal"

_LOG_WIDTH = 500
_ONE_ROW = 6


def _just_shown(before: JohnView, view: JohnView) -> VoiceView | None:
    for who, voice in view.characters.items():
        if who in before.characters and set(voice.shown) - set(before.characters[who].shown):
            return voice
    return None


def card_places(area: Box, count: int) -> tuple[Box, list[Box]]:
    """The room above the cards, and each card's place."""
    if count <= _ONE_ROW:
        cards, top = area.cut_bottom(area.h * 0.38, gap=72)
        return top, cards.columns(count, GAP, 520)
    cards, top = area.cut_bottom(area.h * 0.53, gap=40)
    return top, cards.grid(count, (count + 1) // 2, 22)


class JohnBoard:
    def __init__(self, clock: DullClock) -> None:
        self._clock = clock
        self._token = Glide(0.5)
        self._counters: defaultdict[str, Counters] = defaultdict(Counters)
        self._finale = Finale()
        self._seen: JohnView | None = None
        self._showing: VoiceView | None = None

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        view = public.view(JohnView)
        if view != self._seen:
            self._showing = _just_shown(self._seen, view) if self._seen else None
            self._seen = view
        if view.phase == "revealed":
            self._finale.draw(canvas, area, view, public.reveal_step)
            return
        top, places = card_places(area, len(view.characters))
        log, stage = top.cut_right(_LOG_WIDTH, GAP + 8)
        log_panel(canvas, log, public.lines, view)
        is_one_row, token = len(places) <= _ONE_ROW, None
        for place, who in zip(places, view.characters, strict=True):
            if who == view.controller:
                place = place.moved(0, -20 if is_one_row else 0)
                token = (
                    (place.right - 58, place.y - 6)
                    if is_one_row
                    else (place.right - 22, place.y + 26)
                )
            draw_card(canvas, place, view, who, self._counters[who])
        vacant = self._draw_middle(canvas, stage, view, public)
        if view.phase == "over" and public.takes_claims:  # whether or not anybody has claimed
            draw_tag(canvas, stage, CHECK_CLAIMS, theme.GOLD_PALE)
        is_asleep = view.phase in ("setup", "asleep")
        art = "john-dead" if view.dead else "john-asleep" if is_asleep else "john"
        side: float = 150 if is_one_row else 84
        if vacant and not token:
            token, side = vacant.centre, min(vacant.h, 260)
        if token:
            at = self._token.toward(canvas.motion, token)
            canvas.glow((at[0] + 4, at[1] + 12), side * 0.68, theme.BLACK, 170)
            canvas.art(art, Box.around(at, side))

    def _draw_middle(self, canvas: Canvas, box: Box, view: JohnView, public: Public) -> Box | None:
        """Returns the room for the token, when there is nothing else to put there."""
        tumble, result = public.tumble, view.result if view.result_is_news else None
        dice = tumble.dice if tumble else result.dice if result else ()
        left, words = draw_stage(canvas, box, 290 if len(dice) < 2 else 470)
        owners = view if len(dice) > 1 else None
        if tumble:
            draw_verdict(canvas, words, "", "Roll-off" if owners else "Rolling…", "", theme.CREAM)
            draw_dice(canvas, left, dice, tumble.faces, progress=public.progress, owners=owners)
            return None
        if self._showing and not self._clock.has_run_out:
            # A small card has no room for all that is shown, so it is first held up for the room.
            draw_headline(canvas, words, showing_headline(self._showing))
            canvas.badge(self._showing.seat, left.middle(176, 176))
            return None
        is_dull = self._clock.has_run_out and not view.roll and not view.throw
        draw_headline(canvas, words, DOZY if is_dull else headline(view, PUBLIC))
        if result and dice:
            best = max(result.faces)
            draw_dice(
                canvas,
                left,
                dice,
                result.faces,
                lit=lambda die, face: face == best if owners else result.success or None,
                owners=owners,
            )
            return None
        if view.controller is None:
            return left
        emblem = left.middle(200, 200)
        canvas.glow(emblem.centre, emblem.h * 0.72, theme.GOLD, 70)
        if view.dead or view.phase != "playing":
            canvas.art("john-dead" if view.dead else "john", emblem)
        else:
            canvas.badge(view.characters[view.controller].seat, emblem.inset(12))
        return None
