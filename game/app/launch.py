"""Starts the window for the command line."""

from collections.abc import Callable

from game.app.loop import App
from game.app.shell import AppShell
from game.files.reading import no_garbage_collection
from game.phones.addresses import Listen
from game.systems.registry import manifest_for
from game.table.live import LiveTable
from game.table.save_files import saved


def play_ready_made(
    shell: AppShell, system: str, seed: int | None = None, bids: str | None = None
) -> None:
    table, manifest = LiveTable.new(system, seed), manifest_for(system)
    manifest.seat_ready_made(table)
    if bids:
        manifest.ways_to_bid()[bids](table)
    shell.open_game(saved(table))


def play_alone(shell: AppShell, system: str, seed: int | None = None) -> None:
    from game.app.adventures import start_adventure

    start_adventure(shell, system, seed)


def play_hosted(shell: AppShell, system: str, seed: int | None = None, people: int = 3) -> None:
    from game.app.adventures import start_adventure
    from game.story.party import USUAL_NAMES, Party

    start_adventure(shell, system, seed, Party(USUAL_NAMES[:people]))


def launch(
    begin: Callable[[AppShell], object] = lambda shell: None,
    *,
    tv: bool = False,
    phones: bool = False,
    faces_gm: bool = False,
    listen: Listen | None = None,
) -> None:
    with no_garbage_collection():
        app = App()
        app.shell.listen = listen
        if tv:
            app.shell.displays.open_tv()
        if faces_gm:
            app.shell.displays.seat("gm")
        begin(app.shell)
    if phones:
        app.shell.go("phones")
    app.run()
