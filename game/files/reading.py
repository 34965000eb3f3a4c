"""Reads whole files, turning every failure into a BadFile that names the cause."""

import gc
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG
from threading import current_thread, main_thread
from typing import Any, TypeVar

import msgspec
import tomli

from game.files.errors import BadFile
from game.files.spelling import as_meant

T = TypeVar("T")

MEGABYTE = 1_000_000
TOML_MEGABYTES = 2
PICTURE_MEGABYTES = 400


def cause_of(error: OSError | ValueError) -> str:
    """A ValueError is how Python refuses a name with a NUL, or one that the locale cannot spell."""
    if isinstance(error, OSError):
        return error.strerror or str(error)
    return "this computer does not allow a character in that name"


@contextmanager
def reading(path: Path) -> Iterator[int]:
    """Gives the size of an ordinary file. Anything else, such as a pipe, could never end."""
    try:
        facts = path.stat()
        if not S_ISREG(facts.st_mode):
            raise BadFile(f"{path} cannot be read: it is not an ordinary file.")
        yield facts.st_size
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}, line {line}: this is not UTF-8 text; save it as UTF-8.") from error
    except (OSError, ValueError) as error:
        raise BadFile(f"{path} cannot be read: {cause_of(error)}.") from error


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    """For work that keeps nearly all that it makes, such as reading a file or starting up."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _require_within(path: Path, size: int, megabytes: int, kind: str) -> None:
    if size > megabytes * MEGABYTE:
        raise BadFile(f"{path} is over the limit of {megabytes} MB for {kind}.")


def read_bytes(path: Path, megabytes: int, kind: str) -> bytes:
    with reading(path) as size:
        _require_within(path, size, megabytes, kind)
        return path.read_bytes()


def read_picture_file(path: Path) -> bytes:
    return read_bytes(path, PICTURE_MEGABYTES, "a picture")


@no_garbage_collection()
def read_toml(path: Path) -> dict[str, Any]:
    with reading(path) as size:
        _require_within(path, size, TOML_MEGABYTES, "a roster or pack")
        text = path.read_text(encoding="utf-8-sig")
    # The same parser, compiled, takes a third of the time, but stops every other thread meanwhile.
    parse = tomli.loads
    if current_thread() is not main_thread():
        import tomllib

        parse = tomllib.loads
    try:
        return parse(text)
    except (ValueError, RecursionError) as error:
        raise BadFile(f"{path} is not valid TOML: {error}{_culprit(text, error)}.") from error


def _culprit(text: str, error: Exception) -> str:
    """Names what looks right to whoever typed or pasted it. Nothing is quoted: it may be secret."""
    if place := re.search(r"line (\d+), column (\d+)\)$", str(error)):
        rest = text.split("\n")[int(place[1]) - 1][int(place[2]) - 1 :]
        if rest.startswith("```"):
            return ". Remove the lines of ``` around it"
        if rest[:1].isalpha() and str(error).startswith("Invalid value"):
            return '. Text goes in "quotes", and true and false are in small letters'
        if not rest[:1].isascii():
            return f", at a {unicodedata.name(rest[0], 'strange character').lower()}"
    return ""


def load_toml(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(as_meant(read_toml(path), shape), shape)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path}: {error}.") from error


def load_own_toml(path: Path, shape: type[T]) -> T:
    """For the game's own files, which need no allowance for spelling. That would slow a launch."""
    return msgspec.convert(read_toml(path), shape)
