"""The most that play could reach, if a fact stayed possible once anything had made it true."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

from game.story.adventures.format import Adventure, Choice
from game.story.adventures.parts import Route, routes
from game.story.adventures.people import belief_fact


def may_hold(when: Collection[str], possible: Collection[str]) -> bool:
    wanted = {condition for condition in when if not condition.startswith("not ")}
    barred = {condition[4:] for condition in when if condition.startswith("not ")}
    return wanted.isdisjoint(barred) and all(fact in possible for fact in wanted)


def unreached(adventure: Adventure, reached: Collection[str]) -> Iterator[str]:
    for word, names in (("scene", adventure.scenes), ("ending", adventure.endings)):
        yield from (
            f"{word} “{name}”: nobody can reach it" for name in names if name not in reached
        )


def _made_true(choice: Choice) -> Iterator[str]:
    if choice.challenge:
        yield belief_fact(choice.challenge.offer)
    for result in map(choice.written, choice.outcomes):
        yield from result.changed(())
        yield from map(belief_fact, result.level_up.beliefs if result.level_up else ())


class Reach:
    """Each condition is looked at twice at most, in whatever order the scenes are written."""

    def __init__(self, adventure: Adventure, ways_in: Iterable[Route], facts: Iterable[str]):
        self.facts = set(facts)
        self.came_from: dict[str, set[str]] = {}  # of every scene and ending in reach
        self._scenes = adventure.scenes
        # A part, the scene that it is in, and those of its conditions that are still to be met.
        self._todo: list[tuple[Route | Choice, str, Iterator[str]]] = []
        waiting = defaultdict(list)
        self._open("", ways_in)
        while self._todo:
            part, name, conditions = entry = self._todo.pop()
            wanted = (each for each in conditions if not each.startswith("not "))
            if missing := next((fact for fact in wanted if fact not in self.facts), None):
                waiting[missing].append(entry)
            elif part.when and not may_hold(part.when, self.facts):
                continue
            elif isinstance(part, Route):
                self._enter(part.goto, name)
            else:
                self._open(name, part.every_route())
                raised = {key for each in part.outcomes for key in part.written(each).add}
                self._open(name, adventure.meter_routes(raised))
                for fact in _made_true(part):
                    self.facts.add(fact)
                    self._todo += waiting.pop(fact, ())

    def _open(self, name: str, parts: Iterable[Route | Choice]) -> None:
        self._todo += ((part, name, iter(part.when)) for part in parts)

    def _enter(self, name: str, before: str) -> None:
        if name not in self.came_from and (scene := self._scenes.get(name)):
            self._open(name, (*routes(scene.goto), *scene.ways))
        self.came_from.setdefault(name, set()).add(before)
