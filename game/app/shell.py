"""What the app's own screens may ask for, beyond what any scene may."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from game.app.displays import Displays
from game.table.live import LiveTable
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.stack import Stack
from game.ui.toolkit import Screen


class AppShell(Shell, Protocol):
    displays: Displays
    stack: Stack
    game: OpenGame | None
    table: LiveTable | None  # the open game's, which outlives it on the error screen
    screen: Screen | None  # the last frame, whose controls take the next input

    def open_game(self, table: LiveTable, *, make_characters: bool = False) -> None: ...

    def follow_with(
        self, make: Callable[[], LiveTable], then: Callable[[OpenGame], None]
    ) -> None: ...

    def open_save(self, path: Path) -> None: ...

    def resume(self, table: LiveTable) -> None: ...

    def quit(self) -> None: ...


class AppScene(Scene):
    shell: AppShell
