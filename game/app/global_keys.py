"""The keys that work on every scene."""

import os
from functools import partial
from pathlib import Path

from game.app.shell import AppShell
from game.app.shortcuts import Shortcuts
from game.files.places import SAVE_SUFFIX, saves_folder, typed_path, unused_path
from game.rules.errors import require
from game.table.live import LiveTable
from game.table.pictures import copy_pictures
from game.ui.scenes.form import ask_text
from game.ui.toolkit import Command, keys


def _suggested_path(table: LiveTable) -> Path:
    """A save that was only moved or deleted goes back to where the menu will find it."""
    stem = table.path.stem if table.path else table.system.title
    is_gone = not (table.path and os.access(table.path, os.F_OK))
    if is_gone and os.access(saves_folder(), os.W_OK):
        return unused_path(saves_folder(), f"{stem} (rescued)")  # the old name is still locked
    return unused_path(Path.home(), stem)


def save_elsewhere(shell: AppShell) -> None:
    table = shell.table
    require(table, "There is no game to save.")
    assert table

    def save(typed: str) -> None:
        require(typed.strip(), "Type where to save the game.")
        old, path = table.path, typed_path(typed, Path.home(), SAVE_SUFFIX)
        table.save_as(path)
        shell.say(f"Now saving to {table.path}")
        if old:
            copy_pictures(old, path)

    ask_text(shell, "Save the game to a new file", save, str(_suggested_path(table)))


def _show_shortcuts(shell: AppShell) -> None:
    assert shell.screen
    declared = [control.command for control in shell.screen.controls if control.command]
    shell.push(Shortcuts(shell, [*declared, *everywhere(shell)]))


def everywhere(shell: AppShell) -> list[Command]:
    """A scene's own keys come first. Behind a curtain, nothing new can be opened."""
    displays, tv = shell.displays, shell.tv
    blank = "Blank the TV" if tv else "Blank the TV, if open"
    always = [
        Command(blank, displays.toggle_blank, keys.BLANK, f_key="F6"),
        Command("Fullscreen", displays.toggle_fullscreen, keys.FULLSCREEN, f_key="F11"),
    ]
    if shell.stack.is_covered:
        return always
    return [
        Command("Rules", partial(shell.go, "rules"), "?"),
        Command("Rules, even while typing", partial(shell.go, "rules"), keys.RULES, f_key="F1"),
        Command("Curtain", shell.stack.cover, "X"),
        Command("Curtain, even while typing", shell.stack.cover, keys.CURTAIN, f_key="F2"),
        Command("All keys", partial(_show_shortcuts, shell), keys.ALL_KEYS, f_key="F3"),
        Command("Close the TV" if tv else "Open the TV", displays.toggle_tv, keys.TV, f_key="F4"),
        Command("Presentation mode", displays.toggle_presenting, keys.PRESENT, f_key="F5"),
        Command("Save elsewhere", partial(save_elsewhere, shell), keys.SAVE_ELSEWHERE, f_key="F9"),
        Command("Settings", partial(shell.go, "settings"), keys.SETTINGS, f_key="F10"),
        *always,
    ]
