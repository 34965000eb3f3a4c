"""What a game tells free play, beyond its decks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from game.rules.vocabulary import Action
from game.table.live import LiveTable


@dataclass(frozen=True, kw_only=True)
class FreePlayPart:
    drives_title: str = ""
    # What the player's own characters care about: passions, beliefs or Obsessions.
    drives: Callable[[LiveTable], Sequence[str]] = lambda table: ()
    world: Callable[[LiveTable], str] = lambda table: ""
    # Seats somebody from the story, by an id and a name, with a sheet made up for them.
    npc_joining: Callable[[LiveTable, str, str], Action] | None = None
    # What an NPC who owes an answer gives, from that NPC's own view.
    npc_answer: Callable[[Any, str, Random], Action] | None = None
