"""Writes whole files so that a crash or a full disk never leaves half of one."""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from game.files.errors import BadFile
from game.files.names import require_possible
from game.files.reading import cause_of


def write_whole(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{secrets.token_hex(4)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()


def write_new(path: Path, content: str | bytes) -> None:
    """UTF-8, and never over another file."""
    require_possible(path)
    if os.path.lexists(path):
        raise BadFile(f"{path} is already there; choose another name.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content.encode() if isinstance(content, str) else content)
    except (OSError, ValueError) as error:
        raise BadFile(f"{path} cannot be written: {cause_of(error)}.") from error
