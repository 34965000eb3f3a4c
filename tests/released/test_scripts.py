"""The same seed and actions give the same game. Only this pins amounts that `decide` works out,
since opening a save applies its events without deciding them again.
"""

import pytest

from game import IllegalAction, Table
from tests.released import internals
from tests.released.corrections import corrected
from tests.released.specimens import differences, names, recorded, shown

# The release showed an undone throw's faces again to whoever threw next, which was a leak.
THROW_SOMETHING_ELSE_AFTER_AN_UNDO = ("john-4", "john-limits", "ladder-1")


def is_accepted(table, step):
    try:
        if "act" in step:
            table.act(step["act"], by=step.get("by", "gm"))
        else:
            getattr(table, step["call"])()
    except IllegalAction:
        return False
    return True


@pytest.mark.parametrize("name", names("scripts", ".json"))
def test_a_script_plays_as_it_did(name, monkeypatch):
    if name in THROW_SOMETHING_ELSE_AFTER_AN_UNDO:
        internals.repeat_undone_faces_for_anybody(monkeypatch)
    internals.limit_grids_as_released(monkeypatch)
    script = recorded(f"scripts/{name}")
    table = Table.new(**script["new"])
    for number, step in enumerate(script["steps"], 1):
        where = f"at step {number}, {step.get('act') or step['call']!s:.200}"
        assert is_accepted(table, step) != step.get("refused", False), where
        if "shown" in step:
            now = shown(table, last=2, viewers=list(step["shown"]["views"]))
            assert differences(*corrected(name, number, step["shown"], now)) == [], where
    now = shown(table, last=None, viewers=list(script["end"]["views"]))
    assert differences(*corrected(name, number + 1, script["end"], now)) == []
