"""Whole turns of the loop, drawn to memory."""

import time

import pytest

from game.table.live import LiveTable
from game.ui.scenes.curtain import GUARD_SECONDS
from tests.benchmarks.games import p95_ms
from tests.games import SYSTEM_KEYS
from tests.rules.john.games import do, seat

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)


def twelve_voices_roll_off():
    table = LiveTable.new("john", seed=1)
    for number in range(12):
        seat(table, f"voice{number}")
    do(table, "wake")
    for who in table.view().waiting:
        do(table, "bid", who=who, amount=0)
    return table


def six_d12_against_six_d8():
    table = LiveTable.new("ladder", seed=1)
    for who in ("mara", "okoro", "wren"):
        do(table, "add", id=who, name=who.title(), abilities=["Sailing"], passions=["Home"])
    for foe, dice in (("wren", 0), ("wren", 0), ("okoro", 6)):
        do(table, "conflict", sides=[["mara"], [foe]])
        for who in ("mara", foe):
            do(table, "commit", who=who, dice=dice, approach="violence")
    return table


@pytest.mark.parametrize("game", [twelve_voices_roll_off, six_d12_against_six_d8])
@pytest.mark.parametrize("screens", ["1080p", "4K", "console and TV"])
def test_a_frame_with_twelve_dice_tumbling(benchmark, report, drive, game, screens):
    ui = drive(FOUR_K if screens == "4K" else FULL_HD)
    if screens == "console and TV":
        ui.shell.displays.open_tv(FULL_HD)
    table, throws = ui.open_game(game()).table, []

    def keep_them_flying():
        if not table.tumble or len(table.tumble.dice) != 12:
            ui.shell.game.land_everything()
            if throws:
                table.undo()
            ui.settle()
            throws.append(do(table, "rethrow"))

    benchmark.pedantic(lambda: ui.wait(1 / 60), setup=keep_them_flying, rounds=600)
    report(f"{p95_ms(benchmark.stats.stats.data)} ms", "8 ms" if screens == "1080p" else "16 ms")


KEYS = {
    "john": "Space Space lift 3 Enter lift 1 Enter lift Enter lift Enter lift S 1 Space",
    "ladder": "3 A A 2 D Enter C 1 2 Enter Space lift A 2 V lift 2 P lift M Esc",
    "willpower": "A + Space 2 S Space C 1 A 2 S Space",
}
SHARED_KEYS = "G lift Enter lift ? Esc Esc Esc T Enter Z Y F3 Esc"


@pytest.mark.parametrize("system", SYSTEM_KEYS)
def test_from_a_key_to_its_first_frame(benchmark, report, drive, system):
    """In a new window, so most screens are drawn for the first time. Autosave is on."""
    waits = []

    def play():
        ui = drive(FULL_HD).play(system)
        for _ in range(30):  # a second's look at the table
            ui.wait(1 / 30)
        for key in f"{KEYS[system]} {SHARED_KEYS}".split():
            ui.settle().wait(GUARD_SECONDS)
            assert ui.is_covered is (key == "lift"), key
            began = time.perf_counter()
            ui.press("Space" if key == "lift" else key)
            waits.append(time.perf_counter() - began)

    benchmark.pedantic(play, rounds=5)
    report(f"{p95_ms(waits)} ms, the slowest {max(waits) * 1000:.0f} ms", "50 ms")
