"""Each game's adapter is the module of that name."""

from importlib import import_module
from typing import Any

from game.phones.hand import Adapter


def adapter_for(system_key: str) -> Adapter[Any]:
    adapter: Adapter[Any] = import_module(f"{__name__}.{system_key}").ADAPTER
    return adapter
