"""How to join: the QR code and the address, large or in a corner."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

import pygame

from game.rules.wording import counted
from game.ui.toolkit import GAP, Box, Canvas, theme
from game.ui.toolkit.canvas import Align

if TYPE_CHECKING:  # it brings the server, which a table without phones does not load
    from game.phones.phones import Phones

CORNER_WIDTH = 500
_NO_NETWORK = "No network was found, so only a browser on this computer can join."
_STEPS = (
    "Join the same Wi-Fi as this computer.",
    "Scan the code, or type the address.",
    "Pick a seat, and tell the GM your number.",
)


@lru_cache(maxsize=8)
def _code(url: str, most_pixels: int) -> pygame.Surface:
    """Never smoothed, since a camera cannot read blurred modules."""
    import segno

    rows = list(segno.make_qr(url, error="l").matrix_iter(border=2))
    small = pygame.Surface((len(rows), len(rows)))
    for y, row in enumerate(rows):
        for x, is_dark in enumerate(row):
            small.set_at((x, y), theme.BLACK if is_dark else theme.WHITE)
    is_small = 2 * len(rows) < most_pixels < 6 * len(rows)  # whole pixels would waste much of it
    side = most_pixels if is_small else len(rows) * max(1, most_pixels // len(rows))
    return pygame.transform.scale(small, (side, side))


def draw_code(canvas: Canvas, box: Box, url: str) -> None:
    side = min(box.w, box.h)
    canvas.panel(box.middle(side, side), theme.WHITE, radius=side / 20)
    code = _code(url, canvas.pixels(side * 0.96))
    canvas.surface.blit(code, code.get_rect(center=canvas.rect(box).center))


def draw_steps(canvas: Canvas, area: Box, steps: Sequence[str]) -> None:
    for number, row in enumerate(area.rows(len(steps), 12)):
        disc, step = row.cut_left(60, GAP)
        canvas.disc(disc.centre, 30, theme.GOLD)
        canvas.text(str(number + 1), disc, theme.HEADING.tinted(theme.INK), "centre")
        canvas.text(steps[number], step, theme.LEAD)


class Sign:
    def __init__(self, phones: "Phones", *, has_no_network: bool) -> None:
        self._url, self._address, self._has_no_network = phones.url, phones.address, has_no_network
        # The name leads to the computer's place on a network, never to 127.0.0.1.
        self._named = None if has_no_network else phones.named_address

    def _draw_name(self, canvas: Canvas, area: Box, align: Align) -> Box:
        """Some iPhones connect only by name. Returns what is left above."""
        if not self._named:
            return area
        box, area = area.cut_bottom(84, gap=8)
        why, name = box.cut_top(38)
        canvas.text(
            "If that does not connect, type", why, theme.BODY.tinted(canvas.mood.muted), align
        )
        canvas.text(self._named, name, theme.STRONG.sized(34), align)
        return area

    def _corner(self, box: Box) -> list[Box]:
        code, words = box.cut_right(box.h, gap=16)
        return [code, *words.inset(0, 4).rows(3)]

    def draw_corner(self, canvas: Canvas, box: Box, knocks: int) -> None:
        code, above, address, _ = self._corner(box)
        draw_code(canvas, code, self._url)
        words = f"{counted(knocks, 'phone')} knocking" if knocks else "Join by phone"
        colour = theme.GOLD if knocks else canvas.mood.muted
        canvas.text(words, above, theme.BUTTON.tinted(colour)._replace(bold=knocks > 0), "right")
        canvas.text(self._address, address, theme.BUTTON, "right")

    def draw_hint(self, canvas: Canvas, box: Box, hint: str) -> None:
        canvas.text(hint, self._corner(box)[-1], theme.SMALL.sized(22), "right")

    def draw_poster(self, canvas: Canvas, area: Box) -> None:
        code, words = area.middle(1700, 700).cut_left(min(700, area.h), gap=70)
        draw_code(canvas, code, self._url)
        words = self._draw_name(canvas, words.middle(h=640 if self._named else 520), "left")
        title, words = words.cut_top(80)
        address, words = words.cut_top(120, GAP)
        canvas.text("Play from your phone", title, theme.TITLE)
        canvas.text(self._address, address, theme.VERDICT)
        if self._has_no_network:
            canvas.text(_NO_NETWORK, words, theme.LEAD, level="top")
        else:
            draw_steps(canvas, words, _STEPS)

    def draw_column(self, canvas: Canvas, area: Box) -> None:
        advice, area = self._draw_name(canvas, area, "centre").cut_bottom(90)
        address, code = area.cut_bottom(80, gap=10)
        draw_code(canvas, code, self._url)
        canvas.text(self._address, address, theme.VERDICT.sized(52), "centre")
        words = _NO_NETWORK if self._has_no_network else " ".join(_STEPS[:2])
        canvas.text(words, advice, theme.BODY.tinted(canvas.mood.muted), "centre", "top")
