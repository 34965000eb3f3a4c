"""The one list of games."""

from game.rules.registry import system_named
from game.systems.john import John
from game.systems.ladder import Ladder
from game.systems.manifest import Manifest
from game.systems.willpower import Willpower

MANIFESTS: dict[str, Manifest] = {each.key: each for each in (John(), Ladder(), Willpower())}


def manifest_for(key: str) -> Manifest:
    return MANIFESTS[system_named(key).key]
