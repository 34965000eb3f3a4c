import re
import socket
import threading
from contextlib import closing

import pytest

from game.app.phones.serving import host_of, start_phones
from game.files.places import asset, typeface_file
from game.phones import addresses
from game.presentation.seats import seat_colour
from game.table.live import LiveTable
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import CURTAIN_PATIENCE_SECONDS
from tests.app.phones.gm import GM_SCREENS, gm_on
from tests.app.phones.reading import codes_on
from tests.app.test_clock import ticks_of_a_pause
from tests.phones.handsets import LOOPBACK, Room
from tests.phones.tables import OBSESSIONS, table_of


def is_serving():
    return any(thread.name == "phones" for thread in threading.enumerate())


def phones_of(ui):
    return host_of(ui.shell.game).phones


def start(ui):
    start_phones(ui.shell.game)
    return ui.wait(0)


@pytest.fixture
def room(ui):
    start(ui.open_game(table_of("john")))
    room = Room(ui.table, phones=phones_of(ui))
    yield room
    room.close()


def test_no_port_is_open_until_the_gm_asks_nor_after_stopping_or_leaving(ui):
    ui.play("john")
    assert not is_serving()
    ui.press("Esc").click("Phones")
    assert is_serving()
    ui.click("Stop phones")
    assert not is_serving()
    assert ui.sees("Wake John") and not codes_on(ui)
    start(ui)
    ui.shell.go("menu")
    assert not is_serving()


def test_the_loop_never_dozes_while_phones_are_served(ui, room):
    assert ticks_of_a_pause(ui.settle().wait(60).wait(60)) == 1
    host_of(ui.shell.game).close()
    assert ticks_of_a_pause(ui.settle().wait(60)) > 1


def test_every_code_on_screen_reads_as_the_working_address(ui, room):
    url = room.phones.url
    assert room.get("")[0] == 200
    assert codes_on(ui) == codes_on(ui.press("Esc")) == {url}
    assert ui.sees(url.removeprefix("http://").rstrip("/"))
    tv = ui.press("F4").lift().shell.displays.tv.window
    assert codes_on(ui, tv) == {url}
    corner_only = ui.tv_pixels()
    assert codes_on(ui.press("F7").wait(0), tv) == {url}
    assert ui.tv_pixels() != corner_only
    assert ui.press("Esc").wait(0).tv_pixels() == corner_only


def test_several_adapters_are_a_choice_that_is_remembered(ui, networks):
    networks.append(addresses.Network("Ethernet", LOOPBACK))
    start(ui.play("john"))
    assert ui.sees("Wi-Fi · 127.0.0.1") and not is_serving()
    address = phones_of(ui.click("Ethernet")).address
    start(ui.click("Stop phones"))
    assert phones_of(ui).address == address
    assert ui.click("Another network").sees("Ethernet · 127.0.0.1")


def test_with_no_network_it_says_so_and_serves_this_computer(ui, networks):
    networks[:] = [addresses.THIS_COMPUTER]
    assert start(ui.play("john")).sees("No network was found")
    assert phones_of(ui).address.startswith("127.0.0.1:")


def test_a_busy_port_is_named_and_can_be_tried_again(ui, monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as squatter:
        port = squatter.getsockname()[1]
        monkeypatch.setattr(addresses, "USUAL_PORT", port)
        assert start(ui.play("john")).sees(f"Port {port} is already in use")
        assert ui.click("Try port").sees(f"Use port {port + 1} instead")
        assert not is_serving()
    assert phones_of(ui.click("Try port")).address == f"{LOOPBACK}:{port}"


def test_the_gm_lets_in_turns_away_and_frees(ui, room):
    bo, cy = room.arrive(), room.arrive()
    bo.ask_for("Bo")
    cy.ask_for("Cy")
    assert ui.press("Esc").sees("2 phones knocking")
    assert ui.press("F7").sees(bo.screen["code"]) and ui.sees(cy.screen["code"])
    ui.assert_whole()
    ui.press("Enter").click("Turn away")
    assert (bo.catch_up().screen["say"], cy.catch_up().screen["say"]) == ("hand", "lobby")
    assert ui.sees("On a phone")
    ui.table.act({"do": "wake"})
    assert ui.shell.game.waiting_here() == ["ann", "cy", "dee"]
    ui.wait(0).click("Free seat")
    assert bo.catch_up().screen["say"] == "lobby"
    assert "bo" in ui.shell.game.waiting_here()


@pytest.mark.parametrize(("verdict", "told"), [("Let in", "hand"), ("Turn away", "lobby")])
def test_a_double_click_answers_one_phone_and_not_the_next(ui, room, verdict, told):
    bo, cy = room.arrive(), room.arrive()
    bo.ask_for("Bo")
    cy.ask_for("Cy")
    ui.wait(0).double_click(verdict)
    assert (bo.catch_up().screen["say"], cy.catch_up().screen["say"]) == (told, "waiting")


def test_a_sheet_made_on_a_phone_is_read_behind_a_curtain(ui, room):
    handset = room.arrive()
    sheet = {"name": "<b>太郎", "obsession": "Own a canoe " * 41, "value": 2, "skills": "a\nb"}
    handset.answer(handset.offer("hand"), **sheet)
    assert ui.wait(0).sees("<b>太郎") and not ui.sees("canoe")
    assert ui.click("Sheet").lift().sees("canoe")
    ui.assert_whole()
    assert ui.press("Enter").is_covered
    assert handset.catch_up().screen["me"]["label"] == "<b>太郎"


def test_a_seat_that_a_bot_plays_is_not_on_offer(ui):
    class Bot(AddOn):
        def covers(self, who):
            return who == "cy"

    ui.open_game(table_of("john")).shell.game.add_ons.append(Bot())
    assert phones_of(start(ui)).players() == ["ann", "bo", "dee"]


@pytest.mark.parametrize(("key", "score"), [("C", 2), ("N", 0)])
def test_a_claim_and_its_verdict_show_the_room_nothing(ui, room, key, score):
    bo = room.seat("bo")
    ui.table.act({"do": "wake"})
    ui.table.act({"do": "award_control", "who": "ann", "amount": 0})
    ui.press("Esc", "P").settle()
    ui.heard.clear()
    table = ui.pixels()
    curtain = ui.press("F8").settle().pixels()
    assert ui.lift().sees("No claim is waiting")
    ui.press("Enter").lift().settle()
    assert ui.heard == ["curtain.1", "curtain.2"]

    bo.answer(bo.catch_up().offer("hand"), note="The escalator")
    assert ui.settle().pixels() == table
    assert ui.press("F8").settle().pixels() == curtain
    assert ui.lift().sees("The escalator") and ui.sees(OBSESSIONS["bo"])
    ui.assert_whole()
    ui.press(key, "Enter").lift().settle()
    assert (ui.pixels(), ui.heard[2:]) == (table, ["curtain.3", "curtain.4"])
    assert ui.view().characters["bo"].score == score


def test_the_console_counts_claims_and_the_tv_does_not(ui, room):
    bo = room.seat("bo")
    ui.table.act({"do": "wake"})
    before = ui.press("Esc", "F4").lift().settle().tv_pixels()
    bo.answer(bo.catch_up().offer("hand"), note="")
    assert ui.settle().sees("Claims: 1")
    assert ui.tv_pixels() == before
    assert ui.press("F8", "C").settle().tv_pixels() == before
    assert ui.view().characters["bo"].score == 2


def test_a_table_with_idle_phones_stops_drawing(ui, room):
    bo = room.seat("bo")
    frames = ui.press("Esc").settle().app.frames.shown
    bo.catch_up()
    assert ui.wait(1).wait(1).app.frames.shown == frames


def test_reopening_a_save_brings_phones_back_to_the_same_address(drive, tmp_path):
    ui = drive().open_game(table_of("john", path=tmp_path / "night.wills"))
    address = phones_of(start(ui)).address
    ui = drive().open_game(LiveTable.open(tmp_path / "night.wills"))
    assert not is_serving()
    assert phones_of(start(ui)).address == address


def test_a_continued_game_offers_phones_and_hears_a_waiting_claim_before_the_reveal(
    drive, tmp_path
):
    path, tables = tmp_path / "night.wills", []
    ui = start(drive().open_game(table_of("john", path=path)))
    with closing(Room(ui.table, phones=phones_of(ui))) as room:
        bo = room.seat("bo")
        ui.table.act({"do": "end"})
        bo.answer(bo.catch_up().offer("hand"), note="The escalator")
    for _ in ("with the claim", "without"):
        ui = drive().open_game(LiveTable.open(path))
        tables.append(ui.settle().pixels())
        assert ui.sees("Start phones again") and not is_serving()
        if ui.press("Space").lift().sees("The escalator"):
            ui.press("C")
    assert tables[0] == tables[1]
    assert (ui.view().phase, ui.view().characters["bo"].score) == ("over", 2)
    ui.press("Esc").lift().click("Start phones again")
    with closing(Room(ui.table, phones=phones_of(ui))) as room:
        (verdict,) = room.arrive(bo.token).screen["verdicts"]
    assert verdict["text"] == "“The escalator”: the GM agreed."


def test_claims_are_still_heard_after_phones_are_stopped(ui, room):
    bo = room.seat("bo")
    ui.table.act({"do": "wake"})
    ui.table.act({"do": "award_control", "who": "bo", "amount": 0})
    bo.answer(bo.catch_up().offer("hand"), note="")
    ui.click("Stop phones").assert_whole()
    assert ui.press("F8").lift().sees("While they had control")
    ui.assert_whole()
    ui.click("Agree, with no bid")
    assert (ui.view().phase, ui.view().characters["bo"].score) == ("playing", 2)


@pytest.mark.parametrize("screen", GM_SCREENS)
def test_phones_get_their_result_whatever_screen_the_gm_has_open(ui, room, screen):
    bo = room.seat("bo")
    ui.table.act({"do": "wake"})
    ui.table.act({"do": "award_control", "who": "bo", "amount": 0})
    ui.table.act({"do": "call_roll"})
    with gm_on(ui.press("Esc"), screen):
        bo.answer(bo.question, amount=0)
        if ui.wait(0).shell.tv or screen in ("table", "dialog"):
            assert bo.catch_up().screen["banner"]["faces"] == []  # the room sees them land first
        ui.wait(CURTAIN_PATIENCE_SECONDS)
        assert bo.catch_up().screen["banner"]["faces"]
        assert room.arrive(bo.token).screen == bo.screen


def test_a_phone_paints_seats_in_the_tables_colours():
    on_the_phone = re.findall(r'\["#(\w{6})"', asset("phone", "draw.js").read_text("utf-8"))
    assert on_the_phone == [bytes(seat_colour(seat)).hex() for seat in range(12)]


def test_the_page_wears_the_games_colours_and_display_face(ui, room):
    centre = bytes(ui.shell.game.cover.identity.table.centre).hex()
    assert f"--centre:#{centre}" in room.get("game.css")[2].decode()
    assert room.get("display.ttf")[2] == typeface_file("Lilita One").read_bytes()
    assert room.get("ground.svg")[2] == asset("art", "grounds", "john.svg").read_bytes()
    assert room.get("cover.svg")[2] == asset("art", "covers", "john.svg").read_bytes()


def test_f_opens_phones_and_is_on_the_bar_at_a_bid(ui):
    assert not ui.play("john").sees("Phones")
    assert ui.press("Space").sees("Phones") and not host_of(ui.shell.game)
    assert ui.press("F").sees("A private hand for each player") and host_of(ui.shell.game)


def test_phones_are_served_where_the_gm_said_and_only_once_asked(drive, networks):
    networks.append(addresses.Network("Cable", "127.0.0.3"))
    with socket.create_server(("127.0.0.2", 0)) as spare:
        port = spare.getsockname()[1]
    ui = drive()
    ui.shell.listen = addresses.Listen.typed(f"127.0.0.2:{port}")
    assert host_of(ui.play("john").shell.game) is None
    assert ui.press("F").sees(f"127.0.0.2:{port}")


@pytest.mark.parametrize(("system", "key"), [("john", "F"), ("willpower", "Ctrl+J")])
def test_the_corner_names_a_key_that_every_laptop_has(ui, system, key):
    start(ui.open_game(table_of(system))).press("Esc")
    assert ui.sees(f"{key} phones") and not ui.needs_an_f_key()
    assert ui.press(key).sees("Stop phones")


@pytest.mark.parametrize("is_on_a_network", [True, False])
def test_the_door_offers_the_computers_name_where_that_leads_to_it(
    ui, monkeypatch, is_on_a_network
):
    network = addresses.Network("Wi-Fi", LOOPBACK) if is_on_a_network else addresses.THIS_COMPUTER
    ui.shell.listen = addresses.Listen(network, 0)
    monkeypatch.setattr(addresses, "local_name", lambda: "attic.local")
    start(ui.open_game(table_of("john")))
    assert ui.sees(phones_of(ui).named_address) is is_on_a_network
    ui.assert_whole()
