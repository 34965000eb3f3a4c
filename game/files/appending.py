"""Adds to the end of a file, unless something else has changed it."""

import os
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

_TAIL_BYTES = 4096


class ChangedElsewhere(OSError):
    def __init__(self) -> None:
        super().__init__(0, "something else has changed the file")


def _stamp(file: BinaryIO) -> tuple[int, ...]:
    facts = os.fstat(file.fileno())
    return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns


class GrowingFile:
    """`written` is on disk. The `torn` bytes after it, if they are there, may be written over."""

    def __init__(self, path: Path, written: bytes = b"", torn: bytes = b"") -> None:
        self.path = path
        self.content = bytearray(written)  # what the file should hold
        self._written = len(written)
        self._torn = torn
        self._stamp: tuple[int, ...] = ()

    @property
    def is_behind(self) -> bool:
        return self._written < len(self.content)

    def is_overwritten(self) -> bool:
        with suppress(OSError), self.path.open("rb") as file:
            return not self._holds_what_was_written(file)
        return False

    def catch_up(self) -> None:
        # Opened afresh each time, so that a file that was moved or deleted is noticed.
        with self.path.open("r+b") as file:
            is_whole = self._holds_what_was_written(file)
            if not (is_whole and self._torn.startswith(file.read(len(self._torn) + 1))):
                raise ChangedElsewhere
            file.truncate(self._written)
            file.seek(self._written)
            self._torn = bytes(self.content[self._written :])
            file.write(self._torn)
            file.flush()
            os.fsync(file.fileno())
            self._written, self._torn, self._stamp = len(self.content), b"", _stamp(file)

    def _holds_what_was_written(self, file: BinaryIO) -> bool:
        """All is read only if the file was touched. Its end always is, since clocks are coarse."""
        # Windows keeps no date that a syncing program cannot set back.
        is_untouched = os.name != "nt" and _stamp(file) == self._stamp
        start = max(0, self._written - _TAIL_BYTES) if is_untouched else 0
        file.seek(start)
        return file.read(self._written - start) == self.content[start : self._written]
