"""The rules on offer. Each game's are loaded when it is first played."""

from collections.abc import Callable
from typing import Any

from game.rules import john, ladder, willpower
from game.rules.system import System

LOADERS: dict[str, Callable[[], System[Any]]] = {
    "john": john.load,
    "ladder": ladder.load,
    "willpower": willpower.load,
}


def system_named(key: str) -> System[Any]:
    if not isinstance(key, str) or key not in LOADERS:
        raise ValueError(f"There is no game called {key!r}; choose from {', '.join(LOADERS)}.")
    return LOADERS[key]()
