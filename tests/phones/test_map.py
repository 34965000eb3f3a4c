import json
import re

import pytest

from game.table.pictures import ready_content, store_picture
from tests.phones.browsers import Page, chromium, needs_chromium
from tests.phones.tables import table_of
from tests.systems.willpower.maps import BLUE, DOOR, EAST, GREEN, RED, share_of, two_rooms


def crypt(save, east=RED, side=40):
    table = table_of("willpower", house_rules={"combat": True}, path=save)
    name = store_picture(save, ready_content(two_rooms(east, side), "crypt"))
    picture = {"name": name, "left": 0, "top": 0, "width": 8, "height": 6}
    grid = {"width": 8, "height": 6, "thin_walls": [(4, 0, 4, 6)], "picture": picture}
    table.act({"do": "lay_map", "map": {"grid": grid, "figures": {"ann": (1, 2), "bo": (2, 4)}}})
    table.act({"do": "set_door", "line": DOOR})
    table.act({"do": "set_fog", "squares": EAST})
    table.act({"do": "place", "who": "spy", "square": (6, 1)})
    return table


def layer(room, handset, name):
    return room.get(f"map?layer={name}&token={handset.token}")


def test_a_player_moves_their_own_figure_within_reach(open_room, tmp_path):
    room = open_room(crypt(tmp_path / "a.wills"))
    ann = room.seat("ann")
    seen = ann.screen["map"]
    assert [(each["label"], each["is_mine"]) for each in seen["figures"]] == [
        ("Ann", True),
        ("Bo", False),
    ]
    assert [3, 2] in seen["reach"] and max(column for column, _ in seen["reach"]) == 3
    ann.answer(ann.offer("map"), column=4, row=2)
    ann.answer(ann.offer("map"), column=3, row=2)
    assert ann.refusals == ["That square is out of reach."]
    assert room.table.view().characters["ann"].square == (3, 2)
    room.table.act({"do": "start_fight", "fighters": ["bo", "ann"], "rolled": False})
    assert (ann.catch_up().offer("map"), ann.screen["map"]["reach"]) == (None, [])


def test_only_a_seated_phone_gets_the_picture_and_only_what_the_fog_leaves(open_room, tmp_path):
    room = open_room(crypt(tmp_path / "a.wills"))
    ann, stranger = room.seat("ann"), room.arrive()
    room.table.act({"do": "set_fog", "squares": [(7, 5)], "fog": False})
    version, picture = ann.catch_up().screen["map"]["picture"], layer(room, ann, "picture")[2]
    assert share_of(picture, GREEN) > 0.45 and 0.01 < share_of(picture, RED) < 1 / 48
    assert [layer(room, stranger, name)[0] for name in ("picture", "ground")] == [403, 403]
    assert room.table.view().grid.picture.name[:8] not in "".join(ann.heard)
    room.table.act({"do": "set_fog", "fog": False})
    assert ann.catch_up().screen["map"]["picture"] != version
    assert share_of(layer(room, ann, "picture")[2], RED) > 0.45
    room.table.act({"do": "set_fog"})
    assert layer(room, ann, "picture")[0] == 404


# Kept as it is; kept as a JPEG whose blocks straddle the fog's edge; and shrunk as well.
@pytest.mark.parametrize("side", [40, 163, pytest.param(601, marks=pytest.mark.sweep)])
def test_games_that_differ_only_under_fog_send_the_same(open_room, tmp_path, side):
    def sent(east, is_furnished):
        room = open_room(crypt(tmp_path / f"{is_furnished}.wills", east, side))
        ann, act = room.seat("ann"), room.table.act
        act({"do": "set_fog", "squares": [(7, 5), (6, 5), (7, 4), (6, 4)]})
        if is_furnished:
            act({"do": "draw_walls", "lines": [(4, 4, 8, 4)]})
            act({"do": "set_door", "line": (5, 4, 6, 4)})
            act({"do": "paint", "squares": [(4, 2)]})
            act({"do": "add", "id": "orc", "name": "Orc", "npc": True, "square": (4, 3)})
        act({"do": "set_door", "line": DOOR, "open": True})
        ann.answer(ann.catch_up().offer("map"), column=3, row=2)
        hands = json.dumps(ann.said("hand"))
        anonymous = re.sub(r'"(id|draft|answered)": "\w*"', "", hands)
        return anonymous, layer(room, ann, "ground")[2], layer(room, ann, "picture")[2]

    bare = sent(RED, is_furnished=False)
    assert bare == sent(BLUE, is_furnished=True) and share_of(bare[2], GREEN) > 0.9


@needs_chromium
@pytest.mark.sweep
def test_the_page_shows_the_map_and_moves_on_a_tap_and_a_button(open_room, tmp_path):
    room = open_room(crypt(tmp_path / "a.wills"))
    with chromium() as browser:
        page = Page(browser, room.phones.url, room.phones.tick).tap("Ann")
        room.let_in()
        rule = "getComputedStyle(document.querySelector('.part li + li')).borderTopStyle"
        assert page.sees("finest rider").run(rule) == "dotted"  # or beliefs run together
        page.tap("Map").tap("D3")
        loaded = "[...document.querySelectorAll('.sheet > img')].every((each) => each.naturalWidth)"
        page.until(lambda: page.run(loaded))
        assert room.table.view().characters["ann"].square == (1, 2)
        page.tap("Move to D3").until(lambda: room.table.view().characters["ann"].square == (3, 2))
        held, width = [], "document.querySelector('.sheet > img').offsetWidth"
        page.page.route("**/map?layer=picture*", lambda request: held.append(request))
        before = page.run(width)
        room.table.act({"do": "set_fog", "fog": False})
        page.until(lambda: page.run(width) and held)
        assert page.run(width) == before  # the old picture is not stretched over the new ground
        held[0].continue_()
        page.until(lambda: page.run(width) == 2 * before)
        room.table.act({"do": "clear_grid"})
        assert page.sees("finest rider").errors == []
