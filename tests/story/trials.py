"""The long trials of adventures and bots, which the suite runs short and the benchmarks in full."""

from random import Random
from unittest.mock import patch

from game.rules.john.odds import certain_spend
from game.story.pages import PLAYER, Answer
from game.systems.john.bots import Outlook, Plan, mind_of
from game.systems.john.story.voices import Voices
from game.systems.john.tempers import tempers
from game.systems.solo import shipped_adventures
from tests.story.playthrough import begin

VOICES = (PLAYER, "bot2", "bot3", "bot4")


class Scatterbrain:
    """Any legal bid, any choice, and any spend that could matter, each as likely as the next."""

    temper = tempers()["gambler"]  # only for its lines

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
    voices, mine = Voices(referee), minds[PLAYER]
    with patch.object(Voices, "mind", lambda _, bot: minds[bot]):
        while referee.run() or referee.prompt.kind != "end":
            answer, rng = Answer(), referee.chance("mind", PLAYER)
            if referee.at.stage == "bid":
                answer = Answer(will=mine.bid(voices.outlook(PLAYER), rng))
            elif referee.at.stage == "choose":
                plan = mine.plan(voices.outlook(PLAYER), rng)
                answer = Answer(plan.option, plan.spend)
            referee.answer(answer)
    return voices.public.winners or ()


def wins_against_random(temper, games):
    """The share that a thinking bot wins, of this many four-Voice games that have a winner."""
    won = decided = seed = 0
    while decided < games:
        thinker = VOICES[decided % len(VOICES)]
        minds = dict.fromkeys(VOICES, Scatterbrain()) | {thinker: mind_of(temper)}
        winners = winners_among(minds, seed)
        decided += bool(winners)
        won += thinker in winners
        seed += 1
    return won / games
