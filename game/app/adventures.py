"""The ways into solo play."""

import secrets
from collections.abc import Mapping

from game.app.shell import AppShell
from game.rules.errors import require
from game.rules.vocabulary import PUBLIC, View
from game.story.adventures.format import Adventure
from game.systems.registry import manifest_for
from game.systems.solo import begin_at, part_for, resume, rules_for, shipped_adventures
from game.table import save_files
from game.table.records import DiceMode
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.adventure import AdventureScene


def start_adventure(shell: AppShell, system: str, seed: int | None = None) -> None:
    shipped = shipped_adventures(system)
    require(shipped, f"{manifest_for(system).cover.title} has no adventures.")
    play(shell, secrets.choice(shipped) if seed is None else shipped[seed % len(shipped)], seed)


def play(
    shell: AppShell,
    adventure: Adventure,
    seed: int | None = None,
    bot_count: int | None = None,
    house_rules: Mapping[str, bool | int] | None = None,
    dice: DiceMode = "auto",
) -> None:
    rules = rules_for(adventure, house_rules or {})
    # A title is anybody's text, and has to make a file name on every system.
    name = "".join(letter for letter in adventure.title if letter.isalnum() or letter == " ")
    table = save_files.new_table(adventure.system, seed, dice, rules, name.strip()[:40])
    begin_at(table, adventure, bot_count)
    shell.open_game(table)


def play_again(shell: AppShell, game: OpenGame) -> None:
    referee, rules = resume(game.table), game.view_for(PUBLIC, View).rule_values
    bots = part_for(game.table.system.key).bots
    count = bots.seated(game.table) if bots else None
    play(shell, referee.adventure, None, count, rules, game.table.dice_mode)


def adventure_scene(game: OpenGame) -> AdventureScene:
    manifest, referee = manifest_for(game.table.system.key), resume(game.table)
    hero_panel, notes = manifest.hero_panel(), part_for(manifest.key).notes
    assert hero_panel
    return AdventureScene(game, hero_panel(game, referee), manifest.cover.emblem, notes)
