"""A pack's people as Fight or Persuade's characters."""

from msgspec.structs import replace

from game.rules.ladder import actions as do
from game.rules.ladder.view import SheetView
from game.rules.vocabulary import GM
from game.story.adventures.people import Person, Trait
from game.story.heroes import Sheets, StoryReferee, hero_will

RIVAL_WILL = 6


def _added(who: str, person: Person) -> do.Add:
    return do.Add(
        who,
        person.name,
        abilities=tuple(each.text for each in person.abilities if not each.talent),
        talents=tuple(each.text for each in person.abilities if each.talent),
        passions=tuple(each.text for each in person.passions),
        resources=person.resources,
        portrait=person.portrait,
    )


def rival_joining(who: str, npc: Person) -> do.Add:
    return replace(_added(who, npc), npc=True, will=npc.will or RIVAL_WILL)


def _joining(gm: StoryReferee, who: str, hero: Person) -> do.Add:
    """The first to come carries what is the party's."""
    will = hero_will(gm, gm.seen(GM).house_rules.starting_will)
    carried = gm.adventure.resources if who == next(iter(gm.names)) else ()
    return replace(_added(who, hero), will=will, max_will=will, resources=carried)


def _rewriting(who: str, hero: Person) -> do.Edit:
    sheet = _added(who, hero)
    return do.Edit(who, sheet.name, sheet.abilities, sheet.talents, sheet.passions)


def _as_hero(sheet: SheetView) -> Person:
    talents = (Trait(text=text, talent=True) for text in sheet.talents or ())
    return Person(
        name=sheet.name,
        abilities=(*talents, *(Trait(text=text) for text in sheet.abilities or ())),
        passions=tuple(Trait(text=text) for text in sheet.passions or ()),
        portrait=sheet.portrait or "",
    )


SHEETS = Sheets(joining=_joining, rewriting=_rewriting, as_hero=_as_hero)
