"""Random input, dropped files, a TV that comes and goes and a disk that fails, under oracles.

For a long run: python -m tests.ui.monkey 100000
"""

import os
import string
import sys
import tempfile
import traceback
from collections import Counter
from contextlib import chdir, closing, suppress
from functools import partial
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from game.app.launch import play_alone, play_hosted
from game.app.phones.serving import host_of
from game.files.folders import entries_in
from game.phones.addresses import THIS_COMPUTER
from game.systems.solo import hosting_for
from tests.games import SYSTEM_KEYS
from tests.phones.handsets import Room
from tests.ui.disk import Disk
from tests.ui.driver import Driver
from tests.ui.oracles import Losses, Secrets
from tests.ui.planting import files_to_drop, planted_table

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
WAYS_IN = 7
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
            ui.press(rng.choice("VVAXZGGGEPR12"), mod=pygame.KMOD_CTRL)
    elif roll < 0.97:
        ui.press(rng.choice(["Left", "Right", "Home", "End", "Tab"]), mod=pygame.KMOD_SHIFT)
    elif roll < 0.99:
        ui.post(pygame.MOUSEWHEEL, x=0, y=rng.choice([-3, 1]))
    elif roll < 0.995:
        ui.post(pygame.WINDOWFOCUSLOST)
    else:
        ui.resize(rng.choice(SIZES))
    ui.wait(rng.choice([0, 0.02, 0.5, 2]))


def _upset(ui, rng, disk, files):
    """The second ordinary thing, which most faults need to happen at the same time."""
    roll = rng.random()
    if roll < 0.3:
        ui.press(rng.choice(["F4", "F4", "F5"]))
    elif roll < 0.55:
        ui.press("Z")
    elif roll < 0.75:
        ui.drop(rng.choice(files))
    elif roll < 0.9:
        disk.is_full = not disk.is_full and rng.random() < 0.6
    else:
        ui.post(pygame.QUIT)
    ui.wait(0)


def _answer_by_phone(phone, rng):
    """Sends without waiting, as a person would. What comes back is the oracle's to read."""
    if offers := phone.screen["offers"]:
        offer = rng.choice(offers)
        values = {field["key"]: _any_value(field, rng) for field in offer["form"]["fields"]}
        phone.send({"say": "answer", "prompt": offer["id"], "values": values})


def _any_value(field, rng):
    if field["kind"] == "pick":
        return [rng.choice(field["options"])["value"]]
    return rng.randint(field["low"], field["high"]) if field["kind"] == "amount" else "Words"


def _begin(ui, seed, secrets):
    system, way = SYSTEM_KEYS[seed % 3], seed // 3 % WAYS_IN
    if way == 1:
        play_alone(ui.shell, system, seed)
    elif way == 3:
        ui.press("FLSE123A"[seed % 8])
    elif way == 6:
        most = hosting_for(system).most_people
        play_hosted(ui.shell, system, seed, people=(2, most, most // 2 + 1)[seed // 21 % 3])
    elif way == 5:
        ui.shell.displays.seat("gm")
        ui.open_game(planted_table(system, seed))
    else:
        ui.press(*["F4"] * (way == 2)).open_game(planted_table(system, seed))
    if way == 4:
        ui.shell.go("phones")
        room = Room(ui.table, phones=host_of(ui.shell.game).phones)
        secrets.callback(room.close)
        secrets.phones = {who: room.seat(who) for who in ("seat0", "seat1")}
        ui.wait(0).press("Esc")
    ui.wait(0)
    return system


def _entries_within(sandbox, folder, suffixes):
    """Or the file dialog would wander off, and open somebody's real save."""
    return entries_in(folder, suffixes) if folder.is_relative_to(sandbox) else []


def _has_phones(ui, secrets):
    return secrets.phones and ui.shell.game and host_of(ui.shell.game)


def rampage(seed, inputs):
    """Returns how often each scene was on top, and each oracle had something to judge.

    Files and ports stay in a sandbox.
    """
    rng, seen = Random(seed), Counter()
    with (
        tempfile.TemporaryDirectory() as folder,
        chdir(folder),
        mock.patch.dict(os.environ, WILLS_HOME=folder, HOME=folder, USERPROFILE=folder),
        mock.patch("secrets.randbits", Random(seed).getrandbits),
        mock.patch("game.phones.addresses.networks", return_value=[THIS_COMPUTER]),
        mock.patch("game.phones.addresses.USUAL_PORT", 0),
        mock.patch("game.app.displays.set_fullscreen"),
        mock.patch("game.ui.scenes.tv.set_fullscreen"),
        mock.patch("game.ui.scenes.tv._WINDOWED", SIZES[0]),
        mock.patch("webbrowser.open"),
        mock.patch("game.ui.scenes.file_dialog.entries_in", partial(_entries_within, folder)),
        Disk() as disk,
        closing((ui := Driver(SIZES[0], flourishes=seed % 4 == 0)).app),
        Secrets(ui) as secrets,
    ):
        losses = Losses(ui)
        files = files_to_drop(_begin(ui, seed, secrets), Path(folder))
        secrets.check()  # learns this game's secrets before a first input can replace the game
        for _ in range(inputs):
            losses.check()
            ui.shell.is_running = True  # as if it had been started again
            if (roll := rng.random()) < 0.06:
                _upset(ui, rng, disk, files)
            elif roll < 0.16 and _has_phones(ui, secrets):
                with suppress(ConnectionError):  # its server was stopped
                    _answer_by_phone(rng.choice(list(secrets.phones.values())), rng)
            else:
                _poke(ui, rng)
            secrets.check()
            assert not ui.under_notices(), (ui.shell.top, ui.under_notices())
            seen[f"{type(ui.shell.top).__module__}.{type(ui.shell.top).__name__}"] += 1
    sightings = {f"oracle: {what}": n for what, n in (secrets.sightings + losses.sightings).items()}
    return seen, Counter(sightings)


def main(inputs, first_seed=0):
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    seen, judged, failures = Counter(), Counter(), 0
    for seed in range(first_seed, first_seed + inputs // INPUTS_A_SEED):
        try:
            scenes, sightings = rampage(seed, INPUTS_A_SEED)
            seen, judged = seen + scenes, judged + sightings
        except Exception:
            failures += 1
            print(f"seed {seed}:", traceback.format_exc(limit=-5), flush=True)
    for scene, count in (*seen.most_common(), *judged.most_common()):
        print(f"{count:7} {scene}")
    print(f"{seen.total()} inputs over {len(seen)} scenes; {failures} seeds failed")
    return failures


if __name__ == "__main__":
    sys.exit(bool(main(*map(int, sys.argv[1:]))))
