"""Fight or Persuade, an unfinished and unsigned draft."""

from typing import Any

from game.rules.system import System


def load() -> System[Any]:
    from game.rules.ladder.system import SYSTEM

    return SYSTEM
