"""What is probably a slip, though the adventure plays in spite of it."""

from collections.abc import Iterator

from game.story.adventures.format import Adventure
from game.story.adventures.meters import Meters
from game.story.adventures.parties import placed_heroes
from game.story.adventures.people import Trait
from game.story.adventures.spelling import Mistake, unknown


def _traits(adventure: Adventure) -> Iterator[tuple[str, Trait]]:
    for place, hero in placed_heroes(adventure):
        yield from ((place, each) for each in hero.abilities + hero.passions + hero.beliefs)
    first = {belief for hero in adventure.ready_made for belief in hero.beliefs}
    yield from (("hero", belief) for belief in adventure.every_belief() if belief not in first)
    for name, npc in adventure.npcs.items():
        yield from ((f"npc “{name}”", each) for each in npc.abilities + npc.passions + npc.beliefs)


def doubts(adventure: Adventure) -> Iterator[Mistake]:
    traits = list(_traits(adventure))
    known = {tag for _, trait in traits for tag in trait.tags + trait.against}
    known |= {tag for skill in adventure.skills for tag in skill.tags} | set(adventure.fits)
    for name, scene in adventure.scenes.items():
        for number, choice in enumerate(scene.choices, 1):
            place = f"scene “{name}”, choice {number}"
            for tag in choice.tags:
                yield from unknown(place, tag, known, "the tag {} matches no trait")
    used = {tag for choice in adventure.every_choice() for tag in choice.tags}
    for place, trait in traits:
        for tag in trait.tags + trait.against:
            yield from unknown(place, tag, used, "the tag {} matches no choice")
    for tag in adventure.fits:
        yield from unknown(f"fit “{tag}”", tag, used, "the tag {} matches no choice")
    moved = {name for result in adventure.every_result() for name in result.add}
    asked = {each.meter for each in Meters(adventure).asked.values()}
    for name, meter in adventure.meters.items():
        if name not in moved:
            yield f"{adventure.meter_place(name)}: no result adds to it or takes from it"
        elif name not in asked and not meter.goto:
            yield f"{adventure.meter_place(name)}: nothing depends on it"
