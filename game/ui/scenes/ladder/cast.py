"""Everybody's sheet in full, as far as the table may read it, and new faces."""

from functools import partial

from game.rules.ladder.view import LadderView, SheetView
from game.rules.vocabulary import PUBLIC, Remove
from game.ui import theme
from game.ui.controls import PICK_KEYS, Command, Scroll
from game.ui.geometry import CONTENT, GAP, Box
from game.ui.scene import Scene
from game.ui.scenes import table_menu
from game.ui.scenes.ladder import errands
from game.ui.scenes.ladder.cards import LABEL, draw_sheet_top, draw_trait, traits_of
from game.ui.scenes.ladder.editor import Editor
from game.ui.screen import Screen
from game.ui.sitting import Sitting
from game.ui.widgets.counters import Counters
from game.ui.widgets.headings import heading, nameplate

_ROW_HEIGHT = 78
_GROUPS = {"Abilities": ("ability", "talent"), "Passions": ("passion",), "Resources": ("resource",)}


class Selection:
    """One character of a scrolling list. A newcomer is selected as it joins."""

    def __init__(self, row: int = 0) -> None:
        self.row, self.scroll = row, Scroll()
        self._count: int | None = None
        self._has_moved = True

    def select(self, row: int) -> None:
        self.row, self._has_moved = row % (self._count or 1), True

    def rows(self, ui: Screen, box: Box, count: int, height: float) -> list[tuple[int, Box]]:
        has_grown, self._count = self._count is not None and count > self._count, count
        if has_grown or self.row >= count:
            self.select(count - 1 if count else 0)
        if self._has_moved:
            fits, self._has_moved = int((box.h + 8) // (height + 8)), False
            self.scroll.first = min(self.row, max(self.scroll.first, self.row - fits + 1))
        for label, key, by in (("Character above", "Up", -1), ("Character below", "Down", 1)):
            ui.shortcut(Command(label, partial(self.select, self.row + by), key, repeats=True))
        return ui.scrolled(box, self.scroll, count, height)

    def draw_row(self, ui: Screen, box: Box, row: int, label: str, key: str | None) -> Box:
        is_selected = row == self.row
        fill = theme.mixed(ui.mood.panel, ui.mood.line, 0.45 if is_selected else 0)
        ui.panel(box, fill, outline=theme.GOLD if is_selected else None, radius=14)
        ui.hotspot(box, Command(f"Select {label}", partial(self.select, row), key))
        return ui.key_cap(key, box.inset(14, 4), ui.mood.muted) if key else box.inset(14, 4)


def will_keys(sitting: Sitting, who: str, will: int) -> list[Command]:
    change = partial(errands.set_will, sitting, who, will)
    return [
        Command("Less will", partial(change, will - 1), "Left", on_bar=False),
        Command("More will", partial(change, will + 1), "Right", on_bar=False),
    ]


class Cast(Scene):
    def __init__(self, sitting: Sitting, first: str | None = None) -> None:
        super().__init__(sitting.app)
        self._sitting = sitting
        self._selection = Selection(list(self._view.characters).index(first) if first else 0)
        self._counters: dict[str, Counters] = {}
        self._scroll = Scroll()

    @property
    def _view(self) -> LadderView:
        return self._sitting.view_for(PUBLIC, LadderView)

    def _write(self, who: str | None = None) -> None:
        self.app.push(Editor(self._sitting, who))

    def draw(self, ui: Screen) -> None:
        sitting, view = self._sitting, self._view
        cast = list(view.characters.items())
        ui.backdrop(theme.FELT)
        names, paper = heading(ui, CONTENT, "Fight or Persuade", "The cast").cut_left(560, GAP)
        for row, box in self._selection.rows(ui, names, len(cast), _ROW_HEIGHT):
            sheet, key = cast[row][1], PICK_KEYS[row : row + 1] or None
            nameplate(
                ui, self._selection.draw_row(ui, box, row, sheet.label, key), sheet, theme.STRONG
            )
        own: list[Command] = []
        if cast:
            who, sheet = cast[self._selection.row]
            self._draw_sheet(ui, paper, who, sheet)
            resources = partial(errands.handle_resources, sitting, view, who)
            own = [
                Command("Edit", partial(self._write, who), "E"),
                Command("Resources", resources, "I", enabled=sheet.shown),
                Command("Remove", partial(sitting.act, Remove(who)), "Del"),
                *([] if sheet.will is None else will_keys(sitting, who, sheet.will)),
            ]
        else:
            advice = "Write a character for each player, or take ready-made ones."
            ui.art("ladder", CONTENT.middle(h=320).moved(0, -40))
            ui.text(advice, CONTENT.middle(h=60).moved(0, 200), theme.LEAD, "centre")
        ui.bar(
            [
                Command("To the table", self.close, "Enter", "main" if cast else "plain"),
                Command("To the table", self.close, "Esc", on_bar=False),
                Command("New character", self._write, "A", "plain" if cast else "main"),
                Command("Ready-made", partial(errands.add_ready_made, sitting), "R"),
                Command("NPC", partial(errands.add_npc, sitting), "N"),
                *own,
                Command("Undo", partial(table_menu.undo, sitting), "Z"),
                Command("Redo", partial(table_menu.redo, sitting), "Y", on_bar=False),
            ]
        )

    def _draw_sheet(self, ui: Screen, box: Box, who: str, sheet: SheetView) -> None:
        rest = draw_sheet_top(ui, box, sheet)
        if sheet.will is None:
            ui.face_down(rest)
            ui.text("This sheet is the GM's until it is shown.", rest, theme.LEAD, "centre")
            return
        purse, rest = rest.cut_top(60, gap=20)
        dial, coins = purse.cut_right(380, GAP)
        self._counters.setdefault(who, Counters()).draw(
            ui, coins.middle(h=52), sheet.will, sheet.max_will or 0
        )
        ui.panel(dial.inset(-4), radius=34)
        change = partial(errands.set_will, self._sitting, who, sheet.will)
        shown = f"{sheet.will} of {sheet.max_will} will"
        ui.stepper(dial, "will", sheet.will, (0, sheet.will + 1), change, shown)
        traits = traits_of(sheet)
        lines = [
            (title if number == 0 else "", trait)
            for title, kinds in _GROUPS.items()
            for number, trait in enumerate(each for each in traits if each.kind in kinds)
        ]
        for number, row in ui.scrolled(rest, self._scroll, len(lines), 72, 0):
            title, trait = lines[number]
            label, words = row.cut_left(220)
            if title:
                ui.fill(row.cut_top(2)[0], theme.PAPER_LINE)
                ui.text(title, label, LABEL)
            draw_trait(ui, words, trait, 36)
