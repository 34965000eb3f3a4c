"""What only a pack for John can get wrong."""

from collections.abc import Iterator

from game.story.adventures.format import Adventure, Choice, Scene, routes
from game.story.adventures.mistakes import Checks, Proofreader, unknown
from game.story.adventures.paths import Facts, unreached
from game.systems.john.story.dealing import CHANCES_EACH, deck, playable_obsessions

FEWEST_OBSESSIONS = 5


def _lists(reader: Proofreader) -> Iterator[str]:
    adventure = reader.adventure
    yield from reader.traits("obsessions", adventure.obsessions)
    yield from reader.traits("skills", adventure.skills)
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


def _scene(place: str, scene: Scene) -> Iterator[str]:
    if sum(not choice.when for choice in scene.choices) < 2 or len(scene.choices) > 4:
        yield f"{place}: it needs two to four choices, at least two of them without `when`"


def _choice(place: str, choice: Choice, adventure: Adventure) -> Iterator[str]:
    if choice.dull and choice.is_rolled:
        yield f"{place}: a `dull` choice takes `then`, not a roll"
    tags = {tag for obsession in adventure.obsessions for tag in obsession.tags}
    for outcome in choice.outcomes:
        for deed in choice.deeds + choice.written(outcome).deeds:
            yield from unknown(place, deed, tags, "no Obsession has the tag {}")


def _walk_the_deck(adventure: Adventure, endgames: list[Facts]) -> Iterator[str]:
    """John's scenes come in any order, so a flag counts as possible once anything can set it."""
    reached: set[str] = set()
    possible: set[str] = set()

    def may_hold(when: tuple[str, ...]) -> bool:
        wanted = {condition for condition in when if not condition.startswith("not ")}
        return wanted <= possible and not any(f"not {fact}" in when for fact in wanted)

    known = -1
    while known < len(reached) + len(possible):
        known = len(reached) + len(possible)
        for name, scene in adventure.scenes.items():
            if name in reached or (scene.drawn and may_hold(scene.when)):
                reached.add(name)
                for choice in (each for each in scene.choices if may_hold(each.when)):
                    for result in map(choice.result, choice.outcomes):
                        possible.update(result.set)
                        ways = routes(result.goto) + routes(choice.goto) + routes(scene.goto)
                        reached.update(way.goto for way in ways if may_hold(way.when))
    flags = set(possible)
    for given in endgames:
        possible = flags | given
        for name, ending in adventure.endings.items():
            if may_hold(ending.when) and not any(f"not {fact}" in ending.when for fact in given):
                reached.add(name)
                if ending.holds(given) and ending.holds(possible):
                    break  # it takes every such game, whatever the flags
    yield from unreached(adventure, reached)


CHECKS = Checks(
    keys="deeds lethal dull hurt drawn length obsessions skills value",
    given_facts=(("dead", "spent", "nightfall"), ("won", "lost")),
    dealt_as="John's",
    top_level=_lists,
    scene=_scene,
    choice=_choice,
    paths=_walk_the_deck,
)
