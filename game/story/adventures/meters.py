"""Counters and clocks: how a condition asks about one, and what a result does to them."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.story.adventures.format import Adventure, Meter

Counts = Mapping[str, int]

_COMPARISON = re.compile(r"(.+?) ?(>=|<=|≥|≤|>|<) ?(\d{1,9})")


class Comparison(NamedTuple):
    """Every sign comes down to being at a mark or above it, or else being below it."""

    meter: str
    mark: int
    is_reached: bool

    def holds(self, count: int) -> bool:
        return (count >= self.mark) == self.is_reached


def comparison(fact: str, meters: Mapping[str, Meter]) -> Comparison | None:
    """Without such a meter, the same words are an ordinary flag."""
    if not (meters and (found := _COMPARISON.fullmatch(fact)) and found[1] in meters):
        return None
    sign = found[2].replace("≥", ">=").replace("≤", "<=")
    return Comparison(found[1], int(found[3]) + (sign in (">", "<=")), sign.startswith(">"))


def comparisons_in(conditions: Iterable[str], meters: Mapping[str, Meter]) -> dict[str, Comparison]:
    facts = (condition.removeprefix("not ") for condition in conditions) if meters else ()
    return {fact: found for fact in facts if (found := comparison(fact, meters))}


class Meters:
    """A count that is left out stands at its start."""

    def __init__(self, adventure: Adventure) -> None:
        self.all = adventure.meters
        self.asked = comparisons_in(adventure.every_condition(), self.all)

    def count(self, counts: Counts, name: str) -> int:
        return counts.get(name, self.all[name].start)

    def facts(self, counts: Counts, others: Iterable[str]) -> frozenset[str]:
        """The `others`, with each comparison that the adventure makes brought up to date."""
        asked = self.asked.items()
        true = (fact for fact, each in asked if each.holds(self.count(counts, each.meter)))
        return frozenset(others).difference(self.asked).union(true)

    def moves(self, counts: Counts, add: Counts) -> dict[str, int]:
        """How far each would really go, between empty and full. Clocks come first."""
        room = {name: self.count(counts, name) for name in self.all if name in add}
        by = {name: max(-at, min(add[name], self.all[name].most - at)) for name, at in room.items()}
        return {name: step for name, step in by.items() if step}

    def after(self, counts: Counts, add: Counts) -> dict[str, int]:
        moves = self.moves(counts, add).items()
        return {**counts, **{name: self.count(counts, name) + by for name, by in moves}}

    def filled(self, counts: Counts, add: Counts) -> tuple[str, ...]:
        after = self.after(counts, add)
        return tuple(name for name in self.moves(counts, add) if after[name] == self.all[name].most)


def span(adventure: Adventure, name: str) -> tuple[int, int]:
    """The least and most that it could come to, if every choice and route were open."""
    meter, everywhere = adventure.meters[name], list(adventure.meter_routes())
    todo = [(adventure.start, meter.start)]
    met = set(todo)
    while todo:
        place, count = todo.pop()
        for result, ways in scene.ways_out() if (scene := adventure.scenes.get(place)) else ():
            after = max(0, min(count + result.add.get(name, 0), meter.most))
            onward = {(way.goto, after) for way in (*ways, *everywhere * bool(result.add))} - met
            met |= onward
            todo += onward
    counts = [count for _, count in met]
    return min(counts), max(counts)
