"""The saved games, and those that were deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.places import SAVE_SUFFIX, deleted_folder, newest_first, saves_newest_first
from game.rules.limits import NAME_LETTERS
from game.table import shelf
from game.table.live import LiveTable
from game.ui.controls import Command
from game.ui.scenes import navigation
from game.ui.scenes.form import Form, ask_text
from game.ui.scenes.keeping.browser import Browser
from game.ui.scenes.keeping.exports import ask_recap

if TYPE_CHECKING:
    from game.ui.app import App


class SavedGames(Browser):
    title = "Saved games"
    hint = "To open a save from somewhere else, drop it on this window."
    when_empty = (
        "No saved games yet",
        "Every game saves itself as you play, and will be waiting here.",
    )

    def __init__(self, app: "App") -> None:
        self._just_deleted: list[Path] = []
        super().__init__(app)

    def find(self) -> list[Path]:
        self._just_deleted = [path for path in self._just_deleted if path.exists()]
        return saves_newest_first()

    def commands_for(self, path: Path) -> list[Command]:
        return [
            Command("Open", partial(navigation.open_save, self.app, path), "Enter", "main"),
            Command("Recap", partial(self._recap, path), "R"),
            Command("Rename", partial(self._rename, path), "N"),
            Command("Duplicate", partial(self._duplicate, path), "C"),
            Command("Delete", partial(self._delete, path), "D"),
        ]

    def other_commands(self) -> list[Command]:
        return [
            Command("Undo", self._undo, "Z", enabled=bool(self._just_deleted)),
            Command("Deleted games", lambda: self.app.push(Deleted(self.app, self.refresh)), "B"),
        ]

    def _recap(self, path: Path) -> None:
        ask_recap(self.app, LiveTable.copy_of(path), path)

    def _rename(self, path: Path) -> None:
        def rename(name: str) -> None:
            self.refresh(shelf.rename(path, name))

        ask_text(self.app, "Rename the game", rename, path.stem, letters=NAME_LETTERS)

    def _duplicate(self, path: Path) -> None:
        self.refresh(shelf.duplicate(path, f"{path.stem[: NAME_LETTERS - 8]} copy"))

    def _delete(self, path: Path) -> None:
        self._just_deleted.append(shelf.delete(path))
        self.refresh()
        self.app.say(f"Deleted “{path.stem}”. Z brings it back.")

    def _undo(self) -> None:
        restored = shelf.restore(self._just_deleted[-1])
        self.refresh(restored)
        self.app.say(f"“{restored.stem}” is back.")


class Deleted(Browser):
    title = "Deleted games"
    hint = "They stay here until you erase them."
    when_empty = ("Nothing has been deleted", "A game that you delete can be restored from here.")

    def __init__(self, app: "App", on_change: Callable[[Path | None], None]) -> None:
        super().__init__(app)
        self._on_change = on_change

    def find(self) -> list[Path]:
        return newest_first(deleted_folder(), SAVE_SUFFIX)

    def commands_for(self, path: Path) -> list[Command]:
        return [
            Command("Restore", partial(self._restore, path), "Enter", "main"),
            Command("Erase for good", partial(self._ask_to_erase, path), "E", "danger"),
        ]

    def _restore(self, path: Path) -> None:
        self._on_change(shelf.restore(path))
        self.close()

    def _ask_to_erase(self, path: Path) -> None:
        def erase() -> None:
            shelf.erase(path)
            self.refresh()
            self._on_change(None)

        note = f"“{path.stem}” and its pictures cannot be brought back."
        self.app.push(Form(self.app, "Erase for good?", [], erase, submit="Erase", note=note))
