"""The order in which games were last played, which their dates lose if the clock is set back."""

from contextlib import suppress
from pathlib import Path

import msgspec

from game.files.errors import BadFile
from game.files.places import SAVE_SUFFIX, changed_at, data_folder, latest_first, saves_folder
from game.files.reading import read_bytes
from game.files.writing import write_whole


def _file() -> Path:
    return data_folder() / "played.json"


def _floors() -> dict[str, int]:
    """By a save's name, the time that it counts as no older than."""
    with suppress(BadFile, msgspec.DecodeError, ValueError, RecursionError):
        return msgspec.json.decode(read_bytes(_file(), 1, "this list"), type=dict[str, int])
    return {}


def _played_at() -> dict[Path, int]:
    floors, dates = _floors(), changed_at(saves_folder(), SAVE_SUFFIX)
    return {path: max(date, floors.get(_key(path), 0)) for path, date in dates.items()}


def _key(save: Path) -> str:
    return ascii(save.name)  # JSON cannot hold every file name


def _set_floor(save: Path, floor: int) -> None:
    floors, saves = _floors(), changed_at(saves_folder(), SAVE_SUFFIX)
    kept = {key: floors[key] for key in map(_key, saves) if key in floors}
    with suppress(OSError):  # the dates are still there to go by
        write_whole(_file(), msgspec.json.encode(kept | {_key(save): floor}))


def saves_newest_first() -> list[Path]:
    return latest_first(_played_at())


def note_played(save: Path) -> None:
    if save.parent.resolve() == saves_folder().resolve():
        others = [at for path, at in _played_at().items() if path.name != save.name]
        if others:
            _set_floor(save, max(others) + 1)


def note_renamed(save: Path, to: Path) -> None:
    if floor := _floors().get(_key(save)):
        _set_floor(to, floor)
