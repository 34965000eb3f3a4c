"""Play through the real scenes, counting keys and clicks."""

import pytest

from tests.rules.ladder.tables import do
from tests.systems.ladder.scenes.seating import cost_of, seated, sheet


def test_an_evening_from_the_menu_within_the_input_counts(ui):
    ui.click("Fight or Persuade").click("Start, ready-made")
    assert (ui.inputs, len(ui.view().characters)) == (2, 4)
    first, second = list(ui.view().characters)[:2]

    assert cost_of(ui, "3", "1", "A", "2", "D", "Enter") == 6
    effort = ui.settle().view().result.parts[0].effort
    assert (ui.view().result.needed, effort.cost, effort.free_dice) == (3, 3, 1)
    assert ui.sees("needed 3")

    assert cost_of(ui, "N", "B") == 2
    thug = list(ui.view().characters)[-1]
    assert (sheet(ui, thug).name, sheet(ui, thug).shown) == ("Thug", False)

    ui.press("C", "2", "5", "Enter")
    before = ui.inputs
    ui.lift().press("A", "3", "D", "V")
    assert ui.inputs - before == 5
    assert ui.wait(0).sees("Pass to the GM")
    ui.lift().press("1", "Enter").lift().settle()
    assert [part.effort.cost for part in ui.view().result.parts] == [4, 1]
    assert (sheet(ui, second).violence, sheet(ui, thug).persuasion) == (10, 10)

    will = sheet(ui, second).will
    ui.press("R", "2")
    assert (sheet(ui, second).will, sheet(ui, second).rung) == (will - 1, 0)

    will = sheet(ui, first).will
    assert cost_of(ui, "M", "1", "Left") == 3
    assert sheet(ui, first).will == will - 1

    ui.press("Enter", "S")
    assert all(each.will == each.max_will for each in ui.view().characters.values())


def test_the_worked_obstacle_shows_its_cost_and_odds_and_takes_real_dice(ui):
    seated(ui, dice="typed").press("Space", "3", "1", "A", "2")
    assert ui.sees("exactly 1/4")
    ui.press("D")
    assert ui.sees("exactly 1/2") and ui.sees("Costs 3 will, leaving 9")
    ui.press("Enter").wait(0).press("4", "2", "6").settle()
    assert ui.sees("Overcome") and ui.sees("1 ability + 2 of 3 dice = 3, needed 3")
    assert sheet(ui, "ann").will == 12


def test_an_obstacle_is_shared_and_described_with_the_mouse(ui):
    seated(ui).click("Obstacle").click("More: number").click("Several together")
    field = next(each for each in ui.shell.screen.controls if each.draft)
    ui.click("Bo").click("Ann").click_at(field.box.centre).type("<b>The wall</b>").click("Begin")
    ui.click("Rowing").click("Lying").click("Commit").wait(0).click("Rowing")
    assert ui.sees("0%")
    ui.click("More dice")
    assert ui.sees("exactly 1/2")
    ui.click("Throw").settle()
    assert [(part.who, part.effort.cost) for part in ui.view().result.parts] == [
        ("bo", 2),
        ("ann", 2),
    ]
    assert ui.sees("<b>The wall</b>")


def test_an_open_conflict_has_no_curtain_gives_the_odds_to_win_and_is_remembered(ui):
    seated(ui).press("C", "1", "2", "O", "Enter", "A", "0", "V").wait(0).press("1")
    assert not ui.is_covered
    assert ui.sees("to win, 62% stalemate")
    ui.press("Enter").settle().press("C", "1", "2", "Enter")
    assert ui.view().challenge.open


@pytest.mark.parametrize(
    ("picks", "sides"),
    [
        ("123", (("ann", "bo"), ("spy",))),
        ("312", (("ann", "bo"), ("spy",))),
        ("21", (("bo",), ("ann",))),
        ("1232", (("ann",), ("bo", "spy"))),
        ("12322", (("ann",), ("spy",))),
    ],
)
def test_players_face_npcs_until_picked_again(ui, picks, sides):
    seated(ui).press("C", *picks, "Enter")
    assert ui.view().challenge.sides == sides
    ui.press("Esc").lift().press("K")
    assert ui.view().challenge is None


def test_choosing_violence_first_does_not_seal_an_empty_commitment(ui):
    seated(ui).press("C", "1", "2", "Enter").lift().press("V", "2", "Enter")
    effort = sheet(ui, "ann").commitment
    assert (effort.approach, effort.cost) == ("violence", 2)


@pytest.mark.parametrize("party", ["123", "1234"])
def test_a_whole_party_on_one_side_shows_what_each_claimed(ui, party):
    ui.play("ladder").press("N", "A", "C", *party, "5", "O", "Enter")
    for _ in party:
        ui.press("A", "1", "Enter").wait(0)
    ui.lift().press("Enter").lift().settle()
    for part in ui.view().result.sides[0]:
        assert ui.sees(f"Uses {[*part.effort.abilities, *part.effort.talents][0]}")


def test_a_commitment_cannot_overspend(ui):
    seated(ui, starting_will=2).press("1", "1", "A", "2")
    assert ui.sees("at most 1 die")
    ui.press("+", "+", "B")
    assert ui.sees("does not have that much will")
    ui.press("Enter").settle()
    assert ui.view().result.parts[0].effort.cost == 2


def test_a_resource_is_offered_only_by_house_rule_and_is_then_struck_out(ui):
    seated(ui).press("1", "1")
    assert not ui.sees("Rope")
    seated(ui, resources_help=True).press("1", "1", "F", "Enter").settle()
    assert ui.sees("Overcome")
    assert ui.press("M").sees("used")


def test_nothing_changes_on_the_table_while_the_dice_tumble(ui):
    seated(ui).press("1", "1", "5", "Enter").wait(0).wait(0.4)
    assert ui.table.tumble
    assert ui.sees("12 will") and not ui.sees("vercome")
    assert ui.settle().sees("7 will") and ui.sees("vercome")


def test_counters_leave_before_a_refresh_sends_them_back(ui):
    seated(ui).press("1", "1", "A", "B", "D", "Enter").wait(0).press("Space")
    assert ui.sees("10 will")
    assert ui.settle().sees("12 will") and not ui.sees("10 will")


def test_continue_puts_a_result_away_and_the_same_roll_shows_again_after_undo(ui):
    seated(ui).press("1", "1", "2", "Enter").settle().press("Space")
    assert not ui.sees("IT TAKES 1 SUCCESS")
    ui.press("Z", "Space", "2", "Enter")
    assert ui.settle().sees("IT TAKES 1 SUCCESS") and ui.sees("vercome")


def test_a_group_writes_and_corrects_its_own_characters(ui):
    ui.click("Fight or Persuade").press("M", "A").type("Жанна").press("Tab").type("Kites")
    ui.click("Talent 1").press("F7", "F7", "Enter")
    (made,) = ui.view().characters.values()
    assert (made.name, made.talents[0], len(made.passions)) == ("Жанна", "Kites", 2)
    assert len(made.abilities + made.talents) == 3
    ui.press("R", "A", "E").click("More: Rung").click("Less: Maximum").submit()
    second = list(ui.view().characters.values())[1]
    assert (second.violence, second.will, second.max_will) == (10, 11, 11)


def test_a_refused_sheet_keeps_what_was_typed(ui):
    seated(ui).press("M", "A", "Tab").type("Kites").submit()
    assert ui.sees("A name cannot be blank")
    ui.press("F7", "Enter")
    assert "Kites" in list(ui.view().characters.values())[-1].abilities


def test_resources_are_stolen_gained_and_lost_from_the_sheets(ui):
    seated(ui).press("M", "I", "1", "S", "2")
    assert (sheet(ui, "ann").held, sheet(ui, "bo").held) == ((), ("Rope", "Rope"))
    ui.press("I", "N").type("A goat").press("Enter", "I", "1", "L")
    assert [(each.name, each.fate) for each in sheet(ui, "ann").resources] == [("A goat", "lost")]


def test_the_gm_corrects_shows_and_commits_from_the_desk(ui):
    seated(ui).press("C", "1", "3", "Enter", "Esc").lift().press("G").lift().press(
        "B", "2", "V"
    ).wait(0)
    assert ui.sees("Commits Violence with 2 dice")
    ui.press("B", "Up", "Left", "H").click("More: rung for Bo")
    assert ui.view().waiting == ("ann", "spy")
    assert (ui.view("public").characters["spy"].will, sheet(ui, "bo").rung) == (16, 1)


def test_reopening_mid_conflict_keeps_a_sealed_commitment(drive, tmp_path):
    path = tmp_path / "night.wills"
    seated(drive(), path=path).press("C", "1", "2", "Enter").lift().press("4", "V")
    ui = drive()
    ui.shell.open_save(path)
    ui.wait(0).press("Space")
    assert ui.sees("Pass to Bo")
    ui.lift().press("Enter").lift().settle()
    assert len(ui.view().result.faces) == 4


def test_filling_a_sheet_again_after_cancelling_draws_afresh(ui):
    seated(ui).press("M")
    ui.press("A", "F7", "Enter")
    made = list(ui.view().characters.values())[-1]
    ui.press("Z", "A", "F7", "Esc", "A", "F7", "Enter")
    again = list(ui.view().characters.values())[-1]
    assert (made.abilities, made.passions) != (again.abilities, again.passions)


@pytest.mark.parametrize(
    ("number", "why"),
    [
        (6, "it takes at least 6 more dice or abilities"),
        (14, "it takes at least 14 more dice or abilities"),  # 12 will and two passions
        (15, "out of reach"),
    ],
)
def test_an_obstacle_opens_with_what_it_takes_and_a_chart_that_reaches_it(ui, number, why):
    do(seated(ui).table, "obstacle", number=number, who=["ann"])
    assert {f"to reach {number}: {why}", f"{number}+"} <= set(ui.settle().press("Space").texts)
