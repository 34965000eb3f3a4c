"""A branching story boiled down to what steers it. A mix of facts is an int, with a bit each."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from game.story.adventures.format import Adventure, Choice, Goto, Result, Scene, belief_fact, routes

_MOST_SWEEPS = 12


class Test(NamedTuple):
    wanted: int
    barred: int

    def holds(self, facts: int) -> bool:
        return facts & self.wanted == self.wanted and not facts & self.barred


Routes = list[tuple[Test, str]]


class Exit(NamedTuple):
    """One result of a choice, with one way for the player to answer any offer of beliefs."""

    outcome: str
    needs: int
    lost: int
    gained: int
    gotos: tuple[Routes, ...]

    def way_on(self, facts: int) -> str:
        for test, name in chain(*self.gotos):
            if test.holds(facts):
                return name
        return ""


class Junction(NamedTuple):
    asks: int
    choices: list[tuple[Test, list[Exit]]]


def _asked_in(scene: Scene) -> Iterator[str]:
    for part in (*scene.choices, *scene.every_route()):
        yield from (condition.removeprefix("not ") for condition in part.when)
    yield from (f"believes {each.challenge.belief}" for each in scene.choices if each.challenge)


class Chart:
    def __init__(self, adventure: Adventure) -> None:
        asked = {name: list(_asked_in(scene)) for name, scene in adventure.scenes.items()}
        self._bits = {fact: bit for bit, fact in enumerate(dict.fromkeys(chain(*asked.values())))}
        self._facts = list(self._bits)
        self.junctions = {
            name: Junction(self.mix(asked[name]), list(self._choices(scene)))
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

    def _test(self, when: tuple[str, ...]) -> Test:
        barred = [condition[4:] for condition in when if condition.startswith("not ")]
        return Test(self.mix(when), self.mix(barred))

    def _routes(self, goto: Goto) -> Routes:
        return [(self._test(route.when), route.goto) for route in routes(goto)]

    def _choices(self, scene: Scene) -> Iterator[tuple[Test, list[Exit]]]:
        last_resort = self._routes(scene.goto)
        for choice in scene.choices:
            usual, exits = self._routes(choice.goto), []
            for outcome in choice.outcomes:
                result = choice.result(outcome)
                gotos = (self._routes(result.goto), usual, last_resort)
                exits += [Exit(outcome, *each, gotos) for each in self._changes(choice, result)]
            yield self._test(choice.when), exits

    def _changes(self, choice: Choice, result: Result) -> list[tuple[int, int, int]]:
        lost, gained = self.mix(result.ended), self.mix(result.changed(()))
        found = [(0, lost, gained)]
        if challenge := choice.challenge:
            old = self.mix([f"believes {challenge.belief}"])
            found.append((old, lost | old, gained | self.mix([belief_fact(challenge.offer)])))
        if not result.level_up:
            return found
        offers = {self.mix([belief_fact(belief)]) for belief in result.level_up.beliefs}
        return [(needs, lost, gained | new) for needs, lost, gained in found for new in offers]

    def _steering(self, adventure: Adventure) -> dict[str, int]:
        """For each place, the facts that may still change the way from there on."""
        steering = dict.fromkeys(adventure.endings, 0)
        steering |= {name: junction.asks for name, junction in self.junctions.items()}
        leads = [
            (name, route.goto)
            for name, scene in adventure.scenes.items()
            for route in scene.every_route()
        ]
        for _ in range(_MOST_SWEEPS):
            before = steering.copy()
            leads.reverse()
            for name, later in leads:
                steering[name] |= steering[later]
            if steering == before:
                return steering
        return steering | dict.fromkeys(adventure.scenes, self.mix(self._facts))
