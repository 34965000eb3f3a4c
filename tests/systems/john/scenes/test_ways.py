"""Each way to bid, through the real screens."""

import pytest

from game.app import launch
from game.cli.app import app
from game.systems.john.guests import seat_guest
from game.systems.john.scenes.fingers import BEAT_SECONDS
from game.systems.john.ways import set_way, way_of
from game.table.live import LiveTable
from game.ui.scenes.add_on import AddOn
from tests.rules.john.games import bidding, do, wills


class Phone(AddOn):
    def __init__(self, who):
        self._who = who

    def covers(self, who):
        return who == self._who


def at_a_bid(ui, way, **options):
    """Ann has 10 Willpower, Bo 7 and Cy 10."""
    table = bidding(kind=LiveTable, **options)
    set_way(table, way)
    return ui.open_game(table)


def sealed(ui):
    return [voice.bid for voice in ui.view().characters.values()]


# Choosing


def test_a_game_keeps_the_curtain_until_it_is_given_another_way(ui, tmp_path):
    ui.open_game(bidding(kind=LiveTable, path=tmp_path / "night.wills"))
    assert ui.press("Space").sees("Pass to Ann")
    assert ui.press("Esc").lift().press("B", "2").sees("Ann, your bid")
    assert way_of(ui.table) == "curtain"
    ui.press("Esc", "B", "B", "3", "Esc").shell.go("menu")
    assert ui.drop(tmp_path / "night.wills").press("Space").sees("Fists up")


@pytest.mark.parametrize(
    ("bids", "words"),
    [
        (None, "Pass to Ann"),
        ("curtain", "Pass to Ann"),
        ("unseen", "Ann, your bid"),
        ("fingers", "Fists up"),
        ("paper", "Pass to the GM"),
    ],
)
def test_the_flag_picks_what_space_starts(ui, monkeypatch, bids, words):
    monkeypatch.setattr(launch, "launch", lambda begin, **_: begin(ui.shell))
    app(["play", "john", *["--bids", bids] * bool(bids)], standalone_mode=False)
    assert ui.wait(0).press("Space", "Space").sees(words)


def test_every_way_can_be_mixed_in_one_bid(ui):
    at_a_bid(ui, "unseen").press("Space", "2", "Enter", "M").lift()
    assert ui.sees("Own a canoe")
    assert ui.press("4", "Enter").lift().sees("Cy, your bid")
    ui.press("Esc", "B", "3", "3", "Enter", "3", "Enter")
    assert (ui.view().controller, wills(ui.table)) == ("bo", [10, 3, 10])


# Unseen


@pytest.mark.parametrize(
    ("keys", "bid"),
    [
        ("3", 3),
        ("0", 0),
        ("1 0", 10),
        ("0 7", 7),
        ("1 1", 10),
        ("9 9 9 9", 10),
        ("9 9 Backspace 4", 4),
        ("", None),
        ("5 Backspace", None),
    ],
)
def test_what_is_typed_unseen_is_the_bid(ui, keys, bid):
    at_a_bid(ui, "unseen").press("Space", *keys.split(), "Enter", "Enter")
    assert sealed(ui) == [bid, None, None] and not ui.shell.notices.text


def test_no_other_key_does_anything_while_a_voice_types(ui):
    before = at_a_bid(ui, "unseen").press("Space", "4").settle().pixels()
    slips = [*"ABCDEFGHIJKLNOPQRSTUVWXYZ-+?,.", "Space", "Tab", "Up", "Left", "Del"]
    assert ui.press(*slips, *(f"F{number}" for number in range(1, 13))).pixels() == before
    assert sealed(ui.press("Enter")) == [4, None, None] and ui.shell.tv is None


def test_digits_do_not_pass_to_the_next_voice_when_a_phone_takes_the_seat(ui):
    at_a_bid(ui, "unseen").press("Space", "4").shell.game.add_ons.append(Phone("ann"))
    assert sealed(ui.press("Enter")) == [None] * 3
    assert sealed(ui.press("2", "Enter")) == [None, 2, None]


def typed_unseen(ui, has_tv, turns):
    """Every frame, while the token is still on its way and the snow falls."""
    do(at_a_bid(ui, "unseen").table, "show", who="cy", part="will")
    if has_tv:
        ui.press("F4").lift()
    ui.press("Space")
    seen = []
    for keys in turns:
        do(ui.table, "set_will", who="cy", will=20 + len(seen))  # its counters begin to fall
        for moment in range(5):
            ui.wait(0.1)
            assert ui.shell.motion.is_moving
            shown = ui.app.frames.shown
            ui.press(keys[moment]) if keys[moment:] else ui.wait(0)
            pixels = hash(ui.pixels()), has_tv and hash(ui.tv_pixels())
            seen.append((pixels, ui.app.frames.shown - shown, ui.shell.motion.now, len(ui.heard)))
        ui.press("Enter")
    return seen, ui.heard


@pytest.mark.parametrize("has_tv", [False, pytest.param(True, marks=pytest.mark.sweep)])
def test_no_frame_or_sound_depends_on_the_digits_or_on_how_many(drive, has_tv):
    one = typed_unseen(drive(flourishes=True), has_tv, [["0"], ["7"]])
    slips = [["9", "9", "9"], ["Enter", "1", "Backspace", "0", "2"]]
    assert typed_unseen(drive(flourishes=True), has_tv, slips) == one
    assert len({pixels for pixels, *_ in one[0]}) == 10 and "seal.2" in one[1]


def test_a_digit_neither_draws_a_frame_nor_wakes_a_resting_screen(drive):
    ui = at_a_bid(drive(flourishes=True), "unseen").press("Space").wait(40).settle()
    shown = ui.app.frames.shown
    assert ui.press("1", "Backspace", "Enter", "2").wait(2).app.frames.shown == shown


@pytest.mark.parametrize("seating", ["gm", "tv"])
def test_the_gms_secrets_go_before_a_voice_types_and_stay_away(ui, seating):
    at_a_bid(ui, "unseen").shell.displays.seat(seating)
    if ui.wait(0).is_covered:
        ui.lift()
    assert ui.sees("Pet a dog")
    for key in ("Space", "3", "Enter", "1", "Enter", "1"):
        assert ui.press(key).sees(", your bid") and not ui.sees("Pet a dog")
    assert ui.press("Enter", "Enter").view().controller == "ann" and not ui.sees("Pet a dog")


# Fingers


def test_the_screen_counts_to_three_aloud_even_with_reduced_motion(ui):
    ui.shell.settings.reduced_motion = True
    at_a_bid(ui, "fingers").press("Space").heard.clear()
    for words in ("One", "Two", "Three", "Who showed most?"):
        assert ui.wait(BEAT_SECONDS + 0.01).sees(words)
    assert ui.heard == ["step.1", "step.2", "chime"]


def test_the_gm_enters_the_winner_and_the_price_and_one_undo_takes_it_back(ui):
    at_a_bid(ui, "fingers").press("Space").click("Pick Bo").press("Enter", "4", "Enter")
    assert (ui.view().controller, wills(ui.table)) == ("bo", [10, 3, 10])
    assert ui.table.log("gm")[-4:-1] == ["Bo bids 4", "Ann bids less", "Cy bids less"]
    assert sealed(ui.press("Z")) == [None] * 3


@pytest.mark.parametrize(
    ("picks", "price", "tied"), [("13", "5", ("ann", "cy")), ("2", "0", ("ann", "bo", "cy"))]
)
def test_those_tied_roll_off(ui, picks, price, tied):
    at_a_bid(ui, "fingers").press("Space", *picks, "Enter", price, "Enter")
    assert ui.view().roll_off == tied
    do(ui.table, "faces", faces=[6, 1, 1][: len(tied)])
    assert wills(ui.settle().table) == [10 - int(price), 7, 10]


def test_a_price_too_high_is_refused_without_a_number_and_can_be_typed_again(ui):
    at_a_bid(ui, "fingers").press("Space", "1", "2", "Enter", "Enter")
    assert ui.sees("Type how many")
    ui.press("8", "Enter")
    assert ui.shell.notices.text == "Bo does not have that much Willpower."
    assert sealed(ui) == [None] * 3
    assert ui.press("7", "Enter").view().roll_off == ("ann", "bo")


@pytest.mark.parametrize(
    ("way", "keys"), [("unseen", "1 Enter 2 Enter"), ("fingers", "3 Enter 2 Enter"), ("paper", "")]
)
def test_phones_and_bots_bid_for_themselves(ui, way, keys):
    bot = seat_guest(at_a_bid(ui, way).table, "miser")
    ui.shell.game.add_ons.append(Phone("bo"))
    ui.press("Space", *keys.split())
    if way == "paper":
        ui.lift().press("1", "Enter", "2", "Enter").lift()
    assert ui.view().waiting == ("bo", bot) and ui.sees("Waiting for Bo")
    do(ui.table, "set_will", who=bot, will=3)
    do(ui.table, "bid", by="bo", who="bo", amount=6)
    assert ui.wait(0).view().controller == "bo"


# The curtain


def test_a_click_on_a_counter_sets_the_bid(ui):
    at_a_bid(ui, "curtain").press("Space").lift()
    purse = next(each.box for each in ui.shell.screen.controls if each.on_point)
    assert ui.click_at(purse.at(0.98, 0.7)).sees("keep 0 of your 10")
    assert ui.click_at(purse.at(0.02, 0.7)).sees("keep 9 of your 10")
    assert ui.click_at(purse.at(0.02, 0.7)).sees("keep 10 of your 10")
    assert sealed(ui.click_at(purse.at(0.35, 0.7)).press("Enter")) == [4, None, None]
