"""The long trials of adventures and bots, which the suite runs short and the benchmarks in full."""

from random import Random
from unittest.mock import patch

from game.rules.john.odds import certain_spend
from game.story.pages import PLAYER
from game.systems.john.bots import Mind, Outlook, Plan, mind_of
from game.systems.john.story.playtest import AsABot, play_day
from game.systems.john.story.voices import Voices
from game.systems.john.tempers import tempers
from game.systems.solo import shipped_adventures
from tests.story.playthrough import begin

VOICES = (PLAYER, "bot2", "bot3", "bot4")


class Scatterbrain(Mind):
    """Any legal bid, any choice, and any spend that could matter, each as likely as the next."""

    def __init__(self):
        super().__init__(tempers()["gambler"])  # for its lines and its votes

    def bid(self, outlook: Outlook, rng: Random) -> int:
        return rng.randint(0, outlook.will)

    def plan(self, outlook: Outlook, rng: Random) -> Plan:
        option = rng.randrange(len(outlook.offers))
        offer = outlook.offers[option]
        most = min(outlook.will, certain_spend(offer.skilled)) if offer.rolled else 0
        return Plan(option, rng.randint(0, most))


def unreached(adventure, runs):
    reached = {name for run in runs for name in (*run.scenes, run.ending)}
    return {*adventure.scenes, *adventure.endings} - reached


def winners_among(minds, seed):
    """Of a day in which these minds play every Voice, the player's included."""
    referee = begin(shipped_adventures("john")[0], seed)
    with patch.object(Voices, "mind", lambda _, bot: minds[bot]):
        play_day(referee, AsABot(minds[PLAYER]))
    return referee.seen().winners or ()


def wins_against_random(temper, games):
    """The share that a thinking bot wins, of this many four-Voice games that have a winner."""
    won = decided = seed = 0
    while decided < games:
        thinker = VOICES[decided % len(VOICES)]
        minds = dict.fromkeys(VOICES, Scatterbrain()) | {thinker: mind_of(temper, "normal")}
        winners = winners_among(minds, seed)
        decided += bool(winners)
        won += thinker in winners
        seed += 1
    return won / games
