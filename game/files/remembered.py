"""Small files that the game keeps for itself between evenings."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec
from msgspec import Struct

from game.files.errors import BadFile
from game.files.places import unused_path
from game.files.reading import read_bytes
from game.files.writing import write_whole

S = TypeVar("S", bound=Struct)


def recall(path: Path, kind: type[S], what: str, instead: str) -> tuple[S, str | None]:
    """A damaged file is set aside rather than overwritten, and the notice says where."""
    try:
        if not path.is_file():
            return kind(), None
        text = read_bytes(path, 1, what).decode("utf-8-sig")
        return msgspec.json.decode(text, type=kind, strict=False), None
    except (BadFile, OSError, ValueError, msgspec.DecodeError, RecursionError) as error:
        with suppress(OSError):
            path = path.rename(unused_path(path.parent, f"{path.stem} damaged", path.suffix))
        return kind(), f"The {what} are damaged ({error}). {instead}; see {path}."


def remember(path: Path, value: Struct, what: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, msgspec.json.format(msgspec.json.encode(value)))
    except OSError as error:
        raise BadFile(f"The {what} cannot be saved to {path}: {error.strerror}.") from error
