"""Getting between the menu and a game, and the keys that work everywhere.

Scenes are imported as they are opened, which keeps the launch quick.
"""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.errors import BadFile
from game.files.places import SAVE_SUFFIX, saves_folder, typed_path, unused_path
from game.rules.errors import IllegalAction, require
from game.rules.vocabulary import PUBLIC, View
from game.table.live import LiveTable
from game.table.pictures import copy_pictures
from game.table.records import DiceMode
from game.table.shelf import playable
from game.ui import theme
from game.ui.controls import Command
from game.ui.geometry import PAGE
from game.ui.scene import EVERYONE, Scene
from game.ui.scenes.form import ask_text
from game.ui.scenes.reference import Reference
from game.ui.scenes.settings import open_settings
from game.ui.scenes.shortcuts import Shortcuts
from game.ui.screen import Screen
from game.ui.sitting import Sitting

if TYPE_CHECKING:
    from game.ui.app import App


def stand_up(app: "App", *, keep_table: bool = False) -> None:
    app.see_scenes_out()  # while they can still write to the table
    sitting, app.sitting = app.sitting, None
    if sitting:
        sitting.dismiss()
        if not keep_table:
            sitting.table.close()
    app.displays.show_game()


def _require_saved(app: "App") -> None:
    if app.sitting and app.sitting.table.saving_trouble and not app.sitting.was_warned:
        app.sitting.was_warned = True
        raise IllegalAction(
            "This game is not saved. F9 saves it elsewhere; do that again to lose it."
        )


def leave_game(app: "App") -> None:
    _require_saved(app)
    show_menu(app)


def quit_game(app: "App") -> None:
    _require_saved(app)
    app.is_running = False


def show_menu(app: "App") -> None:
    from game.ui.scenes.menu import Menu

    stand_up(app)
    app.stack.scenes[:] = [Menu(app)]
    app.stack.uncover()
    app.redraw()


def _first_scene(sitting: Sitting) -> Scene:
    if sitting.table.kept("adventure"):
        from game.ui.scenes.solo.entry import resume_adventure

        return resume_adventure(sitting)
    if sitting.table.kept("free_play"):
        from game.ui.scenes.free_play.entry import resume_free_play

        return resume_free_play(sitting)
    if sitting.table.kept("bots"):
        from game.ui.scenes.solo.entry import wake_bots

        wake_bots(sitting)
    return sitting.plug.table_scene(sitting)


def sit_down(app: "App", table: LiveTable) -> Sitting:
    stand_up(app)
    sitting = app.sitting = Sitting(app, table)
    app.displays.show_game()
    app.stack.scenes[:] = [_first_scene(sitting)]
    app.stack.uncover()
    app.redraw()
    if table.warning and not table.saving_trouble:
        app.say(table.warning)
    return sitting


def new_table(
    system: str,
    seed: int | None = None,
    dice: DiceMode = "auto",
    house_rules: dict[str, bool | int] | None = None,
    name: str | None = None,
) -> LiveTable:
    """Saved in the usual folder. If that fails the game starts anyway, under a warning."""
    table = LiveTable.new(system, seed, dice, house_rules)
    try:
        table.save_as(unused_path(saves_folder(), f"{name or table.system.title} {date.today()}"))
    except (BadFile, OSError) as error:
        table.note_unsaved(str(error))
    return table


def open_save(app: "App", path: Path) -> Sitting:
    if app.sitting and app.sitting.table.path == path.resolve():
        raise BadFile("That game is already open here.")
    _require_saved(app)
    return sit_down(app, LiveTable.open(playable(path)))


def _save_elsewhere(app: "App") -> None:
    require(app.sitting, "There is no game to save.")
    assert app.sitting
    table = app.sitting.table

    def save(typed: str) -> None:
        require(typed.strip(), "Type where to save the game.")
        old, path = table.path, typed_path(typed, Path.home(), SAVE_SUFFIX)
        table.save_as(path)
        app.say(f"Now saving to {table.path}")
        if old:
            copy_pictures(old, path)

    suggestion = unused_path(Path.home(), table.path.stem if table.path else table.system.title)
    ask_text(app, "Save the game to a new file", save, str(suggestion))


def show_rules(app: "App") -> None:
    require(app.sitting, "Each game's rules are on this key once you have picked it.")
    assert app.sitting
    values = app.sitting.view_for(PUBLIC, View).rule_values
    app.push(Reference(app, app.sitting.table.system, values))


def _show_shortcuts(app: "App") -> None:
    assert app.screen
    declared = [control.command for control in app.screen.controls if control.command]
    app.push(Shortcuts(app, [*declared, *everywhere(app)]))


def everywhere(app: "App") -> list[Command]:
    """A scene's own keys come first. Behind a curtain, nothing new can be opened."""
    displays = app.displays
    always = [
        Command(
            "Blank the TV" if displays.tv else "Blank the TV, if open", displays.toggle_blank, "F6"
        ),
        Command("Fullscreen", displays.toggle_fullscreen, "F11"),
    ]
    if app.stack.is_covered:
        return always
    return [
        Command("Rules", lambda: show_rules(app), "?"),
        Command("Rules", lambda: show_rules(app), "F1"),
        Command("Curtain", app.stack.cover, "X"),
        Command("Curtain, even while typing", app.stack.cover, "F2"),
        Command("All keys", lambda: _show_shortcuts(app), "F3"),
        Command("Close the TV" if displays.tv else "Open the TV", displays.toggle_tv, "F4"),
        Command("Presentation mode", displays.toggle_presenting, "F5"),
        Command("Save elsewhere", lambda: _save_elsewhere(app), "F9"),
        Command("Settings", lambda: open_settings(app), "F10"),
        *always,
    ]


def draw_warnings(app: "App", screen: Screen) -> None:
    is_exposed = app.displays.is_presenting and app.stack.audience != EVERYONE
    if is_exposed and not app.stack.is_covered:
        corner = PAGE.inset(24).cut_top(60)[0].cut_right(480)[0]
        screen.panel(corner, theme.RED_DARK, radius=30)
        screen.text("The room can see this screen", corner, theme.BUTTON, "centre")
    app.notices.draw(screen, app.sitting.table.saving_trouble if app.sitting else None)
