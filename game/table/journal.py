"""A save on disk: UTF-8 JSON Lines, one writer at a time, each line synced as it is added."""

import codecs
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import msgspec
from filelock import FileLock, Timeout

from game.files.appending import ChangedElsewhere, GrowingFile
from game.files.errors import BadFile
from game.files.names import require_possible
from game.files.places import unused_path
from game.files.reading import MEGABYTE, cause_of, no_garbage_collection, read_bytes
from game.files.recent import note_played
from game.files.writing import write_whole
from game.rules.errors import IllegalAction
from game.rules.registry import system_named
from game.rules.vocabulary import GM, PUBLIC
from game.table.history import History
from game.table.pictures import copy_pictures
from game.table.records import FORMAT, Act, Dice, E, Header, Note, Record, Redo, SetExtra, Undo

SAVE_MEGABYTES = 100
_HEADER_BYTES = 4096
_SUM = b',"sum":'
_ACT_START = b'{"line":"act",'
_SUM_END = re.compile(rb',"sum":(\d{1,10})\}')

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
    sum: int | None = None  # a CRC of the save up to this key, without line ends


class _Sums(msgspec.Struct):
    """A sum that holds vouches for every line up to its own: the game wrote or accepted them."""

    crc: int
    vouched: int = 0  # the last line whose sum holds
    failed: int | None = None  # the first after it whose sum does not


class Reading(msgspec.Struct):
    history: History
    good: bytes
    torn: bytes
    crc: int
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


def _sums(lines: list[tuple[int, bytes]]) -> _Sums:
    """The last sum usually holds, which spares looking at the others."""
    last = next((at for at in reversed(range(len(lines))) if _SUM in lines[at][1]), 0)
    sums = _sums_after(crc32(b"".join(line for _, line in lines[:last])), lines[last:])
    return sums if sums.vouched else _sums_after(0, lines)


def _sums_after(crc: int, lines: list[tuple[int, bytes]]) -> _Sums:
    """A line that an editor has laid out afresh has a sum that neither holds nor fails."""
    sums = _Sums(crc)
    for number, line in lines:
        if line.startswith(_ACT_START) and (end := _SUM_END.fullmatch(line, line.rfind(_SUM))):
            if int(end[1]) == crc32(line[: end.start()], sums.crc):
                sums.vouched, sums.failed = number, None
            else:
                sums.failed = sums.failed or number
        sums.crc = crc32(line, sums.crc)
    return sums


def _try_out(history: History) -> None:
    """Events that cannot have happened may apply well enough, and fail only when shown."""
    for viewer in (GM, PUBLIC):
        history.lines(history.steps[-1], viewer)
        history.system.view(history.state, viewer)


def _replayed(path: Path, lines: list[tuple[int, bytes]], sums: _Sums) -> History:
    number, line = lines[0]
    try:
        history, is_edited = _begin(line), False
        decode = _decoder(history.header.system).decode
        with no_garbage_collection():
            for number, line in lines[1:]:
                record = decode(line)
                if isinstance(record, _SummedAct):
                    record, is_edited = Act(record.events, record.memo), number > sums.vouched
                history.take(record)
                if is_edited:
                    _try_out(history)
    except Exception as error:
        if number <= sums.vouched:
            # Only the kind of error, since its message could quote a secret.
            raise BadFile(
                f"{path}, line {number}: the save is sound, but this version cannot replay it "
                f"({type(error).__name__}). It needs a newer Battle of Wills, or has met a bug."
            ) from error
        if not isinstance(error, _DAMAGE):
            raise
        cause = _damage(error, is_header=number == lines[0][0])
        if sums.failed and sums.failed < number:
            cause += f" The first sum that fails is on line {sums.failed}."
        raise BadFile(f"{path}, line {number}: {cause}") from None
    return history


def _damage(error: Exception, *, is_header: bool) -> str:
    cause = str(error).removesuffix(".")
    if is_header:
        return f"not a UTF-8 save this can open ({cause})."
    is_worded = isinstance(error, msgspec.DecodeError | ValueError | IllegalAction)
    return f"the save is damaged ({cause if is_worded else 'that cannot have happened there'})."


def read(path: Path) -> Reading:
    """Replays a save without changing or locking it."""
    content = read_bytes(path, SAVE_MEGABYTES, "a save")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    filled = [(number, bare) for number, line in enumerate(lines, 1) if (bare := line.strip())]
    if not filled:
        raise BadFile(f"{path}, line 1: the file is empty, so it is not a save.")
    torn, notices = b"", []
    number, last = filled[-1]
    if len(filled) > 1 and _is_torn(last, is_ended=lines[number - 1].endswith((b"\n", b"\r"))):
        filled.pop()
        torn = b"".join(lines[number - 1 :])
        notices.append(
            f"The save's last line ({number}) was cut short, so that one step was dropped."
        )
    sums = _sums(filled)
    if sums.failed:
        notices.append(
            f"The save was changed outside the game: the sum on line {sums.failed} fails. "
            "A step there or just before may be missing, doubled or altered."
        )
    history = _replayed(path, filled, sums)
    for (number, _), record in zip(filled[1:], history.records, strict=True):
        if isinstance(record, SetExtra):
            history.extra_places[record.key] = f"{path}, line {number}"
    return Reading(history, content.removesuffix(torn), torn, sums.crc, " ".join(notices) or None)


def system_of(path: Path) -> str | None:
    """From the header alone, for sorting many saves quickly. None if it cannot be told."""
    with suppress(OSError, *_DAMAGE), path.open("rb") as file:
        start = file.read(_HEADER_BYTES).removeprefix(codecs.BOM_UTF8).lstrip()
        return _begin(start.splitlines()[0]).system.key
    return None


def begins_with(path: Path, extra: str) -> bool:
    """Whether the first record keeps a value under this key. As quick as `system_of`."""
    with suppress(OSError, IndexError, *_DAMAGE), path.open("rb") as file:
        first = file.read(_HEADER_BYTES).splitlines()[1]
        return msgspec.json.decode(first, type=SetExtra).key == extra
    return False


def lock_for(path: Path) -> FileLock:
    """Whoever writes, moves or deletes a save holds this."""
    return FileLock(f"{os.path.realpath(path)}.lock", blocking=False, thread_local=False)


class Journal:
    """Appends records. After a failed write it keeps them, and tries again with the next."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble: str | None = None
        self._lock = lock_for(path)
        self._file = GrowingFile(path)
        self._spare: GrowingFile | None = None  # this game, once the save is somebody else's
        self._was_played = False
        self._crc = 0

    @classmethod
    def create(cls, path: Path, history: History) -> "Journal":
        require_possible(path)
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
        journal._file = GrowingFile(path, content)
        note_played(path)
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
        journal._file, journal._crc = GrowingFile(path, reading.good, reading.torn), reading.crc
        if not reading.good.endswith(b"\n"):
            journal._file.content += b"\n"
        return journal, reading

    def append(self, record: Record) -> None:
        line, crc = _encoded([record], self._crc)
        if len(self._file.content) + len(line) > SAVE_MEGABYTES * MEGABYTE:
            raise IllegalAction(f"The save has reached its limit of {SAVE_MEGABYTES} MB.")
        self._file.content += line
        self._crc = crc
        self._flush()

    def _flush(self) -> None:
        try:
            if not self._lock.is_locked:
                self._lock.acquire()
            self._file.catch_up()
        except ChangedElsewhere as error:
            self._report(error)
            with suppress(OSError, BadFile):
                copy = self._keep_aside().stem
                self.trouble = f"Your steps go to a copy, “{copy}”, since {self.trouble}"
        except OSError as error:
            self._report(error)
        else:
            self.trouble = None
            if not self._was_played:
                self._was_played = True
                note_played(self.path)

    def _keep_aside(self) -> Path:
        """What the save held is now only in memory, so it cannot wait for somebody to save it."""
        content = self._file.content
        if self._spare is None:
            path = unused_path(self.path.parent, f"{self.path.stem} (this computer)")
            write_whole(path, bytes(content))
            self._spare = GrowingFile(path, bytes(content))
            note_played(path)
            copy_pictures(self.path, path)
        self._spare.content += content[len(self._spare.content) :]
        self._spare.catch_up()
        return self._spare.path

    def _report(self, error: OSError) -> None:
        is_taken = isinstance(error, Timeout)
        cause = "it is open in another copy of the game" if is_taken else cause_of(error)
        self.trouble = f"{self.path} cannot be written: {cause}."

    def catch_up(self) -> None:
        """Also finds a save that was replaced after its last step."""
        is_owing = self.trouble and self._file.is_behind
        if is_owing or (self._was_played and self._file.is_overwritten()):
            self._flush()

    def close(self) -> None:
        self.catch_up()
        self._was_played = False
        if self._spare:
            with suppress(BadFile):
                copy_pictures(self.path, self._spare.path)
        with suppress(OSError):
            self._lock.release()
