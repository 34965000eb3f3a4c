"""The shipped games, and their parts by key."""

from game import recap
from game.systems.registry import MANIFESTS, manifest_for

SYSTEM_KEYS = tuple(MANIFESTS)


def presenter_for(system):
    return manifest_for(system).presenter()


def simulator_for(system):
    return manifest_for(system).simulator()


def write_recap(table, suffix, **options):
    manifest = manifest_for(table.system.key)
    return recap.write_recap(table, manifest.cover, manifest.presenter(), suffix, **options)
