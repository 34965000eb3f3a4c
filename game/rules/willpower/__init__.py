"""Willpower, by Tom F."""

from typing import Any

from game.rules.system import System


def load() -> System[Any]:
    from game.rules.willpower.system import SYSTEM

    return SYSTEM
