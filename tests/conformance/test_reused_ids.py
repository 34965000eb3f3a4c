"""The screens give a newcomer the first unused id, which a removed character may have had."""

import pytest

from game.table.live import LiveTable
from tests.games import SYSTEM_KEYS

SECRET = "Owns a canoe"
SHEETS = {
    "john": lambda text: {"obsession": text, "value": 1, "skills": ["Darts", "Soup"]},
    "ladder": lambda text: {"npc": True, "abilities": [text]},
    "willpower": lambda text: {"npc": True, "beliefs": [{"text": text}]},
}
USES_OF_THE_SECRET = {
    "john": [],
    "ladder": [
        {"do": "obstacle", "number": 1, "who": ["one"]},
        {"do": "commit", "who": "one", "abilities": [SECRET]},
    ],
    "willpower": [{"do": "check", "who": "one", "belief": SECRET, "spend": 0}],
}


def all_known_to(table, viewer):
    return repr((table.view(viewer), table.log(viewer), list(table.story(viewer))))


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_a_newcomer_inherits_no_secrets_with_an_id(system):
    table = LiveTable.new(system, seed=1)
    table.act({"do": "add", "id": "one", "name": "Ann", **SHEETS[system](SECRET)})
    for action in USES_OF_THE_SECRET[system]:
        table.act(action)
    assert SECRET in all_known_to(table, "one")
    table.act({"do": "remove", "who": "one"})
    table.act({"do": "add", "id": "one", "name": "Bo", **SHEETS[system]("Hums")})
    assert SECRET not in all_known_to(table, "one")
    assert SECRET in " ".join(table.log("gm"))
