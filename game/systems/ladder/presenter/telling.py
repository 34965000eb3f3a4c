"""The pace at which a result is told, which the board and the sounds both keep."""

from game.rules.ladder.view import LadderView
from game.table.extras import Mode

TELLING_SECONDS = 1.1
# When each step of the telling begins and ends, as shares of it.
COUNT, STAMP, CLIMB = (0, 0.55), (0.55, 0.68), (0.62, 1)


def sound_delay(before: LadderView, after: LadderView, sound: str, mode: Mode) -> float:
    """An adventure's page gives the verdict at once."""
    result, last = after.result, before.result.number if before.result else 0
    if mode == "adventure" or not result or result.number <= last:
        return 0
    return TELLING_SECONDS * (CLIMB if sound.startswith("climb") else STAMP)[0]
