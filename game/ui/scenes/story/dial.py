"""Choosing how much will to put up, with what it buys."""

from collections.abc import Callable
from functools import partial

from game.rules.wording import percent
from game.story.pages import Option
from game.ui.toolkit import Box, Canvas, Command, Screen, theme

_KNOB = 64
_TITLE = theme.STRONG.sized(28).tinted(theme.GOLD)
_WHY = theme.BODY.sized(28)


def _draw_knobs(ui: Screen, less: Box, more: Box, on_step: Callable[[int], object]) -> None:
    for knob, sign, keys, by in ((less, "−", "- Left", -1), (more, "+", "+ Right", 1)):
        name, step = "More will" if by > 0 else "Less will", partial(on_step, by)
        ui.round_button(knob.middle(h=_KNOB), sign, Command(name, step))
        for key in keys.split():
            ui.shortcut(Command(name, step, key, repeats=True))


def draw_dial(
    ui: Canvas, box: Box, title: str, option: Option, will: int, on_step: Callable[[int], object]
) -> None:
    stake = option.stakes[will]
    ui.panel(box, ui.mood.bar, radius=16, outline=theme.GOLD)
    label, rest = box.inset(22, 6).cut_left(
        max(110, ui.width_of(title.rpartition(" ")[0], _TITLE) + 4), gap=8
    )
    ui.text(title, label, _TITLE)
    dial, rest = rest.cut_left(2 * _KNOB + 100, gap=22)
    less, dial = dial.cut_left(_KNOB)
    more, number = dial.cut_right(_KNOB)
    ui.text(str(will), number, theme.HERO.sized(60), "centre")
    if isinstance(ui, Screen):
        _draw_knobs(ui, less, more, on_step)
    if stake.chance is not None:
        odds, rest = rest.cut_right(170, gap=12)
        ui.text(percent(stake.chance), odds, theme.VERDICT.sized(56).tinted(theme.CREAM), "right")
    remarks = [f"against {option.against}"] * bool(option.against)
    remarks += ["it may end the story"] * option.can_end
    why, below = rest.rows(2) if remarks else (rest, rest)
    ui.text(stake.why, why, _WHY)
    ui.text("; ".join(remarks), below, _WHY.tinted(ui.mood.muted))
