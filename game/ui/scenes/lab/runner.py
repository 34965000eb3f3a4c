"""What the pages that simulate share: how many games, the run itself, and its sentence."""

from collections.abc import Callable, Sequence

from game.lab.answers import MARGIN_MEANS
from game.lab.comparison import Comparison
from game.lab.simulation import USUAL_SEED
from game.lab.studies import Rules, Study
from game.lab.trial import Simulator
from game.ui.scenes.lab.bench import Dial
from game.ui.toolkit import Box, Command, Screen, theme

GAME_COUNTS = (20, 50, 100, 200, 500, 1_000, 2_000, 5_000, 10_000)
USUAL_GAMES = 200
_HIGHEST_SEED = 999

Wanted = tuple[Study, Sequence[Rules]]  # and the sets of rules to report in full


class Runner:
    def __init__(
        self,
        simulator: Simulator,
        emblem: str,
        wanted: Callable[[], Wanted],
        games: int = USUAL_GAMES,
    ) -> None:
        self._simulator, self._emblem, self._wanted = simulator, emblem, wanted
        counts = [f"{count:,}" for count in GAME_COUNTS]
        self._games = Dial("Games", GAME_COUNTS.index(games), 0, len(counts) - 1, counts)
        self._seed = Dial("Seed", USUAL_SEED, 0, _HIGHEST_SEED)
        self._started_with: object = None
        self.run: Comparison | None = None

    @property
    def is_running(self) -> bool:
        return bool(self.run and self.run.is_running)

    @property
    def _settings(self) -> tuple[Wanted, int, int]:
        return self._wanted(), GAME_COUNTS[self._games.value], self._seed.value

    def start(self) -> None:
        self.stop()
        (study, reported), games, seed = self._started_with = self._settings
        self.run = Comparison(self._simulator, study, games, seed, reported)

    def stop(self) -> None:
        if self.run:
            self.run.stop()

    @property
    def commands(self) -> list[Command]:
        """Space never stops a run: the first one starts by itself, just as Space is pressed."""
        return [
            Command("Simulate", self.start, "Space", "main"),
            Command("Stop", self.stop, "S", enabled=self.is_running),
        ]

    def _status(self, run: Comparison) -> str:
        if run.has_failed:
            return f"The simulation broke off after {run.played:,} games."
        if run.is_running:
            return f"Playing {run.played:,} of {run.games:,} games"
        if self._started_with != self._settings:
            return "Changed: simulate again to see it."
        return (
            f"{'Played' if run.played == run.games else 'Stopped at'} {run.played:,} games of each"
        )

    def draw_settings(self, ui: Screen, room: Box) -> Box:
        """At the foot of the room. Returns the rest of it."""
        status, room = room.cut_bottom(40, gap=8)
        track, room = room.cut_bottom(12, gap=14)
        method, room = room.cut_bottom(68, gap=8)
        size, room = room.cut_bottom(84, gap=12)
        for place, dial in zip(size.columns(2, 60), (self._games, self._seed), strict=True):
            name, control = place.cut_top(34, gap=4)
            ui.text(dial.label, name, theme.SMALL, "centre")
            ui.stepper(control, dial.label, dial.value, (dial.low, dial.high), dial.set, dial.shown)
        ui.text(self._simulator.method, method, theme.SMALL.sized(20))
        ui.panel(track, theme.PANEL_LIGHT, radius=6)
        if run := self.run:
            if run.played:
                ui.panel(track.cut_left(track.w * run.played / run.games)[0], theme.GOLD, radius=6)
            ui.text(self._status(run), status, theme.STRONG.sized(26).tinted(theme.GOLD_PALE))
        return room

    def draw_answer(self, ui: Screen, area: Box, height: float) -> Box | None:
        """Returns the room for charts, once there is something to chart."""
        if not (self.run and self.run.answer):
            ui.panel(area)
            emblem, words = area.middle(h=360).cut_top(260, gap=30)
            ui.art(self._emblem, emblem)
            waiting = "The bots are sitting down" if self.is_running else "No games yet"
            ui.text(waiting, words, theme.LEAD.tinted(theme.MUTED), "centre")
            return None
        paper, rest = area.cut_top(height, gap=20)
        ui.card(paper)
        note, words = paper.inset(28, 12).cut_bottom(28)
        ui.text(self.run.answer.sentence, words, theme.STRONG.tinted(theme.INK))
        so_far = "So far. " if self.is_running else ""
        ui.text(so_far + MARGIN_MEANS, note, theme.SMALL.sized(20).tinted(theme.INK_SOFT), "right")
        return rest
