"""Fight or Persuade in free play: the hero's passions, and how a bot commits for an NPC."""

from math import ceil
from random import Random

from msgspec.structs import replace

from game.presentation.portraits import usual_portrait
from game.rules.ladder.actions import Add, Commit
from game.rules.ladder.effort import PRICE
from game.rules.ladder.rungs import APPROACHES, die_size
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import PUBLIC
from game.story.free_play_part import FreePlayPart
from game.systems.ladder.content import ladder_content
from game.table.live import LiveTable

ABILITY_FITS = 1 / 2
PASSION_FITS = 1 / 3
PURSE = (0.25, 0.6)  # the share of its will that it puts into one challenge


def passions(table: LiveTable) -> list[str]:
    sheets = table.seen_by(PUBLIC, LadderView).characters.values()
    return [passion for sheet in sheets if not sheet.npc for passion in sheet.passions or ()]


def npc_joining(table: LiveTable, who: str, name: str) -> Add:
    stock = table.stream(f"npc {name}").choice(ladder_content().npcs)
    return replace(stock.joining(who), name=name, portrait=usual_portrait(name))


def npc_commitment(view: LadderView, who: str, rng: Random) -> Commit:
    """It reads only its own sheet, so an open conflict tells it nothing of the player's part."""
    sheet = view.characters[who]
    budget = ceil((sheet.will or 0) // PRICE * rng.uniform(*PURSE))
    own = (*(sheet.talents or ()), *(sheet.abilities or ()))
    abilities = tuple(each for each in dict.fromkeys(own) if rng.random() < ABILITY_FITS)[:budget]
    fitting = tuple(each for each in sheet.passions or () if rng.random() < PASSION_FITS)
    approach = max(rng.sample(APPROACHES, len(APPROACHES)), key=lambda a: die_size(sheet.rung, a))
    claims = Commit(who, 0, abilities, fitting, approach)
    return replace(claims, dice=min(budget - len(abilities), view.most_dice(claims)))


FREE_PLAY = FreePlayPart(
    drives_title="Your passions",
    drives=passions,
    npc_joining=npc_joining,
    npc_answer=npc_commitment,
)
