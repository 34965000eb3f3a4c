"""Picking a character: by key anywhere, and from a list on the GM's screens."""

from functools import partial

from game.rules.willpower.view import WillpowerView
from game.systems.willpower.presenter.sheet import status
from game.systems.willpower.scenes.faces import draw_portrait
from game.systems.willpower.scenes.focus import Planner, in_key_order
from game.systems.willpower.scenes.paper import for_the_room
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.widgets.selection import Following, draw_selectable

DIGITS = "1234567890"
_ROW, _GAP = 62, 6


def pick_keys(view: WillpowerView) -> dict[str, str]:
    return dict(zip(in_key_order(view), DIGITS, strict=False))


def _listed(view: WillpowerView) -> list[str]:
    """Fighters come first, in turn order. Each keeps their digit."""
    return list(dict.fromkeys([*(view.fight.order if view.fight else ()), *in_key_order(view)]))


def declare_pick_keys(ui: Screen, view: WillpowerView, planner: Planner) -> None:
    cast = _listed(view)
    for who, key in pick_keys(view).items():
        ui.shortcut(
            Command(f"Select {view.characters[who].label}", partial(planner.select, who), key)
        )
    if planner.plan.who in cast and planner.plan.who:
        place = cast.index(planner.plan.who)
        for label, key, by in (("Previous character", ",", -1), ("Next character", ".", 1)):
            step = partial(planner.select, cast[(place + by) % len(cast)])
            ui.shortcut(Command(label, step, key, repeats=True))


class RollCall:
    """A scrolling list that keeps the chosen character in view."""

    def __init__(self, planner: Planner, *, faces_room: bool = False) -> None:
        self._planner, self._list, self._faces_room = planner, Following(_GAP), faces_room

    def draw(self, ui: Screen, box: Box, view: WillpowerView) -> None:
        cast, keys, chosen = _listed(view), pick_keys(view), self._planner.plan.who
        place = cast.index(chosen) if chosen and chosen in cast else 0
        declare_pick_keys(ui, view, self._planner)
        for number, row in self._list.rows(ui, box, len(cast), _ROW, place):
            who = cast[number]
            label, pick = view.characters[who].label, partial(self._planner.select, who)
            select = Command(f"Select {label}", pick, keys.get(who))
            inside = draw_selectable(ui, row, select, is_selected=who == chosen)
            self._draw_row(ui, inside, view, who)

    def _draw_row(self, ui: Screen, inside: Box, view: WillpowerView, who: str) -> None:
        sheet = view.characters[who]
        name, figures = theme.STRONG.sized(26), theme.SMALL.tinted(theme.GOLD)
        if self._faces_room:
            name, figures = for_the_room(name.sized(28)), figures.sized(28)
        if sheet.will is not None:
            will, inside = inside.cut_right(figures.size * 3.1, gap=4)
            ui.text(f"{sheet.will}/{sheet.max_will}", will, figures, "right")
        mark, words = inside.cut_left(40, gap=10)
        draw_portrait(ui, mark, sheet)
        if marks := status(view, who):
            words, below = words.cut_top(33)
            ui.text(marks, below, theme.SMALL.sized(19).tinted(ui.mood.muted))
        ui.text(sheet.short_label, words.middle(h=36), name)
