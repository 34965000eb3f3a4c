"""The folders the game reads and writes. Asking for one never creates it."""

import os
from pathlib import Path

import platformdirs

APP_NAME = "battle-of-wills"
SAVE_SUFFIX = ".wills"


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


def samples_folder() -> Path:
    return _shipped("saves")


def data_folder() -> Path:
    return _home_or(platformdirs.user_data_path(APP_NAME, appauthor=False))


def saves_folder() -> Path:
    return data_folder() / "saves"


def packs_folder() -> Path:
    return data_folder() / "packs"


def settings_file() -> Path:
    return _home_or(platformdirs.user_config_path(APP_NAME, appauthor=False)) / "settings.json"


def logs_folder() -> Path:
    return _home_or(platformdirs.user_state_path(APP_NAME, appauthor=False)) / "logs"


def unused_path(folder: Path, stem: str, suffix: str = SAVE_SUFFIX) -> Path:
    """`stem`, or else `stem 2`, `stem 3` and so on."""
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem} {number}{suffix}"
    return path


def saves_newest_first() -> list[Path]:
    saves = [path for path in saves_folder().glob(f"*{SAVE_SUFFIX}") if path.is_file()]
    return sorted(saves, key=lambda path: path.stat().st_mtime, reverse=True)
