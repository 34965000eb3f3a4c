"""Two games that differ only in secrets draw the same pixels and make the same sounds."""

from zlib import crc32

import pytest

from game.table.live import LiveTable
from tests.rules.willpower.playing import BELIEFS


def record(drive, has_tv, flourishes, haunted):
    ui, frames = drive(flourishes=flourishes), []
    if has_tv:
        ui.press("F4")
    table = LiveTable.new("willpower", seed=3, dice="typed", house_rules={"combat": True})
    guard = {"name": "Guard", "npc": True, "beliefs": [{"text": "None pass"}]}
    table.act({"do": "set_grid", "width": 40, "height": 40})
    if haunted:
        table.act({"do": "add", "id": "ghost", **guard, "hidden": True, "square": (39, 39)})
        guard |= {"beliefs": [{"text": "Z " * 90}, {"text": "Geese"}], "will": 10, "speed": 6}
    table.act({"do": "add", "id": "ann", "name": "Ann", "beliefs": BELIEFS, "square": (9, 9)})
    table.act({"do": "add", "id": "guard", **guard, "square": (12, 9)})
    ui.open_game(table)

    def look():
        if has_tv:
            frames.append(crc32(ui.tv_pixels()))
        elif ui.is_covered or ui.shell.stack.audience.viewer == "public":
            frames.append(crc32(ui.pixels()))

    def press(*keys):
        for key in keys:
            if key:
                ui.lift() if key == "lift" else ui.press(key)
            ui.wait(0).wait(0.4)
            look()
            # Weather and blinks go by the clock, so both games must take equally long.
            for seconds in (2, 0.3, 2) if flourishes else ():
                ui.wait(seconds)
                look()
            if not flourishes:
                ui.settle()
                look()

    def as_gm(*keys, secretly=(), then=()):
        press(*([] if has_tv else ["G", "lift"]), *keys)
        seen = len(frames)
        if flourishes:
            press(*(key if haunted else None for key in secretly))
        else:
            press(*secretly if haunted else ())
            assert set(frames[seen:]) <= set(frames[seen - 1 : seen])
            del frames[seen:]
        press(*then, *([] if has_tv else ["Enter", "lift"]))

    if ui.is_covered:
        ui.lift()
    as_gm("2", "A", "+")
    press("Space", "4")
    secret_check = ["3", "A", "Space", *([] if has_tv else ["Space"]), "2", "Left", "2"]
    as_gm(secretly=secret_check)
    as_gm("F", secretly=["3"], then=["Space"])
    press("Space", "5", "2")
    if has_tv and haunted:
        ui.wait(0).press("1")  # the console asks for the ghost's own die
    press(None)
    press("N", "P", "2", "W", "2", "1")
    if not has_tv:
        press("R", "Esc", "M", "2", "Esc", "Esc", "Esc", "N")
    press("1", "C", "2", "Space", "1", "6", "W", "Space")
    table.act({"do": "set_out", "who": "guard"})
    press(None)
    table.act({"do": "clear_grid"})
    press("1", "+", "Space", "6")
    assert table.view().fight.round and table.view().result.outcome == "benefit"
    assert ("ghost" in table.view("gm").fight.order) == haunted
    table.act({"do": "end_session"})
    table.act({"do": "level_up", "who": "ann"})
    press(None)
    return frames, ui.heard, table


@pytest.mark.parametrize("flourishes", [False, pytest.param(True, marks=pytest.mark.sweep)])
@pytest.mark.parametrize("has_tv", [False, True])
def test_the_table_and_the_tv_give_nothing_away(drive, has_tv, flourishes):
    frames, sounds, plain = record(drive, has_tv, flourishes, haunted=False)
    others, other_sounds, haunted = record(drive, has_tv, flourishes, haunted=True)
    assert len(set(frames)) >= 10 and plain.view().characters["ann"].level == 2
    assert any("None pass" in line for line in haunted.log("gm") if "2 + 2" in line)
    assert [a == b for a, b in zip(frames, others, strict=True)] == [True] * len(frames)
    assert sounds == other_sounds and len(set(sounds)) >= 5
