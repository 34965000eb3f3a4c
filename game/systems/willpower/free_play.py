"""Willpower in free play: the hero's beliefs and world, and how a bot spends for an NPC."""

from random import Random

from game.presentation.portraits import usual_portrait
from game.rules.vocabulary import PUBLIC
from game.rules.willpower.actions import Add, Spend
from game.rules.willpower.beliefs import STARTING_BELIEFS, Belief
from game.rules.willpower.view import WillpowerView
from game.story.free_play_part import FreePlayPart
from game.systems.willpower.content import willpower_content
from game.systems.willpower.presenter.questions import most_spend
from game.table.live import LiveTable

BELIEF_FITS = 1 / 2


def beliefs(table: LiveTable) -> list[str]:
    sheets = table.seen_by(PUBLIC, WillpowerView).characters.values()
    return [belief.text for sheet in sheets if not sheet.npc for belief in sheet.beliefs or ()]


def npc_joining(table: LiveTable, who: str, name: str) -> Add:
    held = table.stream(f"npc {name}").sample(willpower_content().beliefs, STARTING_BELIEFS)
    return Add(who, name, tuple(map(Belief, held)), npc=True, portrait=usual_portrait(name))


def npc_belief(table: LiveTable, who: str) -> Belief | None:
    """What a bot leans on in the next contest. It cannot hear the story, so one fits by chance."""
    view = table.seen_by(who, WillpowerView)
    rng = table.stream(f"npc belief {who} {view.result and view.result.number}")
    held = view.characters[who].beliefs
    return rng.choice(held) if held and rng.random() < BELIEF_FITS else None


def npc_spend(view: WillpowerView, who: str, rng: Random) -> Spend:
    """Nothing on the turn order. Where will is also its life, it keeps the last point."""
    sheet = view.characters[who]
    if view.roll is None or view.roll.kind == "order":
        return Spend(who, 0)
    spare = max(0, (sheet.will or 0) - view.house_rules.combat)
    return Spend(who, rng.randint(0, min(most_spend(sheet), spare)))


FREE_PLAY = FreePlayPart(
    drives_title="Your beliefs",
    drives=beliefs,
    world=lambda table: table.seen_by(PUBLIC, WillpowerView).world.name,
    npc_joining=npc_joining,
    npc_answer=npc_spend,
)
