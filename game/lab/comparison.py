"""Simulates several sets of house rules in another process, so that a window stays alive."""

import multiprocessing
import signal
import time
from collections.abc import Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from game.lab.figures import Report
from game.lab.simulation import Simulation
from game.lab.trial import Rules, Simulator

_SECONDS_BETWEEN_REPORTS = 0.25


def _work(
    pipe: Connection, simulator: Simulator, games: int, seed: int, sets: Sequence[Rules]
) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the window's to answer
    runs, sent = [Simulation(simulator, games, seed, rules) for rules in sets], time.monotonic()
    with suppress(BrokenPipeError):  # the window has gone
        for played in range(1, games + 1):
            for run in runs:
                run.play_one()
            if played == games or time.monotonic() - sent > _SECONDS_BETWEEN_REPORTS:
                pipe.send(tuple(run.report() for run in runs))
                sent = time.monotonic()


class Comparison:
    def __init__(self, simulator: Simulator, games: int, seed: int, sets: Sequence[Rules]) -> None:
        self.games = games
        self.reports: tuple[Report, ...] = ()  # one for each set, of the games so far
        self.is_running = True
        self.has_failed = False
        # A fork would copy the window and its threads, and Windows has none.
        spawning = multiprocessing.get_context("spawn")
        self._pipe, theirs = spawning.Pipe(duplex=False)
        self._process = spawning.Process(
            target=_work, args=(theirs, simulator, games, seed, sets), daemon=True
        )
        self._process.start()
        theirs.close()

    @property
    def played(self) -> int:
        return self.reports[0].games if self.reports else 0

    def poll(self) -> bool:
        """Whether there is news. It never waits."""
        has_news = False
        try:
            while self.is_running and self._pipe.poll():
                self.reports, has_news = self._pipe.recv(), True
                if self.played == self.games:
                    self.stop()
        except (EOFError, OSError):
            self.has_failed = has_news = True
            self.stop()
        return has_news

    def stop(self) -> None:
        if self.is_running:
            self.is_running = False
            self._process.kill()
            self._process.join()
            self._pipe.close()
