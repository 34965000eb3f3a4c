"""Mistakes that show in one place of an adventure. Each is told as “place: cause”."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import product

from game.files.portrait_parts import portrait_mistake
from game.presentation.places import places
from game.story.adventures.format import Adventure, Choice, Ending, Result, Scene
from game.story.adventures.meters import comparison
from game.story.adventures.parties import party_mistakes, placed_heroes
from game.story.adventures.parts import Conditional, Goto, Part, routes
from game.story.adventures.paths import Facts, walk_the_story
from game.story.adventures.people import Person, Trait, belief_fact
from game.story.adventures.spelling import Mistake, unknown

BRANCHING_KEYS = (
    "start hero heroes fits npcs rest edges counters clocks add faces exchanges exchange_of"
)
MOST_NPCS = 20
MOST_METERS = 5


@dataclass(frozen=True, kw_only=True)
class Checks:
    """One game's share of the proofreading."""

    keys: str  # those that it takes and some other game does not
    given_facts: tuple[tuple[str, ...], ...] = ()  # the referee makes one of each group true
    dealt_as: str = ""  # if its scenes are dealt and do not branch: what a mistake calls the game
    top_level: Callable[["Proofreader"], Iterable[Mistake]] = lambda reader: reader.people()
    hero: Callable[[Person], Iterable[str]] = lambda hero: ()
    scene: Callable[[str, Scene], Iterable[str]] = lambda place, scene: ()
    choice: Callable[[str, Choice, "Proofreader"], Iterable[Mistake]]
    paths: Callable[[Adventure, list[Facts]], Iterable[str]] = walk_the_story


@cache
def _defaults(shape: type[Part], keys: frozenset[str]) -> list[tuple[str, object]]:
    defaults = zip(shape.__struct_fields__[::-1], shape.__struct_defaults__[::-1], strict=False)
    return [(key, usual) for key, usual in defaults if key in keys]


class Proofreader:
    def __init__(self, adventure: Adventure, checks: Checks, all_games: list[Checks]) -> None:
        self.adventure, self.checks, self.is_dealt = adventure, checks, bool(checks.dealt_as)
        self.dealt_games = " and ".join(game.dealt_as for game in all_games if game.dealt_as)
        self.foreign = frozenset(key for game in all_games for key in game.keys.split())
        self.foreign -= set(checks.keys.split())
        self.given = {fact for group in checks.given_facts for fact in group}
        self.facts = {f"has {thing}" for thing in adventure.resources}
        self.beliefs = list(dict.fromkeys(adventure.every_belief()))
        self.belief_ids = {belief.id for belief in self.beliefs if belief.id}
        self.meters = adventure.meters
        self.deeds = {tag for obsession in adventure.obsessions for tag in obsession.tags}
        self.facts |= {belief_fact(belief) for belief in self.beliefs if belief.id}
        for result in adventure.every_result():
            if result.set or result.gain:
                self.facts |= result.changed(())
        self.facts_at_the_end = self.facts | self.given
        self.destinations = {*adventure.scenes, *(() if self.is_dealt else adventure.endings)}

    def mistakes(self) -> list[Mistake]:
        """The paths are walked only once every place is sound."""
        mixes = [frozenset(facts) for facts in product(*self.checks.given_facts)]
        found = list(self.places()) or self.checks.paths(self.adventure, mixes)
        return list(dict.fromkeys(found))

    def places(self) -> Iterator[Mistake]:
        adventure = self.adventure
        yield from self.keys("top level", adventure)
        yield from _backdrop("top level", adventure.place)
        if not adventure.endings:
            yield "endings: an adventure needs at least one"
        yield from self.checks.top_level(self)
        yield from self.counters_and_clocks()
        for name, scene in adventure.scenes.items():
            yield from self.scene(f"scene “{name}”", scene)
        for name, ending in adventure.endings.items():
            place = f"ending “{name}”"
            yield from self.staging(place, ending)
            if name in adventure.scenes:
                yield f"{place}: a scene has the same id"
            if ending.when and not self.is_dealt:
                yield f"{place}: only {self.dealt_games} endings take `when`; lead here with `goto`"
            yield from self.conditions(place, [ending, *ending.asides], at_the_end=True)

    def counters_and_clocks(self) -> Iterator[Mistake]:
        adventure = self.adventure
        if len(self.meters) > MOST_METERS:
            yield f"counters and clocks: there can be {MOST_METERS} at most, taken together"
        for name, meter in self.meters.items():
            place = adventure.meter_place(name)
            if name in adventure.clocks and name in adventure.counters:
                yield f"{place}: a counter has the same id"
            if not re.fullmatch(r"[\w-]{1,40}", name):
                yield f"{place}: its id must be one word, of up to 40 letters"
            for key in ("start", "goal"):
                if getattr(meter, key) > meter.most:
                    yield f"{place}: `{key}` is more than `most`"
            yield from self.goto(place, meter.goto)

    def staging(self, place: str, part: Scene | Ending) -> Iterator[Mistake]:
        yield from _backdrop(place, part.place)
        for npc in (*part.faces, *(npc for aside in part.asides for npc in aside.faces)):
            yield from unknown(place, npc, self.adventure.npcs, "there is no npc {}")

    def keys(self, place: str, part: Part) -> Iterator[str]:
        for key, usual in _defaults(type(part), self.foreign):
            if (value := getattr(part, key)) and value != usual:
                yield f"{place}: `{key}` means nothing in a {self.adventure.system} adventure"

    def conditions(
        self, place: str, parts: Iterable[Conditional], at_the_end: bool = False
    ) -> Iterator[Mistake]:
        known = self.facts_at_the_end if at_the_end or not self.is_dealt else self.facts
        for part in parts:
            for condition in part.when:
                if (fact := condition.removeprefix("not ")) not in known:
                    yield from self.count_asked(place, fact, known)

    def count_asked(self, place: str, fact: str, flags: Collection[str]) -> Iterator[Mistake]:
        """A condition that is no flag has to be a comparison."""
        name = re.split(r" ?[<>=≥≤!]", fact)[0]
        if found := comparison(fact, self.meters):
            if not 0 < found.mark <= (most := self.meters[found.meter].most):
                verdict = "always" if found.holds(0) else "never"
                yield f"{place}: “{fact}” is {verdict} true, since it runs from 0 to {most}"
        elif name in self.meters:
            signs = f"with <, <=, > or >= and a whole number, as in “{name} >= 1”"
            yield f"{place}: “{fact}” has to compare it {signs}"
        elif name != fact:
            yield from unknown(place, name, self.meters, "there is no counter or clock {}")
        else:
            yield from unknown(place, fact, flags, "nothing makes {} true")

    def goto(self, place: str, goto: Goto) -> Iterator[Mistake]:
        if not goto or goto in self.destinations:
            return
        ways = routes(goto)
        yield from self.conditions(place, ways)
        for way in ways:
            cause = "`goto` leads to {}, which is no scene"
            yield from unknown(place, way.goto, self.destinations, cause)

    def traits(self, place: str, traits: Collection[Trait]) -> Iterator[str]:
        for text, times in Counter(trait.text.casefold() for trait in traits).items():
            if times > 1:
                yield f"{place}: “{text}” is there twice"
        for trait in traits:
            if "\n" in trait.text:
                yield f"{place}: “{trait.text.split()[0]}…” must be a single paragraph"
            yield from self.keys(f"{place}, “{trait.text}”", trait)

    def people(self) -> Iterator[Mistake]:
        adventure = self.adventure
        yield from unknown("start", adventure.start, adventure.scenes, "there is no scene {}")
        if len(adventure.npcs) > MOST_NPCS:
            yield f"npcs: there can be {MOST_NPCS} at most"
        for name, npc in adventure.npcs.items():
            yield from self.person(f"npc “{name}”", npc)
            if not 0 < len(name) <= 40:
                yield f"npc “{name}”: an id has 1 to 40 letters"
        if not adventure.ready_made:
            yield "top level: a [hero] is needed, or [[heroes]] for a party"
            return
        yield from party_mistakes(adventure)
        for place, hero in placed_heroes(adventure):
            yield from self.person(place, hero)
            yield from (each.replace("hero", place, 1) for each in self.checks.hero(hero))
            if hero.will:
                yield f"{place}: the rules set the hero's will, so leave `will` out"
        yield from self.traits("the hero's beliefs", self.beliefs)

    def person(self, place: str, person: Person) -> Iterator[str]:
        yield from self.keys(place, person)
        if mistake := portrait_mistake(person.portrait):
            yield f"{place}: {mistake[0].lower()}{mistake[1:].removesuffix('.')}"
        for traits in (person.abilities, person.passions, person.beliefs):
            yield from self.traits(place, traits)

    def scene(self, place: str, scene: Scene) -> Iterator[Mistake]:
        yield from self.keys(place, scene)
        yield from self.staging(place, scene)
        yield from self.conditions(place, [scene, *scene.asides])
        yield from self.goto(place, scene.goto)
        if scene.when and not self.is_dealt:
            advice = "put it on the route that leads here"
            yield f"{place}: only {self.dealt_games} scenes take `when`; {advice}"
        yield from self.checks.scene(place, scene)
        if scene.then is not None and scene.choices:
            yield f"{place}: `then` is for a scene without choices"
        elif scene.then is not None:
            yield from self.result(f"{place}, then", scene.ways[0].written("then"))
        for number, choice in enumerate(scene.choices, 1):
            yield from self.choice(f"{place}, choice {number}", choice)

    def choice(self, place: str, choice: Choice) -> Iterator[Mistake]:
        yield from self.keys(place, choice)
        yield from self.conditions(place, [choice, *choice.edges])
        yield from self.goto(place, choice.goto)
        yield from (f"{place}: {cause}" for cause in _misfits(choice))
        yield from self.checks.choice(place, choice, self)
        for npc in choice.opponents:
            yield from unknown(place, npc, self.adventure.npcs, "there is no npc {}")
        for outcome in choice.outcomes:
            result, at = choice.written(outcome), f"{place}, {outcome}"
            if not (result.text or choice.result(outcome).text):
                yield f"{at}: it has no text"
            yield from self.result(at, result)

    def result(self, place: str, result: Result) -> Iterator[Mistake]:
        yield from self.keys(place, result)
        yield from self.goto(place, result.goto)
        for fact in set(result.set) - {f"has {thing}" for thing in result.gain}:
            is_taken = fact in self.given or fact in self.meters or comparison(fact, self.meters)
            if is_taken or fact.startswith(("not ", "has ", "believes ")):
                yield f"{place}: “{fact}” is reserved, so it cannot be a flag"
        for fact in result.ended:
            yield from unknown(place, fact, self.facts, "nothing makes {} true")
        for name in result.add:
            yield from unknown(place, name, self.meters, "there is no counter or clock {}")


def _backdrop(place: str, key: str) -> Iterator[Mistake]:
    if key:
        yield from unknown(place, key, places(), "there is no `place` {}")


def _misfits(choice: Choice) -> Iterator[str]:
    """Keys of one choice that do not go together."""
    tests = choice.tests
    if not choice.is_rolled:
        if len(choice.outcomes) > 1 or tests or choice.lethal:
            yield "`then` is for a choice with no roll; a roll takes `success` and `failure`"
        return
    if choice.success is None or choice.failure is None:
        yield "it needs either `then`, or both `success` and `failure`"
    if len(tests) > 1:
        yield f"it cannot be both `{tests[0]}` and `{tests[1]}`"
