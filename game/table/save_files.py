"""Starts, renames, copies and deletes saves that nobody has open. Their pictures go with them."""

import filecmp
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path

from filelock import Timeout
from msgspec.structs import replace

from game.files.errors import BadFile
from game.files.names import fault_in
from game.files.places import SAVE_SUFFIX, deleted_folder, samples_folder, saves_folder, unused_path
from game.files.reading import cause_of
from game.files.recent import note_renamed
from game.rules.errors import IllegalAction
from game.rules.limits import NAME_LETTERS, required_text
from game.table.journal import Journal, lock_for, read
from game.table.live import LiveTable
from game.table.pictures import copy_pictures, pictures_folder
from game.table.records import DiceMode


@contextmanager
def _holding(save: Path, verb: str) -> Iterator[None]:
    try:
        with lock_for(save) as lock:
            yield
        if not save.exists():
            with suppress(OSError):
                Path(lock.lock_file).unlink()
    except Timeout:
        raise BadFile(f"“{save.stem}” is open in another copy of the game.") from None
    except (OSError, ValueError) as error:
        raise BadFile(f"“{save.stem}” cannot be {verb}: {cause_of(error)}.") from error


def _move(save: Path, to: Path, verb: str) -> Path:
    with _holding(save, verb):
        # The same file, where only the case of a letter changes and the disk ignores case.
        if os.path.lexists(to) and not to.samefile(save):
            raise BadFile(f"There is already a game called “{to.stem}”.")
        to.parent.mkdir(parents=True, exist_ok=True)
        save.rename(to)
        try:
            if pictures_folder(save).is_dir():
                pictures_folder(save).rename(pictures_folder(to))
        except OSError:
            to.rename(save)
            raise
    return to


def new_table(
    system: str,
    seed: int | None = None,
    dice: DiceMode = "auto",
    house_rules: dict[str, bool | int] | None = None,
    name: str | None = None,
    *,
    dated: bool = True,
) -> LiveTable:
    return saved(LiveTable.new(system, seed, dice, house_rules), name, dated=dated)


def saved(table: LiveTable, name: str | None = None, *, dated: bool = True) -> LiveTable:
    """In the usual folder. If that fails the game starts anyway, under a warning."""
    stem = (name or table.system.title) + f" {date.today()}" * dated
    try:
        table.save_as(unused_path(saves_folder(), stem))
    except (BadFile, OSError) as error:
        table.note_unsaved(str(error))
    return table


def rename(save: Path, name: str) -> Path:
    stem = required_text(name.strip().removesuffix(SAVE_SUFFIX), "A name", NAME_LETTERS).strip()
    if fault := fault_in(stem):  # on every system, so that a save can be carried to any
        raise IllegalAction(fault)
    renamed = _move(save, save.with_name(f"{stem}{SAVE_SUFFIX}"), "renamed")
    note_renamed(save, renamed)
    return renamed


def duplicate(save: Path, stem: str) -> Path:
    """A game of its own in the saves folder: phones seated at the original have no seat in it."""
    copy, history = unused_path(saves_folder(), stem), read(save).history
    history.header = replace(history.header, game=secrets.token_hex(8))
    Journal.create(copy, history).close()
    copy_pictures(save, copy)
    return copy


def _is_sample(save: Path) -> bool:
    """Also in a clone of the project, when the game that runs was installed from it."""
    with suppress(OSError):
        is_shelved = save.parent.name == "saves" and save.parent != saves_folder().resolve()
        return is_shelved and filecmp.cmp(save, samples_folder() / save.name, shallow=False)
    return False


def playable(save: Path) -> Path:
    """The save itself, unless it is a shipped sample: those are played as copies."""
    if _is_sample(Path(os.path.realpath(save))):
        return duplicate(save, f"Sample of {read(save).history.system.title}")
    return save


def delete(save: Path) -> Path:
    """Moves it among the deleted games, where it stays until it is restored or erased."""
    return _move(save, unused_path(deleted_folder(), save.stem), "deleted")


def restore(save: Path) -> Path:
    return _move(save, unused_path(saves_folder(), save.stem), "restored")


def erase(save: Path) -> None:
    with _holding(save, "erased"):
        save.unlink()
        shutil.rmtree(pictures_folder(save), ignore_errors=True)
