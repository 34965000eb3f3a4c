"""What a whole process costs. Reads /proc, so Linux only."""

import json
import subprocess
import sys
import time
from statistics import median

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

BARE_WINDOW = """
import os, pygame, pygame_gui
pygame.init()
window = pygame.Window("bare", (870, 489))
surface = window.get_surface()
manager = pygame_gui.UIManager(surface.size)
pygame_gui.elements.UIButton(pygame.Rect(9, 9, 99, 40), "OK", manager)
manager.update(0)
manager.draw_ui(surface)
window.flip()
os._exit(0)
"""
FIRST_TABLE = """
import os, signal, sys
from game.cli import main

def first_turn(_, on_interrupt):
    # The loop sets this handler as it begins. To import the App here would load it out of turn.
    app = on_interrupt.__self__
    app.step(0)
    os._exit(app.frames.shown != 1)

signal.signal = first_turn
sys.argv = ["wills", "play", "john"]
main()
"""
STILL_TABLE = """
import json, pygame, time
from pathlib import Path
from tests.benchmarks.games import play_on
from tests.ui.driver import Driver

def megabytes():
    return int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024

def share_of_a_core():
    ui.shell.is_running = True
    pygame.time.set_timer(pygame.QUIT, 10_000, 1)
    cpu, began = time.process_time(), time.monotonic()
    ui.app.run()
    return (time.process_time() - cpu) / (time.monotonic() - began)

ui = Driver((1920, 1080), flourishes=True).play("john")
ui.table.act({"do": "wake"})
ui.table.act({"do": "award_control", "who": "ann", "amount": 0})
ui.press("G").lift().press("Enter").lift().press("Space").settle()
play_on(ui.table, 4 * (ui.view().phase == "bidding"))
for _ in range(30):  # the jobs that a new window does once, in its first idle second
    ui.wait(0)
ui.settle().app.close = lambda: None
ui.shell.motion.idle.stir()
lively = share_of_a_core()
ui.wait(30)
still, before = share_of_a_core(), megabytes()
for number in range(100):
    for _ in range(20):
        play_on(ui.table, 1)
        ui.wait(0.1)
    ui.resize((1280 + 6 * number, 720 + 3 * number))
ui.resize((1920, 1080)).settle()
print(json.dumps([lively, still, before, megabytes()]))
"""


def run(code):
    began = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    return time.perf_counter() - began, done.stdout


def test_from_launch_to_the_first_table(benchmark, report, monkeypatch, tmp_path):
    # Both run from compiled modules, as an installed program does.
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
    monkeypatch.setenv("PYTHONPYCACHEPREFIX", str(tmp_path / "compiled"))
    run(FIRST_TABLE)
    pairs = []
    benchmark.pedantic(lambda: pairs.append((run(BARE_WINDOW)[0], run(FIRST_TABLE)[0])), rounds=9)
    bare, table = map(median, zip(*pairs, strict=True))
    report(
        f"{table:.2f} s, {table / bare:.1f} times a bare window's {bare:.2f} s",
        "2.5 times",
        table <= 2.5 * bare,
    )


def test_a_still_table(benchmark, report):
    _, printed = benchmark.pedantic(run, (STILL_TABLE,))
    lively, still, before, after = json.loads(printed.splitlines()[-1])
    report(
        f"{lively:.1%} of a core, then {still:.1%}; {before:.0f} MB, then {after - before:+.0f}",
        "10%, 2%; 250 MB, +20",
        lively <= 0.1 and still <= 0.02 and before <= 250 and after - before <= 20,
    )
