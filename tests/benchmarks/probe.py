"""Times frames in whichever checkout it is run in: this one, or the release's.

So it uses only what both have, and prints each frame's seconds as JSON.
"""

import json
import sys
import time
from inspect import signature

import pygame

from game.table.live import LiveTable
from tests.rules.john.games import do, seat
from tests.ui.driver import Driver

SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160), "TV": (1920, 1080)}
KEYS = {
    "john": "Space Space lift 3 Enter lift 1 Enter lift Enter lift Enter lift S 1 Space",
    "ladder": "3 1 A 2 D Enter C 1 2 Enter lift A 2 V lift 2 P lift M Esc",
    "willpower": "A + Space 2 S Space C 1 A 2 S Space",
}
if not hasattr(LiveTable, "stage"):  # the release takes other keys to do the same
    KEYS["ladder"] = "3 A A 2 D Enter C 1 2 Enter Space lift A 2 V lift 2 P lift M Esc"
SHARED_KEYS = "G lift Enter lift ? Esc Esc Esc T Enter Z Y F3 Esc"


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


def window(screens):
    has_flourishes = "flourishes" in signature(Driver).parameters
    ui = Driver(SIZES[screens], flourishes=True) if has_flourishes else Driver(SIZES[screens])
    if screens == "TV":
        getattr(ui, "shell", ui.app).displays.open_tv(SIZES[screens])
    return ui


def open_game(ui, table):
    (getattr(ui, "open_game", None) or ui.sit_down)(table)
    for _ in range(40):  # a second's look at the table
        ui.wait(1 / 30)


def frame(ui, seconds):
    began = time.perf_counter()
    ui.app.step(seconds)
    return time.perf_counter() - began


def dice(screens, game):
    ui = window(screens)
    table = {"john": twelve_voices_roll_off, "ladder": six_d12_against_six_d8}[game]()
    open_game(ui, table)
    for _ in range(5):
        do(table, "rethrow")
        first = frame(ui, 1 / 60)
        while hasattr(ui, "shell") and not ui.shell.game.dice_are_flying:
            first = frame(ui, 1 / 60)  # a tied bid's envelopes fly first, with no dice in view
        yield first
        yield from (frame(ui, 1 / 60) for _ in range(53))
        ui.settle()
        table.undo()
        ui.settle()


def a_second(ui):
    """In real time too, so that work off the frame competes as it would."""
    for _ in range(12):
        yield frame(ui, 0.1)
        time.sleep(0.02)


def evening(screens):
    ui = window(screens)
    for system, keys in KEYS.items():
        ui.play(system)
        yield from a_second(ui)
        for key in f"{keys} {SHARED_KEYS}".split():
            assert ui.is_covered is (key == "lift"), f"{system} went astray at {key}"
            ui.post(pygame.KEYUP, key=ui.key_down("Space" if key == "lift" else key), mod=0)
            yield from a_second(ui)
        for title in ("A sauna", "The forest at night"):
            ui.table.write_note("title", title)
            yield from a_second(ui)
    open_game(ui, table := six_d12_against_six_d8())
    do(table, "conflict", sides=[["mara"], ["wren"]])
    for who in ("mara", "wren"):
        do(do(table, "set_will", who=who, will=20), "commit", who=who, dice=15, approach="violence")
    for _ in range(3):
        yield from a_second(ui)


if __name__ == "__main__":
    scenario, *options = sys.argv[1:]
    print(json.dumps(list({"dice": dice, "evening": evening}[scenario](*options))))
