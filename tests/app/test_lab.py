import json
import multiprocessing
import time

import msgspec
import pytest

from tests.cli.running import wills

SIZES = [(1280, 720), (1920, 1080), (1024, 768), (2560, 1080)]


def finish(ui):
    """Turns the window's loop until the other process is done."""
    for _ in range(6000):
        if not ui.shell.top.runner.is_running:
            return ui.settle()
        time.sleep(0.02)
        ui.wait(0)
    raise AssertionError("the simulation never finished")


def simulate_twenty(ui):
    for _ in range(5):
        ui.click("Less: Games")
    return finish(ui.press("Space"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("1 Down Right", "john --skilled --spend 1"),
        ("2 Right Down Down Right", "ladder --obstacle 4 --abilities 1 --dice 4"),
        ("2 C Down Right Down Right", "ladder --conflict 3d12+1 2d8+1"),
    ],
)
def test_the_odds_on_screen_are_the_commands(ui, keys, words):
    ui.press("L", *keys.split())
    fractions = json.loads(wills("odds", *words.split(), "--json")[1])
    assert set(fractions.values()) <= set(ui.texts)


def test_willpowers_odds_follow_the_mouse(ui):
    ui.press("L", "3").click("More: Modifier").click("More: Spend")
    assert "5/6" in ui.texts and ui.sees("Critical success")
    ui.click("A contest").click("Less: Our spend")
    assert ui.texts.count("1/2") == 2


@pytest.mark.parametrize("size", SIZES)
def test_every_page_of_odds_is_whole_at_both_ends_of_every_dial(drive, size):
    ui = drive(size).press("L")
    for page in ("1O", "2O", "2C", "3O", "3C"):
        ui.press(*page)
        for end in ("low", "high"):
            for dial in ui.shell.top.page.dials:
                dial.set(getattr(dial, end))
            ui.press("Down").settle().assert_whole()
            assert not [each.text for each in ui.shell.screen.written if each.cut]


@pytest.mark.parametrize(
    ("key", "system", "control", "rules"),
    [
        ("1", "john", "Last turn in B", ["sleep_on=1", "last_turn=on"]),
        ("2", "ladder", "More: Refresh in B", ["starting_will=18", "refresh=4"]),
        ("3", "willpower", "Cognitive dissonance in B", ["combat=on", "dissonance=on"]),
    ],
)
@pytest.mark.sweep
def test_the_comparison_gives_the_commands_figures(ui, key, system, control, rules):
    simulate_twenty(ui.press("L", key, "H").click(control).click("More: Seed"))
    for report, changes in zip(ui.shell.top.runner.run.reports, ([], rules), strict=True):
        words = [word for change in changes for word in ("--rule", change)]
        printed = wills("simulate", system, "--games", 20, "--seed", 2, "--json", *words)[1]
        figures = json.loads(printed)
        answer = figures.pop("answer")
        assert json.loads(msgspec.json.encode(report)) == figures
        assert f"{report.ran_dry:.1%}" in ui.texts
    assert answer["sentence"] in ui.texts
    assert ui.sees("Played 20 games") and not multiprocessing.active_children()
    for size in SIZES:
        ui.resize(size).assert_whole()
    frames = ui.app.frames.shown
    assert ui.wait(1).app.frames.shown == frames
    assert ui.click("More: Seed").sees("simulate again")


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("1 Q", "john --question third"),
        ("2 Q Down", "ladder --question 2"),
        ("3 W Up Right", "willpower --sweep starting_will --figure won_last"),
    ],
)
@pytest.mark.sweep
def test_questions_and_sweeps_give_the_commands_sentence(ui, keys, words):
    simulate_twenty(ui.press("L", *keys.split()))
    answer = json.loads(wills("simulate", *words.split(), "--games", 20, "--json")[1])["answer"]
    assert answer["sentence"] in ui.texts
    assert all(f"{point['value']:.1%}" in ui.texts for point in answer["points"])
    for size in SIZES:
        ui.resize(size).assert_whole()
        assert not [each.text for each in ui.shell.screen.written if each.cut]


@pytest.mark.parametrize("way_out", ["Esc", "O", "S"])
def test_leaving_or_stopping_ends_the_other_process(ui, way_out):
    ui.press("L", "H")
    assert len(multiprocessing.active_children()) == 1
    ui.press(way_out)
    assert not multiprocessing.active_children()


def test_a_process_that_dies_is_reported_and_can_be_started_again(ui):
    ui.press("L", "3", "H")
    (worker,) = multiprocessing.active_children()
    worker.kill()
    assert finish(ui).sees("broke off")
    assert simulate_twenty(ui).sees("Played 20 games")


def test_the_rules_open_from_the_lab(ui):
    assert ui.press("L", "2", "?").sees("Fight or Persuade")
    assert ui.press("Esc").sees("Dice bought")
