"""What a game gives in order to have adventures."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.files.places import asset
from game.files.reading import load_own_toml
from game.files.records import Outcome
from game.story.adventures.format import Adventure
from game.story.adventures.mistakes import Checks
from game.story.company import Hosting
from game.story.pages import RuleNote
from game.story.party import Difficulty
from game.story.referee import Referee
from game.table.live import LiveTable


@dataclass(frozen=True)
class Bots:
    label: str
    counts: range
    usual: int
    seat: Callable[[LiveTable, int], None]
    seated: Callable[[LiveTable], int]
    # How the people did against each, by its name, once everybody knows.
    outcomes: Callable[[Referee[Any, Any]], dict[str, Outcome]] = lambda referee: {}

    def fewest_beside(self, people: int) -> int:
        """They make up the numbers, so a party needs fewer."""
        return max(0, self.counts[0] + 1 - people)

    def usual_beside(self, people: int) -> int:
        return max(0, self.usual + 1 - people)


@dataclass(frozen=True, kw_only=True)
class AdventurePart:
    referee: Callable[[LiveTable, Adventure], Referee[Any, Any]]
    checks: Checks
    notes_file: str  # in assets/content/notes
    needed_rules: Callable[[Adventure], dict[str, bool | int]] = lambda adventure: {}
    # Adds what a pack may leave out, so that a save holds everything its game needs.
    filled_in: Callable[[Adventure], Adventure] = lambda adventure: adventure
    also_holds: Callable[[Adventure], list[str]] = lambda adventure: []  # for `wills check`
    bots: Bots | None = None
    hosting: Hosting | None = None
    # What `wills playtest` prints for a game with its own strategies, given a seed for each game.
    playtest: Callable[[Adventure, range, Difficulty], dict[str, Any]] | None = None

    @cached_property
    def notes(self) -> dict[str, RuleNote]:
        return load_own_toml(asset("content", "notes", self.notes_file), dict[str, RuleNote])
