"""What has been found in adventures, and how games against bots went."""

from collections import Counter, defaultdict
from typing import Literal

from msgspec import Struct

from game.files.places import records_file
from game.files.remembered import recall, remember

Outcome = Literal["won", "lost", "tied"]  # for the people


class Found(Struct, frozen=True):
    scenes: tuple[str, ...] = ()
    endings: dict[str, str] = {}

    def joined(self, later: "Found") -> "Found":
        return Found(tuple(sorted({*self.scenes, *later.scenes})), later.endings | self.endings)


class Records(Struct, frozen=True):
    adventures: dict[str, Found] = {}
    games: dict[str, dict[str, Outcome]] = {}

    def joined(self, later: "Records") -> "Records":
        """Nothing is ever taken away, and a game's first result stands."""
        adventures = self.adventures | {
            key: self.adventures.get(key, Found()).joined(found)
            for key, found in later.adventures.items()
        }
        return Records(adventures, later.games | self.games)

    def against_bots(self) -> dict[str, Counter[Outcome]]:
        counts: dict[str, Counter[Outcome]] = defaultdict(Counter)
        for game in self.games.values():
            for bot, outcome in game.items():
                counts[bot][outcome] += 1
        return dict(sorted(counts.items()))


def load_records(*, of_parties: bool = False) -> tuple[Records, str | None]:
    """A party's are kept apart from those of somebody alone."""
    file = records_file(of_parties=of_parties)
    return recall(file, Records, "adventure records", "Starting afresh")


def save_records(records: Records, *, of_parties: bool = False) -> None:
    remember(records_file(of_parties=of_parties), records, "adventure records")
