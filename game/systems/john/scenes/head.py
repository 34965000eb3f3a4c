"""John, and the comings and goings in his head: envelopes drop in, and the winner climbs in."""

from math import pi, sin, tau

from game.rules.john.view import JohnView
from game.systems.john.presenter.sounds import CLIMB, SWAP_SECONDS
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.moods import Face, pose_of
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


def _leap(start: Box, end: Box, share: float, height: float) -> Box:
    (x, y), (to_x, to_y) = start.centre, end.centre
    across, up = share * share * (3 - 2 * share), sin(pi * share) * height
    side = start.h + (end.h - start.h) * round(share * _SIZES) / _SIZES
    at = x + (to_x - x) * across, y + (to_y - y) * eased(share) - up
    return Box.around(at, side * start.w / start.h, side)


def _within(share: float, start: float, end: float) -> float:
    return max(0.0, min(1.0, (share - start) / (end - start)))


class Head:
    def __init__(self) -> None:
        self._swap, self._reaction = Change(SWAP_SECONDS), Change(0.7)
        self._swaps = 0
        self._seen: JohnView | None = None
        self._leaver: str | None = None
        self._bidders: list[str] = []
        self._share = self._reacted = 1.0

    def follow(self, canvas: Canvas, view: JohnView, face: Face, *, is_still: bool) -> None:
        """Before drawing. While dice fly it `is_still`, so that only they are repainted."""
        before, self._seen = self._seen or view, view
        was_won = before.phase == "bidding" and view.phase == "playing"
        if was_won or before.controller != view.controller:
            self._swaps += 1
            self._leaver = before.controller
            self._bidders = [who for who, v in view.characters.items() if was_won and v.present]
        if is_still:  # the last swap is over for good, and must not start again when they land
            self._swap = Change(SWAP_SECONDS)
        self._share = self._swap.progress(canvas.motion, self._swaps)
        moment = face, view.result and view.result.number
        self._reacted = self._reaction.progress(canvas.motion, None if is_still else moment)

    @property
    def is_taking_bids(self) -> bool:
        """While the envelopes fly, the room has yet to learn who won."""
        return bool(self._bidders) and self._share < CLIMB

    @property
    def climb_left(self) -> float | None:
        """From 1 to 0, for a Voice that won a bid."""
        return 1 - eased(_within(self._share, CLIMB, 1)) if self._bidders else None

    def _inside(self, view: JohnView, who: str) -> float:
        """From 0 at its seat to 1 at the levers."""
        if who == view.controller:
            start = CLIMB if self._bidders else 0
            return 1 if who == self._leaver else _within(self._share, start, 1)
        return 1 - _within(self._share, 0.1, 0.6) if who == self._leaver else 0

    def draw_seated(self, canvas: Canvas, seat: Box, view: JohnView, who: str) -> None:
        """The Voice, unless it is in John's head or on its way."""
        if self._inside(view, who) == 0:
            pose = "eager" if who == view.controller else pose_of(view, who)
            Figure.of(view, who).draw(canvas, seat, pose)

    def draw_john(self, canvas: Canvas, john: John, view: JohnView) -> None:
        swing = sin(self._reacted * tau * 2) * (1 - self._reacted) * john.cockpit.h * 0.07
        if john.face in ("failed", "torn", "hurt"):
            john = john._replace(box=john.box.moved(swing, 0))
        elif john.face in ("pleased", "dead"):
            john = john._replace(box=john.box.moved(0, abs(swing) * 1.5))
        john.draw_back(canvas)
        driver = next((who for who in view.characters if self._inside(view, who) == 1), None)
        if driver:
            Figure.of(view, driver).draw(canvas, john.cockpit, pose_of(view, driver))
        seat = view.cast[driver].seat if driver else None
        john.draw_front(canvas, seat, eased(self._reacted))

    def draw_leaps(self, canvas: Canvas, john: John, view: JohnView, seats: dict[str, Box]) -> None:
        """Last, over everything else. `seats` are where the Voices stand."""
        mouth, height = john.cockpit, john.cockpit.h * 0.45
        for number, who in enumerate(who for who in self._bidders if who in seats):
            start = 0.25 * number / len(self._bidders)
            share = _within(self._share, start, start + 0.5)
            size = mouth.w * 0.5, mouth.w * 0.375
            ends = (Box.around(at, *size) for at in (seats[who].centre, mouth.at(0.5, 0.85)))
            if share < 1:
                place = _leap(next(ends), next(ends), share, height * 1.6)
                paid = view.winning_bid if who == view.controller else None
                draw_envelope(canvas, place, Figure.of(view, who), paid)
        for who, seat in seats.items():
            if 0 < (share := self._inside(view, who)) < 1:
                figure, place = Figure.of(view, who), _leap(seat, mouth, share, height)
                figure.draw(canvas, place, "cheer" if who == view.controller else "aghast")
