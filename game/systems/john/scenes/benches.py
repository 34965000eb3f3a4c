from game.rules.john.odds import DIE, certain_spend, needed, success_chance
from game.ui.scenes.lab.bench import Bench, Dial, Reading, chances, pass_or_fail
from game.ui.scenes.lab.charts import QUIET, Chart
from game.ui.toolkit import theme

_SPENDS = range(certain_spend(skilled=False) + 1)


class Roll(Bench):
    title, key = "A roll", "O"

    def __init__(self) -> None:
        super().__init__()
        self.dials = self._spend, self._skill = (
            Dial("Spend", 1, 0, _SPENDS[-1], help="Each adds 1 to the die"),
            Dial(
                "A Skill fits",
                0,
                0,
                1,
                ("no", "yes"),
                help=f"{needed(True)} will do, not {needed(False)}",
            ),
        )

    def read(self) -> Reading:
        skilled, spend = bool(self._skill.value), self._spend.value
        why = f"The die must show {needed(skilled) - spend} or more."
        if spend >= certain_spend(skilled):
            why = f"Spending {certain_spend(skilled)} is enough: no die is thrown."
        series = []
        for seat, name in enumerate(("Without a Skill", "With a Skill")):
            colour = theme.GOLD if bool(seat) == skilled else QUIET
            odds = [success_chance(bool(seat), each) for each in _SPENDS]
            series.append(chances(odds, name, colour, seat=seat))
        chart = Chart("Success by will spent", [str(each) for each in _SPENDS], series, spend)
        good = [face + spend >= needed(skilled) for face in range(1, DIE + 1)]
        return Reading(pass_or_fail(success_chance(skilled, spend)), why, [chart], good)


BENCHES = (Roll,)
