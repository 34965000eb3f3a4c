"""What comes down, and what stays, when John is somewhere else."""

import pytest

from game.systems.john.waking import is_dealt_title, wake_john
from game.table.live import NARRATION, PLACE, PLACE_PICTURE, TITLE, LiveTable
from tests.rules.john.games import do, faces, playing, seated

SCENE = {TITLE: "My kitchen", NARRATION: "It boils.", PLACE: "sauna", PLACE_PICTURE: "a.png"}


def scene(table):
    return {kind: table.latest_note(kind) for kind in SCENE}


def asleep_in_the_kitchen():
    table = playing(kind=LiveTable)
    for kind, text in SCENE.items():
        table.write_note(kind, text)
    return faces(do(table, "lull"), 6)


def test_waking_takes_the_last_scene_down_and_undo_brings_it_back():
    table = asleep_in_the_kitchen()
    wake_john(table)
    woken = scene(table)
    assert is_dealt_title(woken[TITLE]) and not woken[NARRATION] and not woken[PLACE_PICTURE]
    table.undo()
    assert scene(table) == SCENE
    table.redo()
    assert scene(table) == woken


@pytest.mark.parametrize("kind", SCENE)
def test_what_the_gm_puts_up_while_he_sleeps_is_what_he_wakes_to(kind):
    table = asleep_in_the_kitchen()
    table.write_note(kind, "new")
    wake_john(do(table, "complete", who="bo"))
    woken = scene(table)
    assert woken[kind] == "new" and is_dealt_title(woken[TITLE]) == (kind == NARRATION)
    assert not {SCENE[TITLE], SCENE[NARRATION], SCENE[PLACE_PICTURE]} & set(woken.values())


def test_he_wakes_in_a_different_place_each_time():
    table, titles = seated(kind=LiveTable), set()
    for _ in range(4):
        wake_john(table)
        titles.add(table.latest_note(TITLE))
        faces(do(do(table, "award_control", who="ann", amount=0), "lull"), 6)
    assert len(titles) == 4


def test_another_place_takes_a_dealt_title_down_and_leaves_the_gms_own(ui):
    game = ui.open_game(seated(kind=LiveTable)).shell.game
    for move in (lambda: game.move_to("forest"), lambda: game.put_up(PLACE_PICTURE, "a.png")):
        wake_john(ui.table)
        game.move_to(ui.table.latest_note(PLACE))
        assert is_dealt_title(ui.table.latest_note(TITLE))
        move()
        assert ui.table.latest_note(TITLE) == ""
        game.set_title("My kitchen")
        move()
        assert ui.table.latest_note(TITLE) == "My kitchen"
        faces(do(do(ui.table, "award_control", who="ann", amount=0), "lull"), 6)
