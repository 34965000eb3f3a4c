"""The saved games, and those that were deleted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.app.library.browser import Browser
from game.app.library.exports import ask_recap
from game.app.shell import AppShell
from game.files.folders import SAVES
from game.files.places import SAVE_SUFFIX, deleted_folder, newest_first
from game.files.recent import saves_newest_first
from game.rules.limits import NAME_LETTERS
from game.table import save_files
from game.table.live import LiveTable
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.form import Form, ask_text
from game.ui.toolkit import Command


class SavedGames(Browser):
    title = "Saved games"
    hint = "You can also drop a save on this window."
    when_empty = (
        "No saved games yet",
        "Every game saves itself as you play, and will be waiting here.",
    )

    def __init__(self, shell: AppShell) -> None:
        self._just_deleted: list[Path] = []
        super().__init__(shell)

    def find(self) -> list[Path]:
        self._just_deleted = [path for path in self._just_deleted if path.exists()]
        return saves_newest_first()

    def commands_for(self, path: Path) -> list[Command]:
        return [
            Command("Open", partial(self.shell.open_save, path), "Enter", "main"),
            Command("Recap", partial(self._recap, path), "R"),
            Command("Rename", partial(self._rename, path), "N"),
            Command("Duplicate", partial(self._duplicate, path), "C"),
            Command("Delete", partial(self._delete, path), "D"),
        ]

    def other_commands(self) -> list[Command]:
        return [
            Command("Undo", self._undo, "Z", enabled=bool(self._just_deleted)),
            Command(
                "Deleted games", lambda: self.shell.push(Deleted(self.shell, self.refresh)), "B"
            ),
            file_command(self, "Another file", SAVES, "F"),
        ]

    def _recap(self, path: Path) -> None:
        ask_recap(self.shell, LiveTable.copy_of(path), path)

    def _rename(self, path: Path) -> None:
        def rename(name: str) -> None:
            self.refresh(save_files.rename(path, name))

        ask_text(self.shell, "Rename the game", rename, path.stem, letters=NAME_LETTERS)

    def _duplicate(self, path: Path) -> None:
        self.refresh(save_files.duplicate(path, f"{path.stem[: NAME_LETTERS - 8]} copy"))

    def _delete(self, path: Path) -> None:
        self._just_deleted.append(save_files.delete(path))
        self.refresh()
        self.shell.say(f"Deleted “{path.stem}”. Z brings it back.")

    def _undo(self) -> None:
        restored = save_files.restore(self._just_deleted[-1])
        self.refresh(restored)
        self.shell.say(f"“{restored.stem}” is back.")


class Deleted(Browser):
    title = "Deleted games"
    hint = "They stay here until you erase them."
    when_empty = ("Nothing has been deleted", "A game that you delete can be restored from here.")

    def __init__(self, shell: AppShell, on_change: Callable[[Path | None], None]) -> None:
        super().__init__(shell)
        self._on_change = on_change

    def find(self) -> list[Path]:
        return newest_first(deleted_folder(), SAVE_SUFFIX)

    def commands_for(self, path: Path) -> list[Command]:
        return [
            Command("Restore", partial(self._restore, path), "Enter", "main"),
            Command("Erase for good", partial(self._ask_to_erase, path), "E", "danger"),
        ]

    def _restore(self, path: Path) -> None:
        self._on_change(save_files.restore(path))
        self.close()

    def _ask_to_erase(self, path: Path) -> None:
        def erase() -> None:
            save_files.erase(path)
            self.refresh()
            self._on_change(None)

        note = f"“{path.stem}” and its pictures cannot be brought back."
        self.shell.push(Form(self.shell, "Erase for good?", [], erase, submit="Erase", note=note))
