"""An adventure as typed records. docs/packs.md describes every field for writers."""

# msgspec copies an empty default for each record.
# ruff: noqa: RUF012

from collections.abc import Collection, Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from game.presentation.places import Backdrop, Hour, story_backdrop
from game.story.adventures.parts import (
    Conditional,
    Goto,
    Name,
    Part,
    Phrase,
    Prose,
    Route,
    Words,
    first_open,
    holding,
    routes,
)
from game.story.adventures.people import Approach, Fit, Person, Trait

Mood = Literal["triumph", "bittersweet", "defeat"]
Wound = Literal["light", "medium", "heavy"]
Scenery = Literal["hills", "city", "river", "planet", "manor"]
# The keys that take one of a few words.
FIXED_WORDS = {"mood": Mood, "wound": Wound, "scenery": Scenery, "approach": Approach, "hour": Hour}

FAILURES = ("epic_fail", "failure", "mitigated_failure")
SUCCESSES = ("complication", "success", "benefit", "critical")
OUTCOMES = ("then", *FAILURES, *SUCCESSES, "tie", "escape")
CHOICES_OPEN = range(2, 5)  # in a scene that has any
MOST_FACES = 3
Faces = Annotated[tuple[str, ...], Meta(max_length=MOST_FACES)]


class Aside(Conditional, frozen=True, kw_only=True):
    text: Prose
    faces: Faces = ()


class Edge(Conditional, frozen=True, kw_only=True):
    by: Annotated[int, Meta(ge=-2, le=2)]
    why: Name


class Meter(Part, frozen=True, kw_only=True):
    """A counter, which the hero wants full, or a clock, which the hero does not."""

    name: Annotated[str, Meta(min_length=1, max_length=24)]
    most: Annotated[int, Meta(ge=1, le=12)]
    start: Annotated[int, Meta(ge=0, le=12)] = 0
    goal: Annotated[int, Meta(ge=0, le=12)] = 0  # a mark on screen, for the player to aim at
    goto: Goto = ""
    about: Annotated[str, Meta(max_length=160)] = ""  # what it decides, for the player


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
    belief: str = ""  # a party's may leave it to whichever of the leader's beliefs fits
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
    hour: Hour | None = None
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
    hour: Hour | None = None
    faces: Faces = ()


class Adventure(Part, frozen=True, kw_only=True):
    system: str
    title: Name
    blurb: Annotated[str, Meta(max_length=240)] = ""
    opening: Prose = ""
    scenery: Scenery = "hills"
    place: str = ""
    hour: Hour | None = None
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
    heroes: tuple[Person, ...] = ()  # in place of `hero`, for a party
    fits: dict[str, Fit] = {}

    @property
    def ready_made(self) -> tuple[Person, ...]:
        return (self.hero,) if self.hero else self.heroes

    @property
    def resources(self) -> tuple[str, ...]:
        """A party sets out with those of all its ready-made heroes, whichever of them come."""
        return tuple(dict.fromkeys(thing for hero in self.ready_made for thing in hero.resources))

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
        usual = story_backdrop(self.scenery, (at and at.place) or self.place, progress)
        return usual._replace(hour=(at and at.hour) or self.hour or usual.hour)

    def every_choice(self) -> Iterator[Choice]:
        for scene in self.scenes.values():
            yield from scene.choices

    def every_result(self) -> Iterator[Result]:
        for scene in self.scenes.values():
            for choice in scene.ways:
                yield from map(choice.written, choice.outcomes)

    def every_belief(self) -> list[Trait]:
        """All that a ready-made hero may come to believe."""
        beliefs = [belief for hero in self.ready_made for belief in hero.beliefs]
        beliefs += [each.challenge.offer for each in self.every_choice() if each.challenge]
        for result in self.every_result():
            beliefs += result.level_up.beliefs if result.level_up else ()
        return beliefs
