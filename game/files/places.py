"""The folders the game reads and writes. Asking for one never creates it."""

import os
from contextlib import suppress
from importlib.resources import files
from pathlib import Path

import platformdirs

from game.files.names import require_portable

APP_NAME = "battle-of-wills"
SAVE_SUFFIX = ".wills"
ROSTER_SUFFIX = ".toml"
MAP_SUFFIXES = (".dd2vtt", ".df2vtt", ".uvtt")
BINDER_SUFFIX = ".binder"


def _shipped(folder: str) -> Path:
    """A wheel keeps shipped folders inside the package; a checkout keeps them beside it."""
    package = Path(__file__).parent.parent
    inside = package / folder
    return inside if inside.is_dir() else package.parent / folder


def _home_or(usual: Path) -> Path:
    home = os.environ.get("WILLS_HOME")
    return Path(home) if home else usual


def asset(*parts: str) -> Path:
    return _shipped("assets").joinpath(*parts)


def typeface_file(family: str) -> Path:
    """A display face, from the package that ships it."""
    package = files(f"fontpkg_{family.lower().replace(' ', '_')}")
    return Path(str(package / "files" / f"{family.replace(' ', '')}-Regular.ttf"))


def samples_folder() -> Path:
    return _shipped("saves")


def data_folder() -> Path:
    return _home_or(platformdirs.user_data_path(APP_NAME, appauthor=False))


def saves_folder() -> Path:
    return data_folder() / "saves"


def deleted_folder() -> Path:
    return saves_folder() / "deleted"


def rosters_folder() -> Path:
    return data_folder() / "rosters"


def binders_folder() -> Path:
    return data_folder() / "binders"


def recaps_folder() -> Path:
    return data_folder() / "recaps"


def packs_folder() -> Path:
    return data_folder() / "packs"


def records_file(*, of_parties: bool = False) -> Path:
    return data_folder() / ("party records.json" if of_parties else "records.json")


def settings_file() -> Path:
    return _home_or(platformdirs.user_config_path(APP_NAME, appauthor=False)) / "settings.json"


def logs_folder() -> Path:
    return _home_or(platformdirs.user_state_path(APP_NAME, appauthor=False)) / "logs"


def unused_path(folder: Path, stem: str, suffix: str = SAVE_SUFFIX) -> Path:
    """`stem`, or else `stem 2`, `stem 3` and so on. After a date or a time, `stem (2)`."""
    path, number = folder / f"{stem}{suffix}", 1
    while os.path.lexists(path):
        number += 1
        mark = f"({number})" if stem[-1:].isdigit() else number
        path = folder / f"{stem} {mark}{suffix}"
    return path


def full_path(typed: str, folder: Path) -> Path:
    """A path as somebody types or pastes it. A bare name is in `folder`."""
    return folder / os.path.expanduser(typed.strip().strip('"'))  # noqa: PTH111 - never raises


def typed_path(typed: str, folder: Path, suffix: str) -> Path:
    """Where a new file is to go."""
    path = full_path(typed, folder)
    require_portable(path)
    return path if path.suffix.lower() == suffix else Path(f"{path}{suffix}")


def changed_at(folder: Path, suffix: str) -> dict[Path, int]:
    """A folder that is missing or forbidden is an empty one."""
    times = {}
    with suppress(OSError):
        for path in folder.iterdir():
            with suppress(OSError):  # it may have gone since the folder was read
                if path.name.lower().endswith(suffix) and path.is_file():
                    times[path] = path.stat().st_mtime_ns
    return times


def latest_first(times: dict[Path, int]) -> list[Path]:
    return sorted(times, key=lambda path: (-times[path], path.name))


def newest_first(folder: Path, suffix: str) -> list[Path]:
    return latest_first(changed_at(folder, suffix))
