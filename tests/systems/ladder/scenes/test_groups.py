"""A side at one sitting, a group of NPCs on one form, and the GM's check."""

from game.systems.ladder.presenter import PRESENTER
from tests.rules.ladder.tables import do
from tests.systems.ladder.scenes.seating import seated, sheet


def efforts(ui, side):
    return [part.effort for part in ui.settle().view().result.sides[side]]


def test_a_group_of_stock_npcs_comes_and_goes_in_one_step(ui):
    seated(ui).press("N", "3", "A")
    assert [each.label for each in ui.view().characters.values()][3:] == [
        "Guard",
        "Guard 2",
        "Guard 3",
    ]
    assert len(ui.press("Z").view().characters) == 3


def test_allies_share_one_curtain_and_see_what_each_other_sealed(ui):
    assert seated(ui).press("C", "E", "Enter").sees("Pass to Ann and Bo")
    ui.lift().press("A", "2", "V")
    assert not ui.is_covered and ui.sees("Violence: 1 + 2d8") and ui.sees("Your side's chance")
    assert ui.press("Enter").sees("Pass to the GM")
    assert not ui.lift().sees("2d8")


def test_an_ally_may_go_first_without_losing_what_the_other_chose(ui):
    seated(ui).press("C", "E", "Enter").lift().press("3", "N", "1", "V")
    assert ui.view().waiting == ("ann", "spy")
    ui.press("Enter")
    assert [sheet(ui, who).commitment.dice for who in ("ann", "bo")] == [3, 1]


def test_a_side_s_commitments_change_no_pixel_for_the_other_side_or_the_table(drive):
    games = []
    for keys in (["Enter", "Enter"], ["A", "D", "7", "V", "C", "2", "P"]):
        ui = seated(drive()).press("N", "2", "A", "C", "E", "Enter").lift().press(*keys)
        frames = [ui.pixels(), ui.lift().press("A", "2").pixels(), ui.press("N").pixels()]
        games.append([*frames, ui.press("Esc").lift().settle().pixels(), *ui.heard])
    assert games[0] == games[1]


def test_a_group_of_npcs_commits_on_one_form_where_one_may_differ(ui):
    seated(ui).press("N", "2", "A", "N", "C", "C", "1", "4", "5", "6", "Enter").lift().press(
        "Enter"
    )
    ui.lift().click("Truncheon").press("Left", "9")
    assert ui.sees("at most 3 dice")
    ui.press("3", "N", "N", "1", "P", "Enter").lift()
    assert [(each.abilities, each.dice, each.approach) for each in efforts(ui, 1)] == [
        (("Truncheon",), 3, "violence"),
        (("Truncheon",), 1, "persuasion"),
        ((), 3, "violence"),
    ]


def test_at_the_console_the_npcs_commit_first_and_without_a_curtain(ui):
    seated(ui).press("F4").lift().press("N", "2", "A", "C", "E", "Enter")
    assert not ui.is_covered
    assert ui.press("9", "V").sees("Pass to Ann and Bo")
    assert [each.commitment.dice for each in ui.view().characters.values() if each.npc] == [9, 4, 4]


def test_another_exchange_keeps_the_sides_the_stakes_and_the_claims_that_can_be_paid(ui):
    do(seated(ui).table, "conflict", sides=[["bo"], ["ann"]], about="The boat")
    do(ui.table, "commit", who="ann", abilities=["Lying"], dice=1, approach="persuasion")
    do(
        ui.table,
        "commit",
        who="bo",
        abilities=["Rowing"],
        passions=["My sister"],
        approach="violence",
    )
    do(ui.settle().table, "set_will", who="bo", will=0)
    ui.wait(0).press("A").lift().press("Enter").lift().press("Enter").lift()
    assert [(each.who, each.claims, each.dice) for each in efforts(ui, 0) + efforts(ui, 1)] == [
        ("bo", ("My sister",), 0),
        ("ann", ("Lying",), 0),
    ]
    assert ui.view().result.about == "The boat"
    assert ui.press("C", "A", "3", "Enter").view().challenge.sides == (("bo",), ("ann", "spy"))


def test_the_gm_strikes_a_claim_before_the_dice_fall(ui):
    seated(ui).press("C", "1", "3", "D", "Enter").lift().press("A", "D", "2", "V")
    ui.lift().press("A", "Enter").lift().settle()
    assert ui.sees("For: My sister") and ui.view().result is None
    assert not ui.press("D").sees("Garrotte")
    ui.click("My sister").press("Space")
    assert [(each.claims, each.pool.dice) for each in efforts(ui, 0)] == [(("Rowing",), 2)]


def test_a_phone_tells_of_an_ally_s_commitment_and_not_of_a_rival_s(ui):
    table = seated(ui).press("C", "E", "Enter").lift().press("A", "2", "V").table
    told = {who: PRESENTER.headline(table.view(who), who).detail for who in ("bo", "spy")}
    assert "Ann commits Violence with the ability “Rowing”" in told["bo"]
    assert "Violence" not in told["spy"]


def test_v_seals_once_the_dice_are_named_and_never_before_in_any_exchange(ui):
    seated(ui).press("C", "1", "3", "Enter")
    for ticks in (["A", "D"], []):  # the second exchange keeps them
        for who in ("ann", "spy"):
            assert ui.lift().press(*ticks).sees("Seal with Violence")
            assert ui.press("V").sees("First type how many dice") and who in ui.view().waiting
            ui.press("2", "V")
        made = [part.effort for part in ui.lift().settle().view().result.parts]
        assert [(each.approach, each.dice) for each in made] == [("violence", 2)] * 2
        ui.press("A")


def test_v_seals_for_somebody_who_can_afford_no_dice(ui):
    do(seated(ui).table, "set_will", who="ann", will=0)
    ui.press("C", "1", "3", "Enter").lift().press("V")
    assert ui.view().waiting == ("spy",)


def test_p_seals_the_one_npc_that_the_form_is_turned_to(ui):
    seated(ui).press("F4").lift().press("N", "2", "A", "C", "E", "Enter", "N", "1", "P")
    assert [who for who, each in ui.view().characters.items() if each.has_committed] == ["spy"]
