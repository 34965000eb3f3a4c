"""What a file dialog lists."""

import os
import string
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import platformdirs

from game.files.errors import BadFile
from game.files.places import BINDER_SUFFIX, MAP_SUFFIXES, ROSTER_SUFFIX, SAVE_SUFFIX, data_folder
from game.files.reading import cause_of

PICTURES = (
    *(".jpg", ".jpeg", ".jfif", ".png", ".webp", ".heic", ".heif", ".avif"),
    *(".gif", ".bmp", ".tif", ".tiff", ".svg"),
)
ROSTERS = (ROSTER_SUFFIX,)
SAVES = (SAVE_SUFFIX,)
BINDERS = (BINDER_SUFFIX,)
MAPS = MAP_SUFFIXES
ANYTHING = (*PICTURES, *MAPS, *ROSTERS, *SAVES, *BINDERS)


class Entry(NamedTuple):
    path: Path
    is_folder: bool


def entries_in(folder: Path, suffixes: tuple[str, ...]) -> list[Entry]:
    """Folders first, and nothing hidden."""
    found = []
    try:
        with os.scandir(folder) as listing:
            for each in listing:
                with suppress(OSError):
                    is_wanted = each.is_dir() or each.name.lower().endswith(suffixes)
                    if is_wanted and not each.name.startswith("."):
                        found.append(Entry(Path(each.path), each.is_dir()))
    except (OSError, ValueError) as error:
        raise BadFile(f"{folder} cannot be read: {cause_of(error)}.") from error
    return sorted(found, key=lambda each: (not each.is_folder, each.path.name.casefold()))


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112 - never raises


def usual_folders() -> dict[str, Path]:
    folders = {
        "Home": Path.home(),
        "Desktop": platformdirs.user_desktop_path(),
        "Documents": platformdirs.user_documents_path(),
        "Downloads": platformdirs.user_downloads_path(),
        "Pictures": platformdirs.user_pictures_path(),
        "Battle of Wills": data_folder(),
    }
    if os.name == "nt":
        folders |= {f"{drive}:": Path(f"{drive}:/") for drive in string.ascii_uppercase[2:]}
    else:
        folders["This computer"] = Path("/")
    return {name: path for name, path in folders.items() if is_folder(path)}
