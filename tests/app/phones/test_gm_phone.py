"""The GM's phone beside the running window: its code on screen, and what the room can tell."""

import re
from contextlib import closing
from random import Random
from zlib import crc32

import pygame
import pytest

from game.app.phones.serving import host_of, start_phones
from game.phones.pairing import DEAD_CODE
from game.systems.john.guests import seat_guest
from game.systems.john.scenes.guests import THINKING_SECONDS
from game.systems.john.tempers import tempers
from game.systems.john.ways import set_way
from game.table.live import LiveTable
from tests.app.phones.reading import codes_on
from tests.games import SYSTEM_KEYS
from tests.phones.handsets import Room, wait_until
from tests.phones.tables import NPC_SECRETS, OBSESSIONS, table_of

ROUNDS = 30


@pytest.fixture(autouse=True)
def quicker_than_a_thumb(monkeypatch):
    monkeypatch.setattr("game.phones.guards.MESSAGE_BURST", 10**6)


def room_at(ui, table):
    start_phones(ui.open_game(table).shell.game)
    room = Room(table, phones=host_of(ui.wait(0).shell.game).phones)
    room.step = lambda: ui.wait(0)
    return room


@pytest.fixture
def room(ui, tmp_path):
    with closing(room_at(ui, table_of("john", path=tmp_path / "night.wills"))) as room:
        yield room


def gm_codes(ui, window=None):
    return [url.split("#gm=")[1] for url in codes_on(ui.wait(0), window) if "#gm=" in url]


def test_the_door_leads_to_the_code_by_way_of_a_curtain(ui, room):
    assert ui.click("The GM's phone").sees("Pass to the GM")
    assert not gm_codes(ui) and room.phones.pairing.code is None
    (code,) = gm_codes(ui.lift())
    ui.assert_whole()
    assert room.arrive().pair(code).screen["say"] == "gm"
    assert not gm_codes(ui) and ui.sees("Your phone is paired")
    ui.assert_whole()


@pytest.mark.parametrize("way", ["GM's screen", "console"])
def test_one_button_starts_phones_and_shows_the_code(ui, way):
    ui.open_game(table_of("john"))
    if way == "console":
        ui.shell.displays.seat("gm")
        ui.wait(0).press("Esc")
    else:
        ui.press("G").lift()
    assert len(gm_codes(ui.click("The GM's phone"))) == 1 and not ui.is_covered


WAYS_OUT = {
    "leaving": lambda ui: ui.press("Esc"),
    "losing the focus": lambda ui: ui.post(pygame.WINDOWFOCUSLOST),
    "a dialog over it": lambda ui: ui.press("F1"),
    "presenting": lambda ui: ui.shell.displays.toggle_presenting(),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_the_code_dies_as_it_goes_out_of_sight(ui, room, way):
    (code,), phone = gm_codes(ui.press("G").lift()), room.arrive()
    phone.send({"say": "pair", "code": code})
    wait_until(lambda: room.phones._server.inbox, lambda: None)  # it is already on its way
    WAYS_OUT[way](ui)
    assert not gm_codes(ui) and room.phones.pairing.code is None
    assert phone.catch_up().refusals == [DEAD_CODE]


def test_a_lifted_curtain_shows_a_new_code(ui, room):
    (first,) = gm_codes(ui.press("G").lift())
    ui.post(pygame.WINDOWFOCUSLOST)
    (second,) = gm_codes(ui.wait(0).lift())
    assert room.arrive().pair(first).refusals == [DEAD_CODE]
    assert room.arrive().pair(second).screen["say"] == "gm"


def test_the_tv_never_has_the_code_and_presenting_warns_first(ui, room):
    tv = ui.press("Esc", "F4").lift().shell.displays.tv.window
    before = ui.tv_pixels()
    ui.shell.go("gm_phone")
    assert gm_codes(ui) and not gm_codes(ui, tv) and ui.tv_pixels() == before
    ui.press("Esc").shell.displays.toggle_presenting()
    ui.wait(0).lift().shell.go("gm_phone")
    assert not gm_codes(ui) and ui.sees("The room can see this screen")


def test_presenting_from_the_gms_screen_warns_before_the_code_can_be_reached(ui, room):
    ui.press("Esc", "G").lift().press("F5", "G")
    assert not gm_codes(ui) and ui.sees("The room can see this screen")


def test_the_gm_is_told_of_a_players_phone_and_gets_a_new_code_by_asking(ui, room):
    ann = room.seat("ann")
    (code,) = gm_codes(ui.press("G").lift())
    assert ann.pair(code).screen["say"] == "hand"
    assert not gm_codes(ui) and ui.sees("A player's phone opened that code")
    assert gm_codes(ui.click("Show a new code")) not in ([], [code])


def test_it_is_unpaired_at_the_door_with_no_curtain(ui, room):
    gm = room.pair()
    assert not ui.wait(0).click("Unpair").is_covered
    assert gm.catch_up().screen["say"] == "lobby"


def test_a_reopened_game_offers_phones_again_and_can_unpair_with_no_port_open(ui, room):
    path, token = ui.table.path, room.pair().token
    ui.shell.go("menu")
    assert ui.open_game(LiveTable.open(path)).sees("Start phones again")
    ui.press("G").lift().click("The GM's phone").click("Unpair")
    assert host_of(ui.shell.game) is None
    start_phones(ui.shell.game)
    with closing(Room(ui.table, phones=host_of(ui.shell.game).phones)) as again:
        assert again.arrive(token).screen["say"] == "lobby"


def test_it_stays_paired_for_another_game_with_the_same_people(ui, room):
    gm, finished = room.pair().tap("Wake John").tap("End the game"), ui.table
    ui.press("Esc")
    while (main := gm.offer("main"))["label"] != "Again!":
        gm.answer(main)
    assert ui.settle().click("Again").table is not finished
    with closing(Room(ui.table, phones=host_of(ui.shell.game).phones)) as again:
        assert again.arrive(gm.token).screen["say"] == "gm"


def test_the_reveal_is_stepped_through_from_the_phone_with_its_sounds(ui, room):
    gm = room.pair().tap("Wake John").tap("Completed", "bo").tap("End the game")
    ui.press("Esc")
    while (main := gm.offer("main"))["label"] != "Again!":
        gm.answer(main)
    assert ui.settle().sees("Bo wins") and "john/winner" in ui.heard and not ui.is_covered


def test_a_screen_about_somebody_is_put_away_when_the_phone_undoes_their_coming(ui, room):
    gm = room.pair()
    ui.press("Esc", "M", "4").lift()
    assert ui.sees(OBSESSIONS["dee"])
    gm.tap("Undo")
    assert ui.is_covered and ui.lift().sees("Wake John")


def test_a_list_of_choices_goes_with_a_public_step_and_stays_through_a_secret_one(ui, room):
    gm = room.pair().tap("Wake John")
    ui.press("Esc", "M")
    gm.tap("Completed", "bo")
    assert ui.sees("Whose sheet?")
    gm.tap("Wins the bid", "bo")
    assert not ui.sees("Whose sheet?")


def test_a_secret_step_does_not_put_off_a_bots_answer(ui, room):
    bot = seat_guest(ui.table, next(iter(tempers())))
    gm = room.pair().tap("Wake John").tap("Wins the bid", bot).tap("Roll unskilled")
    ui.wait(THINKING_SECONDS - 0.1)
    assert gm.tap("Completed", "bo").room.table.view().waiting == (bot,)
    assert ui.wait(0.2).view().result


@pytest.mark.sweep
@pytest.mark.parametrize("system", SYSTEM_KEYS)
@pytest.mark.parametrize("seed", range(2))
def test_any_open_screen_outlasts_whatever_the_phone_does_beneath_it(drive, system, seed):
    ui, rng, met = drive((640, 360)), Random(seed), set()
    with closing(room_at(ui, table_of(system))) as room:
        gm = room.pair()
        for _ in range(ROUNDS):
            ui.shell.back_to_table()
            while ui.shell.game.presenter.finale(ui.view()):  # its keys would leave the game
                ui.table.undo()
            for key in rng.choices(["Space", "Space", *"BCEGIMNOW12"], k=rng.randint(1, 3)):
                (ui.lift() if ui.wait(0).is_covered else ui).press(key)
            met.add(type((ui.lift() if ui.is_covered else ui).shell.top))
            for _ in range(3):
                ui.shell.game.land_everything()
                offer, values = gm.catch_up().any_answer(rng)
                gm.answer(offer, **values)
            for _ in range(rng.choice([0, 0, 6])):
                ui.shell.game.land_everything()
                gm.tap("Undo")
            ui.wait(0.1).press(rng.choice(["1", "Right", "Tab"]))
    assert len(met) > 4


# Twin games. In one, the GM's phone is busy with secrets between the steps that both take.


RANDOM_IDS = re.compile(r'"(id|prompt|draft|code|answered)":"\w+"')


def johns_steps(gm):
    yield gm.tap("Wake John")
    yield gm.tap("Wins the bid", "bo")
    yield gm.tap("Roll unskilled")
    yield gm.tap("End the game")


def johns_secrets(gm):
    gm.tap("Will", "dee", will=1).tap("Undo").tap("Completed", "cy")
    gm.tap("Price or correct", "dee", text="Own a canoe")
    if gm.room.table.view().phase != "over":
        gm.tap("Story idea").tap("Another")


def ladders_steps(gm):
    yield gm.tap("Obstacle", who=["bo"])
    yield gm.tap("Commit for them", "bo", dice=2)
    yield gm.tap("Rest")


def ladders_secrets(gm):
    gm.tap("Will", "spy", will=1).tap("Undo")
    gm.tap("Gain a resource", "spy", resource=f"Key {len(gm.heard)}")


def willpowers_steps(gm):
    """With real dice, since a secret throw would use up the seed's next faces."""
    gm.room.table.set_dice_mode("typed")
    yield gm.tap("Hide from the table", "spy")
    yield gm.tap("Check", "bo").tap("Enter the dice", faces="4")
    yield gm.tap("Check", "cy").tap("Enter the dice", faces="1")


def willpowers_secrets(gm):
    gm.tap("Will", "spy", will=2).tap("Check", "spy", **{"own belief spy": [NPC_SECRETS[0]]})
    gm.tap("Enter the dice", faces="2").tap("Undo").tap("Enter the dice", other=True)


def what_the_room_gets(drive, system, steps, keep_busy):
    ui, frames = drive(), []
    with closing(room_at(ui, table_of(system))) as room:
        players, gm = [room.seat("ann"), room.arrive()], room.pair()
        ui.press("Esc").settle().heard.clear()
        for _ in steps(gm):
            frames.append(ui.wait(0.2).pixels())
            ui.settle()
            keep_busy(gm)
            frames.append(ui.wait(0.2).pixels())
        assert not gm.refusals and not ui.is_covered
        heard = ["\n".join(each.catch_up().heard) for each in players]
        got = {
            "frames": [crc32(frame) for frame in frames],
            "sounds": list(ui.heard),
            "traffic": [RANDOM_IDS.sub("", each) for each in heard],
        }
        port, lines = int(room.phones.address.split(":")[1]), len(ui.table.log("gm"))
        ui.shell.go("menu")
    return got, lines, port


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("system", "steps", "secrets"),
    [
        ("john", johns_steps, johns_secrets),
        ("ladder", ladders_steps, ladders_secrets),
        ("willpower", willpowers_steps, willpowers_secrets),
    ],
)
def test_secret_work_moves_no_pixel_sound_or_byte(drive, monkeypatch, system, steps, secrets):
    idle, few_lines, port = what_the_room_gets(drive, system, steps, lambda gm: None)
    monkeypatch.setattr("game.phones.addresses.USUAL_PORT", port)  # the address is on screen
    busy, more_lines, _ = what_the_room_gets(drive, system, steps, secrets)
    assert busy == idle
    assert more_lines > few_lines and idle["sounds"] and len(set(idle["frames"])) > 2


def test_unpairing_at_the_door_says_so(ui, room):
    room.pair()
    assert ui.press("U").sees("No phone is the GM's now")


def test_the_finale_clears_the_join_code_and_the_last_narration_but_not_a_new_one(ui, room):
    gm = room.pair().tap("Wake John").tap("Narrate", text="A chainsaw").tap("End the game")
    assert ui.press("Esc").settle().sees("A chainsaw") and ui.sees(room.phones.address)
    gm.tap("Reveal the Obsessions")
    assert not ui.settle().sees("A chainsaw") and not ui.sees(room.phones.address)
    gm.tap("Narrate", text="Years later")
    assert ui.settle().sees("Years later")


@pytest.mark.parametrize(("way", "key"), [("unseen", "Ctrl+J"), ("fingers", "F")])
def test_phones_are_one_key_away_inside_a_round(ui, way, key):
    set_way(table := table_of("john"), way)
    ui.open_game(table).press("Space").settle().press("Space")
    assert ui.sees("Not yet") and not host_of(ui.shell.game)
    assert ui.press(key).sees("A private hand for each player")
    assert ui.press("Esc").sees("Not yet")
