"""The second press of a double click never hits what took the first one's place."""

from game.table.live import LiveTable
from game.ui.scenes.choice import Choice
from game.ui.toolkit.controls import Command
from tests.rules.john.games import playing


def test_it_does_not_reach_the_scene_that_opens(ui):
    picked = []
    second = Choice(ui.shell, "Second", [Command("Go", lambda: picked.append("second"))])
    ui.shell.push(Choice(ui.shell, "First", [Command("Go", lambda: ui.shell.push(second))]))
    assert ui.wait(0).double_click("Go", times=3).shell.top is second and not picked
    ui.click("Go")
    assert picked == ["second"]


def test_it_neither_skips_the_throw_nor_throws_again(ui):
    ui.open_game(playing(dice="auto", kind=LiveTable))
    assert ui.double_click("Roll").table.tumble
    assert not ui.double_click("Skip").table.tumble and ui.sees("needed 6")


def test_a_stepper_takes_every_click(ui):
    assert ui.press("F10").double_click("Less: Volume", times=5).shell.settings.volume == 20


def test_a_button_whose_label_counts_takes_every_click(ui):
    ui.open_game(playing(dice="auto", kind=LiveTable))
    assert ui.double_click("Spend 0", times=3).sees("Spend 3")


def test_a_quick_click_on_the_neighbour_counts(ui):
    ui.press("F10").click("High contrast").click_at(ui.place_of("Reduced motion"), clicks=2)
    assert ui.shell.settings.high_contrast and ui.shell.settings.reduced_motion
