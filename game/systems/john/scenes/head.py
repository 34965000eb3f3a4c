"""John, and the comings and goings in his head: envelopes drop in, and the winner climbs in."""

from math import pi, sin, tau

from msgspec.structs import replace

from game.rules.john.view import JohnView
from game.systems.john.presenter.sounds import CLIMB, SWAP_SECONDS
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.moods import face_of, pose_of
from game.ui.scenes.public import Public
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Change, eased

_SIZES = 4  # that a climbing Voice passes through, since each is drawn afresh
_AMOUNT = theme.HEADING.tinted(theme.INK)


def draw_envelope(canvas: Canvas, box: Box, figure: Figure, amount: int | None = None) -> None:
    canvas.drawing(Drawing("john/envelope", figure.tints), box)
    if amount is not None:
        canvas.disc(box.centre, box.h * 0.3, theme.GOLD)
        canvas.text(str(amount), box, _AMOUNT, "centre")


def draw_token(canvas: Canvas, box: Box, view: JohnView) -> None:
    face = face_of(view)
    canvas.glow(box.centre, box.h * 0.8, theme.GOLD, 130)
    canvas.art(f"john-{face}" if face in ("dead", "asleep") else "john", box)


def _leap(start: Box, end: Box, share: float, height: float) -> Box:
    (x, y), (to_x, to_y) = start.centre, end.centre
    across, up = share * share * (3 - 2 * share), sin(pi * share) * height
    side = start.h + (end.h - start.h) * round(share * _SIZES) / _SIZES
    at = x + (to_x - x) * across, y + (to_y - y) * eased(share) - up
    return Box.around(at, side * start.w / start.h, side)


def _within(share: float, start: float, end: float) -> float:
    return max(0.0, min(1.0, (share - start) / (end - start)))


def _is_sealed(view: JohnView) -> bool:
    return view.phase == "bidding" and not view.roll_off


def _envelopes_gone(view: JohnView) -> JohnView:
    voices = {who: replace(voice, has_bid=False) for who, voice in view.characters.items()}
    return replace(view, characters=voices)


class Head:
    """One serves all of a game's screens, so that none replays what another has shown."""

    def __init__(self) -> None:
        self._swap, self._reaction = Change(SWAP_SECONDS), Change(0.7)
        self._swaps = 0
        self._seen: JohnView | None = None
        self._held: JohnView | None = None
        self._leaver: str | None = None
        self._bidders: list[str] = []
        self._share = self._reacted = 1.0

    def follow(self, canvas: Canvas, public: Public) -> JohnView:
        """Returns the view to draw: while the envelopes fly, the one from before they opened."""
        view, ahead = public.view(JohnView), public.at_throw
        view = ahead if isinstance(ahead, JohnView) and ahead.roll_off else view
        before, self._seen = self._seen or view, view
        has_moved_on = view.phase == "playing" or bool(view.roll_off)
        were_opened = _is_sealed(before) and has_moved_on
        if were_opened or before.controller != view.controller:
            self._swaps += 1
            self._leaver = before.controller
            self._bidders = [who for who, v in view.characters.items() if were_opened and v.present]
            is_same_cast = before.cast.keys() == view.cast.keys()
            self._held = _envelopes_gone(before) if were_opened and is_same_cast else None
        # Only dice are repainted during a throw, and the swap must not start again when they land.
        if public.tumble or (public.is_undone and before != view):
            self._swap, self._reaction = Change(SWAP_SECONDS), Change(0.7)
        self._share = self._swap.progress(canvas.motion, self._swaps)
        return self._held if self._held and self.is_taking_bids else view

    @property
    def is_taking_bids(self) -> bool:
        """While the envelopes fly, the room has yet to learn who won."""
        return bool(self._bidders) and self._share < CLIMB

    @property
    def _climbed(self) -> float:
        return _within(self._share, CLIMB, 1) if self._bidders else _within(self._share, 0, 0.8)

    def _inside(self, view: JohnView, who: str) -> float:
        """From 0 at its seat to 1 at the levers."""
        if who == view.controller:
            return 1 if who == self._leaver else self._climbed
        return 1 - self._climbed if who == self._leaver else 0

    def token_box(self, john: John, view: JohnView, seats: dict[str, Box]) -> Box:
        """It marks the empty seat, or waits in his head. It changes places with the winner."""
        start, end = (
            seats[who].inset(seats[who].h * 0.08)
            if who in seats
            else Box.around(john.cockpit.at(0.5, 0.54), john.cockpit.h * 0.55)
            for who in (self._leaver or "", view.controller or "")
        )
        (x, y), (to_x, to_y), share = start.centre, end.centre, eased(self._climbed)
        side = (end if share else start).h
        return Box.around((x + (to_x - x) * share, y + (to_y - y) * share), side)

    def draw_seated(self, canvas: Canvas, seat: Box, view: JohnView, who: str) -> None:
        """The Voice, unless it is in John's head or on its way."""
        if self._inside(view, who) == 0:
            Figure.of(view, who).draw(
                canvas, seat, "cheer" if who == view.controller else pose_of(view, who)
            )

    def draw_john(self, canvas: Canvas, john: John, view: JohnView, *, is_still: bool) -> None:
        moment = john.face, view.result and view.result.number
        self._reacted = self._reaction.progress(canvas.motion, None if is_still else moment)
        swing = sin(self._reacted * tau * 2) * (1 - self._reacted) * john.cockpit.h * 0.07
        if john.face in ("failed", "torn", "hurt"):
            john = john._replace(box=john.box.moved(swing, 0))
        elif john.face in ("pleased", "dead"):
            john = john._replace(box=john.box.moved(0, abs(swing) * 1.5))
        john.draw_back(canvas, self._reacted)
        driver = next((who for who in view.characters if self._inside(view, who) == 1), None)
        if driver:
            Figure.of(view, driver).draw(canvas, john.cockpit, pose_of(view, driver))
        seat = view.cast[driver].seat if driver else None
        john.draw_front(canvas, seat, eased(self._reacted))

    def draw_leaps(self, canvas: Canvas, john: John, view: JohnView, seats: dict[str, Box]) -> None:
        """Last, over everything else. `seats` are where the Voices stand."""
        mouth, height = john.cockpit, john.cockpit.h * 0.45
        for number, who in enumerate(who for who in self._bidders if who in seats):
            start = 0.3 * number / len(self._bidders)
            share = _within(self._share / CLIMB, start, start + 0.7)
            size = mouth.w * 0.5, mouth.w * 0.375
            ends = (Box.around(at, *size) for at in (seats[who].centre, mouth.at(0.5, 0.85)))
            if share < 1:
                place = _leap(next(ends), next(ends), share, height * 1.6)
                won = self._seen or view
                paid = won.winning_bid if who == won.controller and not won.roll_off else None
                draw_envelope(canvas, place, Figure.of(view, who), paid)
        for who, seat in seats.items():
            if 0 < (share := self._inside(view, who)) < 1:
                figure, place = Figure.of(view, who), _leap(seat, mouth, share, height)
                figure.draw(canvas, place, "cheer" if who == view.controller else "aghast")
