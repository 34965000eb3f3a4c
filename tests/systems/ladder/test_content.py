from random import Random

from game import Table
from game.systems.ladder.content import ladder_content


def test_every_ready_made_character_and_stock_npc_can_join():
    pack, table = ladder_content(), Table.new("ladder")
    for number, person in enumerate(pack.characters + pack.npcs):
        table.act(person.joining(f"c{number}"))
    npcs = [sheet.npc for sheet in table.view("gm").characters.values()]
    assert npcs.count(False) == len(pack.characters) >= 8
    assert npcs.count(True) == len(pack.npcs) >= 12


def test_random_fill_gives_the_suggested_sheet_even_when_the_names_run_out():
    pack, table, rng = ladder_content(), Table.new("ladder"), Random(1)
    for number in range(60):
        taken = [sheet.name for sheet in table.view().characters.values()]
        table.act(pack.some_character(rng, taken).joining(f"c{number}"))
    sheets = table.view().characters.values()
    assert len({sheet.name for sheet in sheets}) == len(pack.names)
    assert {(len(s.abilities + s.talents), len(s.passions), len(s.held)) for s in sheets} == {
        (3, 2, 1)
    }
