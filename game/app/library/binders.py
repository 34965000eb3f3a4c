"""The ways into a game's binder, and of a binder in and out of a game."""

from functools import partial
from pathlib import Path

from game.app.library.exports import free_path
from game.app.shell import AppShell
from game.binder.archive import Opened, packed, unpacked
from game.binder.store import INDEX, Binder
from game.files.errors import BadFile
from game.files.places import BINDER_SUFFIX, binders_folder
from game.files.writing import write_new
from game.rules.errors import require
from game.rules.registry import system_named
from game.rules.wording import counted
from game.systems.binders import load_binder
from game.systems.registry import manifest_for
from game.table import save_files
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.binder.cue import Cue
from game.ui.scenes.binder.screen import BinderScene
from game.ui.scenes.binder.session import Session
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import background
from game.ui.toolkit.widgets.rows import TextRow

_OPENING = "Opening the binder…"


def _session(shell: AppShell, game: OpenGame) -> Session:
    manifest = manifest_for(game.table.system.key)
    return Session(game, manifest.binder(), manifest.binder_tools()(shell.stack.scenes[0]))


def _open_binder(shell: AppShell, game: OpenGame) -> None:
    shell.push(BinderScene(_session(shell, game)))


def open_scenes(shell: AppShell, game: OpenGame) -> None:
    index = game.table.extra(INDEX)
    if shell.audience == THE_GM or not (index and index.order):
        _open_binder(shell, game)
    else:
        shell.push(Cue(_session(shell, game), partial(_open_binder, shell, game)))


def _file_name(title: str) -> str:
    """A title is anybody's text, and has to make a file name on every system."""
    return "".join(each for each in title if each.isalnum() or each == " ").strip()[:40].strip()


def start_game(shell: AppShell, opened: Opened, *, ready_made: bool = False) -> None:
    contents = opened.contents
    manifest = manifest_for(contents.system)
    part, name = manifest.binder(), _file_name(contents.title)
    table = save_files.new_table(contents.system, None, "auto", part.needed_rules(contents), name)
    try:
        Binder(table, part).take_in(unpacked(opened, part, table.path))
    except BadFile:
        table.close()
        raise
    if ready_made:
        manifest.seat_ready_made(table)
    shell.open_game(table)
    if shell.game and shell.table is table:
        _open_binder(shell, shell.game)
        shell.stack.uncover()  # whoever asked for it is still at the keyboard


def add_to_game(shell: AppShell, game: OpenGame, opened: Opened) -> None:
    table, contents = game.table, opened.contents
    theirs, part = system_named(contents.system).title, manifest_for(table.system.key).binder()
    require(
        contents.system == table.system.key,
        f"That binder is for {theirs}, and this game is {table.system.title}.",
    )
    screens = [each for each in shell.stack.scenes if isinstance(each, BinderScene)]
    for screen in screens:
        shell.close(screen)
        screen.session.settle()
    try:
        ids = Binder(table, part).take_in(unpacked(opened, part, table.path))
    finally:
        if screens:
            _open_binder(shell, game)
    if isinstance(top := shell.stack.scenes[-1], BinderScene) and ids:
        top.turn_to(ids[0])
    shell.say(f"Added {counted(len(ids), 'scene')}." if screens else "It is in the binder, on U.")


def open_file(shell: AppShell, path: Path, *, ready_made: bool = False) -> None:
    """Into the game that is open, or else into a new one."""
    game = shell.game
    require(not (game and game.is_alone), "A binder is for a group's game. Leave this one first.")

    def read() -> Opened | BadFile:
        try:
            return load_binder(path)
        except BadFile as refusal:
            return refusal

    def use(opened: Opened | BadFile) -> None:
        shell.unsay(_OPENING)
        if isinstance(opened, BadFile):
            raise opened
        require(shell.game is game, "The binder was not opened, since the game has changed.")
        if game:
            add_to_game(shell, game, opened)
        else:
            start_game(shell, opened, ready_made=ready_made)

    shell.say(_OPENING)
    background.start(read, use)


def ask_export(shell: AppShell, game: OpenGame) -> None:
    table, part = game.table, manifest_for(game.table.system.key).binder()
    contents = Binder(table, part).contents()
    require(contents.scenes or contents.offstage, "The binder is empty.")
    name = TextRow("Name or path", _file_name(contents.title) or table.system.title)

    def write() -> None:
        path = free_path(name, binders_folder(), BINDER_SUFFIX)
        write_new(path, packed(contents, part, table.path))
        shell.say(f"The binder, secrets and all, is in {path}")

    note = (
        "One file, with every scene as it now stands, your notes, NPCs and pictures. "
        "Keep it from the players."
    )
    shell.push(Form(shell, "Export the binder", [name], write, submit="Export", note=note))
