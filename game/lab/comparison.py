"""Plays a study in another process, so that a window stays alive."""

import multiprocessing
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from game.lab.answers import Answer
from game.lab.figures import Report
from game.lab.inquiry import Inquiry
from game.lab.studies import Rules, Study
from game.lab.trial import Simulator

_SECONDS_BETWEEN_REPORTS = 0.25


def _work(
    pipe: Connection,
    simulator: Simulator,
    study: Study,
    games: int,
    seed: int,
    reported: Sequence[Rules],
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    inquiry, sent = Inquiry(simulator, study, games, seed, reported), time.monotonic()
    with suppress(BrokenPipeError):  # the window has gone
        for played in range(1, games + 1):
            inquiry.play_one()
            if played == games or time.monotonic() - sent > _SECONDS_BETWEEN_REPORTS:
                pipe.send((played, inquiry.answer(), inquiry.reports()))
                sent = time.monotonic()


class Comparison:
    def __init__(
        self, simulator: Simulator, study: Study, games: int, seed: int, reported: Sequence[Rules]
    ) -> None:
        self.study, self.games, self.played = study, games, 0
        self.answer: Answer | None = None
        self.reports: tuple[Report, ...] = ()  # one for each reported set, of the games so far
        self.is_running = True
        self.has_failed = False
        # A fork would copy the window and its threads, and Windows has none.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe(duplex=False)
        self._process = spawning.Process(
            target=_work, args=(theirs, simulator, study, games, seed, reported), daemon=True
        )
        self._process.start()
        theirs.close()

    def poll(self) -> bool:
        """Whether there is news. It never waits."""
        has_news, has_ended = False, self.is_running and not self._process.is_alive()
        try:
            while self.is_running and self._pipe.poll():
                self.played, self.answer, self.reports = self._pipe.recv()
                has_news = True
                if self.played == self.games:
                    self.stop()
        except (EOFError, OSError):
            has_ended = True
        # On Windows, the pipe stays open if the process dies before it has taken its end.
        if has_ended and self.is_running:
            self.has_failed = has_news = True
            self.stop()
        return has_news

    def stop(self) -> None:
        if self.is_running:
            self.is_running = False
            self._process.kill()
            self._process.join()
            self._pipe.close()
