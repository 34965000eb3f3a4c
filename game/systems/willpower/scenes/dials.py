"""The modifier and the spend as rows of buttons, at the end of the stage."""

from collections.abc import Callable
from functools import partial

from game.rules.willpower.beliefs import MOST_MODIFIER
from game.rules.willpower.odds import MOST_SPEND
from game.rules.willpower.words import signed
from game.systems.willpower.scenes.focus import Planner
from game.ui.toolkit import Box, Command, Screen, theme

_MODIFIERS = {each: signed(each) for each in range(-MOST_MODIFIER, MOST_MODIFIER + 1)}
_SPENDS = {each: str(each) for each in range(MOST_SPEND + 1)}


def _draw_dial(
    ui: Screen,
    row: Box,
    caption: str,
    labels: dict[int, str],
    allowed: range,
    chosen: int,
    choose: Callable[[int], None],
) -> None:
    words, row = row.cut_left(120, gap=10)
    ui.text(caption, words, theme.SMALL.sized(28), "right")
    for place, (value, label) in zip(row.columns(5, 6), labels.items(), strict=False):
        is_chosen, is_allowed = value == chosen, value in allowed
        fill = theme.GOLD if is_chosen else theme.PANEL_LIGHT if is_allowed else theme.BAR
        ink = theme.INK if is_chosen else theme.CREAM if is_allowed else theme.LINE
        ui.panel(place, fill, radius=14)
        ui.text(label, place, theme.BUTTON.tinted(ink), "centre")
        ui.hotspot(
            place, Command(f"{caption}: {label}", partial(choose, value), enabled=is_allowed)
        )


def draw_dials(ui: Screen, box: Box, planner: Planner, viewer: str) -> None:
    (top, below), terms = box.middle(h=132).rows(2, 12), planner.terms
    modifiers, spends = planner.modifiers(), planner.spends(viewer)
    _draw_dial(ui, top, "Modifier", _MODIFIERS, modifiers, terms.modifier, planner.set_modifier)
    _draw_dial(ui, below, "Will", _SPENDS, spends, terms.spend, planner.set_spend)
