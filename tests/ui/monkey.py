"""Random keys, clicks, pastes and resizes. For a long run: python -m tests.ui.monkey 100000"""

import os
import string
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import chdir
from random import Random
from unittest import mock

import pygame

from game.app.launch import play_alone
from game.phones.addresses import THIS_COMPUTER
from tests.games import SYSTEM_KEYS
from tests.ui.driver import Driver

KEYS = [
    *string.ascii_uppercase,
    *string.digits * 2,
    *"+-?,.",
    *["Space", "Enter"] * 10,
    *["Tab", "Esc", "Up", "Down", "Left", "Right"] * 2,
    *["Backspace", "Del", "Home", "End", "PgUp", "PgDn"],
    *(f"F{number}" for number in range(1, 11)),
]
TEXTS = [
    "Ann",
    " ",
    "<img src=x>",
    "太郎",
    "\u200b",
    "a\r\nb\x00",
    "שלום 3",
    "🎲",
    "W" * 59,
    "word " * 99,
]
WAYS_IN = 4
INPUTS_A_SEED = 500
SIZES = [(640, 360), (800, 600), (1050, 450), (960, 540), (700, 900)]


def _poke(ui, rng):
    controls, roll = [each for each in ui.shell.screen.controls if each.box], rng.random()
    if ui.is_covered and roll < 0.8:
        ui.lift()
    elif roll < 0.45:
        ui.press(rng.choice(KEYS))
    elif roll < 0.82 and controls:
        ui.click_at(rng.choice(controls).box.at(rng.random(), rng.random()))
    elif roll < 0.87:
        ui.click_at(*((rng.uniform(-50, 1970), rng.uniform(-50, 1130)) for _ in range(2)))
    elif roll < 0.92:
        ui.type(rng.choice(TEXTS).replace("\x00", ""))
    elif roll < 0.95:
        with mock.patch("pygame.scrap.get_text", return_value=rng.choice(TEXTS)):
            ui.press(rng.choice("VVAXZ"), mod=pygame.KMOD_CTRL)
    elif roll < 0.97:
        ui.press(rng.choice(["Left", "Right", "Home", "End", "Tab"]), mod=pygame.KMOD_SHIFT)
    elif roll < 0.99:
        ui.post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, 1]))
    elif roll < 0.995:
        ui.post(pygame.WINDOWFOCUSLOST)
    else:
        ui.resize(rng.choice(SIZES))
    ui.wait(rng.choice([0, 0.02, 0.5, 2]))


def _begin(ui, seed):
    system, way = SYSTEM_KEYS[seed % 3], seed // 3 % WAYS_IN
    if way == 0:
        ui.play(system, seed)
    elif way == 1:
        play_alone(ui.shell, system, seed)
    elif way == 2:
        ui.press("F4").play(system, seed)
    else:
        ui.press("FLSE123A"[seed % 8])
    ui.wait(0)


def rampage(seed, inputs):
    """Returns how often each kind of scene was on top. Files and ports stay in a sandbox."""
    rng, seen = Random(seed), Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        mock.patch.dict(os.environ, WILLS_HOME=folder, HOME=folder, USERPROFILE=folder),
        mock.patch("secrets.randbits", Random(seed).getrandbits),
        mock.patch("game.phones.addresses.networks", return_value=[THIS_COMPUTER]),
        mock.patch("game.app.displays.set_fullscreen"),
        mock.patch("webbrowser.open"),
    ):
        ui = Driver(SIZES[0])
        try:
            _begin(ui, seed)
            for _ in range(inputs):
                _poke(ui, rng)
                seen[f"{type(ui.shell.top).__module__}.{type(ui.shell.top).__name__}"] += 1
        finally:
            ui.app.close()
    return seen


def main(inputs, first_seed=0):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    seen, failures = Counter(), 0
    for seed in range(first_seed, first_seed + inputs // INPUTS_A_SEED):
        try:
            seen += rampage(seed, INPUTS_A_SEED)
        except Exception:
            failures += 1
            print(f"seed {seed}:", traceback.format_exc(limit=-5), flush=True)
    for scene, count in seen.most_common():
        print(f"{count:7} {scene}")
    print(f"{seen.total()} inputs over {len(seen)} scenes; {failures} seeds failed")
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
