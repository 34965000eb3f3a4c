"""Reads whole files, turning every failure into a BadFile that names the cause."""

import re
import tomllib
import unicodedata
from pathlib import Path
from stat import S_ISREG
from typing import Any, TypeVar

import msgspec

from game.files.errors import BadFile

T = TypeVar("T")

MEGABYTE = 1_000_000
TOML_MEGABYTES = 2
PICTURE_MEGABYTES = 400


def cause_of(error: OSError | ValueError) -> str:
    """A ValueError is how Python refuses a name with a NUL, or one that the locale cannot spell."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return "this computer does not allow a character in that name"


def read_bytes(path: Path, megabytes: int, kind: str) -> bytes:
    try:
        facts = path.stat()
        if not S_ISREG(facts.st_mode):
            raise BadFile(f"{path} cannot be read: it is not an ordinary file.")
        if facts.st_size > megabytes * MEGABYTE:
            raise BadFile(f"{path} is over the limit of {megabytes} MB for {kind}.")
        return path.read_bytes()
    except (OSError, ValueError) as error:
        raise BadFile(f"{path} cannot be read: {cause_of(error)}.") from error


def read_picture_file(path: Path) -> bytes:
    return read_bytes(path, PICTURE_MEGABYTES, "a picture")


def read_toml(path: Path) -> dict[str, Any]:
    content = read_bytes(path, TOML_MEGABYTES, "a roster or pack")
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}, line {line}: this is not UTF-8 text; save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise BadFile(f"{path} is not valid TOML: {error}{_culprit(content, error)}.") from error


def _culprit(content: bytes, error: Exception) -> str:
    """Names a curly quote or a no-break space, which look right to whoever pasted them."""
    if place := re.search(r"line (\d+), column (\d+)\)$", str(error)):
        line = content.decode("utf-8-sig").split("\n")[int(place[1]) - 1]
        letter = line[int(place[2]) - 1 :][:1]
        if not letter.isascii():
            return f", at a {unicodedata.name(letter, 'strange character').lower()}"
    return ""


def load_toml(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(read_toml(path), shape)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path}: {error}.") from error
