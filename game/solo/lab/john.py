"""John's simulated game is the solo adventure, with a bot in every seat."""

from game.solo.adventures import shipped_adventures
from game.solo.john.seating import ANY_TEMPER
from game.solo.lab.trial import SEATS, Rules, Study, Trial
from game.solo.playthrough import play_through


def _play(seed: int, rules: Rules) -> Trial:
    days = shipped_adventures("john")
    day = play_through(days[seed % len(days)], seed, rules, seats=[ANY_TEMPER] * SEATS)
    return Trial(
        will={day.tempers[who]: trail for who, trail in day.will.items()},
        winners=tuple(day.tempers[who] for who in day.winners),
    )


STUDY = Study(
    turn="scene",
    method="Four bot Voices live out one of John's days. The best score wins.",
    play=_play,
)
