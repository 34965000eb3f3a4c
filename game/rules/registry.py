"""The games on offer. Each is the package of that name, loaded when first played."""

from importlib import import_module
from typing import Any

from game.rules.system import System

SYSTEM_KEYS = ("john", "ladder", "willpower")


def system_named(key: str) -> System[Any]:
    if key not in SYSTEM_KEYS:
        raise ValueError(f"There is no game called {key!r}; choose from {', '.join(SYSTEM_KEYS)}.")
    system: System[Any] = import_module(f"game.rules.{key}.system").SYSTEM
    return system
