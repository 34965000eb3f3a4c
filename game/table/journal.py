"""A save on disk: UTF-8 JSON Lines, one writer at a time, each line synced as it is added."""

import codecs
import gc
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
from filelock import FileLock, Timeout

from game.files.errors import BadFile
from game.files.reading import MEGABYTE, cause_of, read_bytes
from game.files.writing import write_whole
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.rules.vocabulary import GM, PUBLIC
from game.table.history import History
from game.table.records import FORMAT, Act, Dice, E, Header, Note, Record, Redo, SetExtra, Undo

SAVE_MEGABYTES = 100
_HEADER_BYTES = 4096
_SUM = b',"sum":'

# What decoding a damaged line, or applying events that cannot have happened, may raise.
_DAMAGE = (
    msgspec.DecodeError,
    IllegalAction,
    ValueError,
    LookupError,
    ArithmeticError,
    TypeError,
    AttributeError,
    AssertionError,
    RecursionError,
    StopIteration,
)


class _Versioned(msgspec.Struct):
    format: int


class _SummedAct(Act[E], frozen=True, tag="act"):
    """`sum` is a CRC of the save up to that key, without line ends.

    While it holds, the rules made these events. Once it fails, they have to be tried out.
    """

    sum: int | None = None


class Reading(msgspec.Struct):
    history: History
    size: int
    good_bytes: int
    crc: int
    ends_in_newline: bool
    notice: str | None


def _encoded(records: Iterable[Header | Record], crc: int) -> tuple[bytes, int]:
    lines = []
    for record in records:
        line = msgspec.json.encode(record)
        if isinstance(record, Act):
            line = b"%b%b%d}" % (line[:-1], _SUM, crc32(line[:-1], crc))
        crc = crc32(line, crc)
        lines.append(line)
    return b"\n".join(lines) + b"\n", crc


@cache
def _decoder(system: str) -> msgspec.json.Decoder[Any]:
    act: Any = _SummedAct
    events = system_named(system).any_event
    return msgspec.json.Decoder(act[events] | Undo | Redo | Note | SetExtra | Dice)


def _begin(line: bytes) -> History:
    version = msgspec.json.decode(line, type=_Versioned).format
    if version > FORMAT:
        raise ValueError(f"it is in format {version}, and needs a newer Battle of Wills")
    if version < 1:
        raise ValueError(f"there is no format {version}")
    return History(msgspec.json.decode(line, type=Header))


def _is_torn(line: bytes, *, is_ended: bool) -> bool:
    """A write cut short leaves the start of a record, or zeros, and never whole JSON.

    A slip in a line that somebody edited is damage, since dropping it would lose a step.
    """
    try:
        msgspec.json.decode(line)
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        is_cut = not is_ended or b"\0" in line or "truncated" in str(error)
        return is_cut and line[:1] in (b"{", b"\0")
    return False


@contextmanager
def _no_garbage_collection() -> Iterator[None]:
    """Replaying keeps nearly all that it makes, so looking for garbage only slows it."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _take(history: History, record: Record | _SummedAct[Any], line: bytes, crc: int) -> bool:
    """Whether this line, and so all before it, is as the game wrote it."""
    if not isinstance(record, _SummedAct):
        history.take(record)
        return True
    history.take(Act(record.events, record.memo))
    return record.sum == crc32(line[: line.rfind(_SUM)], crc)


def _try_out(history: History) -> None:
    """Events that cannot have happened may apply well enough, and fail only when shown."""
    for viewer in (GM, PUBLIC):
        history.lines(history.steps[-1], viewer)
        history.system.view(history.state, viewer)


def read(path: Path) -> Reading:
    """Replays a save without changing or locking it."""
    content = read_bytes(path, SAVE_MEGABYTES, "a save")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    filled = [(number, bare) for number, line in enumerate(lines, 1) if (bare := line.strip())]
    if not filled:
        raise BadFile(f"{path}, line 1: the file is empty, so it is not a save.")
    number, line = filled[0]
    try:
        history = _begin(line)
    except _DAMAGE as error:
        cause = str(error).removesuffix(".")
        raise BadFile(f"{path}, line {number}: not a UTF-8 save this can open ({cause}).") from None
    good, notice = content, None
    number, last = filled[-1]
    if len(filled) > 1 and _is_torn(last, is_ended=lines[number - 1].endswith((b"\n", b"\r"))):
        filled.pop()
        good = content[: -sum(map(len, lines[number - 1 :]))]
        notice = f"The save's last line ({number}) was cut short, so that one step was dropped."
    decode, crc, is_as_written = _decoder(history.header.system).decode, crc32(line), True
    try:
        with _no_garbage_collection():
            for number, line in filled[1:]:  # noqa: B007 - the refusal names the line
                is_as_written &= _take(history, decode(line), line, crc)
                crc = crc32(line, crc)
                if not is_as_written:
                    _try_out(history)
    except _DAMAGE as error:
        is_worded = isinstance(error, msgspec.DecodeError | ValueError | IllegalAction)
        cause = str(error).removesuffix(".") if is_worded else "that cannot have happened there"
        raise BadFile(f"{path}, line {number}: the save is damaged ({cause}).") from None
    for (number, _), record in zip(filled[1:], history.records, strict=True):
        if isinstance(record, SetExtra):
            history.extra_places[record.key] = f"{path}, line {number}"
    return Reading(history, len(content), len(good), crc, good.endswith(b"\n"), notice)


def system_of(path: Path) -> str | None:
    """From the header alone, for sorting many saves quickly. None if it cannot be told."""
    with suppress(OSError, *_DAMAGE), path.open("rb") as file:
        start = file.read(_HEADER_BYTES).removeprefix(codecs.BOM_UTF8).lstrip()
        return _begin(start.splitlines()[0]).system.key
    return None


def lock_for(path: Path) -> FileLock:
    """Whoever writes, moves or deletes a save holds this."""
    return FileLock(f"{os.path.realpath(path)}.lock", blocking=False, thread_local=False)


class Journal:
    """Appends records. After a failed write it keeps them, and tries again with the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None
        self._lock = lock_for(path)
        self._good_bytes = 0
        self._most_bytes = 0  # with a torn line; a longer file is somebody else's doing
        self._unwritten = b""
        self._crc = 0

    @classmethod
    def create(cls, path: Path, history: History) -> "Journal":
        journal = cls(path)
        content, journal._crc = _encoded([history.header, *history.records], 0)
        try:
            if len(content) > SAVE_MEGABYTES * MEGABYTE:
                raise OSError(0, f"it would be over the limit of {SAVE_MEGABYTES} MB for a save")
            path.parent.mkdir(parents=True, exist_ok=True)
            journal._lock.acquire()
            if os.path.lexists(path):
                raise FileExistsError
            write_whole(path, content)
        except (OSError, ValueError) as error:
            journal.close()
            cause = "it is already there" if os.path.lexists(path) else cause_of(error)
            raise BadFile(f"{path} cannot be created: {cause}.") from error
        journal._good_bytes = journal._most_bytes = len(content)
        return journal

    @classmethod
    def open(cls, path: Path) -> tuple["Journal", Reading]:
        journal = cls(path)
        if os.path.isfile(path):  # noqa: PTH113 - Path.is_file raises for a name that is too long
            try:
                journal._lock.acquire()
                path.open("r+b").close()  # so that a read-only save warns before anyone plays
            except Timeout:
                raise BadFile(f"{path} is already open in another copy of the game.") from None
            except OSError as error:
                journal._report(error)
        try:
            reading = read(path)
        except BadFile:
            journal.close()
            raise
        journal._good_bytes, journal._most_bytes = reading.good_bytes, reading.size
        journal._crc = reading.crc
        journal._unwritten = b"" if reading.ends_in_newline else b"\n"
        return journal, reading

    def append(self, record: Record) -> None:
        line, crc = _encoded([record], self._crc)
        if self._good_bytes + len(self._unwritten) + len(line) > SAVE_MEGABYTES * MEGABYTE:
            raise IllegalAction(f"The save has reached its limit of {SAVE_MEGABYTES} MB.")
        self._unwritten += line
        self._crc = crc
        self._flush()

    def _flush(self) -> None:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
            # Opened afresh each time, so that a save that was moved or deleted is noticed.
            with self.path.open("r+b") as file:
                if not self._good_bytes <= file.seek(0, os.SEEK_END) <= self._most_bytes:
                    raise OSError(0, "something else has changed the file")
                file.truncate(self._good_bytes)  # drops a torn line
                file.seek(self._good_bytes)
                self._most_bytes = self._good_bytes + len(self._unwritten)
                file.write(self._unwritten)
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            self._report(error)
        else:
            self._good_bytes = self._most_bytes
            self._unwritten, self.trouble = b"", None

    def _report(self, error: OSError) -> None:
        is_taken = isinstance(error, Timeout)
        cause = "it is open in another copy of the game" if is_taken else cause_of(error)
        self.trouble = f"{self.path} cannot be written: {cause}."

    def catch_up(self) -> None:
        if self.trouble and self._unwritten:
            self._flush()

    def close(self) -> None:
        self.catch_up()
        with suppress(OSError):
            self._lock.release()
