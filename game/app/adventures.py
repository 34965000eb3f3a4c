"""The ways into an adventure, alone or with the game as a party's GM."""

import secrets
from collections.abc import Mapping
from functools import partial

from msgspec.structs import replace

from game.app.challenge import as_chosen
from game.app.shell import AppShell
from game.rules.errors import require
from game.rules.vocabulary import PUBLIC, View
from game.story.adventures.format import Adventure
from game.story.casting import own_characters
from game.story.company import Company
from game.story.finds import COUNTS_AS, Recorder
from game.story.labels import with_labels
from game.story.party import ALONE, Party
from game.story.telling import Teller
from game.systems.registry import manifest_for
from game.systems.solo import (
    begin_at,
    can_play,
    hosting_for,
    part_for,
    resume,
    rules_for,
    shipped_adventures,
)
from game.table import save_files
from game.table.records import DiceMode
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.adventure import AdventureScene
from game.ui.scenes.story.hosted import Hosted


def start_adventure(
    shell: AppShell, system: str, seed: int | None = None, party: Party = ALONE
) -> None:
    shipped = [each for each in shipped_adventures(system) if can_play(each, party)]
    if not party.is_hosted:  # so that a seed picks the adventure that it always has
        shipped = [each for each in shipped if not each.heroes] or shipped
    require(shipped, f"{manifest_for(system).cover.title} has no adventures.")
    adventure = secrets.choice(shipped) if seed is None else shipped[seed % len(shipped)]
    play(shell, adventure, seed, party=as_chosen(party, shell.settings))


def save_name(adventure: Adventure) -> str:
    """A title is anybody's text, and has to make a file name on every system."""
    name = "".join(letter for letter in adventure.title if letter.isalnum() or letter == " ")
    return name.strip()[:40]


def play(
    shell: AppShell,
    adventure: Adventure,
    seed: int | None = None,
    bot_count: int | None = None,
    house_rules: Mapping[str, bool | int] | None = None,
    dice: DiceMode = "auto",
    party: Party = ALONE,
) -> None:
    rules = rules_for(adventure, house_rules or {}, party)
    table = save_files.new_table(adventure.system, seed, dice, rules, save_name(adventure))
    table.set_extra(COUNTS_AS, table.game_id)
    begin_at(table, adventure, bot_count, party)
    shell.open_game(table)


def play_again(shell: AppShell, game: OpenGame) -> None:
    referee, rules = resume(game.table), game.view_for(PUBLIC, View).rule_values
    bots = part_for(game.table.system.key).bots
    party = replace(referee.party, brought=own_characters(referee))
    count = bots.seated(game.table) if bots else None
    if party.is_hosted:
        party = replace(party, names=tuple(referee.names[who] for who in referee.people))
        cast = referee.seen(PUBLIC).cast
        party = replace(party, seats=tuple(cast[who].seat for who in referee.people if who in cast))
    if bots and count is not None:
        count = max(count, bots.fewest_beside(len(party.founders)))
    had_phones = game.has_phones
    play(shell, referee.adventure, None, count, rules, game.table.dice_mode, party)
    if had_phones and shell.game and shell.game is not game:
        from game.app.phones.serving import start_phones
        from game.phones.seating import carry_seats

        carry_seats(
            game.table, shell.game.table, dict(zip(referee.people, party.founders, strict=True))
        )
        start_phones(shell.game, lambda host: None)


def adventure_scene(game: OpenGame) -> AdventureScene:
    manifest, referee = manifest_for(game.table.system.key), resume(game.table)
    hero_panel, notes = manifest.hero_panel(), part_for(manifest.key).notes
    assert hero_panel
    game.recorder = Recorder(referee, part_for(manifest.key).bots, game.shell.say)
    game.presenter = with_labels(game.presenter, referee)
    new_panel = partial(hero_panel, game, referee)
    if not referee.party.is_hosted:
        return AdventureScene(game, new_panel, notes)
    from game.app.phones.off import offer_phones_again

    company = Company(referee, hosting_for(manifest.key))
    hosted = Hosted(game, company, new_panel, notes)
    game.is_hosted, game.presenter = True, Teller(company, game.presenter, notes).presenter()
    game.add_ons.append(hosted)
    offer_phones_again(game)
    return AdventureScene(game, new_panel, notes, hosted)
