"""Pictures live in a folder beside their save, which names them only by file name."""

import shutil
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from game.files.errors import BadFile
from game.files.reading import cause_of, read_picture_file
from game.files.writing import write_whole
from game.table.extras import Extra

# Pictures that were put up, but have yet to be on a screen that the room can see.
UNSEEN_PICTURES = Extra("unseen_pictures", list[str])


class ReadyPicture(NamedTuple):
    digest: str  # of the file that it was made from
    suffix: str
    content: bytes


def pictures_folder(save: Path) -> Path:
    return save.with_suffix(".pictures")


def picture_path(save: Path, name: str) -> Path:
    """Only the last part of `name` counts, so a save cannot point outside its folder."""
    return pictures_folder(save) / Path(name).name


def ready_picture(source: Path, longest_side: int | None = None) -> ReadyPicture:
    """The slow half of storing a picture. It touches no table, so any thread may run it."""
    return ready_content(read_picture_file(source), source.name, longest_side)


def ready_content(content: bytes, name: str, longest_side: int | None = None) -> ReadyPicture:
    from game.files.pictures import LONGEST_SIDE, cleaned

    clean = cleaned(content, name, longest_side or LONGEST_SIDE)
    if longest_side:  # a small copy must not replace a full one of the same file
        content += str(longest_side).encode()
    return ReadyPicture(sha256(content).hexdigest()[:16], clean.suffix, clean.content)


def store_picture(save: Path, picture: ReadyPicture) -> str:
    """An earlier copy keeps its name and is replaced, which mends one that was cut short."""
    folder = pictures_folder(save)
    try:
        folder.mkdir(exist_ok=True)
        fresh = folder / f"{picture.digest}{picture.suffix}"
        path = min(folder.glob(f"{picture.digest}*"), default=fresh)
        write_whole(path, picture.content)
    except OSError as error:
        raise BadFile(f"The picture cannot be kept in {folder}: {cause_of(error)}.") from error
    return path.name


def copy_pictures(save: Path, to_save: Path) -> None:
    def copy(source: str, to: str) -> None:
        write_whole(Path(to), Path(source).read_bytes())

    folder, to_folder = pictures_folder(save), pictures_folder(to_save)
    if folder.is_dir():
        try:
            shutil.copytree(folder, to_folder, copy_function=copy, dirs_exist_ok=True)
        except OSError as error:
            raise BadFile(f"The pictures of {save} cannot be copied: {error}.") from error


def copy_picture(name: str, beside: Path, to_beside: Path) -> None:
    """From beside one save or roster to beside another. One that is missing stays so."""
    source, to = picture_path(beside, name), picture_path(to_beside, name)
    try:
        if source.is_file() and not to.exists():
            to.parent.mkdir(exist_ok=True)
            write_whole(to, read_picture_file(source))
    except OSError as error:
        raise BadFile(f"A picture cannot be kept in {to.parent}: {cause_of(error)}.") from error
