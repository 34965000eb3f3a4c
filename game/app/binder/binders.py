"""The ways into a game's binder, and of a binder in and out of a game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.app.library.exports import free_path
from game.app.lobby.scene import Lobby
from game.app.shell import AppShell
from game.binder.archive import Opened, carried, packed, unpacked
from game.binder.preparation import file_name, is_preparation, new_preparation, tidy_on_closing
from game.binder.store import INDEX, Binder
from game.files.errors import BadFile
from game.files.places import BINDER_SUFFIX, binders_folder
from game.files.recent import saves_newest_first
from game.files.writing import write_new
from game.rules.errors import require
from game.rules.registry import system_named
from game.rules.wording import counted
from game.systems.binders import load_binder
from game.systems.registry import manifest_for
from game.table.live import LiveTable
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.binder.cue import Cue
from game.ui.scenes.binder.screen import BinderScene
from game.ui.scenes.binder.session import Session
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import background
from game.ui.toolkit.widgets.rows import TextRow

Use = Callable[[AppShell, Opened], None]

_OPENING = "Opening the binder…"


def _session(shell: AppShell, game: OpenGame) -> Session:
    manifest = manifest_for(game.table.system.key)
    return Session(game, manifest.binder(), manifest.binder_tools()(shell.stack.scenes[0]))


def _open_binder(shell: AppShell, game: OpenGame) -> None:
    play, stop = partial(play_prepared, shell, game), partial(stop_preparing, shell)
    shell.push(BinderScene(_session(shell, game), play, stop))


def open_scenes(shell: AppShell, game: OpenGame) -> None:
    index = game.table.extra(INDEX)
    if shell.audience == THE_GM or is_preparation(game.table) or not (index and index.order):
        _open_binder(shell, game)
    else:
        shell.push(Cue(_session(shell, game), partial(_open_binder, shell, game)))


def lobby_in(shell: AppShell) -> Lobby | None:
    return next((each for each in shell.stack.scenes if isinstance(each, Lobby)), None)


def opened_from(table: LiveTable, save: Path | None) -> Opened:
    part = manifest_for(table.system.key).binder()
    contents = Binder(table, part).contents()
    title = contents.title or next((page.title for page in contents.scenes), "")
    return carried(replace(contents, title=title), part, save)


def take_to_lobby(shell: AppShell, opened: Opened) -> None:
    contents = opened.contents
    require(contents.scenes or contents.offstage, "The binder is empty. Write a scene first.")
    if lobby := lobby_in(shell):
        lobby.use_binder(opened)
        for above in shell.stack.scenes[shell.stack.scenes.index(lobby) + 1 :]:
            shell.close(above)
    else:
        shell.push(lobby := Lobby(shell, contents.system))
        lobby.use_binder(opened)


def play_prepared(shell: AppShell, game: OpenGame) -> None:
    opened = opened_from(game.table, game.table.path)
    shell.go("menu")
    if shell.game is None:  # unless it could not be saved
        take_to_lobby(shell, opened)


def stop_preparing(shell: AppShell) -> None:
    before = set(saves_newest_first()) - {shell.table and shell.table.path}
    shell.go("menu")
    if shell.game is None:
        shell.go("binders")
        if kept := set(saves_newest_first()) - before:
            shell.say(f"Saved as “{kept.pop().stem}”. On the night, choose it here and press G.")


def prepare(shell: AppShell, opened: Opened) -> None:
    contents = opened.contents
    part = manifest_for(contents.system).binder()
    table = new_preparation(contents.system, contents.title, part.needed_rules(contents))
    try:
        Binder(table, part).take_in(unpacked(opened, part, table.path))
    except BadFile:
        table.close()
        raise
    tidy_on_closing(table, is_new=True)
    _open_at_binder(shell, table)


def start_ready_made(shell: AppShell, opened: Opened) -> None:
    lobby = Lobby(shell, opened.contents.system)
    lobby.use_binder(opened)
    table = lobby.table_with_binder()
    manifest_for(table.system.key).seat_ready_made(table)
    _open_at_binder(shell, table)


def _open_at_binder(shell: AppShell, table: LiveTable) -> None:
    shell.open_game(table)
    if shell.game and shell.table is table:
        _open_binder(shell, shell.game)
        shell.stack.uncover()  # whoever asked for it is still at the keyboard


def go_on_preparing(shell: AppShell, game: OpenGame) -> None:
    tidy_on_closing(game.table, is_new=False)
    _open_binder(shell, game)
    shell.stack.uncover()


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


def open_here(shell: AppShell, opened: Opened) -> None:
    """Into the game that is open or about to start, or else to be worked on."""
    if shell.game:
        add_to_game(shell, shell.game, opened)
    elif lobby_in(shell):
        take_to_lobby(shell, opened)
    else:
        prepare(shell, opened)


def open_file(shell: AppShell, path: Path, then: Use = open_here) -> None:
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
        then(shell, opened)

    shell.say(_OPENING)
    background.start(read, use)


def ask_export(shell: AppShell, game: OpenGame) -> None:
    table, part = game.table, manifest_for(game.table.system.key).binder()
    contents = Binder(table, part).contents()
    require(contents.scenes or contents.offstage, "The binder is empty.")
    name = TextRow("Name or path", file_name(contents.title) or table.system.title)

    def write() -> None:
        path = free_path(name, binders_folder(), BINDER_SUFFIX)
        write_new(path, packed(contents, part, table.path))
        shell.say(f"The binder, secrets and all, is in {path}")

    note = (
        "One file, with every scene as it now stands, your notes, NPCs and pictures. "
        "Keep it from the players."
    )
    shell.push(Form(shell, "Export the binder", [name], write, submit="Export", note=note))
