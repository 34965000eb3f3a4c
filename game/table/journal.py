"""A save on disk: UTF-8 JSON Lines, one writer at a time, each line synced as it is added."""

import codecs
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from game.files.errors import BadFile
from game.files.reading import MEGABYTE, read_bytes
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.table.history import History
from game.table.records import FORMAT, Act, Dice, Header, Keep, Note, Record, Redo, Undo

SAVE_MEGABYTES = 100

# What decoding a damaged line, or applying events that cannot have happened, may raise.
_DAMAGE = (
    msgspec.DecodeError,
    IllegalAction,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    AssertionError,
    RecursionError,
    StopIteration,
)


class _Versioned(msgspec.Struct):
    format: int


class Reading(msgspec.Struct):
    history: History
    good_bytes: int
    ends_in_newline: bool
    notice: str | None


def _encoded(records: Iterable[Header | Record]) -> bytes:
    return msgspec.json.Encoder().encode_lines(records)


@cache
def _decoder(system: str) -> msgspec.json.Decoder[Any]:
    act: Any = Act
    events = system_named(system).any_event
    return msgspec.json.Decoder(act[events] | Undo | Redo | Note | Keep | Dice)


def _begin(line: bytes) -> History:
    version = msgspec.json.decode(line, type=_Versioned).format
    if version > FORMAT:
        raise ValueError(f"it is in format {version}, and needs a newer Battle of Wills")
    if version < 1:
        raise ValueError(f"there is no format {version}")
    return History(msgspec.json.decode(line, type=Header))


def _is_torn(line: bytes) -> bool:
    """A write cut short leaves the start of a record, or zeros, and never whole JSON."""
    try:
        msgspec.json.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError):
        return line.lstrip()[:1] in (b"{", b"\0")
    return False


def read(path: Path) -> Reading:
    """Replays a save without changing or locking it."""
    content = read_bytes(path, SAVE_MEGABYTES, "a save")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    filled = [(number, line) for number, line in enumerate(lines, 1) if line.strip()]
    if not filled:
        raise BadFile(f"{path}, line 1: the file is empty, so it is not a save.")
    number, line = filled[0]
    try:
        history = _begin(line)
    except _DAMAGE as error:
        raise BadFile(f"{path}, line {number}: not a UTF-8 save this can open ({error}).") from None
    notice = None
    if len(filled) > 1 and _is_torn(filled[-1][1]):
        number, _ = filled.pop()
        content = content[: -sum(map(len, lines[number - 1 :]))]
        notice = f"The save's last line ({number}) was cut short, so that one step was dropped."
    decode = _decoder(history.header.system).decode
    try:
        for number, line in filled[1:]:  # noqa: B007 - the refusal names the line
            history.take(decode(line))
    except _DAMAGE as error:
        raise BadFile(f"{path}, line {number}: the save is damaged ({error}).") from None
    return Reading(history, len(content), content.endswith(b"\n"), notice)


class Journal:
    """Appends records. After a failed write it keeps them, and tries again with the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None
        self._lock = FileLock(f"{path}.lock", blocking=False, thread_local=False)
        self._good_bytes = 0
        self._unwritten = b""

    @classmethod
    def create(cls, path: Path, history: History) -> "Journal":
        journal = cls(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch(exist_ok=False)
        except OSError as error:
            cause = "it is already there" if os.path.lexists(path) else error.strerror
            raise BadFile(f"{path} cannot be created: {cause}.") from error
        journal._unwritten = _encoded([history.header, *history.records])
        journal._flush()
        if journal.trouble:
            journal.close()
            path.unlink()
            raise BadFile(journal.trouble)
        return journal

    @classmethod
    def open(cls, path: Path) -> tuple["Journal", Reading]:
        journal = cls(path)
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
            try:
                journal._lock.acquire()
            except Timeout:
                raise BadFile(f"{path} is already open in another copy of the game.") from None
            except OSError as error:
                journal._report(error)
        try:
            reading = read(path)
        except BadFile:
            journal.close()
            raise
        journal._good_bytes = reading.good_bytes
        journal._unwritten = b"" if reading.ends_in_newline else b"\n"
        return journal, reading

    def append(self, record: Record) -> None:
        line = _encoded([record])
        if self._good_bytes + len(self._unwritten) + len(line) > SAVE_MEGABYTES * MEGABYTE:
            raise IllegalAction(f"The save has reached its limit of {SAVE_MEGABYTES} MB.")
        self._unwritten += line
        self._flush()

    def _flush(self) -> None:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
            # Opened afresh each time, so that a save that was moved or deleted is noticed.
            with self.path.open("r+b") as file:
                if file.seek(0, os.SEEK_END) < self._good_bytes:
                    raise OSError(0, "something else has changed the file")
                file.truncate(self._good_bytes)  # drops a torn line
                file.seek(self._good_bytes)
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self._report(error)
        else:
            self._good_bytes += len(self._unwritten)
            self._unwritten, self.trouble = b"", None

    def _report(self, error: OSError) -> None:
        cause = error.strerror or "it is open in another copy of the game"
        self.trouble = f"{self.path} cannot be written: {cause}."

    def close(self) -> None:
        if self.trouble and self._unwritten:
            self._flush()
        with suppress(OSError):
            self._lock.release()
