"""How long twelve phones wait to see an action that throws no dice."""

import time
from random import Random
from statistics import quantiles

import pytest

from game.table.live import LiveTable
from tests.phones.handsets import Room

ROUNDS = 200
TICK = 1 / 30
VOICES = [f"v{number}" for number in range(12)]


@pytest.fixture
def room(tmp_path):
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


@pytest.mark.parametrize("actor", ["gm", "phone"])
def test_twelve_phones_are_updated(benchmark, room, actor):
    handsets, rng, waits = [room.seat(who) for who in VOICES], Random(1), []

    def act_and_wait():
        handset = handsets[len(waits) % len(handsets)]
        began = time.perf_counter()
        if actor == "gm":
            room.table.act({"do": "rename", "who": "v0", "name": f"Name {len(waits)}"})
        else:
            handset.send({"say": "answer", "prompt": handset.offer("will")["id"], "values": {}})
        next_tick = began + rng.random() * TICK  # a tap falls anywhere between two ticks
        while any(each.screen_came < began for each in handsets):
            time.sleep(0.0005)
            if time.perf_counter() >= next_tick:
                room.phones.tick()
                next_tick += TICK
        waits.append(max(each.screen_came for each in handsets) - began)

    for handset in handsets:
        handset.catch_up()
    benchmark.pedantic(act_and_wait, rounds=ROUNDS)
    benchmark.extra_info["p95_ms"] = p95 = round(quantiles(waits, n=20)[-1] * 1000, 1)
    print(f"\n12 phones, action by the {actor}: 95th percentile {p95} ms (target 50 ms)")
