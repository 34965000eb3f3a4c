"""Willpower as a race over checks and contests."""

from functools import cache
from random import Random

from game.lab.habits import HABITS
from game.lab.race import FINISH, REST_AFTER, RIVAL, Race, pacing_question, race_figures
from game.lab.studies import comparison, question, sweep
from game.lab.trial import Simulator
from game.rules.vocabulary import SetWill
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import Belief, best_modifier
from game.rules.willpower.odds import MOST_SPEND, SUCCESSES, contest_odds, success_chance
from game.rules.willpower.view import WillpowerView

BELIEFS = (Belief("First"), Belief("Second"), Belief("Broad", general=True))
MODIFIERS = (-1, 0, 0, 1, 1, 2, 2, 2)
CONTESTS = 1 / 4  # of all rolls
DANGEROUS = 1 / 3  # of rolls can wound, with combat on
CHALLENGED = 1 / 8  # of rolls challenge a belief, with dissonance on


@cache
def _chance(bonus: int, against: int | None) -> float:
    return float(success_chance(bonus) if against is None else contest_odds(bonus, against).win)


class WillpowerRace(Race):
    system = "willpower"
    rest = do.EndSession()

    def seat(self) -> None:
        for who in self.bots:
            self.table.act(do.Add(who, who, BELIEFS))
        self.table.act(do.Add(RIVAL, "Rival", npc=True))

    def face(self, who: str, world: Random, luck: Random) -> bool:
        act, view = self.table.act, self.table.seen_by(who, WillpowerView)
        sheet = view.characters[who]
        if sheet.out:
            return False
        is_dangerous = world.random() < DANGEROUS
        challenged = world.random() < CHALLENGED and view.house_rules.dissonance
        against = world.randint(0, MOST_SPEND) if world.random() < CONTESTS else None
        belief = luck.choice(sheet.beliefs or ())
        modifier = min(luck.choice(MODIFIERS), best_modifier(belief, challenged))
        if against is None:
            act(do.Check(who, belief.text, modifier, challenged))
        else:
            ours = do.Contestant(who, belief.text, modifier, challenged)
            act(SetWill(RIVAL, MOST_SPEND))
            act(do.Contest((ours, do.Contestant(RIVAL, spend=against))))
        chances = [_chance(modifier + spend, against) for spend in range(MOST_SPEND + 1)]
        act(do.Spend(who, HABITS[who].spend(chances, sheet.will or 0, luck)), who)

        view = self.table.seen_by(who, WillpowerView)
        result, wound = view.result, view.suggested_wound
        assert result
        if is_dangerous and wound and wound.who == who:
            act(do.Wound(who, wound.severity))
        if challenged and HABITS[who].stubborn:
            act(do.Refuse(who, belief.text), who)
        elif challenged:
            act(do.Exchange(who, belief.text, f"Lesson {result.number}", belief.general))
        return result.outcome in SUCCESSES or result.winners == (who,)


_WON, _WON_LAST, _LENGTH = race_figures("roll")

SIMULATOR = Simulator(
    system="willpower",
    worth_trying={"combat": True},
    turn="roll",
    method=(
        f"Four bots meet the same checks and contests, in sessions of {REST_AFTER}. "
        f"The first to win {FINISH} wins."
    ),
    play=WillpowerRace.play,
    figures=(_WON, _WON_LAST, _LENGTH),
    questions=(
        question(
            "Does more will win more rolls?",
            sweep("willpower", _WON, "starting_will", (5, 7, 10, 15)),
        ),
        pacing_question(),
        question(
            "Is combat's will worth the wounds?",
            comparison("willpower", _WON, {}, {"combat": True}),
        ),
        question(
            "Does dissonance make it harder?",
            comparison("willpower", _WON, {}, {"dissonance": True}),
            if_more="No",
            if_less="Yes",
        ),
    ),
    rest_after=REST_AFTER,
)
