"""More keeps its keys, whatever is going on at the table."""

from collections import defaultdict

import pytest

from tests.conformance.players import accepted, proposals
from tests.games import SYSTEM_KEYS

_MOMENTS = 40


@pytest.mark.sweep
@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_each_item_has_one_key_of_its_own_all_game_long(ui, system):
    table, keys_of, menus = ui.play(system).table, defaultdict(set), set()
    actions = (action for action in proposals(table, system, 1) if accepted(table, action))
    for _ in zip(range(_MOMENTS), actions, strict=False):
        ui.shell.back_to_table()
        ui.settle().press("Esc")
        items = [each.command for each in ui.shell.screen.controls if each.box and each.command]
        keys = [each.key for each in items]
        assert all(keys) and len(set(keys)) == len(keys), items
        menus.add(tuple(keys))
        for each in items:
            keys_of[each.label].add(each.key)
    assert len(menus) > 1
    assert all(len(keys) == 1 for keys in keys_of.values()), keys_of
