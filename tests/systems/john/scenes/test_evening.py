"""Whole games of John through the real scenes."""

import pytest

from game.table.live import LiveTable
from tests.rules.john.games import bidding, playing, wills


def bid_round(ui, *amounts):
    ui.press("Space")
    for amount in amounts:
        ui.lift().press(str(amount), "Enter")
    ui.lift().settle()


def test_a_whole_game_with_the_keyboard_alone(ui):
    ui.press("1", "B", "B", "B", "H").choose("Real dice").press("Enter", "M")
    for name, third_skill in (("Ann", False), ("  Жанна", True)):
        ui.press("Space").lift().type(name).press("F7", *["F8"] * third_skill, "Enter")
        assert ui.is_covered
        ui.lift()
    ui.press("P").lift().press("3", "1", "Enter").lift().press("Esc")
    ann, zhanna = ui.view().characters.values()
    assert (ann.value, ann.will, zhanna.name, zhanna.value, zhanna.will) == (3, 10, "Жанна", 1, 7)

    ui.press("Space")
    bid_round(ui, 2, 2)
    ui.press("3", "5").settle()
    assert ui.sees("Жанна has control")
    ui.press("S", "1", "Space", "2").settle()
    assert ui.sees("2 + 1 will = 3, needed 3 with a Skill")
    ui.press("G").lift().press("1", "C", "2", "C", "Enter").lift()
    assert ui.sees("John's mind wavers")
    bid_round(ui, 4, 0)
    ui.press("L", "6").settle()
    assert ui.sees("John dozes off") and wills(ui.table) == [7, 5]
    ui.press("Space")
    bid_round(ui, 1, 0)
    ui.press("Space", "1").settle().press("K", "Space").settle()

    assert not ui.sees(ann.obsession)
    assert ui.press("Space").settle().sees(ann.obsession) and not ui.sees(zhanna.obsession)
    assert ui.press("Space", "Space").settle().sees("The scores") and not ui.sees("Barred")
    assert ui.press("Space").settle().sees("Ann got John killed") and ui.sees("Barred")
    assert ui.press("Space").settle().sees("Жанна wins")
    assert ui.press("Esc", "0").sees("Continue: Everyone is John")


@pytest.mark.sweep
def test_a_whole_game_with_the_mouse_alone(ui):
    ui.click("Everyone is John").click("Curtain").click("Start, ready-made")
    assert ui.inputs <= 3
    ui.click("Wake John")
    for turn in range(200):
        view = ui.settle().view()
        if view.phase == "over":
            break
        if view.phase == "playing":
            ui.click("GM").wait(1).click("Lift").click("Select Cy").click("Completed").click("Done")
            ui.wait(1).click("Lift")
            ui.click("Hurt" if turn % 4 else "Roll") if ui.view().phase == "playing" else None
            continue
        ui.click("Start the bids")
        for who in view.waiting:
            ui.wait(1).click("Lift")
            for _ in range(min(5, view.characters[who].will)):
                ui.click("More")
            ui.click("Seal my bid")
        ui.wait(1).click("Lift")
    ui.click("Reveal")
    for label in ["Turn over"] * 4 + ["Count the scores", "And the winner"]:
        ui.click(label)
    assert ui.settle().sees("Cy wins")
    assert ui.click("Keep the story").sees("it tells the whole story")


@pytest.mark.parametrize(
    ("keys", "spent", "skilled"), [(["Space"], 0, False), (["S", "1", "Space"], 1, True)]
)
def test_a_roll_takes_one_key_and_with_a_skill_and_spend_three(ui, keys, spent, skilled):
    result = ui.open_game(playing(dice="auto", kind=LiveTable)).press(*keys).settle().view().result
    assert (result.spend, result.skilled) == (spent, skilled)


def test_odds_show_before_will_is_spent_and_certainty_is_marked(ui):
    ui.open_game(playing(kind=LiveTable))
    assert ui.sees("Roll · 17%") and ui.press("S", "+").sees("Roll · 83%")
    assert ui.press("+").sees("Do it · certain")


def test_overspending_on_the_shared_screen_states_no_number(ui):
    ui.open_game(playing("bo", kind=LiveTable)).press("9", "Space")
    assert ui.shell.notices.text == "Bo does not have that much Willpower."


def test_a_change_of_will_takes_three_inputs(ui):
    ui.open_game(playing(kind=LiveTable)).press("G").lift().press("2", "Left")
    assert wills(ui.table) == [10, 6, 10]


def test_the_gm_corrects_seats_and_unseats(ui):
    ui.open_game(playing(kind=LiveTable, free_scoring=True)).press("G").lift()
    ui.press("2", "E").type("Bob").choose("More: Price").click("Save")
    ui.click("Other points").click("More: Points").press("Enter", "3", "O", "A")
    ui.lift().type("Dee").press("F7", "Enter").lift().press("9", "Enter")
    bo, cy, dee = list(ui.view().characters.values())[1:]
    assert (bo.name, bo.value, bo.score, cy.present, dee.value) == ("Bob", 2, 3, False, 9)


def test_paper_bids_take_every_slip_or_just_the_winner(ui):
    ui.open_game(bidding(kind=LiveTable)).press("W").lift()
    ui.press("1", "0", "Enter", "2", "Enter", "Enter").lift()
    assert wills(ui.table) == [0, 7, 10]
    ui.press("H", "W").lift().press("Down", "3", "W").lift()
    assert (ui.view().controller, wills(ui.table)) == ("bo", [0, 4, 10])


def test_a_slip_that_is_too_high_is_held_and_one_handed_in_can_be_taken_back(ui):
    ui.open_game(bidding(kind=LiveTable)).press("W").lift().press("1", "2", "Enter")
    assert ui.view().characters["ann"].bid is None and ui.sees("has only 10")
    assert ui.press("4", "Enter").view().characters["ann"].bid == 4
    assert ui.press("Z", "5", "Enter").view().characters["ann"].bid == 5


def test_a_digit_that_is_more_than_a_voice_has_means_all_of_it(ui):
    ui.open_game(bidding(kind=LiveTable)).press("Space").lift().press("Enter")
    assert ui.lift().press("9", "Enter").view().characters["bo"].bid == 7


def test_a_voice_looks_at_its_sheet_and_shows_a_part(ui):
    ui.open_game(playing(kind=LiveTable)).press("M", "2").lift()
    assert ui.sees("Own a canoe") and not ui.sees("Pet a dog")
    ui.press("O", "Enter").lift()
    assert ui.sees("Own a canoe") and not ui.sees("Curling")


def test_quiet_rolls_ask_for_the_spend_behind_the_curtain(ui):
    ui.open_game(playing(kind=LiveTable, quiet_rolls=True)).press("Space")
    ui.lift().press("3", "Enter").lift().press("4").settle()
    assert ui.sees("The die shows 4") and ui.sees("Success") and not ui.sees("3 will")


def test_real_dice_refuse_a_seven_and_can_be_left_to_the_table(ui):
    ui.open_game(playing(kind=LiveTable)).press("Space", "7")
    assert ui.shell.notices.text == "A d6 shows 1 to 6."
    assert ui.press("A").settle().view().result.faces


def test_the_clock_prompts_but_never_acts_and_ignores_secrets(ui):
    clock = ui.open_game(playing(kind=LiveTable, dull_minutes=1)).shell.top.clock
    assert ui.wait(30).sees("1:00") and ui.sees("paused")
    ui.press("P").wait(20).table.act({"do": "complete", "who": "bo"})
    assert ui.wait(0).sees("0:40")
    assert ui.wait(600).sees("John is getting dozy") and ui.view().phase == "playing"
    assert ui.press("N").sees("1:00")
    ui.wait(30).press("5", "Space")
    assert clock.seconds_left == 60


def test_quitting_mid_bid_keeps_the_bids_hidden_behind_a_curtain(drive):
    ui = drive().play("john").press("Space", "Space").lift().press("6", "Enter")
    ui = drive().press("Space")
    assert ui.view().characters["ann"].bid == 6 and not ui.sees("6")
    assert ui.press("Space").sees("Pass to Bo")
