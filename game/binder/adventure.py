"""An adventure for one, rewritten as notes that a GM can run for a group."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.binder.format import FORMAT, MOST_ITEMS, Contents, Npc, Page, Setup
from game.binder.part import BinderPart, sheet_of
from game.binder.staging import new_id
from game.rules.limits import NOTE_LETTERS
from game.rules.wording import listed
from game.story.adventures.format import (
    SUCCESSES,
    Adventure,
    Aside,
    Choice,
    Ending,
    Goto,
    Person,
    Result,
    Scene,
    routes,
)


def _prose(text: str) -> str:
    return "\n\n".join(filter(None, text.split("\n")))


def _if(when: tuple[str, ...]) -> str:
    return f" (if {listed(when)})" if when else ""


class _Rewriting:
    def __init__(self, adventure: Adventure, part: BinderPart) -> None:
        self._adventure, self._part = adventure, part
        scenes, start = adventure.scenes, adventure.start
        first = {start: scenes[start]} if start in scenes else {}
        self._parts: dict[str, Scene | Ending] = {**first, **scenes, **adventure.endings}
        self._numbers = {key: number for number, key in enumerate(self._parts, 2)}

    def _npc(self, key: str) -> Npc:
        return Npc(new_id(), sheet_of(self._part.npc_from(self._adventure.npcs[key])))

    def _way_on(self, goto: Goto) -> str:
        ways = [
            f"{self._numbers[route.goto]}, {self._parts[route.goto].title}{_if(route.when)}"
            for route in routes(goto)
            if route.goto in self._parts
        ]
        return f"On to {'; or else '.join(ways)}." if ways else ""

    def _result(self, result: Result) -> str:
        marks = {
            "Remember": result.set,
            "No longer": result.clear,
            "They gain": result.gain,
            "They lose": (*result.lose, *result.use),
            "Wound": (result.wound,) if result.wound else (),
            "Count": tuple(f"{name} {by:+}" for name, by in result.add.items()),
        }
        flags = {"They rest.": result.rest, "It hurts.": result.hurt, "A level.": result.level_up}
        told = [
            _prose(result.text),
            *(f"{label}: {listed(things)}." for label, things in marks.items() if things),
            *(words for words, is_so in flags.items() if is_so),
            self._way_on(result.goto),
        ]
        return " ".join(filter(None, told))

    def _choice(self, choice: Choice) -> str:
        rival = self._adventure.npcs.get(choice.conflict or choice.contest)
        test = f" Against {rival.name}." if rival else " A fight, on the map." * bool(choice.fight)
        lines = [f"• {choice.text}{_if(choice.when)}.{test} {self._way_on(choice.goto)}".strip()]
        lines += [f"{edge.by:+}: {edge.why}{_if(edge.when)}" for edge in choice.edges]
        if dare := choice.challenge:
            lines.append(f"It challenges a belief, and offers “{dare.offer.text}”.")
        for outcome in sorted(choice.outcomes, key=lambda each: each not in SUCCESSES):
            label = outcome.replace("_", " ").capitalize()
            lines.append(f"{label}: {self._result(choice.written(outcome))}")
        return "\n".join(lines)

    def _asides(self, asides: tuple[Aside, ...]) -> Iterator[str]:
        return (f"Add{_if(aside.when)}: {_prose(aside.text)}" for aside in asides)

    def _meter(self, name: str) -> str:
        meter = self._adventure.meters[name]
        count = f"Keep a count of {name} (“{meter.name}”), from {meter.start} up to {meter.most}."
        return f"{count} When it fills: {self._way_on(meter.goto)}" if meter.goto else count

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
            "This was written for one hero, so read “you” as the whole party. Each scene's notes "
            "say what they might try, and where it leads. Let them try anything else.",
            f"The hero, for whom the party stands in: {hero.about or hero.name}" if hero else "",
            *map(self._meter, adventure.meters),
            *map(self._person, adventure.npcs.values()),
        ]
        words, setup = _prose(adventure.opening), self._setup(None, 0)
        return Page(adventure.title, words, _joined(notes), setup=setup)

    def _page(self, at: Scene | Ending, progress: float) -> Page:
        setup, part = self._setup(at, progress), self._part
        notes = [f"Only{_if(at.when)}." if at.when else "", *self._asides(at.asides)]
        if isinstance(at, Ending):
            return Page(at.title, _prose(at.text), _joined(["An ending.", *notes]), setup=setup)
        rivals = [key for choice in at.choices if (key := choice.conflict or choice.contest)]
        rivals += at.faces
        if fight := next((choice for choice in at.choices if choice.fight), None):
            setup = part.with_fight(setup, fight, self._npc)
        npcs = {npc.name: npc for npc in map(self._npc, rivals)}
        others = (npc for name, npc in npcs.items() if all(name != n.name for n in setup.npcs))
        setup = replace(setup, npcs=(*setup.npcs, *others))
        notes += [self._result(at.ways[0].written("then"))] * (not at.choices)
        notes += [*map(self._choice, at.choices), self._way_on(at.goto)]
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
    return _Rewriting(adventure, part).contents()
