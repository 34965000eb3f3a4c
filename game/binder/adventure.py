"""An adventure for one, rewritten as notes that a GM can run for a group."""

from collections.abc import Collection, Iterator
from string import ascii_uppercase

import msgspec
from msgspec.structs import replace

from game.binder.conditions import Conditions
from game.binder.format import FORMAT, MOST_ITEMS, Contents, Npc, Page, Setup
from game.binder.part import BinderPart, sheet_of
from game.binder.staging import new_id
from game.rules.limits import NOTE_LETTERS
from game.story.adventures.format import SUCCESSES, Adventure, Aside, Choice, Ending, Result, Scene
from game.story.adventures.parts import Goto, routes
from game.story.adventures.people import HERO, Person


def _prose(text: str) -> str:
    return "\n\n".join(filter(None, text.split("\n")))


_OUTCOMES = {"then": "Then", "epic_fail": "Epic failure", "escape": "If they flee"}


class _Rewriting:
    def __init__(self, adventure: Adventure, part: BinderPart) -> None:
        self._adventure, self._part = adventure, part
        scenes, start = adventure.scenes, adventure.start
        first = {start: scenes[start]} if start in scenes else {}
        self._parts: dict[str, Scene | Ending] = {**first, **scenes, **adventure.endings}
        self._numbers = {key: number for number, key in enumerate(self._parts, 2)}
        self._conditions = Conditions(adventure, self._numbers)

    def _npc(self, key: str) -> Npc:
        return Npc(new_id(), sheet_of(self._part.npc_from(self._adventure.npcs[key])))

    def _if(self, when: tuple[str, ...]) -> str:
        return f" if {self._conditions.spoken(when)}" if when else ""

    def _way_on(self, goto: Goto) -> str:
        ways = [
            f"scene {self._numbers[way.goto]} ({self._parts[way.goto].title}){self._if(way.when)}"
            for way in routes(goto)
            if way.goto in self._parts
        ]
        return f"Go to {'; otherwise '.join(ways)}." if ways else ""

    def _result(self, result: Result) -> str:
        """What to do comes first, and then the words to tell it in."""
        marks = [f"{each}." for each in self._conditions.bookkeeping(result)]
        to_do = " ".join(filter(None, (*marks, self._way_on(result.goto))))
        return " ".join(filter(None, (to_do and f"[{to_do}]", *result.text.split())))

    def _test(self, choice: Choice) -> str:
        if rival := self._adventure.npcs.get(choice.conflict or choice.contest):
            return f"{choice.approach or 'contest'} against {rival.name}"
        if choice.obstacle:
            return f"obstacle {choice.obstacle}"
        if choice.fight:
            return "a fight, on the map"
        if choice.lethal:
            return "a roll, and failure kills John"
        return "a roll" if choice.is_rolled else "no roll"

    def _option(self, letter: str, choice: Choice) -> str:
        only = f", only{self._if(choice.when)}" if choice.when else ""
        return f"{letter}. {choice.text} ({self._test(choice)}{only})"

    def _ends(self, letter: str, choice: Choice) -> str:
        lines = [f"{letter}. {choice.text.upper()}"]
        for edge in choice.edges:
            way = "Easier" if edge.by > 0 else "Harder"
            lines.append(f"{way} by {abs(edge.by)}{self._if(edge.when)}. {edge.why}.")
        if dare := choice.challenge:
            lines.append(f"It challenges a belief, and offers “{dare.offer.text}”.")
        for outcome in sorted(choice.outcomes, key=lambda each: each not in SUCCESSES):
            label = _OUTCOMES.get(outcome) or outcome.replace("_", " ").capitalize()
            lines.append(f"• {label}: {self._result(choice.written(outcome))}")
        return "\n".join(filter(None, (*lines, self._way_on(choice.goto))))

    def _at_a_glance(self, scene: Scene) -> str:
        options = [
            self._option(*each) for each in zip(ascii_uppercase, scene.choices, strict=False)
        ]
        lines = ["They might:", *options] if options else []
        lines += [self._result(scene.ways[0].written("then"))] * (not options)
        if way_on := self._way_on(scene.goto):
            lines.append(f"Afterwards: {way_on}")
        return "\n".join(filter(None, lines))

    def _asides(self, asides: tuple[Aside, ...]) -> Iterator[str]:
        return (f"Also read{self._if(aside.when)}: {_prose(aside.text)}" for aside in asides)

    def _tallies(self, names: Collection[str]) -> str:
        lines = []
        for name, meter in self._adventure.meters.items():
            if name in names:
                kind = "a clock against them" if name in self._adventure.clocks else "to build up"
                aim = f" They need {meter.goal}." if meter.goal else ""
                full = f" At {meter.most}: {self._way_on(meter.goto)}" if meter.goto else ""
                lines.append(
                    f"• {meter.name}, {kind}, from {meter.start} to {meter.most}.{aim}{full}"
                )
        return "\n".join(["Keep a tally of:", *lines]) if lines else ""

    def _person(self, person: Person) -> str:
        sayings = "".join(f" “{taunt}”" for taunt in person.taunts)
        return f"{person.name}. {_prose(person.about)}{sayings}"

    def _setup(self, at: Scene | Ending | None, progress: float) -> Setup:
        place, hour = self._adventure.backdrop(progress, at)
        return Setup(str(place), hour)

    def _opening(self) -> Page:
        adventure, hero = self._adventure, self._adventure.hero
        notes = [
            adventure.blurb,
            "This was written for one hero, so read “you” as the whole party. "
            * bool(hero)
            + "Each scene's notes "
            "say what they might try, and where it leads. What is in [brackets] is for you to do. "
            "Let them try anything else.",
            f"The hero, for whom the party stands in: {hero.about or hero.name}" if hero else "",
            self._tallies(adventure.meters),
            *map(self._person, adventure.npcs.values()),
        ]
        words, setup = _prose(adventure.opening), self._setup(None, 0)
        return Page(adventure.title, words, _joined(notes), setup=setup)

    def _page(self, at: Scene | Ending, progress: float) -> Page:
        setup, part = self._setup(at, progress), self._part
        notes = [f"Use this{self._if(at.when)}." if at.when else "", *self._asides(at.asides)]
        if isinstance(at, Ending):
            return Page(at.title, _prose(at.text), _joined(["An ending.", *notes]), setup=setup)
        rivals = [key for choice in at.choices if (key := choice.conflict or choice.contest)]
        rivals += at.faces
        if fight := next((choice for choice in at.choices if choice.fight), None):
            setup = part.with_fight(setup, fight, self._npc)
        npcs = {npc.name: npc for npc in map(self._npc, rivals)}
        others = (npc for name, npc in npcs.items() if all(name != n.name for n in setup.npcs))
        setup = replace(setup, npcs=(*setup.npcs, *others))
        moved = {name for way in at.ways for each in way.outcomes for name in way.written(each).add}
        notes.insert(1, self._at_a_glance(at))
        notes += [self._ends(*each) for each in zip(ascii_uppercase, at.choices, strict=False)]
        notes.append(self._tallies(moved))
        obstacles = tuple(filter(None, map(part.obstacle_from, at.choices)))[:MOST_ITEMS]
        return Page(at.title, _prose(at.text), _joined(notes), (), obstacles, setup)

    def contents(self) -> Contents:
        adventure, count = self._adventure, len(self._adventure.scenes)
        pages = (self._page(at, min(1, n / count)) for n, at in enumerate(self._parts.values()))
        offstage = tuple(map(self._npc, adventure.npcs)) if self._part.has_npcs else ()
        return Contents(
            FORMAT, adventure.system, adventure.title, (self._opening(), *pages), offstage
        )


def _joined(paragraphs: list[str]) -> str:
    return "\n\n".join(filter(None, paragraphs))[:NOTE_LETTERS]


def binder_of(adventure: Adventure, part: BinderPart) -> Contents:
    if adventure.heroes:  # a GM says the name
        written = msgspec.json.encode(adventure).replace(HERO.encode(), b"[hero]")
        adventure = msgspec.json.decode(written, type=Adventure)
    return _Rewriting(adventure, part).contents()
