"""What builds up in a branching story, and what a choice would do to it."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.story.adventures.format import Adventure, Choice, Edge, Result, Scene
from game.story.adventures.meters import Counts, Meters
from game.story.adventures.parts import first_open, routes
from game.story.pages import Hint


def _signed(words: str, by: int) -> str:
    return f"{words} {by:+}".replace(" -", " −")


def edge_hints(edges: Iterable[Edge]) -> list[Hint]:
    return [Hint(_signed(edge.why, edge.by), "good" if edge.by > 0 else "bad") for edge in edges]


def counting(edges: Sequence[Edge], effect: Callable[[int], object]) -> list[Edge]:
    """Pared, from the last, of whatever a limit in the rules leaves without `effect`."""
    total, kept = sum(edge.by for edge in edges), []
    whole = effect(total)
    for edge in reversed(edges):
        by, step = edge.by, 1 if edge.by > 0 else -1
        while by and total * step > 0 and effect(total - step) == whole:
            by, total = by - step, total - step
        kept += [replace(edge, by=by)] * bool(by)
    return kept[::-1]


def costs(result: Result, price: str = "Costs:") -> list[Hint]:
    lost = [Hint(f"{price} {thing}", "bad") for thing in result.lose + result.use]
    return lost + [Hint(f"A {result.wound} wound", "bad")] * bool(result.wound)


def _has_exit(choice: Choice) -> bool:
    return bool(choice.fight and choice.fight.squares(">"))


def _by_outcome(choice: Choice, effects: Callable[[Result], list[Hint]]) -> list[Hint]:
    """Each effect with the plain outcomes that have it. One that they all have is certain."""
    ways = {"success": "win", "failure": "lose"}
    ways |= {"escape": "exit"} if _has_exit(choice) else {"tie": "tie"} if choice.conflict else {}
    when: dict[Hint, list[str]] = defaultdict(list)
    for outcome, word in ways.items():
        for hint in effects(choice.result(outcome)):
            when[hint].append(word)
    certain = [hint for hint, words in when.items() if len(words) == len(ways)]
    return certain + [
        replace(hint, text=f"{' or '.join(words).capitalize()}: {hint.text}")
        for hint, words in when.items()
        if hint not in certain
    ]


def warnings(choice: Choice) -> list[Hint]:
    if not choice.is_rolled:
        return []
    risks = _by_outcome(choice, partial(costs, price="Costs"))
    return risks + [Hint("The exit is no win")] * _has_exit(choice)


class Standing(NamedTuple):
    facts: Collection[str]
    counts: Counts
    filled: tuple[str, ...] = ()  # by the last result


class Stakes:
    def __init__(self, adventure: Adventure) -> None:
        self._adventure, self.meters = adventure, Meters(adventure)
        self._asking = {name for name, scene in adventure.scenes.items() if scene.choices}

    def after(self, now: Standing, result: Result) -> Standing:
        counts = self.meters.after(now.counts, result.add)
        facts = self.meters.facts(counts, result.changed(now.facts))
        return Standing(facts, counts, self.meters.filled(now.counts, result.add))

    def way_on(self, now: Standing, scene: Scene, choice: Choice, result: Result) -> str:
        """A meter that has just filled has the first say."""
        gotos = [self.meters.all[name].goto for name in now.filled]
        return first_open(gotos, now.facts) or scene.way_on(choice, result, now.facts)

    def can_end(self, now: Standing, scene: Scene, choice: Choice) -> bool:
        """Whether some result of it leads to an ending with nothing more to choose."""
        raised = {name for each in choice.outcomes for name in choice.written(each).add}
        ways = (*routes(scene.goto), *choice.every_route(), *self._adventure.meter_routes(raised))
        if all(way.goto in self._asking for way in ways):
            return False  # as in most scenes, and far quicker
        results = map(choice.result, choice.outcomes)
        return any(self._ends(now, scene, choice, result) for result in results)

    def _ends(self, now: Standing, scene: Scene, choice: Choice, result: Result) -> bool:
        for _ in self._adventure.scenes:
            now = self.after(now, result)
            way = self.way_on(now, scene, choice, result)
            if way in self._asking or way not in self._adventure.scenes:
                return way in self._adventure.endings
            scene = self._adventure.scenes[way]
            (choice,) = scene.ways
            result = choice.result("then")
        return False

    def changes(self, counts: Counts, result: Result) -> list[Hint]:
        """It is good when a counter goes up, or a clock goes back."""
        return [
            Hint(
                _signed(self.meters.all[name].name, by),
                "good" if (by > 0) != (name in self._adventure.clocks) else "bad",
            )
            for name, by in self.meters.moves(counts, result.add).items()
        ]

    def standings(self, counts: Counts, result: Result) -> list[str]:
        """Each change, and where it leaves its meter."""
        after, meters = self.meters.after(counts, result.add), self.meters.all
        return [
            f"{_signed(meters[name].name, by)}, now {after[name]} of {meters[name].most}."
            for name, by in self.meters.moves(counts, result.add).items()
        ]

    def hints(self, counts: Counts, choice: Choice) -> list[Hint]:
        """What it would move."""
        if not choice.is_rolled:
            return [*self._earned(choice), *self.changes(counts, choice.result("then"))]
        return _by_outcome(choice, partial(self.changes, counts))

    def _earned(self, choice: Choice) -> list[Hint]:
        """Why something is there for the taking."""
        asked = (self.meters.asked.get(condition) for condition in choice.when)
        return [
            Hint(f"Earned: {self.meters.all[each.meter].name} at {each.mark}")
            for each in asked
            if each and each.is_reached and each.meter in self._adventure.counters
        ]

    def in_play(self, counts: Counts, scene: Scene) -> dict[str, int]:
        """A meter is shown from the first scene that can move it."""
        moved = {name for result, _ in scene.ways_out() for name in result.add}
        shown = (name for name in self.meters.all if name in counts or name in moved)
        return {name: self.meters.count(counts, name) for name in shown}
