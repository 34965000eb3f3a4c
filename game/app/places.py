"""The places that a scene can ask for by name. Each is imported when first opened."""

from functools import partial

from game.app import global_keys
from game.app.reference import Reference
from game.app.settings import open_settings
from game.app.shell import AppShell
from game.presentation.seating import SEATINGS
from game.rules.errors import IllegalAction
from game.rules.vocabulary import PUBLIC, View
from game.ui.scenes.choice import Choice
from game.ui.scenes.game_scenes import GameScenes
from game.ui.scenes.interlude import Interludes
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Place, Scene
from game.ui.toolkit import Command, keys

_SCREEN_KEYS = ("X", keys.ALL_KEYS, keys.PRESENT, keys.BLANK, keys.SETTINGS, keys.FULLSCREEN)


def first_scene(scenes: GameScenes) -> Scene:
    game = scenes.game
    if game.table.mode == "adventure":
        from game.app.adventures import adventure_scene

        return adventure_scene(game)
    if game.presenter.sessions and scenes.stationery:
        game.add_ons.append(Interludes(game, game.presenter.sessions, scenes.stationery))
    if game.table.mode == "free_play":
        from game.app.free_play.start import add_ons_for

        game.add_ons += add_ons_for(game)
    else:
        from game.app.phones.off import offer_phones_again

        offer_phones_again(game)
    return scenes.table_scene()


def go(shell: AppShell, place: Place) -> None:
    match place:
        case "settings":
            open_settings(shell)
        case "saves":
            from game.app.library.saves import SavedGames

            shell.push(SavedGames(shell))
        case "samples":
            from game.app.library.samples import Samples

            shell.push(Samples(shell))
        case "adventures":
            from game.app.adventure_picker import AdventurePicker

            shell.push(AdventurePicker(shell))
        case "free_play":
            from game.app.free_play.start import Start

            shell.push(Start(shell))
        case "lab":
            from game.app.lab import Lab

            shell.push(Lab(shell))
        case "binders":
            from game.app.binder.shelf import Shelf

            shell.push(Shelf(shell))
        case _ if shell.game:
            _go_in_game(shell, shell.game, place)
        case _:  # the one key for a game's place that works without a game
            raise IllegalAction("Each game's rules are on this key once you have picked it.")


def _go_in_game(shell: AppShell, game: OpenGame, place: Place) -> None:
    match place:
        case "rules":
            values = game.view_for(PUBLIC, View).rule_values
            shell.push(Reference(shell, game.table.system, values))
        case "screens_menu":
            _open_screens_menu(shell)
        case "saving_menu":
            _open_saving_menu(shell)
        case "phones":
            from game.app.phones.serving import open_phones

            open_phones(game)
        case "gm_phone":
            from game.app.phones.serving import open_gm_phone

            open_gm_phone(game)
        case "recap":
            from game.app.library.exports import ask_recap

            ask_recap(shell, game.table, game.table.path)
        case "scenes":
            from game.app.binder.binders import open_scenes

            open_scenes(shell, game)
        case "export_binder":
            from game.app.binder.binders import ask_export

            ask_export(shell, game)
        case "export_roster":
            from game.app.library.exports import ask_roster

            ask_roster(shell, game.table)
        case "import_roster":
            from game.app.library.parties import Import

            shell.push(Import(shell, game))
        case "bring_hero":
            from game.app.bringing import offer_characters

            offer_characters(shell, game)
        case "play_again" if game.table.mode == "group":
            from game.app.lobby.again import again

            again(shell, game)
        case "play_again":
            from game.app.adventures import play_again

            play_again(shell, game)


def _open_screens_menu(shell: AppShell) -> None:
    seatings = [
        Command(
            f"Who sees this screen: {name}",
            partial(shell.displays.seat, seating),
            look="on" if seating == shell.seating else "plain",
        )
        for seating, (name, _) in SEATINGS.items()
    ]
    keyed = [each for each in global_keys.everywhere(shell) if each.key in _SCREEN_KEYS]
    if shell.tv:
        label = "Put the TV in a window" if shell.tv.is_fullscreen else "Make the TV fullscreen"
        keyed.append(Command(label, shell.displays.toggle_tv_fullscreen))
    shell.push(Choice(shell, "Screens and settings", [*seatings, *keyed]))


def _open_saving_menu(shell: AppShell) -> None:
    commands = [
        Command("Write a recap", partial(shell.go, "recap")),
        Command("Export a roster", partial(shell.go, "export_roster")),
        Command("Import a roster", partial(shell.go, "import_roster")),
        Command("Save elsewhere", partial(global_keys.save_elsewhere, shell)),
    ]
    shell.push(Choice(shell, "Saves and recaps", commands))
