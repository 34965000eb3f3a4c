"""What only a pack for John can get wrong."""

from collections.abc import Iterator

from game.story.adventures.format import Adventure, Choice, Scene
from game.story.adventures.mistakes import Checks, Proofreader
from game.story.adventures.parts import Route
from game.story.adventures.paths import Facts
from game.story.adventures.reach import Reach, may_hold, unreached
from game.story.adventures.spelling import Mistake, unknown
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


def _choice(place: str, choice: Choice, reader: Proofreader) -> Iterator[Mistake]:
    if choice.dull and choice.is_rolled:
        yield f"{place}: a `dull` choice takes `then`, not a roll"
    for outcome in choice.outcomes:
        for deed in choice.deeds + choice.written(outcome).deeds:
            yield from unknown(place, deed, reader.deeds, "no Obsession has the tag {}")


def _walk_the_deck(adventure: Adventure, endgames: list[Facts]) -> Iterator[str]:
    """John's scenes come in any order, so a flag counts as possible once anything can set it."""
    scenes = adventure.scenes.items()
    reach = Reach(adventure, [Route(goto=name, when=s.when) for name, s in scenes if s.drawn], ())
    reached = set(reach.came_from)
    for given in endgames:
        possible = reach.facts | given
        for name, ending in adventure.endings.items():
            is_barred = any(f"not {fact}" in ending.when for fact in given)
            if may_hold(ending.when, possible) and not is_barred:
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
