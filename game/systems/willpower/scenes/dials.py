"""The modifier and the spend as rows of counters, at the end of the stage."""

from collections.abc import Callable
from functools import partial

from game.rules.willpower.beliefs import MOST_MODIFIER
from game.rules.willpower.odds import MOST_SPEND
from game.rules.willpower.words import signed
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.paper import NAME, draw_plaque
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
    words, row = row.cut_left(118, gap=10)
    ui.text(caption, words, NAME.sized(28).tinted(theme.CREAM), "right")
    for place, (value, label) in zip(row.columns(5, 6), labels.items(), strict=False):
        is_chosen, is_allowed = value == chosen, value in allowed
        fill = theme.GOLD if is_chosen else theme.PAPER if is_allowed else theme.BAR
        ink = theme.INK if is_chosen or is_allowed else theme.LINE
        radius = min(place.w, place.h) / 2
        if is_chosen:
            ui.disc(place.centre, radius + 4, theme.WHITE)
        ui.disc(place.centre, radius, fill)
        ui.text(label, place, theme.BUTTON.tinted(ink), "centre")
        ui.hotspot(
            place, Command(f"{caption}: {label}", partial(choose, value), enabled=is_allowed)
        )


def draw_dials(ui: Screen, box: Box, planner: Planner, viewer: str) -> None:
    box, terms = box.middle(h=144), planner.terms
    draw_plaque(ui, box)
    top, below = box.inset(18, 14).rows(2, 10)
    modifiers, spends = planner.modifiers(), planner.spends(viewer)
    _draw_dial(ui, top, "Modifier", _MODIFIERS, modifiers, terms.modifier, planner.set_modifier)
    _draw_dial(ui, below, "Will", _SPENDS, spends, terms.spend, planner.set_spend)
