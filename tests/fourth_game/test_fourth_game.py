"""A game that no shared file knows of, added by the steps in docs/architecture.md."""

import pytest

from game import BadFile, Table
from game.app.phones.serving import host_of
from game.cli.contents import contents_of
from game.files.places import recaps_folder, rosters_folder
from game.rules.registry import LOADERS
from game.systems.registry import MANIFESTS
from game.systems.solo import ADVENTURE
from game.table.live import LiveTable
from tests.cli.running import wills
from tests.fourth_game.rules import SYSTEM
from tests.fourth_game.system import DareManifest
from tests.phones.handsets import Room
from tests.story.samples import ferry, loaded


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    """In place of a line in each registry."""
    monkeypatch.setitem(LOADERS, "dare", lambda: SYSTEM)
    monkeypatch.setitem(MANIFESTS, "dare", DareManifest())


def test_it_is_picked_from_the_menu_played_at_the_table_and_continued(drive):
    ui = drive()
    ui.assert_whole()
    ui.click("Dare").press("H").click("Less: Target").click("Less: Target").click("Less: Target")
    ui.press("Enter", "Enter", "2")
    assert ui.sees("Waiting for Bo")
    ui.table.act({"do": "spend", "who": "bo", "amount": 1}, by="bo")
    assert ui.settle().sees("Done it") and not ui.sees("Bo has 4")
    assert ui.press("G").lift().sees("Bo has 4")
    assert drive().press("Space").sees("Done it")


def test_its_own_characters_and_rules_are_on_the_usual_keys(ui):
    ui.click("Dare").press("M").type("Cy").press("Enter")
    assert ui.sees("Dare Cy")
    assert ui.press("?").sees("reach the target")


def test_the_tv_shows_the_throw_and_no_secret(ui):
    def tv_with(will):
        ui.play("dare").table.act({"do": "set_will", "who": "ann", "will": will})
        return ui.wait(0).tv_pixels()

    ui.press("F4")
    before = tv_with(3)
    assert tv_with(4) == before and ui.sees("Ann has 4")
    assert ui.press("1", "Space").settle().tv_pixels() != before


def test_a_phone_makes_a_character_and_answers_a_dare(ui):
    ui.play("dare").press("Esc").click("Phones")
    room = Room(ui.table, phones=host_of(ui.shell.game).phones)
    try:
        phone = room.arrive()
        phone.answer(phone.offer("hand"), name="Cy")
        ui.wait(0).press("Enter", "Esc", "3")
        assert ui.sees("Waiting for answers")
        phone.answer(phone.question, amount=4)
        assert ui.settle().sees("Done it")
        screen = phone.catch_up().screen
        assert screen["banner"]["headline"] == "Done it"
        assert [card["will"] for card in (screen["me"], *screen["others"])] == [1, None, None]
        gm = room.pair().tap("Will", "bo", will=9)
        assert [each["card"]["will"] for each in gm.screen["sheets"]][1:] == [9, 1]
        assert gm.tap("Undo").screen["sheets"][1]["card"]["will"] == 5
    finally:
        room.close()


def test_it_writes_a_recap_and_a_roster(ui):
    ui.play("dare").press("1").table.act({"do": "spend", "who": "ann", "amount": 4})
    for label in ("Write a recap", "Export a roster"):
        ui.settle().press("Esc").click("Saves and recaps").click(label).press("Enter")
    (recap,), (roster,) = recaps_folder().iterdir(), rosters_folder().iterdir()
    assert "Ann does it" in recap.read_text("utf-8")
    assert contents_of(roster).startswith("A roster for Dare: 2 characters.")
    assert "Last: Ann does it" in contents_of(ui.table.path)


def test_the_python_interface_plays_it():
    table = Table.new("dare", dice="typed")
    for action in (
        {"do": "add", "id": "ann", "name": "Ann"},
        {"do": "dare", "who": "ann"},
        {"do": "spend", "who": "ann", "amount": 0},
        {"do": "faces", "faces": [4]},
    ):
        table.act(action)
    assert table.log() == ["Ann balks"]


@pytest.mark.parametrize("feature", ["Play alone", "Free play", "The lab", "Try a game"])
def test_a_feature_that_it_lacks_leaves_it_out(ui, feature):
    ui.click(feature).assert_whole()
    assert ui.sees("Willpower") and "Dare" not in ui.texts


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["simulate", "dare"], "Dare has no bots to play it."),
        (["odds", "dare"], "No such command 'dare'"),
        (["play", "dare", "--solo"], "Dare has no adventures."),
    ],
)
def test_a_command_that_it_lacks_says_so(words, cause):
    code, _, error = wills(*words)
    assert code and cause in error


def test_a_pack_or_a_solo_save_for_it_is_refused(tmp_path):
    with pytest.raises(BadFile, match="system: dare has no adventures; choose from john, ladder"):
        loaded(tmp_path, ferry().replace('"ladder"', '"dare"'))
    with LiveTable.new("dare", path=tmp_path / "alone.wills") as table:
        table.set_extra(ADVENTURE, loaded(tmp_path, ferry()))
    with pytest.raises(BadFile, match="Dare has no adventures"):
        contents_of(tmp_path / "alone.wills")
