from game.rules.house_rules import catalogue, changed
from game.rules.john.house_rules import JohnRules
from game.rules.john.odds import DIE, certain_spend, needed, success_chance
from game.ui.scenes.lab.bench import Bench, Dial, Reading, chances, pass_or_fail
from game.ui.scenes.lab.charts import QUIET, Chart
from game.ui.toolkit import theme

_SPENDS = range(certain_spend(skilled=False) + 1)


class Roll(Bench):
    title, key = "A roll", "O"

    def __init__(self) -> None:
        super().__init__()
        rules = catalogue(JohnRules)
        self._spend = Dial("Spend", 1, 0, _SPENDS[-1], help="Each adds 1 to the die")
        self._skill = Dial("A Skill fits", 0, 0, 1, ("no", "yes"), help="The GM decides")
        self._targets = {
            key: Dial(rule.title, rule.default, rule.low, rule.high, help="The total needed")
            for key, rule in rules.items()
            if key in ("skilled_on", "unskilled_on")
        }
        self.dials = (self._spend, self._skill, *self._targets.values())

    def read(self) -> Reading:
        skilled, spend = bool(self._skill.value), self._spend.value
        rules = changed(JohnRules(), {key: dial.value for key, dial in self._targets.items()})
        why = f"The die must show {needed(skilled, rules) - spend} or more."
        if spend >= certain_spend(skilled, rules):
            why = f"Spending {certain_spend(skilled, rules)} is enough: no die is thrown."
        series = []
        for seat, name in enumerate(("Without a Skill", "With a Skill")):
            colour = theme.GOLD if bool(seat) == skilled else QUIET
            odds = [success_chance(bool(seat), each, rules) for each in _SPENDS]
            series.append(chances(odds, name, colour, seat=seat))
        chart = Chart("Success by will spent", [str(each) for each in _SPENDS], series, spend)
        good = [face + spend >= needed(skilled, rules) for face in range(1, DIE + 1)]
        return Reading(pass_or_fail(success_chance(skilled, spend, rules)), why, [chart], good)


BENCHES = (Roll,)
