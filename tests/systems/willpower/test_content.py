from random import Random

import pytest

from game import Table
from game.systems.willpower.content import willpower_content

SETTINGS = willpower_content().settings


def test_there_is_a_setting_for_each_genre():
    assert [setting.genre for setting in SETTINGS] == ["Fantasy", "Modern", "Science fiction"]


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.genre)
def test_the_rules_accept_everybody_in_a_setting(setting):
    table = Table.new("willpower")
    table.act(setting.world)
    for person in setting.party:
        table.act(person.joining(person.name))
    for person in setting.npcs:
        table.act(person.joining(person.name, npc=True))
    sheets = table.view("gm").characters.values()
    assert [sheet.will for sheet in sheets if not sheet.npc] == [5, 5, 5, 5]
    assert {sheet.will for sheet in sheets if sheet.npc} == {3, 4, 10}
    assert table.view().world.name == setting.name


def test_a_full_table_of_random_sheets_has_no_two_alike():
    rng, sheets = Random(1), []
    for _ in range(60):
        drawn = willpower_content().some_beliefs(rng, SETTINGS[0], sheets)
        sheets.append(frozenset(belief.text for belief in drawn))
    assert len(set(sheets)) == 60 and {len(sheet) for sheet in sheets} == {3}
    assert len(frozenset.union(*sheets[:16])) == 48
