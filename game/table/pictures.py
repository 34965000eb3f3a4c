"""Pictures live in a folder beside their save, which names them only by file name."""

import shutil
from hashlib import file_digest
from pathlib import Path

from game.files.errors import BadFile


def pictures_folder(save: Path) -> Path:
    return save.with_suffix(".pictures")


def picture_path(save: Path, name: str) -> Path:
    """Only the last part of `name` counts, so a save cannot point outside its folder."""
    return pictures_folder(save) / Path(name).name


def store_picture(save: Path, source: Path) -> str:
    try:
        with source.open("rb") as file:
            name = file_digest(file, "sha256").hexdigest()[:16] + source.suffix.lower()
        pictures_folder(save).mkdir(exist_ok=True)
        if not picture_path(save, name).exists():
            shutil.copyfile(source, picture_path(save, name))
    except OSError as error:
        raise BadFile(f"{source} cannot be copied beside the save: {error.strerror}.") from error
    return name


def copy_pictures(save: Path, to_save: Path) -> None:
    if pictures_folder(save).is_dir():
        try:
            shutil.copytree(pictures_folder(save), pictures_folder(to_save), dirs_exist_ok=True)
        except OSError as error:
            raise BadFile(f"The pictures of {save} cannot be copied: {error}.") from error
