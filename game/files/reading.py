"""Reads whole files, turning every failure into a BadFile that names the cause."""

import tomllib
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.files.errors import BadFile

T = TypeVar("T")

MEGABYTE = 1_000_000
TOML_MEGABYTES = 2


def read_bytes(path: Path, megabytes: int, kind: str) -> bytes:
    try:
        if path.stat().st_size > megabytes * MEGABYTE:
            raise BadFile(f"{path} is over the limit of {megabytes} MB for {kind}.")
        return path.read_bytes()
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror}.") from error


def read_toml(path: Path) -> dict[str, Any]:
    content = read_bytes(path, TOML_MEGABYTES, "a roster or pack")
    try:
        return tomllib.loads(content.decode("utf-8-sig"))
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFile(f"{path}, line {line}: this is not UTF-8 text; save it as UTF-8.") from error
    except (ValueError, RecursionError) as error:
        raise BadFile(f"{path} is not valid TOML: {error}.") from error


def load_toml(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(read_toml(path), shape)
    except msgspec.ValidationError as error:
        raise BadFile(f"{path}: {error}.") from error
