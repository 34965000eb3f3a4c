"""The GM's two homes: a private screen behind a curtain, and the console beside a TV."""

from functools import partial
from typing import Protocol

from game.rules.vocabulary import GM, View
from game.table.live import NARRATION, NOTES, TITLE
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import ABOVE_BAR, GAP, Box
from game.ui.scenes import table_menu
from game.ui.scenes.faces import FacesScene
from game.ui.scenes.history import LogScene, NotesScene
from game.ui.scenes.private import PrivateScene
from game.ui.screen import Screen
from game.ui.sitting import Sitting
from game.ui.widgets.headings import section
from game.ui.widgets.log import log_panel
from game.ui.widgets.room import CLOCK_WIDTH, draw_clock

_SIDE_WIDTH = 540


class Desk(Protocol):
    """Every sheet and secret of one game, with its corrections, in about 1300×800."""

    def draw(self, ui: Screen, area: Box) -> None: ...


def _draw_desk(ui: Screen, sitting: Sitting, desk: Desk, eyebrow: str) -> Box:
    """Returns the column that is left at the side."""
    ui.backdrop(theme.NIGHT)
    side, main = ABOVE_BAR.inset(30, 20).cut_right(_SIDE_WIDTH, GAP)
    top, area = main.cut_top(88, gap=14)
    if sitting.clock.length and sitting.clock.applies:
        dial, top = top.cut_right(CLOCK_WIDTH, GAP)
        draw_clock(ui, dial, sitting.clock)
    above, below = top.cut_top(32)
    ui.text(eyebrow, above, theme.EYEBROW)
    ui.text(sitting.table.latest_note(TITLE) or sitting.table.system.title, below, theme.HEADING)
    desk.draw(ui, area)
    for extra in sitting.gm_extras:
        side = extra(ui, side)
    return side


def _draw_log_and_notes(ui: Screen, sitting: Sitting, side: Box) -> None:
    notes, log = side.cut_bottom(140, gap=14)
    log_panel(ui, log, sitting.lines_for(GM), sitting.view_for(GM, View), "The GM's log", 24)
    ui.hotspot(log, Command("The GM's whole log", lambda: sitting.app.push(LogScene(sitting, GM))))
    latest = sitting.table.latest_note(NOTES, GM) or "Nothing yet."
    ui.text(latest, section(ui, notes, "Private notes"), theme.BODY.sized(24), level="top")
    ui.key_cap("Q", notes.inset(20, 16).cut_top(38)[0].cut_right(40)[0], theme.LILAC)
    ui.hotspot(notes, Command("Private notes", lambda: sitting.app.push(NotesScene(sitting)), "Q"))


class GmScreen(PrivateScene):
    def __init__(self, sitting: Sitting, desk: Desk) -> None:
        super().__init__(sitting, GM)
        self._desk = desk

    def draw(self, ui: Screen) -> None:
        sitting = self.sitting
        _draw_log_and_notes(
            ui, sitting, _draw_desk(ui, sitting, self._desk, "For the GM's eyes only")
        )
        dice = Command("Enter the dice", lambda: self.app.push(FacesScene(sitting)), "Space", "on")
        ui.bar(
            [
                Command("Done", self.close, "Enter", "main"),
                *([dice] if sitting.view_for(GM, View).throw and not sitting.table.tumble else []),
                Command("Done", self.close, "Esc", on_bar=False),
                Command("Undo", partial(table_menu.undo, sitting), "Z"),
                Command("Redo", partial(table_menu.redo, sitting), "Y"),
                Command("House rules", partial(table_menu.edit_house_rules, sitting)),
            ]
        )


class Console:
    def __init__(self, sitting: Sitting, desk: Desk) -> None:
        self._sitting, self._desk = sitting, desk
        self._preview_board = sitting.plug.board()

    def draw(self, ui: Screen) -> None:
        sitting, app = self._sitting, self._sitting.app
        tv = app.displays.tv
        assert tv
        side = _draw_desk(ui, sitting, self._desk, "The GM's console")
        preview, side = side.cut_top(side.w * 9 / 16, gap=12)
        ui.panel(preview.inset(-4), theme.BLACK, radius=8, outline=ui.mood.line)
        glass = ui.surface.subsurface(ui.rect(preview))
        tv.paint(glass, self._preview_board, sitting.public(), app.settings, app.motion)
        buttons, side = side.cut_top(56, gap=12)
        ui.buttons(
            buttons,
            [
                Command("Title", partial(table_menu.ask_note, sitting, TITLE), "T"),
                Command("Narrate", partial(table_menu.ask_note, sitting, NARRATION), "J"),
                Command("Blank", app.displays.toggle_blank, "F6", "on" if tv.is_blank else "plain"),
            ],
        )
        _draw_log_and_notes(ui, sitting, side)
