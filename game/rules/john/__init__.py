"""Everyone is John, by Michael Sullivan."""

from typing import Any

from game.rules.system import System


def load() -> System[Any]:
    from game.rules.john.system import SYSTEM

    return SYSTEM
