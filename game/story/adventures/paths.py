"""Finds a branching story's dead ends, and what nobody can reach, in time that suits its size.

Mixes of flags double with each flag, so only so many are tried in each scene. A walk that had to
leave some out still tells only what it met, and `Reach` adds what is wrong whatever the flags.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from heapq import heappop, heappush
from itertools import islice
from typing import TypeVar

from game.story.adventures.chart import Chart
from game.story.adventures.format import CHOICES_OPEN, Adventure, Scene
from game.story.adventures.meters import Meters, span
from game.story.adventures.parts import Route
from game.story.adventures.people import belief_fact
from game.story.adventures.reach import Reach, unreached

T = TypeVar("T")

MOST_MIXES = 1_000  # tried in one scene
STEPS_FOR_A_WALK = 40_000  # shared among the scenes, which each get one mix however many they are
_MOST_FOLLOWED = 8  # of the choices in a scene that has too many
_FACTS_NAMED = 8

NO_GOTO = "a dead end, with no `goto`"
NO_ENDING = "a dead end: no ending follows"

Facts = frozenset[str]
Position = tuple[str, int]


def wrong_count(choices: int) -> str:
    return f"it needs {CHOICES_OPEN[0]} to {CHOICES_OPEN[-1]} choices but has {choices}"


def _with(facts: Iterable[str]) -> str:
    named = [f"“{fact}”" for fact in sorted(islice(facts, _FACTS_NAMED + 1))]
    words = ", ".join(named[:_FACTS_NAMED]) + " and more" * (len(named) > _FACTS_NAMED)
    return words and f" when {words}"


def _cut_off(came_from: Mapping[T, set[T]], goals: Iterable[T]) -> list[T]:
    """Whatever has no way to any of the goals."""
    todo = list(goals)
    connected = set(todo)
    while todo:
        earlier = came_from.get(todo.pop(), set()) - connected
        connected |= earlier
        todo += earlier
    return [each for each in came_from if each not in connected]


class _Walk:
    def __init__(self, chart: Chart, given: list[Facts], rank: Callable[[int], int]) -> None:
        """Positions whose facts have the least `rank` go first, and then the nearest."""
        self.chart, self._rank = chart, rank
        self._given = list(dict.fromkeys(map(chart.mix, given)))
        self.came_from: dict[Position, set[Position]] = {}
        self.left_out: list[Position] = []
        self.faults: dict[str, str] = {}
        self._queue: list[tuple[int, int, Position]] = []

    def run(self, start: str, facts: Iterable[str], mixes: int) -> None:
        """A scene has as many `mixes` again for those that it can tell from all before."""
        tried: Counter[str] = Counter()
        met: set[Position] = set()
        self._arrive(start, self.chart.mix(facts) | self.chart.starts)
        while self._queue:
            name, mix = position = heappop(self._queue)[-1]
            as_seen = (name, mix & self.chart.junctions[name].asks)
            if tried[name] >= (mixes if as_seen in met else 2 * mixes):
                self.left_out.append(position)
                continue
            tried[name] += 1
            met.add(as_seen)
            self._leave(position)
        if not self.faults:
            endings = [each for each in self.came_from if each[0] not in self.chart.junctions]
            for name, mix in _cut_off(self.came_from, endings + self.left_out)[-1:]:
                self._fault(f"scene “{name}”", NO_ENDING, mix)

    def _arrive(self, name: str, facts: int) -> set[Position]:
        position = (name, facts & self.chart.steering[name])
        if position not in self.came_from and name in self.chart.junctions:
            heappush(self._queue, (self._rank(position[1]), len(self.came_from), position))
        return self.came_from.setdefault(position, set())

    def _leave(self, position: Position) -> None:
        name, facts = position
        asks, choices, is_asked = self.chart.junctions[name]
        given = dict.fromkeys(extra & asks for extra in self._given)
        followed: set[int] = set()
        for extra in given:
            offered = [at for at, (test, _) in enumerate(choices) if test.holds(facts | extra)]
            followed.update(offered)
            if is_asked and len(offered) not in CHOICES_OPEN:
                self._fault(f"scene “{name}”", wrong_count(len(offered)), facts & asks)
        if len(followed) > _MOST_FOLLOWED:
            self.left_out.append(position)
        for at in sorted(followed)[:_MOST_FOLLOWED]:
            for each in choices[at][1]:
                after = each.after(facts)
                for extra in given if facts & each.needs == each.needs else ():
                    if way := each.way_on(facts, after | extra):
                        self._arrive(way, after).add(position)
                    else:
                        place = f"scene “{name}”" + f", choice {at + 1}, {each.outcome}" * is_asked
                        self._fault(place, NO_GOTO, facts & asks)

    def _fault(self, place: str, cause: str, facts: int) -> None:
        if place not in self.faults:
            self.faults[place] = cause + _with(self.chart.facts_in(facts))


def _whatever_the_flags(place: str, scene: Scene) -> Iterator[tuple[str, str]]:
    if not scene.choices:
        yield from [(place, NO_GOTO)] * (not any(scene.every_route()))
        return
    always = [(at, choice) for at, choice in enumerate(scene.choices, 1) if not choice.when]
    if len(always) > CHOICES_OPEN[-1] or len(scene.choices) < CHOICES_OPEN[0]:
        yield place, wrong_count(len(always))
    for number, choice in always:
        for outcome in choice.outcomes:
            if not (scene.goto or choice.goto or choice.result(outcome).goto):
                yield f"{place}, choice {number}, {outcome}", NO_GOTO


def _possible_comparisons(adventure: Adventure) -> Facts:
    spans = {name: span(adventure, name) for name in adventure.meters}
    asked = Meters(adventure).asked.items()
    return frozenset(fact for fact, each in asked if any(map(each.holds, spans[each.meter])))


def walk_the_story(adventure: Adventure, given: list[Facts]) -> Iterator[str]:
    """`given` is each mix of facts that the referee may supply."""
    opening = {f"has {thing}" for thing in adventure.resources}
    beliefs = [frozenset(map(belief_fact, hero.beliefs)) for hero in adventure.ready_made]
    if adventure.hero:
        opening |= beliefs[0]
    else:  # any of them may have come, or only people's own characters
        held = (Facts(), *beliefs, Facts().union(*beliefs))
        given = [extra | each for extra in given for each in held]
    chart = Chart(adventure)
    size = sum(len(choice.outcomes) for choice in adventure.every_choice())
    size += sum(len(list(scene.every_route())) for scene in adventure.scenes.values())
    mixes = max(1, min(MOST_MIXES, STEPS_FOR_A_WALK // (size + 1)))
    faults: dict[str, str] = {}
    # A player in a hurry, and then one who tries everything.
    for rank in (lambda facts: 0, lambda facts: -facts.bit_count()):
        walk = _Walk(chart, given, rank)
        walk.run(adventure.start, opening, mixes)
        faults = walk.faults | faults
        if not walk.left_out:
            reached = {name for name, _ in walk.came_from}
            break
    else:
        possible = opening.union(*given, _possible_comparisons(adventure))
        reach = Reach(adventure, [Route(goto=adventure.start)], possible)
        reached = set(reach.came_from)
        for name, scene in adventure.scenes.items():
            for place, cause in _whatever_the_flags(f"scene “{name}”", scene):
                faults.setdefault(place, cause)
        for name in _cut_off(reach.came_from, adventure.endings)[-1:]:
            faults = faults or {f"scene “{name}”": NO_ENDING}
    yield from (f"{place}: {cause}" for place, cause in faults.items())
    yield from unreached(adventure, reached)
