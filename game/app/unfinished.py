"""Finds the run of an adventure that was left in the middle."""

from collections.abc import Sequence
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.app.adventures import save_name
from game.app.library.opening import checked
from game.files.errors import BadFile
from game.files.recent import saves_newest_first
from game.story.adventures.format import Adventure
from game.systems.solo import resume
from game.table.live import LiveTable

_MOST_READ = 4  # of one adventure's saves, newest first


class Run(NamedTuple):
    save: Path
    scene: int


def _unfinished(saves: Sequence[Path], title: str, *, is_hosted: bool) -> Run | None:
    """Only the latest run counts: an older one has been given up."""
    for save in saves:
        with suppress(BadFile):
            table = checked(LiveTable.copy_of(save))
            if table.mode != "adventure":
                continue
            referee = resume(table)
            scenes, is_ours = referee.page.scenes, referee.party.is_hosted == is_hosted
            if scenes and is_ours and referee.adventure.title == title:
                return None if referee.ending else Run(save, scenes)
    return None


class Unfinished:
    """Saves are read off the window's thread, and only those named after an adventure on show."""

    def __init__(self, reader: Executor, *, is_hosted: bool) -> None:
        self._reader, self._is_hosted = reader, is_hosted
        self._saves = saves_newest_first()
        self._known: dict[str, Run | None] = {}
        self.reading: dict[str, Future[Run | None]] = {}

    def of(self, adventure: Adventure) -> Run | None:
        title = adventure.title
        if title not in self._known:
            self._known[title], name = None, save_name(adventure)
            if saves := [save for save in self._saves if save.stem.startswith(name)][:_MOST_READ]:
                read = self._reader.submit(_unfinished, saves, title, is_hosted=self._is_hosted)
                self.reading[title] = read
        return self._known[title]

    def advance(self) -> bool:
        """Whether there is something new to draw."""
        done = [title for title, read in self.reading.items() if read.done()]
        self._known |= {title: self.reading.pop(title).result() for title in done}
        return bool(done)
