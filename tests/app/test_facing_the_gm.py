"""One laptop that only the GM can see."""

import pygame
import pytest

from game.app import launch
from game.cli.app import app
from game.ui.scenes.audience import EVERYONE
from game.ui.scenes.scene import Scene
from tests.games import SYSTEM_KEYS


def facing_gm(drive, system="john"):
    ui = drive()
    ui.shell.displays.seat("gm")
    return ui.play(system)


def shows_secrets(ui):
    return any(ui.sees(voice.obsession[:12]) for voice in ui.view().characters.values())


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_the_gm_goes_between_the_console_and_the_table_with_no_curtain(drive, system):
    ui = facing_gm(drive, system)
    for key, is_console in (("V", False), ("G", True)):
        assert not ui.press(key, mod=pygame.KMOD_CTRL * is_console).is_covered
        assert ui.sees("The GM's log") is is_console
        assert (ui.shell.audience == EVERYONE) is not is_console
        ui.assert_whole()


def test_the_room_is_shown_just_what_it_would_see_at_a_shared_screen(drive):
    above_the_bar = slice(1280 * 3 * 640)
    shared = drive().play("john").press("Space").settle().pixels()[above_the_bar]
    assert facing_gm(drive).press("Space", "V").settle().pixels()[above_the_bar] == shared


def test_after_a_player_has_had_the_laptop_secrets_wait_for_the_gm(drive):
    ui = facing_gm(drive)
    assert shows_secrets(ui)
    ui.press("Space", "Space")
    for _ in ui.view().waiting:
        assert not shows_secrets(ui)
        ui.lift().press("Enter")
    assert ui.sees("Back to the table")
    assert not shows_secrets(ui.lift().settle().press("Enter", "Enter").settle())
    assert ui.press("G").is_covered and not shows_secrets(ui.press("Esc").lift())
    assert shows_secrets(ui.press("G", mod=pygame.KMOD_CTRL))


@pytest.mark.parametrize("hand_over", [["V"], ["B", "2"], ["B", "3"]])
def test_what_the_gm_was_told_goes_with_the_console(drive, hand_over):
    ui = facing_gm(drive).press("Space", "2", "C", "Z")
    assert ui.view().characters["bo"].obsession in ui.shell.notices.text
    assert not shows_secrets(ui.press(*hand_over)) and not ui.shell.notices.text


def test_the_finale_is_turned_to_the_room(drive):
    ui = facing_gm(drive).press("Space", "K", "Space")
    assert ui.table.is_revealing and ui.shell.audience == EVERYONE and ui.sees("Turn the screen")


@pytest.mark.parametrize("seating", ["gm", "tv"])
def test_a_game_is_continued_in_its_seating_with_the_secrets_hidden(drive, seating):
    ui = drive()
    ui.shell.displays.seat(seating)
    ui.play("john").press("Space")
    ui = drive().press("Space")
    assert ui.shell.seating == seating and not shows_secrets(ui)
    assert shows_secrets(ui.lift() if seating == "tv" else ui.press("G", mod=pygame.KMOD_CTRL))


def test_the_desk_turns_to_the_voice_that_takes_control(drive):
    ui = facing_gm(drive).press("Space")
    ui.table.act({"do": "award_control", "who": "cy", "amount": 0})
    assert ui.settle().press("C").view().characters["cy"].completions == 1


class Typing(Scene):
    faces_room = is_overlay = True

    def draw(self, ui):
        pass


@pytest.mark.parametrize("seating", ["gm", "tv"])
def test_the_table_replaces_the_console_under_a_scene_for_players(drive, seating):
    ui = drive()
    ui.shell.displays.seat(seating)
    assert shows_secrets(ui.play("john"))
    ui.shell.push(typing := Typing(ui.shell))
    assert not ui.wait(0).is_covered and not shows_secrets(ui)
    typing.close()
    assert not shows_secrets(ui.wait(0))


def test_the_console_stays_up_when_the_gm_looks_at_another_window(drive):
    ui = facing_gm(drive)
    ui.post(pygame.WINDOWFOCUSLOST)
    assert shows_secrets(ui.wait(0))
    assert not shows_secrets(ui.press("X"))


def test_the_seating_changes_in_mid_game(drive):
    ui = drive().play("john")
    assert shows_secrets(ui.press("Esc", "2").click("Who sees this screen: Only the GM"))
    ui.press("Esc", "2").click("Who sees this screen: Everybody")
    assert not ui.is_covered and not shows_secrets(ui)
    assert ui.press("G").is_covered


def test_presentation_mode_takes_the_secrets_away(drive):
    ui = facing_gm(drive).press("F5")
    assert not shows_secrets(ui) and not shows_secrets(ui.lift())


def test_the_winner_is_not_named_while_the_envelopes_fly(drive):
    ui = drive().play("john").press("Space").settle()
    for amount, who in enumerate(ui.view().waiting):
        ui.table.act({"do": "bid", "who": who, "amount": amount})
    assert ui.wait(0).sees("The bids are in") and not ui.sees("control")
    assert ui.settle().sees("Dee has control")


def test_the_binder_says_where_it_leads_and_can_show_the_room(drive):
    ui = facing_gm(drive).press("U", "A").type("The sauna").press("Esc", "Space")
    assert ui.sees("To the console") and not ui.sees("To the table")
    ui.assert_whole()
    assert ui.press("V").shell.audience == EVERYONE and not ui.is_covered
    assert ui.sees("The sauna") and not shows_secrets(ui)


@pytest.mark.parametrize(("flags", "is_console"), [([], False), (["--screen", "gm"], True)])
def test_the_command_line_starts_with_secrets_only_when_told_to(ui, monkeypatch, flags, is_console):
    ui.shell.settings.seating = "gm"  # as the lobby remembers it
    monkeypatch.setattr(ui.app, "run", lambda: None)
    monkeypatch.setattr(launch, "App", lambda: ui.app)
    app(["play", "john", *flags], standalone_mode=False)
    assert shows_secrets(ui.wait(0)) is is_console
