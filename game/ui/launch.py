"""Starts the window for the command line."""

from collections.abc import Callable

from game.ui.app import App
from game.ui.plug import plug_for
from game.ui.scenes import navigation


def play_ready_made(app: App, system: str, seed: int | None = None) -> None:
    table = navigation.new_table(system, seed)
    plug_for(system).seat_ready_made(table)
    navigation.sit_down(app, table)


def play_alone(app: App, system: str, seed: int | None = None) -> None:
    from game.ui.scenes.solo.entry import start_adventure

    start_adventure(app, system, seed)


def launch(
    begin: Callable[[App], object] = lambda app: None, *, tv: bool = False, phones: bool = False
) -> None:
    app = App()
    if tv:
        app.displays.open_tv()
    begin(app)
    if phones and app.sitting:
        from game.ui.scenes.phones.entry import start_phones

        start_phones(app.sitting)
    app.run()
