"""Another game of John with the same people."""

from game.systems.john.guests import guests, seat_guest
from game.systems.john.ways import way_of
from game.table.live import LiveTable
from tests.app.lobby.playing import choose_all, dealt, finish, name_players


def people(ui):
    return {who: (each.name, each.seat, each.present) for who, each in ui.view().characters.items()}


def test_it_keeps_all_but_the_secrets_and_leaves_the_finished_save_whole(ui):
    ui.press("1", "B", "H").click("Real dice").click("Free scoring").press("Enter")
    choose_all(name_players(ui, ["Ann", "Bo", "Cy", "Dee"]).press("Enter"))
    bot = seat_guest(ui.table, "miser")
    ui.table.act({"do": "remove", "who": "voice1"})
    ui.table.act({"do": "leave", "who": "voice4"})
    finish(ui, "voice2")
    before, rules, path = people(ui), ui.view().house_rules, ui.table.path
    saved = path.read_bytes()
    ui.press("Enter")
    assert (people(ui), ui.view().house_rules) == (before, rules)
    assert (way_of(ui.table), ui.table.dice_mode) == ("fingers", "typed")
    assert guests(ui.table) == {bot: "miser"}
    assert ui.table.path != path and path.read_bytes() == saved
    assert LiveTable.copy_of(path).view().winners == ("voice2",)
    asked = ui.hand_overs
    assert choose_all(ui).hand_overs - asked == 3  # Bo, Cy and the table
    assert all(each.score == 0 for each in ui.view().characters.values())


def test_the_nights_wins_add_up_and_survive_a_restart(drive):
    ui = choose_all(finish(dealt(drive(), ["Ann", "Bo"]), "voice2").press("Enter"))
    assert ui.sees("1 win")
    assert finish(ui, "voice2").sees("Wins tonight: Bo 2")
    ui = drive().press("Space")
    while ui.table.is_revealing:
        ui.press("Space")
    ui = choose_all(ui.press("Enter"))
    assert ui.sees("2 wins")
    assert finish(ui, "voice1").sees("Wins tonight: Bo 2, Ann 1")


def test_the_tally_does_not_give_the_winner_away_before_the_last_step(ui):
    choose_all(finish(dealt(ui, ["Ann", "Bo"]), "voice2").press("Enter")).press("Enter")
    for action in ({"do": "complete", "who": "voice1"}, {"do": "end"}, {"do": "reveal"}):
        ui.table.act(action)
    while ui.settle().table.is_revealing:
        assert not ui.sees("Ann 1")
        ui.press("Space")
    assert ui.sees("Ann 1")
