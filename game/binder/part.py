"""What a game gives a binder. This default leaves it scenes with words, places and handouts."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec

from game.binder.format import Contents, Fields, Npc, Obstacle, Setup
from game.rules.vocabulary import Action

if TYPE_CHECKING:
    from game.story.adventures.format import Choice
    from game.story.adventures.people import Person

Look = Callable[[], Any]  # the GM's view, after the actions that have been yielded so far


class Scale(NamedTuple):
    """How a game says how hard an obstacle is."""

    label: str
    low: int
    high: int
    usual: int


class Entrance(NamedTuple):
    npc: Npc
    add: Any  # its `add` action, under an id that is free at this table


class BinderPart:
    has_npcs = False
    has_maps = False
    has_obstacles = False
    scale: Scale | None = None

    # From the table into the binder

    def npcs_in(self, view: Any) -> list[str]:
        return []

    def state_of(self, sheet: Any) -> Fields:
        return {}

    def map_in(self, view: Any, before: Fields | None, noted: str) -> Fields | None:
        """`before` is what the scene had, for a table whose rules have since put maps away.

        `noted` is the picture that an older save names outside its map.
        """
        return None

    # From the binder onto the table

    def clearing(self, view: Any) -> Iterator[Action]:
        """What has to end before a scene's NPCs can leave."""
        return iter(())

    def entering(self, look: Look, entrances: Sequence[Entrance]) -> Iterator[Action]:
        return (each.add for each in entrances)

    def setting_up(
        self, look: Look, entrances: Sequence[Entrance], battle_map: Fields | None
    ) -> Iterator[Action]:
        return self.entering(look, entrances)

    def rehearsing(self, party: Sequence[Action]) -> Iterator[Action]:
        """Readies an empty table for preparing a scene. `party` would seat the real players."""
        return iter(())

    def needed_rules(self, contents: Contents) -> dict[str, bool | int]:
        """The house rules of a game that is started from this binder."""
        return {}

    # In words and files

    def about(self, npc: Npc) -> str:
        return ""

    def with_map_picture(self, battle_map: Fields, renamed: Callable[[str], str]) -> Fields:
        return battle_map

    # From an adventure

    def npc_from(self, person: Person) -> Action:
        raise NotImplementedError

    def obstacle_from(self, choice: Choice) -> Obstacle | None:
        return Obstacle(choice.text) if self.has_obstacles and choice.is_rolled else None

    def with_fight(self, setup: Setup, choice: Choice, npc: Callable[[str], Npc]) -> Setup:
        """`npc` makes one more of an adventure's NPCs."""
        return setup


def sheet_of(add: Action) -> Fields:
    """A sheet as a binder keeps it."""
    fields: Fields = msgspec.json.decode(msgspec.json.encode(add))
    return {key: value for key, value in fields.items() if key not in ("do", "id", "npc")}
