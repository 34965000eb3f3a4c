"""The cast as buttons. A character has the same key wherever somebody is picked."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil

from game.rules.ladder.view import LadderView
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import PICK_KEYS

LETTER_KEYS = "ABCDEFGHIJKLMNOQRSTUW"  # for what is picked where digits are an amount
NEXT_KEY = "N"
OFFER_KEYS = LETTER_KEYS.replace(NEXT_KEY, "")
_ACROSS, _GAP, _NOTE = 3, 12, 40


def pick_key(view: LadderView, who: str) -> str | None:
    number = list(view.characters).index(who)
    return PICK_KEYS[number : number + 1] or None


class People:
    """`note` gives a line to go under a character's button."""

    def __init__(self, note: Callable[[str], str] | None = None) -> None:
        self._note, self._scroll = note, Scroll()
        self._row_height = BUTTON_HEIGHT + (_NOTE if note else 0)

    def height(self, view: LadderView) -> float:
        return min(5, ceil(len(view.characters) / _ACROSS)) * (self._row_height + _GAP)

    def draw(
        self,
        ui: Screen,
        box: Box,
        view: LadderView,
        command_for: Callable[[str], Command],
        *,
        has_keys: bool = True,
    ) -> None:
        cast = list(view.characters)
        rows = ui.scrolled(box, self._scroll, ceil(len(cast) / _ACROSS), self._row_height, _GAP)
        for row, line in rows:
            for who, cell in zip(cast[row * _ACROSS :], line.columns(_ACROSS, GAP), strict=False):
                command = replace(command_for(who), key=pick_key(view, who) if has_keys else None)
                top, below = cell.cut_top(BUTTON_HEIGHT)
                face, button = top.cut_left(64, gap=10)
                ui.portrait(view.characters[who], face, dim=not command.enabled)
                ui.button(button, command)
                if self._note:
                    ink = theme.GOLD if command.enabled else ui.mood.muted
                    style = theme.BODY.sized(28).tinted(ink)
                    ui.text(self._note(who), below.cut_right(button.w)[0], style)
