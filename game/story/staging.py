"""What stands round a page: its counters and clocks, and who is there. None of it is secret."""

from typing import Any

from msgspec import Struct

from game.story.adventures.format import MOST_FACES, Ending, Scene
from game.story.adventures.parts import holding
from game.story.branching import StoryPosition
from game.story.choosing import PLEDGING
from game.story.heroes import hero_of, lead_of
from game.story.referee import Referee


class Gauge(Struct, frozen=True):
    name: str
    count: int
    most: int
    is_clock: bool
    goal: int = 0
    about: str = ""

    @property
    def standing(self) -> str:
        return f"{self.count} of {self.most}" + f", needs {self.goal}" * (self.count < self.goal)

    @property
    def meaning(self) -> str:
        """In the pack's words, if it has any."""
        aim = f"The story will ask for {self.goal}." if self.goal else "The more, the better."
        return self.about or ("Keep it from filling." if self.is_clock else aim)


class Face(Struct, frozen=True):
    npc: str
    name: str
    portrait: str  # blank for the one that goes with the name
    is_opposing: bool  # in the roll on this page


class Member(Struct, frozen=True):
    who: str
    player: str  # blank if the hero goes by the player's name
    is_lead: bool
    doing: str


class Staging(Struct, frozen=True):
    gauges: tuple[Gauge, ...] = ()
    faces: tuple[Face, ...] = ()
    exchange: str = ""  # in a finale
    party: tuple[Member, ...] = ()
    carried: tuple[str, ...] = ()


def _present(place: Scene | Ending, referee: Referee[Any, Any]) -> list[str]:
    """A scene that names nobody shows whoever can be opposed in it."""
    named = [*place.faces]
    if isinstance(place, Scene) and not named:
        named = [npc for choice in place.choices for npc in choice.opponents]
    named += [npc for aside in holding(place.asides, referee.facts) for npc in aside.faces]
    return list(dict.fromkeys(named))[:MOST_FACES]


def _doing(referee: Referee[Any, Any], who: str) -> str:
    at = referee.at
    if at.stage == "cast":
        return "Picking" * (who in referee.asked)
    if (doing := referee.doing(who)) is not None:
        return doing
    if at.stage == "vote" and who in at.answers:
        return f"For no. {at.answers[who].option + 1}"
    if at.stage in PLEDGING and who != lead_of(referee):
        return f"Helps: {at.pledges[who]}" if at.pledges.get(who) else ""
    return "Leads" * (who == at.spotlight and not at.ending)


def _party(referee: Referee[Any, Any]) -> tuple[Member, ...]:
    def member(who: str) -> Member:
        player, is_lead = referee.names[who], who == referee.at.spotlight and not referee.ending
        player *= player != hero_of(referee, who).name
        return Member(who, player, is_lead, _doing(referee, who))

    return tuple(map(member, referee.people)) if referee.at.roles else ()


def staging(referee: Referee[Any, Any]) -> Staging:
    at, adventure = referee.at, referee.adventure
    if not isinstance(at, StoryPosition):
        return Staging()
    party = _party(referee)
    carried = tuple(sorted(fact[4:] for fact in at.facts if party and fact.startswith("has ")))
    if not at.visited:
        return Staging(party=party, carried=carried)
    gauges = tuple(
        Gauge(
            each.name, at.counts[name], each.most, name in adventure.clocks, each.goal, each.about
        )
        for name, each in adventure.meters.items()
        if name in at.counts
    )
    place, npcs = referee.ending or referee.scene, adventure.npcs
    opposing = referee.choice.opponents if at.shows_dice else []
    faces = tuple(
        Face(npc, npcs[npc].name, npcs[npc].portrait, npc in opposing)
        for npc in _present(place, referee)
    )
    bout = place.exchange_of if isinstance(place, Scene) else None
    return Staging(
        gauges, faces, f"Exchange {bout[0]} of {bout[1]}" if bout else "", party, carried
    )
