"""An adventure as typed records. docs/packs.md describes every field for writers."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.presentation.places import Backdrop, story_backdrop

Name = Annotated[str, Meta(min_length=1, max_length=60)]
Phrase = Annotated[str, Meta(min_length=1, max_length=120)]
Prose = Annotated[str, Meta(max_length=700)]
Words = tuple[Annotated[str, Meta(min_length=1, max_length=80)], ...]
Approach = Literal["violence", "persuasion"]
Mood = Literal["triumph", "bittersweet", "defeat"]
Wound = Literal["light", "medium", "heavy"]
Scenery = Literal["hills", "city", "river", "planet", "manor"]
# The keys that take one of a few words.
FIXED_WORDS = {"mood": Mood, "wound": Wound, "scenery": Scenery, "approach": Approach}

FAILURES = ("epic_fail", "failure", "mitigated_failure")
SUCCESSES = ("complication", "success", "benefit", "critical")
OUTCOMES = ("then", *FAILURES, *SUCCESSES, "tie", "escape")
CHOICES_OPEN = range(2, 5)  # in a scene that has any
MOST_FACES = 3
Faces = Annotated[tuple[str, ...], Meta(max_length=MOST_FACES)]


class Part(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class Conditional(Part, frozen=True, kw_only=True):
    when: Words = ()

    def holds(self, facts: Collection[str]) -> bool:
        return all(
            condition[4:] not in facts if condition.startswith("not ") else condition in facts
            for condition in self.when
        )


C = TypeVar("C", bound=Conditional)


def holding(parts: tuple[C, ...], facts: Collection[str]) -> list[C]:
    return [part for part in parts if part.holds(facts)]


class Aside(Conditional, frozen=True, kw_only=True):
    text: Prose
    faces: Faces = ()


class Route(Conditional, frozen=True, kw_only=True):
    goto: str


class Edge(Conditional, frozen=True, kw_only=True):
    by: Annotated[int, Meta(ge=-2, le=2)]
    why: Name


Goto = str | tuple[Route, ...]


class Meter(Part, frozen=True, kw_only=True):
    """A counter, which the hero wants full, or a clock, which the hero does not."""

    name: Annotated[str, Meta(min_length=1, max_length=24)]
    most: Annotated[int, Meta(ge=1, le=12)]
    start: Annotated[int, Meta(ge=0, le=12)] = 0
    goal: Annotated[int, Meta(ge=0, le=12)] = 0  # a mark on screen, for the player to aim at
    goto: Goto = ""


class Trait(Part, frozen=True, kw_only=True):
    """A Skill, ability, passion, belief or Obsession."""

    text: Phrase
    tags: Words = ()
    id: str = ""
    against: Words = ()
    talent: bool = False
    general: bool = False
    value: Annotated[int, Meta(ge=1, le=3)] = 1

    def fits(self, tags: Collection[str]) -> bool:
        return any(tag in tags for tag in self.tags)


Traits = Annotated[tuple[Trait, ...], Meta(max_length=6)]


class Person(Part, frozen=True, kw_only=True):
    name: Name
    about: Prose = ""
    will: Annotated[int, Meta(ge=1, le=30)] | None = None
    abilities: Traits = ()
    passions: Traits = ()
    beliefs: Traits = ()
    resources: tuple[Name, ...] = ()
    approach: Approach | None = None
    taunts: tuple[Phrase, ...] = ()
    portrait: Annotated[str, Meta(max_length=500)] = ""


class LevelUp(Part, frozen=True, kw_only=True):
    will: Annotated[int, Meta(ge=0, le=5)] = 1
    beliefs: Annotated[tuple[Trait, ...], Meta(min_length=1, max_length=4)]


class Result(Part, frozen=True, kw_only=True):
    text: Prose = ""
    goto: Goto = ""
    set: Words = ()
    clear: Words = ()
    gain: tuple[Name, ...] = ()
    lose: tuple[Name, ...] = ()
    use: tuple[Name, ...] = ()
    rest: bool = False
    wound: Wound | None = None
    level_up: LevelUp | None = None
    hurt: bool = False
    deeds: Words = ()
    add: dict[str, Annotated[int, Meta(ge=-12, le=12)]] = {}

    def on_top_of(self, base: "Result") -> "Result":
        if self == base:
            return self
        added = {
            key: tuple(dict.fromkeys(getattr(base, key) + getattr(self, key)))
            for key in ("set", "clear", "gain", "lose", "use", "deeds")
        }
        replaced = {
            key: getattr(self, key) or getattr(base, key)
            for key in ("text", "goto", "rest", "wound", "level_up", "hurt")
        }
        return replace(self, **added, **replaced, add=base.add | self.add)

    @property
    def ended(self) -> list[str]:
        """The facts that it makes false."""
        return [*self.clear, *[f"has {thing}" for thing in self.lose + self.use]]

    def changed(self, facts: Collection[str]) -> frozenset[str]:
        kept = frozenset(facts).difference(self.ended) if facts else frozenset()
        return kept.union(self.set, [f"has {thing}" for thing in self.gain])


Told = Prose | Result | None


class Fight(Part, frozen=True, kw_only=True):
    map: str
    foes: dict[str, str]

    @property
    def rows(self) -> list[str]:
        return self.map.split()

    def squares(self, marks: Collection[str]) -> list[tuple[int, int]]:
        return [
            (x, y) for y, row in enumerate(self.rows) for x, at in enumerate(row) if at in marks
        ]


class Challenge(Part, frozen=True, kw_only=True):
    belief: str
    offer: Trait
    text: Prose = ""


class Choice(Conditional, frozen=True, kw_only=True):
    text: Phrase
    tags: Words = ()
    goto: Goto = ""
    edges: tuple[Edge, ...] = ()
    deeds: Words = ()
    lethal: bool = False
    dull: bool = False
    obstacle: Annotated[int, Meta(ge=1, le=10)] | None = None
    conflict: str = ""
    approach: Approach | None = None
    contest: str = ""
    challenge: Challenge | None = None
    fight: Fight | None = None
    then: Told = None
    epic_fail: Told = None
    failure: Told = None
    mitigated_failure: Told = None
    complication: Told = None
    success: Told = None
    benefit: Told = None
    critical: Told = None
    tie: Told = None
    escape: Told = None

    @property
    def is_rolled(self) -> bool:
        return self.then is None

    @property
    def outcomes(self) -> list[str]:
        return [outcome for outcome in OUTCOMES if getattr(self, outcome) is not None]

    @property
    def tests(self) -> list[str]:
        keys = ("obstacle", "conflict", "contest", "challenge", "fight")
        return [key for key in keys if getattr(self, key)]

    @property
    def opponents(self) -> list[str]:
        foes = self.fight.foes.values() if self.fight else ()
        return list(filter(None, (self.conflict, self.contest, *foes)))

    def edge(self, facts: Collection[str]) -> int:
        return sum(edge.by for edge in holding(self.edges, facts))

    def written(self, outcome: str) -> Result:
        told: Told = getattr(self, outcome)
        return told if isinstance(told, Result) else Result(text=told or "")

    def every_route(self) -> Iterator[Route]:
        yield from routes(self.goto)
        for outcome in self.outcomes:
            yield from routes(self.written(outcome).goto)

    def result(self, outcome: str) -> Result:
        """The finer outcomes add to plain success or failure; a tie stands alone if written."""
        if outcome in SUCCESSES:
            return self.written(outcome).on_top_of(self.written("success"))
        if outcome in FAILURES:
            return self.written(outcome).on_top_of(self.written("failure"))
        return self.written(outcome if getattr(self, outcome) is not None else "failure")


class Exchange(Part, frozen=True, kw_only=True):
    title: Name | None = None
    text: Prose
    choices: tuple[Choice, ...]
    asides: tuple[Aside, ...] = ()


class Scene(Conditional, frozen=True, kw_only=True):
    title: Name
    text: Prose
    choices: tuple[Choice, ...] = ()
    asides: tuple[Aside, ...] = ()
    goto: Goto = ""
    drawn: bool = True
    place: str = ""
    faces: Faces = ()
    then: Told = None  # what happens in a scene without choices
    exchanges: Annotated[tuple[Exchange, ...], Meta(max_length=8)] = ()  # only until it is read
    exchange_of: tuple[int, int] | None = None  # from then on: which this is, and of how many

    @property
    def ways(self) -> tuple[Choice, ...]:
        """A scene without choices has one way through, which is taken unasked."""
        return self.choices or (Choice(text=self.title, then=self.then or ""),)

    def ways_out(self) -> Iterator[tuple[Result, tuple[Route, ...]]]:
        """Each result, and every route that may follow it."""
        for choice in self.ways:
            for result in map(choice.result, choice.outcomes):
                gotos = (result.goto, choice.goto, self.goto)
                yield result, tuple(route for goto in gotos for route in routes(goto))

    def every_route(self) -> Iterator[Route]:
        yield from routes(self.goto)
        for choice in self.ways:
            yield from choice.every_route()

    def way_on(self, choice: Choice, result: Result, facts: Collection[str]) -> str:
        """The id of what comes next, or nothing if no route is open."""
        return first_open((result.goto, choice.goto, self.goto), facts)


class Ending(Conditional, frozen=True, kw_only=True):
    title: Name
    text: Prose
    asides: tuple[Aside, ...] = ()
    mood: Mood = "bittersweet"
    place: str = ""
    faces: Faces = ()


class Adventure(Part, frozen=True, kw_only=True):
    system: str
    title: Name
    blurb: Annotated[str, Meta(max_length=240)] = ""
    opening: Prose = ""
    scenery: Scenery = "hills"
    place: str = ""
    start: str = ""
    length: Annotated[int, Meta(ge=3, le=40)] = 16
    hero: Person | None = None
    npcs: dict[str, Person] = {}
    obsessions: tuple[Trait, ...] = ()
    skills: tuple[Trait, ...] = ()
    scenes: dict[str, Scene]
    endings: dict[str, Ending]
    counters: dict[str, Meter] = {}
    clocks: dict[str, Meter] = {}

    @property
    def meters(self) -> dict[str, Meter]:
        return self.clocks | self.counters

    def meter_place(self, name: str) -> str:
        return f"{'clock' if name in self.clocks else 'counter'} “{name}”"

    def meter_routes(self, names: Collection[str] | None = None) -> Iterator[Route]:
        for name, meter in self.meters.items():
            yield from routes(meter.goto) if names is None or name in names else ()

    def every_condition(self) -> Iterator[str]:
        parts: list[Conditional] = [*self.meter_routes()]
        for scene in self.scenes.values():
            parts += (*scene.choices, *scene.asides, *scene.every_route())
        parts += (edge for choice in self.every_choice() for edge in choice.edges)
        parts += (aside for ending in self.endings.values() for aside in ending.asides)
        yield from (condition for part in parts for condition in part.when)

    def backdrop(self, progress: float, at: Scene | Ending | None = None) -> Backdrop:
        return story_backdrop(self.scenery, (at and at.place) or self.place, progress)

    def every_choice(self) -> Iterator[Choice]:
        for scene in self.scenes.values():
            yield from scene.choices

    def every_result(self) -> Iterator[Result]:
        for scene in self.scenes.values():
            for choice in scene.ways:
                yield from map(choice.written, choice.outcomes)

    def every_belief(self) -> list[Trait]:
        """All that the hero may come to believe."""
        beliefs = list(self.hero.beliefs if self.hero else ())
        beliefs += [each.challenge.offer for each in self.every_choice() if each.challenge]
        for result in self.every_result():
            beliefs += result.level_up.beliefs if result.level_up else ()
        return beliefs


def routes(goto: Goto) -> tuple[Route, ...]:
    if isinstance(goto, str):
        return (Route(goto=goto),) if goto else ()
    return goto


def first_open(gotos: Iterable[Goto], facts: Collection[str]) -> str:
    return next((way.goto for goto in gotos for way in routes(goto) if way.holds(facts)), "")


def belief_fact(belief: Trait) -> str:
    return f"believes {belief.id}"
