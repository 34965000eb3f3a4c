"""What John's console shows the GM, and keeps from the room."""

from game.systems.john.scenes import finale
from tests.phones.tables import OBSESSIONS, table_of
from tests.rules.john.games import do


def at_console(ui, table, seating="gm"):
    ui.open_game(table).shell.displays.seat(seating)
    return ui.lift() if ui.wait(0).is_covered else ui


def test_the_console_gives_way_before_a_player_picks_their_sheet(ui):
    assert at_console(ui, table_of("john")).sees(OBSESSIONS["bo"])
    assert ui.press("M").sees("Whose sheet?") and not ui.sees(OBSESSIONS["bo"])
    assert ui.press("1").is_covered and ui.lift().sees(OBSESSIONS["ann"])


def test_a_written_obsession_is_marked_until_the_gm_prices_it(ui):
    table = do(table_of("john"), "choose", who="bo", obsessions=["Own a canoe"], skills=["a", "b"])
    assert "2?" in at_console(ui, do(table, "wake")).texts
    ui.assert_whole()
    assert ui.click("Price Bo's Obsession").sees("Needs a price")
    assert "2?" not in ui.press("2", "Enter").texts and ui.view().cast["bo"].value == 2


def test_a_guess_shows_its_key_on_the_laptop_and_none_on_a_tv(ui, monkeypatch):
    table = do(table_of("john"), "guess", who="bo", about="ann", text="Canoes")
    do(do(table, "end"), "reveal")
    ui.open_game(table).table.reveal_next(2)
    assert ui.settle().sees("Right?")
    keys = []
    monkeypatch.setattr(finale, "draw_guess", lambda *given: keys.append(given[-1]))
    ui.press("F4").settle()
    assert set(keys) == {""}
