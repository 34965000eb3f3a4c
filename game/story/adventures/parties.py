"""What only a party's pack can get wrong."""

import re
from collections import Counter
from collections.abc import Iterator

import msgspec

from game.story.adventures.format import Adventure
from game.story.adventures.people import HERO, PARTY_SIZE, TRAIT_KINDS, Person
from game.story.adventures.spelling import Mistake, unknown

MOST_FITS = 24


def placed_heroes(adventure: Adventure) -> list[tuple[str, Person]]:
    if adventure.hero:
        return [("hero", adventure.hero)]
    return [(f"hero {number}", hero) for number, hero in enumerate(adventure.heroes, 1)]


def party_mistakes(adventure: Adventure) -> Iterator[Mistake]:
    heroes, fits = adventure.heroes, adventure.fits
    if not heroes:
        yield from ["fits: they are for a party, which has [[heroes]]"] * bool(fits)
        return
    if adventure.hero:
        yield "top level: keep [hero] for one person or [[heroes]] for a party, not both"
        return
    if len(heroes) != PARTY_SIZE:
        yield f"heroes: a party needs {PARTY_SIZE} to pick from, but there are {len(heroes)}"
    if len(fits) > MOST_FITS:
        yield f"fits: there can be {MOST_FITS} at most"
    named = {"heroes": [each.name for each in heroes], "fits": [fit.name for fit in fits.values()]}
    for key, names in named.items():
        twice = (name for name, times in Counter(names).items() if times > 1)
        yield from (f"{key}: two are called “{name}”" for name in twice)
    for place, hero in placed_heroes(adventure):
        for trait in (trait for kind in TRAIT_KINDS for trait in hero.traits(kind)):
            for tag in trait.tags:
                yield from unknown(place, tag, fits, "the tag {} has no entry in `fits`")
    yield from _blanks(adventure)


def _blanks(adventure: Adventure) -> Iterator[Mistake]:
    before = (adventure.title, adventure.blurb, adventure.opening, adventure.heroes, adventure.fits)
    if HERO in msgspec.json.encode(before).decode():
        yield f"top level: {HERO} can be used from the first scene on, once there are heroes"
    for word, parts in (("scene", adventure.scenes), ("ending", adventure.endings)):
        for name, part in parts.items():
            for blank in re.findall(r"\{ ?\w+ ?\}", msgspec.json.encode(part).decode()):
                yield from unknown(f"{word} “{name}”", blank, [HERO], "nothing fills in {}")
