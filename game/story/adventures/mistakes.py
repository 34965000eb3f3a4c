"""Mistakes that show in one place of an adventure. Each is told as “place: cause”."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from difflib import get_close_matches

from game.story.adventures.chances import CHANCES_EACH, FEWEST_OBSESSIONS, deck, playable_obsessions
from game.story.adventures.format import (
    Adventure,
    Choice,
    Conditional,
    Fight,
    Goto,
    Part,
    Person,
    Scene,
    Trait,
    belief_fact,
    routes,
)

# Facts that the referee supplies; in each group exactly one is true.
GIVEN_FACTS = {
    "john": (("dead", "spent", "nightfall"), ("won", "lost")),
    "ladder": (("neglected violence", "neglected persuasion"),),
    "willpower": (),
}
_FINER = "epic_fail mitigated_failure complication benefit critical"
_ONLY_FOR = {
    "john": "deeds lethal dull hurt drawn length obsessions skills value",
    "ladder": "obstacle conflict approach tie gain lose use abilities passions resources talent",
    "willpower": f"contest challenge fight escape wound level_up beliefs against general {_FINER}",
}
_NOT_FOR_JOHN = ("start", "hero", "npcs", "rest", "edges")
WIDEST_MAP, TALLEST_MAP, MOST_FOES, MOST_NPCS = 16, 10, 4, 20


def mistakes(adventure: Adventure) -> Iterator[str]:
    return _Proofreader(adventure).mistakes()


def _given(part: Part) -> list[str]:
    defaults = zip(part.__struct_fields__[::-1], part.__struct_defaults__[::-1], strict=False)
    return [key for key, usual in defaults if getattr(part, key) and getattr(part, key) != usual]


def _unknown(place: str, name: str, known: Collection[str], cause: str) -> Iterator[str]:
    if name not in known:
        hint = "".join(f" (is it “{near}”?)" for near in get_close_matches(name, known, 1))
        yield f"{place}: {cause.format(f'“{name}”')}{hint}"


class _Proofreader:
    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self.is_john = adventure.system == "john"
        self.given = {fact for group in GIVEN_FACTS[adventure.system] for fact in group}
        self.facts = (
            {f"has {thing}" for thing in adventure.hero.resources} if adventure.hero else set()
        )
        self.facts |= {belief_fact(belief) for belief in adventure.every_belief() if belief.id}
        for result in adventure.every_result():
            self.facts |= result.changed(())
        self.foreign = {
            key
            for system, keys in _ONLY_FOR.items()
            if system != adventure.system
            for key in keys.split()
        } | set(_NOT_FOR_JOHN if self.is_john else ())

    def mistakes(self) -> Iterator[str]:
        adventure = self.adventure
        yield from self.keys("top level", adventure)
        if not adventure.endings:
            yield "endings: an adventure needs at least one"
        yield from self.johns_lists() if self.is_john else self.people()
        for name, scene in adventure.scenes.items():
            yield from self.scene(f"scene “{name}”", scene)
        for name, ending in adventure.endings.items():
            place = f"ending “{name}”"
            if name in adventure.scenes:
                yield f"{place}: a scene has the same id"
            if ending.when and not self.is_john:
                yield f"{place}: only John's endings take `when`; lead here with `goto`"
            yield from self.conditions(place, [ending, *ending.asides], at_the_end=True)

    def keys(self, place: str, part: Part) -> Iterator[str]:
        for key in _given(part):
            if key in self.foreign:
                yield f"{place}: `{key}` means nothing in a {self.adventure.system} adventure"

    def conditions(
        self, place: str, parts: Iterable[Conditional], at_the_end: bool = False
    ) -> Iterator[str]:
        known = self.facts | self.given if at_the_end or not self.is_john else self.facts
        for part in parts:
            for condition in part.when:
                fact = condition.removeprefix("not ")
                yield from _unknown(place, fact, known, "nothing makes {} true")

    def goto(self, place: str, goto: Goto) -> Iterator[str]:
        known = [*self.adventure.scenes, *(() if self.is_john else self.adventure.endings)]
        yield from self.conditions(place, routes(goto))
        for route in routes(goto):
            yield from _unknown(place, route.goto, known, "`goto` leads to {}, which is no scene")

    def traits(self, place: str, traits: Collection[Trait]) -> Iterator[str]:
        for text, times in Counter(trait.text.casefold() for trait in traits).items():
            if times > 1:
                yield f"{place}: “{text}” is there twice"
        for trait in traits:
            if "\n" in trait.text:
                yield f"{place}: “{trait.text.split()[0]}…” must be a single paragraph"
            yield from self.keys(f"{place}, “{trait.text}”", trait)

    def johns_lists(self) -> Iterator[str]:
        adventure = self.adventure
        yield from self.traits("obsessions", adventure.obsessions)
        yield from self.traits("skills", adventure.skills)
        if len(adventure.skills) < 3:
            yield "skills: at least 3 are needed"
        if len(deck(adventure)) < adventure.length:
            yield f"length: {adventure.length} needs as many drawn scenes without `when`"
        if len(playable_obsessions(adventure)) < FEWEST_OBSESSIONS:
            yield (
                f"scenes: at least {FEWEST_OBSESSIONS} Obsessions need `deeds` that fit them "
                f"in {CHANCES_EACH} or more drawn scenes"
            )
        if adventure.endings and list(adventure.endings.values())[-1].when:
            yield "endings: the last one must have no `when`, so that every game has an ending"

    def people(self) -> Iterator[str]:
        adventure, hero = self.adventure, self.adventure.hero
        yield from _unknown("start", adventure.start, adventure.scenes, "there is no scene {}")
        if len(adventure.npcs) > MOST_NPCS:
            yield f"npcs: there can be {MOST_NPCS} at most"
        for name, npc in adventure.npcs.items():
            yield from self.person(f"npc “{name}”", npc)
            if not 0 < len(name) <= 40:
                yield f"npc “{name}”: an id has 1 to 40 letters"
        if hero is None:
            yield "top level: a [hero] is needed"
            return
        yield from self.person("hero", hero)
        if adventure.system == "willpower" and len(hero.beliefs) != 3:
            yield "hero: a character starts with three beliefs"
        if hero.will:
            yield "hero: the rules set the hero's will, so leave `will` out"
        yield from self.traits("the hero's beliefs", list(dict.fromkeys(adventure.every_belief())))

    def person(self, place: str, person: Person) -> Iterator[str]:
        yield from self.keys(place, person)
        for traits in (person.abilities, person.passions, person.beliefs):
            yield from self.traits(place, traits)

    def scene(self, place: str, scene: Scene) -> Iterator[str]:
        yield from self.keys(place, scene)
        yield from self.conditions(place, [scene, *scene.asides])
        yield from self.goto(place, scene.goto)
        if scene.when and not self.is_john:
            yield f"{place}: only John's scenes take `when`; put it on the route that leads here"
        always = sum(not choice.when for choice in scene.choices)
        if self.is_john and (always < 2 or len(scene.choices) > 4):
            yield f"{place}: it needs two to four choices, at least two of them without `when`"
        for number, choice in enumerate(scene.choices, 1):
            yield from self.choice(f"{place}, choice {number}", choice)

    def choice(self, place: str, choice: Choice) -> Iterator[str]:
        yield from self.keys(place, choice)
        yield from self.conditions(place, [choice, *choice.edges])
        yield from self.goto(place, choice.goto)
        yield from (f"{place}: {cause}" for cause in self.misfits(choice))
        for npc in (
            choice.conflict,
            choice.contest,
            *(choice.fight.foes.values() if choice.fight else ()),
        ):
            if npc:
                yield from _unknown(place, npc, self.adventure.npcs, "there is no npc {}")
        if choice.challenge:
            ids = [belief.id for belief in self.adventure.every_belief() if belief.id]
            yield from _unknown(place, choice.challenge.belief, ids, "no belief has the id {}")
        if choice.fight:
            yield from (f"{place}, fight: {cause}" for cause in _map_mistakes(choice.fight))
        deeds = {tag for obsession in self.adventure.obsessions for tag in obsession.tags}
        for outcome in choice.outcomes:
            result, at = choice.written(outcome), f"{place}, {outcome}"
            yield from self.keys(at, result)
            yield from self.goto(at, result.goto)
            if not choice.result(outcome).text:
                yield f"{at}: it has no text"
            for fact in result.changed(()) ^ {f"has {thing}" for thing in result.gain}:
                if fact in self.given or fact.startswith(("not ", "has ", "believes ")):
                    yield f"{at}: “{fact}” is reserved, so it cannot be a flag"
            for fact in (*result.clear, *(f"has {thing}" for thing in result.lose + result.use)):
                yield from _unknown(at, fact, self.facts, "nothing makes {} true")
            for deed in choice.deeds + result.deeds if self.is_john else ():
                yield from _unknown(place, deed, deeds, "no Obsession has the tag {}")

    def misfits(self, choice: Choice) -> Iterator[str]:
        """Keys of one choice that do not go together."""
        given = _given(choice)
        tests = [k for k in ("obstacle", "conflict", "contest", "challenge", "fight") if k in given]
        if not choice.is_rolled:
            if len(choice.outcomes) > 1 or tests or choice.lethal:
                yield "`then` is for a choice with no roll; a roll takes `success` and `failure`"
            return
        if choice.success is None or choice.failure is None:
            yield "it needs either `then`, or both `success` and `failure`"
        if len(tests) > 1:
            yield f"it cannot be both `{tests[0]}` and `{tests[1]}`"
        if self.adventure.system == "ladder" and not tests:
            yield "a roll needs an `obstacle` or a `conflict`"
        if bool(choice.conflict) != bool(choice.approach):
            yield "`conflict` and `approach` go together"
        if choice.dull:
            yield "a `dull` choice takes `then`, not a roll"
        if choice.tie is not None and not choice.conflict:
            yield "only a `conflict` can end in a `tie`"
        if (choice.escape is not None) != bool(choice.fight and ">" in choice.fight.map):
            yield "`escape` and a fight map with a “>” go together"
        if (choice.contest or choice.fight) and set(given) & set(_FINER.split()):
            yield "a contest or fight has only `success` and `failure`, not the seven outcomes"


def _map_mistakes(fight: Fight) -> Iterator[str]:
    rows = fight.rows
    if len({len(row) for row in rows}) != 1:
        yield "the map's rows must all be the same length, with no spaces in them"
        return
    if not (2 <= len(rows[0]) <= WIDEST_MAP and 2 <= len(rows) <= TALLEST_MAP):
        yield f"a map is 2 to {WIDEST_MAP} squares wide and 2 to {TALLEST_MAP} high"
        return
    for mark in sorted(set("".join(rows)) - set(".#@>") - set(fight.foes)):
        yield f"“{mark}” is on the map but not in `foes`"
    for mark in fight.foes:
        if not mark.isalpha() or not fight.squares([mark]):
            yield f"the foe “{mark}” must be one letter that is on the map"
    if not 1 <= len(fight.squares(fight.foes)) <= MOST_FOES:
        yield f"a map holds 1 to {MOST_FOES} foes"
    reached = fight.squares("@")
    if len(reached) != 1:
        yield "the map needs exactly one “@”, for the hero"
        return
    floor = set(fight.squares([".", ">", *fight.foes]))
    for x, y in reached:
        near = floor & {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)}
        reached += near
        floor -= near
    if floor & set(fight.squares([">", *fight.foes])):
        yield "walls cut the hero off from a foe or an exit"
