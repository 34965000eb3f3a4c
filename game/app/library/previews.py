"""What a list may say about a save or roster. Only the public view goes into one."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from threading import Thread

from game.app.library.opening import checked
from game.binder.preparation import is_preparation
from game.binder.store import INDEX, Index
from game.files.errors import BadFile
from game.files.places import SAVE_SUFFIX
from game.rules.vocabulary import PUBLIC, Line, View
from game.story.party import is_hosted
from game.table.journal import system_of
from game.table.live import TITLE, LiveTable
from game.table.roster import roster_in

_QUICK_BYTES = 30_000  # a file this small is read within a frame
_LINES = 4
_KINDS = {"group": "", "adventure": "Solo", "free_play": "Free play"}


@dataclass(frozen=True)
class Preview:
    """With neither a view nor trouble, the file is still being read."""

    path: Path
    changed: datetime | None = None
    system: str | None = None
    kind: str = ""
    view: View | None = None
    scene: str = ""
    lines: tuple[Line, ...] = ()
    trouble: str = ""
    scenes: int | None = None  # of a binder that is being prepared


def _filled(blank: Preview, *, as_party: bool) -> Preview:
    try:
        if as_party:
            roster = roster_in(blank.path)
            view = roster.rehearsed(roster.house_rules).seen_by(PUBLIC, View)
            kind = "Earlier game" if blank.path.suffix.lower() == SAVE_SUFFIX else "Roster"
            return replace(blank, system=view.system, kind=kind, view=view)
        table = checked(LiveTable.copy_of(blank.path))
        kind = "The game is the GM" if is_hosted(table) else _KINDS[table.mode]
    except BadFile as error:
        cause = str(error).removeprefix(str(blank.path)).lstrip(",: ")
        is_clause = cause.startswith(("is ", "cannot "))
        return replace(blank, trouble=f"It {cause}" if is_clause else cause[0].upper() + cause[1:])
    index = table.extra(INDEX) or Index() if is_preparation(table) else None
    return replace(
        blank,
        system=table.system.key,
        kind="Binder" if index else kind,
        scenes=len(index.order) if index else None,
        view=table.seen_by(PUBLIC, View),
        scene=table.latest_note(TITLE),
        lines=tuple(table.lines(PUBLIC, _LINES)),
    )


class Previews:
    """Reads only what is asked for. Long games are read one at a time, off the window's thread."""

    def __init__(self, *, of_parties: bool = False) -> None:
        self._fill = partial(_filled, as_party=of_parties)
        self._known: dict[Path, Preview] = {}
        self._wanted: list[Preview] = []
        self._reader: Thread | None = None
        self._finished: list[Preview] = []

    def of(self, path: Path) -> Preview:
        if path not in self._known:
            try:
                facts = path.stat()
                size, blank = facts.st_size, Preview(path, datetime.fromtimestamp(facts.st_mtime))
            except (OSError, ValueError, OverflowError):
                size, blank = 0, Preview(path)
            is_quick = size <= _QUICK_BYTES
            self._known[path] = (
                self._fill(blank) if is_quick else replace(blank, system=system_of(path))
            )
        preview = self._known[path]
        if not (preview.view or preview.trouble):
            self._wanted.append(preview)
        return preview

    def begin_frame(self) -> None:
        """Rows that have scrolled out of view are no longer waited for."""
        self._wanted.clear()

    def keep_only(self, paths: list[Path]) -> None:
        self._known = {path: self._known[path] for path in paths if path in self._known}

    def advance(self) -> bool:
        """Whether there is something new to draw."""
        if self._reader and self._reader.is_alive():
            return False
        if self._finished:
            preview = self._finished.pop()
            if preview.path in self._known:
                self._known[preview.path] = preview
            self._wanted.clear()
            return True
        if self._wanted:
            blank = self._wanted[0]
            self._reader = Thread(
                target=lambda: self._finished.append(self._fill(blank)), daemon=True
            )
            self._reader.start()
        return False


def when(changed: datetime | None, now: datetime) -> str:
    if changed is None:
        return ""
    days = (now.date() - changed.date()).days
    if days in (0, 1):
        return f"{'Yesterday' if days else 'Today'}, {changed:%H:%M}"
    return f"{changed.day} {changed:%b %Y}"
