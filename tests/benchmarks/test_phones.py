"""How long twelve phones wait to see an action that throws no dice."""

import time
from random import Random
from statistics import quantiles

import pytest

from game.table.live import LiveTable
from tests.phones.handsets import Room

ROUNDS = 200
TARGET_MS = 50
TICK = 1 / 30
VOICES = [f"v{number}" for number in range(12)]


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setattr("game.phones.guards.MESSAGE_BURST", 10 * ROUNDS)  # no thumb is this quick
    table = LiveTable.new("john", seed=1, path=tmp_path / "night.wills")
    for who in VOICES:
        sheet = {"name": who, "obsession": "Pet a dog", "value": 1, "skills": ["a", "b"]}
        table.act({"do": "add", "id": who, **sheet})
    table.act({"do": "wake"})
    for _ in range(10):  # a log as long as a phone ever shows
        for who in VOICES:
            table.act({"do": "bid", "who": who, "amount": 0})
        table.act({"do": "hurt"})
    room = Room(table)
    yield room
    room.close()


@pytest.mark.parametrize("actor", ["gm", "phone", "gm's phone"])
def test_twelve_phones_are_updated(benchmark, report, room, actor):
    handsets, rng, waits = [room.seat(who) for who in VOICES], Random(1), []
    gm = room.pair()

    def act_and_wait():
        handset = handsets[len(waits) % len(handsets)]
        began = time.perf_counter()
        if actor == "gm":
            room.table.act({"do": "rename", "who": "v0", "name": f"Name {len(waits)}"})
        elif actor == "gm's phone":
            title = {"prompt": gm.button("Scene title")["id"], "values": {"text": str(len(waits))}}
            gm.send({"say": "answer", **title})
        else:
            handset.send({"say": "answer", "prompt": handset.offer("will")["id"], "values": {}})
        next_tick = began + rng.random() * TICK  # a tap falls anywhere between two ticks
        while any(each.screen_came < began for each in (*handsets, gm)):
            time.sleep(0.0005)
            if time.perf_counter() >= next_tick:
                room.phones.tick()
                next_tick += TICK
        waits.append(max(each.screen_came for each in handsets) - began)

    for handset in (*handsets, gm):
        handset.catch_up()
    benchmark.pedantic(act_and_wait, rounds=ROUNDS)
    p95 = round(quantiles(waits, n=20)[-1] * 1000, 1)
    report(f"{p95} ms at the 95th percentile", f"{TARGET_MS} ms", p95 <= TARGET_MS)
