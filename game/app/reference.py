"""The rules of the game in play, on one key."""

from collections.abc import Iterator
from functools import partial
from math import ceil
from typing import Any

from game.presentation.reference import Section
from game.rules.house_rules import catalogue, spoken
from game.rules.system import System
from game.systems.registry import manifest_for
from game.ui.scenes.audience import EVERYONE
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.widgets.furniture import draw_games_ground
from game.ui.toolkit import CONTENT, Box, Command, Screen, theme
from game.ui.toolkit.keys import RULES
from game.ui.toolkit.widgets.headings import heading

_POINT = theme.BODY.sized(28).tinted(theme.INK)
_TITLE = theme.EYEBROW.tinted(theme.RED_DARK)
_TITLE_HEIGHT = 46
_INDENT = 24
_COLUMNS = 3

# A section's title or one of its points, and how much room it takes.
Block = tuple[str, bool, float]


def _packed(runs: list[list[Block]], room: float) -> Iterator[list[Block]]:
    """Into columns, with no run split."""
    column: list[Block] = []
    for run in runs:
        if column and sum(height for *_, height in column + run) > room:
            yield column
            column = []
        column += run
    yield column


class Reference(Scene):
    def __init__(self, shell: Shell, system: System[Any], values: dict[str, bool | int]) -> None:
        super().__init__(shell)
        self.audience = shell.audience  # so that no curtain comes between
        self._system, reference = system, manifest_for(system.key).reference()
        kind: type = system.house_rules
        house = tuple(
            Section(rule.title, (f"{rule.description} Now: {spoken(values[key])}.",))
            for key, rule in catalogue(kind).items()
        )
        self._parts = {
            "The rules": tuple(each for each in reference if not each.ours),
            "Our rulings": tuple(each for each in reference if each.ours),
            "House rules": house,
        }
        self._page = 0

    def _columns(self, ui: Screen, sections: tuple[Section, ...], box: Box) -> list[list[Block]]:
        """A section stays in one column, unless that would take another page."""
        by_section: list[list[Block]] = []
        by_point: list[list[Block]] = []
        for section in sections:
            title = section.title, True, _TITLE_HEIGHT
            points = [
                (point, False, ui.height_of(point, _POINT, box.w - _INDENT) + 10)
                for point in section.points
            ]
            runs: list[list[Block]] = [[title, *points[:1]], *([point] for point in points[1:])]
            by_section += _packed(runs, box.h)
            by_point += runs
        ways = (list(_packed(runs, box.h)) for runs in (by_section, by_point))
        return min(ways, key=lambda columns: ceil(len(columns) / _COLUMNS))

    def _turn(self, page: int) -> None:
        self._page = page

    def draw(self, ui: Screen) -> None:
        ui.dress(manifest_for(self._system.key).cover.identity)
        if self.audience == EVERYONE:
            draw_games_ground(ui)
        else:
            ui.backdrop(theme.NIGHT)
        paper = CONTENT.cut_top(120)[1]
        places = paper.inset(40, 24).columns(_COLUMNS, 44)
        pages = []
        for part, sections in self._parts.items():
            columns = self._columns(ui, sections, places[0])
            pages += [
                (part, columns[at : at + _COLUMNS]) for at in range(0, len(columns), _COLUMNS)
            ]
        self._page %= len(pages)
        part, columns = pages[self._page]
        credit, top = CONTENT.cut_top(96)[0].cut_right(1100)
        heading(ui, top, self._system.title, part)
        ours = "These are ours. They fill only what the game's author left open."
        words = ours if part == "Our rulings" else self._system.credit
        ui.text(words, credit, theme.ASIDE.sized(28), "right")
        ui.card(paper)
        for room, column in zip(places, columns, strict=False):
            for text, is_title, height in column:
                row, room = room.cut_top(height)
                if is_title:
                    ui.text(text, row, _TITLE)
                else:
                    ui.disc((row.x + 6, row.y + 19), 4, theme.GOLD_DARK)
                    ui.text(text, row.cut_left(_INDENT)[1], _POINT, level="top")
        names = [name for name, _ in pages]
        turn = f"Next page ({self._page + 1} of {len(pages)})"
        ui.bar(
            [
                Command(
                    turn, partial(self._turn, self._page + 1), "Space", "main", counts_clicks=True
                ),
                *(
                    Command(
                        name,
                        partial(self._turn, names.index(name)),
                        str(number),
                        "on" if name == part else "plain",
                    )
                    for number, name in enumerate(self._parts, 1)
                ),
                Command("Close", self.close, "Esc"),
                Command("Close", self.close, "?", on_bar=False),
                Command("Close", self.close, RULES, on_bar=False, f_key="F1"),
                Command("Next page", partial(self._turn, self._page + 1), "Right", on_bar=False),
                Command("Page before", partial(self._turn, self._page - 1), "Left", on_bar=False),
            ]
        )
