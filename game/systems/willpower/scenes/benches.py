from game.presentation.seats import seat_colour
from game.rules.willpower.beliefs import MOST_MODIFIER
from game.rules.willpower.odds import (
    FACES,
    MOST_SPEND,
    OUTCOMES,
    SUCCEEDS_ON,
    SUCCESSES,
    check_odds,
    contest_odds,
    success_chance,
)
from game.rules.willpower.words import OUTCOME_NAMES, signed
from game.rules.wording import percent
from game.ui.scenes.lab.bench import Bench, Dial, Reading, Share, chances, pass_or_fail
from game.ui.scenes.lab.charts import QUIET, Chart
from game.ui.toolkit import theme

_MODIFIERS = range(-MOST_MODIFIER, MOST_MODIFIER + 1)
_WIDEST_LEAD = 2 * MOST_MODIFIER + MOST_SPEND


def _modifier(label: str, value: int) -> Dial:
    words = [signed(each) for each in _MODIFIERS]
    return Dial(label, value, -MOST_MODIFIER, MOST_MODIFIER, words, help="How beliefs fit")


def _spend(label: str, value: int) -> Dial:
    return Dial(label, value, 0, MOST_SPEND, help="Each will adds 1")


class Check(Bench):
    title, key = "A check", "O"

    def __init__(self) -> None:
        super().__init__()
        self.dials = _modifier("Modifier", 1), _spend("Spend", 0)

    def read(self) -> Reading:
        modifier, spend = (dial.value for dial in self.dials)
        colours = [theme.GOLD if outcome in SUCCESSES else QUIET for outcome in OUTCOMES]
        series = chances(list(check_odds(modifier, spend).values()), colours=colours)
        names = [
            OUTCOME_NAMES[each].removeprefix("Success with ").capitalize() for each in OUTCOMES
        ]
        by_spend = " · ".join(
            f"{will} will: {percent(success_chance(modifier, will))}"
            for will in range(MOST_SPEND + 1)
        )
        return Reading(
            pass_or_fail(success_chance(modifier, spend)),
            f"A total of {SUCCEEDS_ON} or more succeeds. {by_spend}",
            [Chart("The seven outcomes", names, [series])],
            [face + modifier + spend >= SUCCEEDS_ON for face in FACES],
        )


class Contest(Bench):
    title, key = "A contest", "C"

    def __init__(self) -> None:
        super().__init__()
        self.dials = (
            _modifier("Our modifier", 1),
            _spend("Our spend", 1),
            _modifier("Their modifier", 0),
            _spend("Their spend", 1),
        )

    def read(self) -> Reading:
        ours, theirs = (
            sum(dial.value for dial in side) for side in (self.dials[:2], self.dials[2:])
        )
        odds, leads = contest_odds(ours, theirs), range(-_WIDEST_LEAD, _WIDEST_LEAD + 1)
        series = chances([contest_odds(lead, 0).win for lead in leads], colour=seat_colour(0))
        labels = [signed(lead) for lead in leads]
        return Reading(
            [Share("Win", odds.win, seat_colour(0)), Share("Lose", odds.lose, seat_colour(1))],
            f"{signed(ours)} against {signed(theirs)}. "
            f"{percent(odds.tie_per_throw)} of throws tie, and are thrown again.",
            [Chart("Wins by our lead", labels, [series], leads.index(ours - theirs))],
        )


BENCHES = (Check, Contest)
