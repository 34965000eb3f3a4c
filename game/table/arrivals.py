"""Tells a character from another that had its id, or will have, through any undo or renaming."""

from msgspec import Struct

from game.rules.vocabulary import Removed, Renamed
from game.table.history import Step


class Arrival(Struct, frozen=True):
    # The step that added it, and its name then, since copies of a save number their steps alike.
    mark: str
    names: list[str]  # every name that it has had


def arrivals(steps: list[Step]) -> dict[str, Arrival]:
    """For each character at the table."""
    here: dict[str, Arrival] = {}
    for step in steps:
        for event in step.events:
            if type(event) is Removed:
                here.pop(event.who, None)
            elif type(event) is Renamed and event.who in here:
                here[event.who].names.append(event.name)
        if len(here) < len(step.after.characters):
            for who, character in step.after.characters.items():
                here.setdefault(
                    who, Arrival(f"{step.first_order} {character.name}", [character.name])
                )
    return here
