"""Portraits on phones, through real sockets."""

from urllib.parse import urlencode
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.presentation.portrait_art import CLOSE_UP, portrait_svg
from game.presentation.portraits import usual_portrait
from game.presentation.seats import seat_colour
from game.table.pictures import ready_picture, store_picture
from tests.phones.tables import john_sheet, table_of
from tests.presentation.test_portraits import GAMES, KNIGHT


def says(phone, **message):
    phone.send(message)
    return phone.catch_up()


@GAMES
def test_a_portrait_worn_on_one_phone_shows_on_the_others(open_room, system):
    room = open_room(system)
    ann, bo = room.seat("ann"), room.seat("bo")
    assert ann.catch_up().screen["me"]["portrait"] == usual_portrait("Ann")
    assert says(ann, say="wear", portrait=KNIGHT).screen["me"]["portrait"] == KNIGHT
    assert bo.catch_up().screen["others"][0]["portrait"] == KNIGHT
    status, _, body = room.get(f"portrait?{urlencode({'parts': KNIGHT})}")
    assert (status, body.decode()) == (200, portrait_svg(KNIGHT, frame=CLOSE_UP))


def test_stepping_and_shuffling_change_nothing_at_the_table(open_room):
    room = open_room("ladder")
    ann, before = room.seat("ann"), room.table.view("gm")
    says(ann, say="restyle", portrait=KNIGHT, dial=0, part=1)
    stepped, shuffled = says(ann, say="restyle", portrait=KNIGHT, shuffle=True).said("restyled")
    assert stepped["dials"][0] == {"label": "Head", "part": "round face", "paint": "#b0743f"}
    assert shuffled["portrait"] not in (KNIGHT, stepped["portrait"])
    assert room.table.view("gm") == before


@pytest.mark.parametrize(
    ("system", "message", "why"),
    [
        ("ladder", {"say": "wear", "portrait": "halo"}, "no part called “halo”"),
        ("ladder", {"say": "wear", "portrait": "0123456789abcdef.png"}, "on the computer"),
        ("ladder", {"say": "restyle", "portrait": "", "dial": 40, "part": 1}, "does not fit"),
        ("john", {"say": "wear", "portrait": "robot"}, "no such action"),
    ],
)
def test_a_portrait_that_cannot_be_worn_is_refused(open_room, system, message, why):
    room = open_room(system)
    ann, before = room.seat("ann"), room.table.view("gm")
    (refusal,) = says(ann, **message).refusals
    assert why in refusal and room.table.view("gm") == before


def test_a_phone_with_no_seat_wears_nothing(open_room):
    stranger = open_room("ladder").arrive()
    assert says(stranger, say="wear", portrait="robot").refusals == ["Take a seat first."]


def test_only_the_pictures_of_people_in_view_are_served(open_room, tmp_path):
    table = table_of("willpower", path=tmp_path / "night.wills")
    names = []
    for colour in ("red", "blue"):
        Image.new("RGB", (300, 300), colour).save(tmp_path / "photo.png")
        names.append(store_picture(table.path, ready_picture(tmp_path / "photo.png")))
    table.act({"do": "set_portrait", "who": "ann", "portrait": names[0]})
    lurker = {"id": "x", "name": "X", "npc": True, "hidden": True, "portrait": names[1]}
    table.act({"do": "add", **lurker})
    room = open_room(table)
    assert names[0] not in "".join(room.arrive().catch_up().heard)
    assert room.seat("ann").catch_up().screen["me"]["picture"] == names[0]
    kinds = [room.get(f"portrait?picture={name}")[1]["Content-Type"] for name in names]
    assert kinds == ["image/png", "image/svg+xml"]


def test_a_voice_is_a_figure_in_its_seats_shape_and_colour(room):
    assert "body-1" in room.arrive().catch_up().screen["seats"][1]["figure"].split()
    card = room.seat("bo").catch_up().screen["me"]
    status, _, svg = room.get(f"portrait?{urlencode({'figure': card['figure'], 'seat': 1})}")
    groups = {each.get("id") for each in ElementTree.fromstring(svg).findall("{*}g[@id]")}
    assert status == 200 and groups == {"arms-down", "body-1", "eyes-open", "smile"}
    assert bytes(seat_colour(1)).hex() in svg.decode()


def test_a_bot_wears_its_costume_on_a_phone(room):
    room.table.act({"do": "add", "id": "bot-miser1", "name": "Penny", **john_sheet("bo")})
    penny = room.seat("ann").catch_up().screen["others"][-1]
    assert {"body-miser", "miser"} <= set(penny["figure"].split())


@pytest.mark.parametrize(
    ("system", "seat"), [("john", ""), ("john", "-1"), ("john", "9" * 20), ("ladder", "1")]
)
def test_a_figure_needs_a_seat_and_a_game_that_has_them(open_room, system, seat):
    assert open_room(system).get(f"portrait?figure=smile&seat={seat}")[0] == 404
