"""A branching story boiled down to what steers it. A mix of facts is an int, with a bit each.

A counter or clock has a bit for each mark that it can reach.
"""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.story.adventures.format import Adventure, Choice, Result, Scene
from game.story.adventures.meters import comparison
from game.story.adventures.parts import Goto, Route, routes
from game.story.adventures.people import belief_fact

_MOST_SWEEPS = 12


class Test(NamedTuple):
    wanted: int
    barred: int

    def holds(self, facts: int) -> bool:
        return facts & self.wanted == self.wanted and not facts & self.barred


Routes = list[tuple[Test, str]]


class Track(NamedTuple):
    """A meter's bits."""

    lowest: int
    most: int
    when_full: Routes

    def at(self, count: int) -> int:
        return ((1 << max(0, min(count, self.most))) - 1) << self.lowest

    @property
    def full(self) -> int:
        return self.at(self.most)


class Exit(NamedTuple):
    """One result of a choice, with one way for the player to answer any offer of beliefs."""

    outcome: str
    needs: int
    lost: int
    gained: int
    gotos: tuple[Routes, ...]
    moves: list[tuple[Track, int]]

    def after(self, facts: int) -> int:
        for track, by in self.moves:
            facts = facts & ~track.full | track.at((facts & track.full).bit_count() + by)
        return facts & ~self.lost | self.gained

    def way_on(self, before: int, facts: int) -> str:
        filled = [
            track.when_full
            for track, _ in self.moves
            if facts & track.full == track.full != before & track.full
        ]
        for test, name in chain(*filled, *self.gotos):
            if test.holds(facts):
                return name
        return ""


class Junction(NamedTuple):
    asks: int
    choices: list[tuple[Test, list[Exit]]]
    is_asked: bool  # or else its one way through is taken


def _moved_in(scene: Scene, adventure: Adventure) -> set[str]:
    if not adventure.meters:
        return set()
    return {name for result, _ in scene.ways_out() for name in result.add}


def _routes_from(scene: Scene, adventure: Adventure) -> list[Route]:
    return [*scene.every_route(), *adventure.meter_routes(_moved_in(scene, adventure))]


def _asked_in(scene: Scene, adventure: Adventure) -> Iterator[str]:
    for part in (*scene.choices, *_routes_from(scene, adventure)):
        yield from part.when
    for name in _moved_in(scene, adventure):
        meter = adventure.meters[name]
        yield from [f"{name} >= {meter.most}"] * bool(meter.goto)
    yield from (f"believes {each.challenge.belief}" for each in scene.choices if each.challenge)


class Chart:
    def __init__(self, adventure: Adventure) -> None:
        meters = self._meters = adventure.meters
        asked = {
            name: [self._fact(each)[0] for each in _asked_in(scene, adventure)]
            for name, scene in adventure.scenes.items()
        }
        marks = [f"{name} >= {at + 1}" for name in meters for at in range(meters[name].most)]
        self._facts = list(dict.fromkeys(chain(marks, *asked.values())))
        self._bits = {fact: bit for bit, fact in enumerate(self._facts)}
        self._tracks = {
            name: Track(self._bits[f"{name} >= 1"], meter.most, self._routes(meter.goto))
            for name, meter in meters.items()
        }
        self.starts = sum(track.at(meters[name].start) for name, track in self._tracks.items())
        self.junctions = {
            name: Junction(self.mix(asked[name]), list(self._choices(scene)), bool(scene.choices))
            for name, scene in adventure.scenes.items()
        }
        self.steering = self._steering(adventure)

    def mix(self, facts: Iterable[str]) -> int:
        mix = 0
        for fact in facts:
            if fact in self._bits:
                mix |= 1 << self._bits[fact]
        return mix

    def facts_in(self, mix: int) -> Iterator[str]:
        while mix:
            bit = mix.bit_length() - 1
            mix ^= 1 << bit
            yield self._facts[bit]

    def _fact(self, condition: str) -> tuple[str, bool]:
        """The fact that it asks about, and whether it wants it true."""
        fact = condition.removeprefix("not ")
        if found := comparison(fact, self._meters):
            return f"{found.meter} >= {found.mark}", found.is_reached == (fact == condition)
        return fact, fact == condition

    def _test(self, when: tuple[str, ...]) -> Test:
        facts = list(map(self._fact, when))
        wanted = self.mix(fact for fact, is_wanted in facts if is_wanted)
        return Test(wanted, self.mix(fact for fact, is_wanted in facts if not is_wanted))

    def _with_whole_tracks(self, mix: int) -> int:
        """Any mark may be reached from any other."""
        return mix | sum(track.full for track in self._tracks.values() if mix & track.full)

    def _routes(self, goto: Goto) -> Routes:
        return [(self._test(route.when), route.goto) for route in routes(goto)]

    def _choices(self, scene: Scene) -> Iterator[tuple[Test, list[Exit]]]:
        last_resort = self._routes(scene.goto)
        for choice in scene.ways:
            usual, exits = self._routes(choice.goto), []
            for outcome in choice.outcomes:
                result = choice.result(outcome)
                gotos = (self._routes(result.goto), usual, last_resort)
                add, changes = result.add, self._changes(choice, result)
                moves = [(track, add[name]) for name, track in self._tracks.items() if name in add]
                exits += [Exit(outcome, *each, gotos, moves) for each in changes]
            yield self._test(choice.when), exits

    def _changes(self, choice: Choice, result: Result) -> list[tuple[int, int, int]]:
        lost, gained = self.mix(result.ended), self.mix(result.changed(()))
        found = [(0, lost, gained)]
        if challenge := choice.challenge:
            old = self.mix([f"believes {challenge.belief}"] * bool(challenge.belief))
            found.append((old, lost | old, gained | self.mix([belief_fact(challenge.offer)])))
        if not result.level_up:
            return found
        offers = {self.mix([belief_fact(belief)]) for belief in result.level_up.beliefs}
        return [(needs, lost, gained | new) for needs, lost, gained in found for new in offers]

    def _steering(self, adventure: Adventure) -> dict[str, int]:
        """For each place, the facts that may still change the way from there on."""
        steering = dict.fromkeys(adventure.endings, 0)
        steering |= {
            name: self._with_whole_tracks(each.asks) for name, each in self.junctions.items()
        }
        leads = [
            (name, route.goto)
            for name, scene in adventure.scenes.items()
            for route in _routes_from(scene, adventure)
        ]
        for _ in range(_MOST_SWEEPS):
            before = steering.copy()
            leads.reverse()
            for name, later in leads:
                steering[name] |= steering[later]
            if steering == before:
                return steering
        return steering | dict.fromkeys(adventure.scenes, self.mix(self._facts))
