"""Taking, writing and changing a Voice at the one screen."""

import pygame
import pytest

from game.table.live import LiveTable
from tests.app.lobby.playing import dealt, name_players, write
from tests.rules.john.games import seat


def voice(ui, who="voice1"):
    return ui.view().characters[who]


def started(ui, key="Enter", **house_rules):
    ui.press("1").shell.top.use_house_rules(house_rules)
    return name_players(ui, ["Ann", "Bo"]).press("Esc", key)


def test_a_player_sees_only_their_own_hand_and_the_room_sees_the_same_whatever_they_take(
    drive, monkeypatch
):
    def frames(keys):
        monkeypatch.setattr("secrets.randbits", lambda bits: 5)
        ui = drive()
        ui.shell.settings.players = ()
        started(ui).lift()
        assert all(ui.sees(card.obsessions[0]) for card in voice(ui).hand)
        assert not any(ui.sees(card.obsessions[0]) for card in voice(ui, "voice2").hand)
        seen = [ui.press(*keys).settle().pixels(), ui.lift().settle().pixels()]
        return [*seen, ui.press("1").lift().settle().pixels(), ui.heard]

    assert frames(["1"]) == frames(["W", "Ctrl+R", "Ctrl+T", "Ctrl+Enter"])


def test_a_player_changes_their_own_sheet_until_john_wakes(ui):
    skills = voice(dealt(ui, ["Ann", "Bo"])).skills
    ui.press("1").lift().press("W").type("Own a canoe").submit().lift()
    assert (voice(ui).obsession, voice(ui).value, voice(ui).skills) == ("Own a canoe", 2, skills)
    ui.press("1").lift().press("W").table.act({"do": "wake"})
    assert len(ui.wait(0).wait(0).wait(0).shell.stack.scenes) == 1


def test_a_ready_made_voice_can_be_changed_too(ui):
    ui.play("john").press("N", "2").lift().type("Own a canoe").submit()
    assert voice(ui, "bo").obsession == "Own a canoe"


def test_three_obsessions_and_the_starting_will_are_on_the_sheet_and_the_cards(ui):
    started(ui, "M", three_obsessions=True, starting_will=20).lift()
    write(ui, "Hum", "Sing", "Fill a stadium", "Knots", "Soup", "Maps").lift().press("Esc")
    assert (voice(ui).obsessions, voice(ui).will) == (("Hum", "Sing", "Fill a stadium"), 17)
    assert ui.sees("20 Willpower") and ui.sees("17 Willpower")
    card = voice(ui, "voice2").hand[2]
    assert voice(ui.press("3"), "voice2").obsessions == card.obsessions


def test_enter_on_an_empty_second_skill_stays_there_and_says_why_beside_it(ui):
    write(started(ui, "M").lift(), "Hum", "Knots", "")
    screen = ui.shell.screen
    (why,) = (each for each in screen.written if each.text == "A Voice has two or three Skills.")
    assert screen.focused.draft is screen.fields[2] and not ui.shell.notices.text
    assert abs(why.box.bottom - screen.focused.box.y) < 20
    assert voice(write(ui, "Soup", "")).skills == ("Knots", "Soup")


def test_the_round_can_be_put_off_and_taken_up_again(ui):
    started(ui).lift().press("1", "Esc").lift()
    assert ui.sees("choosing") and ui.press("Space").sees("Pass to Bo")


@pytest.mark.parametrize("count", [1, 6, 12])
def test_a_long_name_wraps_between_its_words_at_full_size(ui, count):
    table = LiveTable.new("john")
    for number in range(count):
        seat(table, f"v{number}", "Bartholomew Fitzgerald", "Hum", 1, ["Knots", "Soup"])
    ui.open_game(table).press("N").assert_whole()
    names = [each for each in ui.shell.screen.written if "Fitz" in each.text]
    assert len(names) == count and all(each.size >= 28 and not each.cut for each in names)


def test_after_a_restart_space_goes_on_choosing_and_does_not_wake_john(drive):
    started(drive()).lift().press("1")
    ui = drive().press("Space")
    assert ui.press("M", "2").lift().sees("Be this Voice")
    assert ui.press("Esc").lift().press("Space", "Space").sees("Pass to Bo")


@pytest.mark.parametrize("seating", "GT")
def test_the_gms_secrets_stay_off_the_screen_that_is_passed_round(ui, seating):
    name_players(ui.press("1", seating), ["Ann", "Bo"]).press("Enter")
    ui.lift().press("1").lift().press("1").lift()
    secret = voice(ui).obsession
    assert not ui.sees(secret) and not ui.press("Enter").sees(secret)
    assert (ui.press("G", mod=pygame.KMOD_CTRL) if seating == "G" else ui.lift()).sees(secret)
