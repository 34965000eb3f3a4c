"""The window stages John's reveal, and nothing else gets ahead of it."""

from contextlib import closing

import pytest

from game.app.phones.serving import host_of, start_phones
from game.recap.markdown import as_markdown
from game.recap.story import recap_of
from tests.games import presenter_for
from tests.phones.handsets import Room
from tests.phones.tables import OBSESSIONS, PLAYERS, secrets_of, table_of

HEADLINES = [
    "What did they all want?",
    *(f"{who.title()}’s Obsession" for who in PLAYERS),
    "The scores",
    "Ann got John killed",
    "Cy wins",
]


def finished_game():
    table = table_of("john")
    table.act({"do": "wake"})
    table.act({"do": "award_control", "who": "ann", "amount": 1})
    table.act({"do": "complete", "who": "cy"})
    table.act({"do": "kill"})
    return table


@pytest.fixture
def room(ui):
    start_phones(ui.open_game(finished_game()).shell.game)
    room = Room(ui.table, phones=host_of(ui.shell.game).phones)
    ui.wait(0).press("Esc")
    yield room
    room.close()


def begin_reveal(ui):
    """By way of the GM's look at the claims."""
    return ui.press("Space").lift().press("Enter").lift()


def recap(table):
    return as_markdown(recap_of(table, presenter_for("john"), gm=False))


def test_a_phone_learns_each_step_with_the_table(ui, room):
    bo = room.seat("bo")
    for step, headline in enumerate(HEADLINES):
        assert (ui.press("Space") if step else begin_reveal(ui)).settle().sees(headline)
        assert bool(bo.catch_up().screen["scores"]) == (step > len(PLAYERS))
        assert any(each["has_won"] for each in bo.screen["scores"]) == (headline == "Cy wins")
        screen, received = bo.catch_up().screen, "".join(bo.heard)
        assert screen["banner"]["headline"] == headline
        for who in PLAYERS:
            is_known = who == "bo" or who in PLAYERS[:step]
            assert {secret in received for secret in secrets_of(who)} == {is_known}
        assert ("Completed once" in received) == (step > len(PLAYERS))
        assert ("Cy wins" in received) == (headline == "Cy wins")
    assert screen["banner"]["about"] == "You scored 0 points"
    assert screen["log"][-1]["text"].startswith("Cy wins")


def test_a_phone_that_joins_mid_reveal_is_no_further_on(ui, room):
    ui.press("Space", "Space")
    received = "".join(room.seat("bo").heard)
    assert [OBSESSIONS[who] in received for who in PLAYERS] == [True, True, False, False]


def test_undoing_the_reveal_turns_a_phones_cards_back(ui, room):
    bo = room.seat("bo")
    before = bo.screen["others"]
    begin_reveal(ui).press("Space")
    assert bo.catch_up().screen["others"] != before
    room.table.undo()
    assert bo.catch_up().screen["others"] == before


def test_the_way_to_the_reveal_looks_the_same_with_a_claim_waiting(ui, room):
    ann, bo = room.seat("ann"), room.seat("bo")
    table = ui.settle().pixels()
    curtain = ui.press("Space").settle().pixels()
    ui.lift().press("Esc").lift()
    heard = len(ann.catch_up().heard)
    bo.answer(bo.offer("hand"), note="The hearse")
    assert ui.settle().pixels() == table
    assert ui.press("Space").settle().pixels() == curtain
    assert ui.lift().press("Enter", "Space").sees("The hearse")
    ui.press("C")
    assert (ui.view().phase, len(ann.catch_up().heard)) == ("over", heard)
    ui.press("Enter")
    assert ui.view().winners == ("bo", "cy")


def test_the_console_stops_before_the_reveal_only_for_a_claim(ui, room):
    bo = room.seat("bo")
    bo.answer(bo.offer("hand"), note="The hearse")
    tv = ui.press("F4").lift().settle().tv_pixels()
    assert ui.press("Space").settle().sees("The hearse") and ui.tv_pixels() == tv
    ui.press("N", "Esc", "Space")
    assert ui.view().phase == "revealed"


def test_the_log_and_a_recap_wait_for_the_winner(ui):
    ui.open_game(finished_game())
    for headline in HEADLINES:
        ui.press("Space")
        for told in (ui.shell.game.public().lines[-1].text, recap(ui.table)):
            assert ("Cy wins" in told) == (OBSESSIONS["dee"] in told) == (headline == "Cy wins")


def test_a_table_that_no_screen_paces_reveals_everything_at_once():
    room = Room(finished_game())
    with closing(room):
        room.table.act({"do": "reveal"})
        assert room.seat("bo").screen["banner"]["headline"] == "Cy wins"
        assert room.table.log()[-1].startswith("Cy wins")
        assert "Cy wins" in recap(room.table)
