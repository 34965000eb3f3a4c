"""How a pack's people are written down at the table."""

from game.rules.vocabulary import GM
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import STARTING_BELIEFS, Belief
from game.rules.willpower.view import SheetView
from game.story.adventures.people import Person, Trait
from game.story.heroes import Sheets, StoryReferee, hero_will


def as_belief(trait: Trait) -> Belief:
    return Belief(trait.text, trait.general)


def npc_joining(who: str, npc: Person, will: int) -> do.Add:
    beliefs = tuple(map(as_belief, npc.beliefs))
    return do.Add(who, npc.name, beliefs, npc=True, will=will, portrait=npc.portrait)


def _joining(gm: StoryReferee, who: str, hero: Person) -> do.Add:
    beliefs = tuple(map(as_belief, hero.beliefs))
    will = hero_will(gm, gm.seen(GM).house_rules.starting_will)
    return do.Add(who, hero.name, beliefs, will=will, portrait=hero.portrait)


def _rewriting(who: str, hero: Person) -> do.Edit:
    return do.Edit(who, hero.name, tuple(map(as_belief, hero.beliefs)))


def _as_hero(sheet: SheetView) -> Person:
    beliefs = tuple(Trait(text=each.text, general=each.general) for each in sheet.beliefs or ())
    return Person(name=sheet.name, beliefs=beliefs, portrait=sheet.portrait or "")


SHEETS = Sheets(
    joining=_joining,
    rewriting=_rewriting,
    as_hero=_as_hero,
    traits=range(STARTING_BELIEFS, STARTING_BELIEFS + 1),
)
