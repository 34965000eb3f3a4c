"""Reads a binder for whichever game it is for."""

from pathlib import Path

from game.binder.archive import Opened, read_binder
from game.systems.registry import MANIFESTS


def load_binder(path: Path) -> Opened:
    return read_binder(path, {key: each.binder() for key, each in MANIFESTS.items()})
