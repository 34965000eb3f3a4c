"""Choosing how much will to put up, with what it buys."""

from collections.abc import Callable
from functools import partial

from game.rules.wording import percent
from game.story.pages import Option
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.widgets.counters import draw_counters
from game.ui.toolkit.widgets.headings import section

_KNOB = 76


def draw_dial(
    ui: Screen,
    box: Box,
    title: str,
    option: Option,
    will: int,
    pool: int,
    on_step: Callable[[int], object],
) -> None:
    stake = option.stakes[will]
    dial, rest = section(ui, box, title, lit=True).cut_top(108, gap=4)
    if option.against:
        corner = box.inset(26, 18).cut_top(32)[0].cut_left(200)[1]
        ui.text(f"against {option.against}", corner, theme.ASIDE.sized(23), "right")
    why, below = rest.cut_top(40, gap=6)
    if stake.chance is None:
        dial = dial.middle(360)
    else:
        odds, dial = dial.cut_right(230, gap=20)
        ui.text(percent(stake.chance), odds, theme.VERDICT.tinted(theme.CREAM), "centre")
    less, dial = dial.cut_left(_KNOB)
    more, number = dial.cut_right(_KNOB)
    ui.text(str(will), number, theme.HERO.sized(84), "centre")
    for knob, sign, keys, by in ((less, "−", "- Left", -1), (more, "+", "+ Right", 1)):
        label, step = "More will" if by > 0 else "Less will", partial(on_step, by)
        ui.round_button(knob.middle(h=_KNOB), sign, Command(label, step))
        for key in keys.split():
            ui.shortcut(Command(label, step, key, repeats=True))
    ui.text(stake.why, why, theme.BODY.sized(28), "centre")
    draw_counters(ui, below.cut_bottom(46)[0], pool, offered=will, align=0.5)
