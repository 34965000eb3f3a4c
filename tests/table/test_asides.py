"""A guess can come from a phone at any moment, and nothing that the GM does next may show it."""

import pytest

from game import Table
from game.table.live import LiveTable
from tests.rules.john.games import do, playing

SCRIPTS = [
    "roll ? rethrow",
    "roll ? ? rethrow ? rethrow",
    "hurt ? public",
    "hurt ? gm",
    "hurt public ? redo",
    "roll gm ? redo rethrow",
    "roll hurt gm ? gm ? redo redo",
    "hurt public ? public ? redo ? redo ? gm",
]


def play(script, path, *, guesses):
    table, seen = playing(dice="auto", kind=LiveTable, path=path), []
    for number, move in enumerate(script.split()):
        if move == "?" and guesses:
            do(table, "guess", by="bo", who="bo", about="ann", text=f"Guess {number}")
        elif move in ("public", "gm"):
            seen.append(table.undo_for(move))
        elif move == "redo":
            table.redo()
        elif move != "?":
            do(table, "attempt" if move == "roll" else move)
        seen.append([table.can_redo, *((table.view(v), table.log(v)) for v in ("public", "ann"))])
    table.close()
    return table, seen


@pytest.mark.parametrize("script", SCRIPTS)
def test_undo_redo_and_reroll_go_the_same_way_and_keep_the_guess(script, tmp_path):
    table, seen = play(script, tmp_path / "busy.wills", guesses=True)
    assert seen == play(script, tmp_path / "quiet.wills", guesses=False)[1]
    last = max(at for at, move in enumerate(script.split()) if move == "?")
    assert table.view("bo").characters["bo"].guesses[0].text == f"Guess {last}"
    with Table.open(tmp_path / "busy.wills") as opened:
        assert (opened.view("gm"), opened.log("gm")) == (table.view("gm"), table.log("gm"))
