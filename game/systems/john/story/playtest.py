"""John's part of `wills playtest`: whole days through the real referee, with no screen."""

from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any

from game.rules.vocabulary import PUBLIC
from game.story.pages import PLAYER, Answer, Prompt
from game.systems.john.bots import Mind, Outlook, Plan, mind_of
from game.systems.john.story.guessing import Guessing
from game.systems.john.story.seating import BOT_VOICES
from game.systems.john.story.turns import Turns
from game.systems.john.story.voices import JohnReferee, Voices

PROFESSOR = "schemer"
THRESHOLD_BID = 2
GOOD_ENOUGH = Fraction(3, 4)
SCENES_TO_A_CHANCE = 4  # as the careful player reckons it

# Begins the game with that seed, against bots of these tempers or else the usual ones.
Begin = Callable[[int, list[str] | None], JohnReferee]


class AsABot:
    """Answers for a person as a mind would, from what that person is shown."""

    def __init__(self, mind: Mind) -> None:
        self.mind = mind

    def bid(self, outlook: Outlook, rng: Random) -> int:
        return self.mind.bid(outlook, rng)

    def plan(self, prompt: Prompt, usual: Plan) -> Plan:
        return usual

    def answer(self, gm: JohnReferee, voices: Voices, prompt: Prompt) -> Answer:
        stage, mind = gm.at.stage, self.mind
        if prompt.kind == "read":
            return Answer()
        rng = gm.chance("stand-in", stage, prompt.about)
        if stage == "bid":
            return Answer(will=self.bid(voices.outlook(PLAYER), rng))
        if stage == "choose":
            outlook = voices.outlook(PLAYER)
            plan = self.plan(prompt, mind.plan(outlook, rng))
            offer = outlook.offers[plan.option]
            is_stuck = prompt.aside and offer.rolled and not offer.skilled
            return Answer(plan.option, plan.spend, aside=bool(is_stuck and mind.pleads(offer, rng)))
        if stage == "spend":
            usual = Turns(gm, voices).plan_after_vote(PLAYER, mind)
            return Answer(will=self.plan(prompt, usual).spend)
        if stage == "vote":
            return Answer(int(not mind.allows(rng, has_grudge=False)))
        if prompt.about:
            guess = mind.guess(Guessing(gm, voices).suspects(prompt.about), rng)
            return Answer([option.text for option in prompt.options].index(guess))
        return Answer(rng.choice(_gold(prompt) if stage == "where" else range(len(prompt.options))))


def _gold(prompt: Prompt) -> list[int]:
    """The options marked in gold, or all of them if none is."""
    places = range(len(prompt.options))
    marked = [at for at in places if prompt.options[at].is_gold]
    return marked or list(places)


class Threshold(AsABot):
    def bid(self, outlook: Outlook, rng: Random) -> int:
        return min(outlook.will, THRESHOLD_BID) * any(offer.serves for offer in outlook.offers)


class Careful(AsABot):
    """Shares its will among the chances to come, and pays for good odds on gold alone."""

    def bid(self, outlook: Outlook, rng: Random) -> int:
        share = outlook.will / (1 + outlook.scenes_left / SCENES_TO_A_CHANCE)
        is_safe_gold = any(offer.serves and not offer.lethal for offer in outlook.offers)
        return min(outlook.will, max(1, round(share))) * is_safe_gold

    def plan(self, prompt: Prompt, usual: Plan) -> Plan:
        def odds(at: int) -> Fraction:
            stakes = prompt.options[at].stakes
            return (stakes[0].chance or Fraction()) if stakes else Fraction(1)

        places, gold = range(len(prompt.options)), _gold(prompt)
        best = max(places, key=lambda at: (not prompt.options[at].deadly, at in gold, odds(at)))
        stakes = prompt.options[best].stakes
        if not stakes or (len(gold) == len(places) and not usual.spend):
            return Plan(best, 0)
        enough = (at for at, stake in enumerate(stakes) if (stake.chance or 0) >= GOOD_ENOUGH)
        return Plan(best, next(enough, len(stakes) - 1))


def _is_a_decision(prompt: Prompt) -> bool:
    return len(prompt.options) > 1 or any(len(option.stakes) > 1 for option in prompt.options)


def play_day(gm: JohnReferee, player: AsABot) -> set[int]:
    """Returns the scenes in which the player had to decide something. Guesses do not count."""
    voices, decided = Voices(gm), set[int]()
    gm.run()
    while (prompt := gm.prompt) and prompt.kind != "end":
        if _is_a_decision(prompt) and prompt.kind != "guess" and gm.at.visited:
            decided.add(len(gm.at.visited))
        gm.answer(player.answer(gm, voices, prompt))
        gm.run()
    return decided


def against_bots(begin: Begin, player: AsABot, seeds: range) -> dict[str, float]:
    wins = decided = scenes = 0
    for seed in seeds:
        gm = begin(seed, None)
        decided += len(play_day(gm, player))
        scenes += len(gm.at.visited)
        wins += PLAYER in (gm.seen(PUBLIC).winners or ())
    return {"win": wins / len(seeds), "decides": decided / scenes}


def by_price(begin: Begin, seeds: range) -> dict[str, float]:
    seated, won = Counter[int](), Counter[int]()
    for seed in seeds:
        gm = begin(seed, [PROFESSOR] * BOT_VOICES.usual)
        play_day(gm, AsABot(mind_of(PROFESSOR, gm.party.difficulty)))
        view = gm.seen(PUBLIC)
        for who, voice in view.characters.items():
            seated[voice.value or 0] += 1
            won[voice.value or 0] += who in (view.winners or ())
    return {str(price): won[price] / seated[price] for price in sorted(seated)}


def report(begin: Begin, seeds: range) -> dict[str, Any]:
    mind = mind_of(PROFESSOR, "normal")
    players = {"threshold": Threshold(mind), "careful": Careful(mind)}
    strategies = {name: against_bots(begin, player, seeds) for name, player in players.items()}
    return {"strategies": strategies, "by_price": by_price(begin, seeds)}
