"""What a private screen shows, takes or undoes stays with whoever it is for."""

import pygame
import pytest

from game.table.live import NOTES, PICTURE, LiveTable
from tests.rules.john.games import playing

SECRET = "The otter did it"


@pytest.fixture
def table(ui):
    table = playing(dice="auto", kind=LiveTable)
    table.write_note(NOTES, SECRET, "gm")
    ui.open_game(table)
    return table


def unplug(ui, monkeypatch):
    monkeypatch.setattr(pygame.display, "get_num_displays", lambda: 0)
    return ui.wait(0)


@pytest.mark.parametrize(
    "lose_tv", [lambda ui, _: ui.press("F4"), lambda ui, _: ui.press("F5"), unplug]
)
@pytest.mark.parametrize(
    ("dialog", "secret"),
    [("Private notes", SECRET), ("The GM's whole log", "Own a canoe"), ("Correct", "Pet a dog")],
)
def test_a_dialog_stays_the_gms_when_the_tv_goes(ui, table, monkeypatch, dialog, secret, lose_tv):
    ui.press("F4").lift().click(dialog)
    assert lose_tv(ui, monkeypatch).sees("Pass to the GM") and not ui.sees(secret)
    assert ui.lift().sees(secret)
    assert ui.press("Esc").sees("Everyone may look")
    assert not ui.lift().sees(secret)


def test_a_gms_dialog_can_be_put_away_unseen_once_the_tv_has_gone(ui, table):
    ui.press("F4").lift().press("Q", "F4", "Esc")
    assert not ui.lift().sees(SECRET) and ui.sees("Ann has control")


@pytest.mark.parametrize("keys", [["G"], ["G", "Space"], ["G", "Space", "Q"], ["M", "1", "Space"]])
def test_a_picture_dropped_on_a_private_screen_is_not_shown(ui, tmp_path, keys):
    picture = tmp_path / "villain.png"
    pygame.image.save(pygame.Surface((8, 8)), picture)
    ui.play("john")
    for key in keys:
        ui.wait(1).press(key)
    assert ui.drop(picture).sees("on the table itself")
    assert ui.table.notes(PICTURE, "gm") == []


def test_z_at_the_table_keeps_a_completion_and_z_on_the_gms_screen_names_it(ui, table):
    ui.press("G").lift().press("2", "C", "Enter").lift().press("Space").settle()
    ui.press("Z", "Z")
    assert ui.view().characters["bo"].score == 1 and ui.view().phase == "bidding"
    assert ui.shell.notices.text == "Undone: Ann takes control. Y redoes it."
    assert ui.press("G").lift().press("Z").sees("Undone: Bo scores 1 point")
    assert ui.view().characters["bo"].score == 0
    assert not ui.press("Enter").lift().sees("Bo scores")


def surprises(ui, count):
    """Each from a sheet that is opened, filled in and cancelled."""
    for _ in range(count):
        ui.press("Space").lift().press("F7")
        yield tuple(each.draft.text for each in ui.shell.screen.controls if each.draft)
        ui.press("Esc").lift()


def test_surprise_me_draws_afresh_for_the_next_player(ui):
    assert len(set(surprises(ui.press("1", "M"), 3))) == 3


def test_surprise_me_offers_the_same_whatever_the_others_want(drive, monkeypatch):
    def offered(obsession):
        monkeypatch.setattr("secrets.randbits", lambda bits: 5)
        ui = drive().press("1", "M")
        sheet = {"obsession": obsession, "value": 1, "skills": ["Knots", "Soup"]}
        ui.table.act({"do": "add", "id": "ann", "name": "Ann", **sheet})
        return next(surprises(ui, 1))

    first = offered("Hum")
    assert offered(first[1]) == first


def test_z_at_the_table_names_each_public_line_that_it_takes_back(ui):
    ui.play("willpower")
    rolls = [ui.press(who, "Space").settle().table.lines("public")[-1].text for who in "12"]
    for roll in reversed(rolls):
        assert ui.press("Z").shell.notices.text.startswith(f"Undone: {roll[:30]}")


def test_z_at_the_table_says_when_more_went_than_the_line_that_it_names(ui):
    ui.play("ladder").press("C", "1", "2", "Enter").lift().press("2", "V").lift().press("2", "P")
    assert ui.lift().settle().press("Z").sees("Undone, with all that led to it: ")
