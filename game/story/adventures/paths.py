"""Walks every way through a branching story, to find dead ends and what nobody can reach."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from game.story.adventures.format import (
    Adventure,
    Choice,
    Result,
    Scene,
    belief_fact,
    holding,
    routes,
)

MOST_POSITIONS = 50_000

Facts = frozenset[str]
Position = tuple[str, Facts]


def unreached(adventure: Adventure, reached: set[str]) -> Iterator[str]:
    for word, names in (("scene", adventure.scenes), ("ending", adventure.endings)):
        yield from (
            f"{word} “{name}”: nobody can reach it" for name in names if name not in reached
        )


def _facts_after(choice: Choice, result: Result, facts: Facts) -> list[Facts]:
    """One set for each way that the player may answer an offer of beliefs."""
    found = [result.changed(facts)]
    if choice.challenge and (old := f"believes {choice.challenge.belief}") in facts:
        found.append(found[0] - {old} | {belief_fact(choice.challenge.offer)})
    if result.level_up:
        found = [each | {belief_fact(new)} for each in found for new in result.level_up.beliefs]
    return found


def _steering(adventure: Adventure) -> dict[str, set[str]]:
    """For each scene, the facts that can still change the way from there on."""
    asked: dict[str, set[str]] = defaultdict(set)
    leads: dict[str, set[str]] = defaultdict(set)
    for name, scene in adventure.scenes.items():
        for choice in scene.choices:
            gotos = [scene.goto, choice.goto, *(choice.written(o).goto for o in choice.outcomes)]
            ways = [route for goto in gotos for route in routes(goto)]
            leads[name] |= {way.goto for way in ways}
            conditions = [*choice.when, *(condition for way in ways for condition in way.when)]
            asked[name] |= {condition.removeprefix("not ") for condition in conditions}
            if choice.challenge:
                asked[name].add(f"believes {choice.challenge.belief}")
    known = -1
    while known < sum(map(len, asked.values())):
        known = sum(map(len, asked.values()))
        for name in reversed(adventure.scenes):
            asked[name].update(*(asked[later] for later in leads[name]))
    return asked


def _with(facts: Facts) -> str:
    return f" when {', '.join(f'“{fact}”' for fact in sorted(facts))}" if facts else ""


def _ways_out(scene: Scene, facts: Facts, given: list[Facts]) -> Iterator[tuple[str, str, Facts]]:
    """Each result's place, where it leads, and the facts by then."""
    for number, choice in enumerate(scene.choices, 1):
        if any(choice.holds(facts | extra) for extra in given):
            for outcome in choice.outcomes:
                result = choice.result(outcome)
                for after, extra in product(_facts_after(choice, result, facts), given):
                    yield (
                        f"choice {number}, {outcome}",
                        scene.way_on(choice, result, after | extra),
                        after,
                    )


def walk_the_story(adventure: Adventure, given: list[Facts]) -> Iterator[str]:
    """`given` is each mix of facts that the referee may supply."""
    assert adventure.hero
    steering = _steering(adventure)
    opening = {f"has {thing}" for thing in adventure.hero.resources}
    opening |= set(map(belief_fact, adventure.hero.beliefs))
    queue: list[Position] = [(adventure.start, frozenset(opening & steering[adventure.start]))]
    came_from: dict[Position, set[Position]] = {queue[0]: set()}
    faults: dict[str, str] = {}
    for position in queue:
        name, facts = position
        if len(queue) > MOST_POSITIONS:
            yield f"scene “{name}”: over {MOST_POSITIONS:,} mixes of flags steer the story"
            return
        if name in adventure.endings:
            continue
        scene, place = adventure.scenes[name], f"scene “{name}”"
        for extra in given:
            if not 2 <= (count := len(holding(scene.choices, facts | extra))) <= 4:
                faults.setdefault(place, f"it needs 2 to 4 choices but has {count}{_with(facts)}")
        for spot, way, after in _ways_out(scene, facts, given):
            if not way:
                faults.setdefault(f"{place}, {spot}", f"a dead end, with no `goto`{_with(facts)}")
                continue
            later = (way, after & steering[way])
            if later not in came_from:
                queue.append(later)
            came_from.setdefault(later, set()).add(position)
    can_end = [position for position in queue if position[0] in adventure.endings]
    stuck = set(queue) - set(can_end)
    for position in can_end:
        can_end += came_from[position] & stuck
        stuck -= came_from[position]
    for name, facts in (position for position in queue[::-1] if position in stuck):
        faults = faults or {f"scene “{name}”": f"a dead end: no ending follows{_with(facts)}"}
    yield from (f"{place}: {cause}" for place, cause in faults.items())
    yield from unreached(adventure, {name for name, _ in queue})
