"""Who plays which hero, and whose turn it is to lead. One hero is a party of one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.rules.vocabulary import Action
from game.story.adventures.people import HERO, PARTY_SIZE, Person
from game.story.company import Hosting
from game.story.referee import Referee

WILL_BY_DIFFICULTY = {"easy": 4, "normal": 0, "hard": -3}  # more or less for each hero

StoryReferee = Referee[Any, Any]  # its position is a StoryPosition


class Role(Struct, frozen=True):
    who: str
    hero: Person
    is_picked: bool = True  # until then a ready-made hero stands in, under the player's name


@dataclass(frozen=True, kw_only=True)
class Sheets:
    """How a game's rules write a hero down."""

    joining: Callable[[StoryReferee, str, Person], Action]
    rewriting: Callable[[str, Person], Action]  # the name and traits of somebody who has joined
    as_hero: Callable[[Any], Person]  # from a character's view, with no tags
    traits: range = range(7)  # how many of each kind a hero may start with


def hero_will(gm: StoryReferee, usual: int) -> int | None:
    """None leaves it to the rules."""
    more = WILL_BY_DIFFICULTY[gm.party.difficulty]
    return max(1, usual + more) if more else None


def roles(gm: StoryReferee) -> dict[str, Role]:
    return {role.who: role for role in gm.at.roles}


def hero_of(gm: StoryReferee, who: str) -> Person:
    """As they set out, with the tags that their traits fit."""
    return gm.adventure.hero or roles(gm)[who].hero


def lead_of(gm: StoryReferee) -> str:
    """Whose scene it is. In a fight the `spotlight` may move on meanwhile."""
    people = gm.people
    return str(gm.at.lead) if gm.at.lead in people else people[0]


def helpers_of(gm: StoryReferee) -> list[str]:
    lead = lead_of(gm)
    return [who for who in gm.people if who != lead]


def pass_the_spotlight(gm: StoryReferee) -> None:
    seats = list(gm.names)
    after = seats.index(gm.at.lead) + 1 if gm.at.lead else 0
    lead = next(who for who in seats[after:] + seats if who in gm.people)
    gm.set(lead=lead, spotlight=lead)


def filled_in(gm: StoryReferee, text: str) -> str:
    has_blank = gm.adventure.heroes and HERO in text
    return text.replace(HERO, hero_of(gm, lead_of(gm)).name) if has_blank else text


def unpicked(gm: StoryReferee) -> list[Person]:
    """Once all have been taken, the heroes of those who have left are free again."""
    ready_made, held = gm.adventure.heroes, roles(gm)
    taken = [role.hero for role in held.values() if role.is_picked]
    here = [role.hero for role in held.values() if role.is_picked and role.who in gm.people]
    free = [hero for hero in ready_made if hero not in taken]
    return free or [hero for hero in ready_made if hero not in here]


def seat(sheets: Sheets, gm: StoryReferee, who: str, name: str) -> None:
    """Everybody has a character from the start, since a phone needs one to sit at."""
    hero = gm.adventure.hero
    if hero is None:
        hero = replace(unpicked(gm)[0], name=name or "You", portrait="", about="")
        gm.set(roles=(*gm.at.roles, Role(who, hero, is_picked=False)))
    gm.queue(sheets.joining(gm, who, hero))


def party_hosting(sheets: Sheets) -> Hosting:
    def interrupt(gm: StoryReferee, who: str, news: str) -> None:
        gm.say("news", f"{gm.names[who]} {news}", who)
        gm.set(interrupted=gm.at.stage, stage="regroup")

    def join(gm: StoryReferee, who: str, name: str) -> None:
        seat(sheets, gm, who, name)
        interrupt(gm, who, "joins the party")

    def set_present(gm: StoryReferee, who: str, is_present: bool) -> None:
        interrupt(gm, who, "is back" if is_present else "leaves the party")

    return Hosting(
        most_people=PARTY_SIZE,
        usual_people=3,
        seat=join,
        set_present=set_present,
        as_hero=sheets.as_hero,
    )
