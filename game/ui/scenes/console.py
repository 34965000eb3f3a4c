"""The GM's two homes: a private screen behind a curtain, and the console, which has none."""

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from game.files.folders import ROSTERS
from game.files.places import ROSTER_SUFFIX, rosters_folder
from game.presentation.identity import HOUSE
from game.rules.vocabulary import GM, PUBLIC, View
from game.table.live import NARRATION, TITLE
from game.ui.scenes import table_menu
from game.ui.scenes.at_hand import draw_at_hand
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.history import LogScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.scenes.public import Board
from game.ui.scenes.real_dice import RealDiceScene
from game.ui.scenes.tv import paint_table
from game.ui.scenes.widgets.log import log_panel
from game.ui.toolkit import GAP, Box, Canvas, Command, Screen, theme
from game.ui.toolkit.geometry import DESK
from game.ui.toolkit.keys import BLANK

_SIDE_WIDTH = 540


class Desk(Protocol):
    """Every sheet and secret of one game, with its corrections, in about 1300×800."""

    def draw(self, ui: Screen, area: Box) -> None: ...


def _draw_desk(ui: Screen, game: OpenGame, desk: Desk, eyebrow: str) -> Box:
    """Returns the column that is left at the side."""
    ui.dress(HOUSE._replace(counter=game.cover.identity.counter))  # calm, whatever the game
    ui.backdrop(theme.NIGHT)
    side, main = DESK.cut_right(_SIDE_WIDTH, GAP)
    top, area = main.cut_top(88, gap=14)
    for add_on in game.add_ons:
        top, side = add_on.draw_for_gm(ui, top, side)
    above, below = top.cut_top(36)
    ui.text(eyebrow, above, theme.EYEBROW)
    ui.text(game.table.latest_note(TITLE) or game.table.system.title, below, theme.HEADING)
    desk.draw(ui, area)
    return side


def _draw_log_and_notes(ui: Screen, game: OpenGame, side: Box) -> None:
    log = draw_at_hand(ui, side, game)
    log_panel(ui, log, game.lines_for(GM), game.view_for(GM, View), "The GM's log", 24)
    ui.hotspot(log, Command("The GM's whole log", lambda: game.shell.push(LogScene(game, GM))))


class GmScreen(PrivateScene):
    def __init__(self, game: OpenGame, desk: Desk) -> None:
        super().__init__(game, GM)
        self._desk = desk

    def take_file(self, path: Path) -> bool:
        if is_roster := path.suffix.lower() == ROSTER_SUFFIX:
            table_menu.import_roster(self.game, path)
        return is_roster

    def draw(self, ui: Screen) -> None:
        game = self.game
        _draw_log_and_notes(ui, game, _draw_desk(ui, game, self._desk, "For the GM's eyes only"))
        dice = Command(
            "Enter the dice", lambda: self.shell.push(RealDiceScene(game)), "Space", "on"
        )
        phone = Command("The GM's phone", partial(self.shell.go, "gm_phone"), "G")
        ui.bar(
            [
                Command("Done", self.close, "Enter", "main"),
                *([dice] if game.view_for(GM, View).throw and not game.table.tumble else []),
                Command("Done", self.close, "Esc", on_bar=False),
                Command("Undo", partial(table_menu.undo, game), "Z"),
                Command("Redo", partial(table_menu.redo, game), "Y"),
                *([] if game.is_alone else [replace(table_menu.scenes_command(game), on_bar=True)]),
                file_command(self, "Add a roster", ROSTERS, start=rosters_folder()),
                Command("House rules", partial(table_menu.edit_house_rules, game)),
                *([] if game.is_alone else [phone]),
            ]
        )


class Console:
    def __init__(self, game: OpenGame, desk: Desk, board: Board) -> None:
        self._game, self._desk = game, desk
        self._preview_board = board

    def draw(self, ui: Screen, open_file: Command) -> None:
        game, shell = self._game, self._game.shell
        ui.backspace_deletes = False  # here it steps back, and once too often would remove somebody
        side = _draw_desk(ui, game, self._desk, "The GM's console")
        preview, side = side.cut_top(side.w * 9 / 16, gap=12)
        ui.panel(preview.inset(-4), theme.BLACK, radius=8, outline=ui.mood.line)
        glass = ui.part(preview)
        if tv := shell.tv:
            tv.paint(glass, self._preview_board, game.public(), shell.settings, shell.motion)
            last = Command("Blank", tv.toggle_blank, BLANK, "on" if tv.is_blank else "plain")
        else:
            paint_table(
                Canvas(glass, shell.settings, shell.motion), self._preview_board, game.public()
            )
            last = Command("Show the room", partial(shell.turn_screen, to_room=True), "V")
            side = self._draw_headline(ui, side)
        upper = [
            Command("Title", partial(table_menu.ask_note, game, TITLE), "T"),
            Command("Narrate", partial(table_menu.ask_note, game, NARRATION), "J"),
            *([] if game.is_alone else [table_menu.scenes_command(game)]),
        ]
        place = table_menu.place_command(game)
        lower = [  # their keys work, even where there is no room to show them
            place if tv else replace(place, key=None),
            replace(open_file, label="File", key=None),
            last,
        ]
        buttons, side = side.cut_top(116, gap=12)
        for row, some in zip(buttons.rows(2, 8), (upper, lower), strict=True):
            widths = [ui.button_width(command) * 2 for command in some]  # to fill the row
            for box, command in zip(row.spread(widths, 8), some, strict=True):
                ui.button(box, command)
        _draw_log_and_notes(ui, game, side)

    def _draw_headline(self, ui: Screen, side: Box) -> Box:
        """With no TV to glance at, the GM reads this out. The preview is too small for that."""
        game = self._game
        view = game.view_for(PUBLIC, View)
        said = game.presenter.headline(view, PUBLIC)
        if own := game.presenter.console_headline:
            said = own(game.view_for(GM, View), view, game.public().has_scene)
        if game.table.is_revealing:
            said = game.presenter.finale(view)[game.table.reveal_step].headline
        box, side = side.cut_top(100, gap=8)
        headline, detail = box.cut_top(42)
        ui.text(said.headline, headline, theme.STRONG.sized(32).tinted(theme.GOLD))
        ui.text(said.detail, detail, theme.BODY.sized(22), level="top")
        return side
