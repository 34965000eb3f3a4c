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
