import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest


def wills(*words):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {key: value for key, value in os.environ.items() if key not in hidden}
    command = [sys.executable, "-m", "game", *words]
    return subprocess.run(command, capture_output=True, text=True, env=environment, timeout=60)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["play", "chess"], "choose from john"),
        (["play", "john", "--seed", "x"], "--seed"),
        (["play"], "Missing"),
        (["play", "john", "--solo", "--phones"], "solo"),
        (["play", "john", "--solo", "--bids", "unseen"], "nobody to hide a bid from"),
        (["play", "ladder", "--bids", "unseen"], "Nobody bids in Fight or Persuade"),
        (["play", "john", "--bids", "shouting"], "curtain, unseen, fingers, paper"),
        (["--listen", "the.kitchen"], "IPv4 address"),
        (["--listen", "0.0.0.0", "play", "john"], "cannot be sent to 0.0.0.0"),
        (["play", "john", "--listen", "127.0.0.1:70000"], "up to 65535"),
        (["open", "nowhere.wills", "--listen", "127.0.0.1:"], "A port is a number"),
        (["play", "john", "--solo", "--screen", "gm"], "no GM"),
        (["play", "john", "--hosted", "--players", "9"], "for 1 to 8 people, not 9"),
        (["play", "john", "--hosted", "--players", "0"], "for 1 to 8 people, not 0"),
        (["play", "john", "--players", "2"], "goes with --hosted"),
        (["play", "john", "--hosted", "--solo"], "leave one out"),
        (["play", "john", "--hosted", "--screen", "gm"], "The game is the GM"),
        (["play", "john", "--hosted", "--bids", "paper"], "Bids are unseen"),
        (["open", "nowhere.wills"], "nowhere.wills"),
        (["odds"], "john, ladder"),
        (["dance"], "dance"),
    ],
)
def test_a_mistake_gets_one_line_and_a_failing_exit(words, cause):
    done = wills(*words)
    assert done.returncode != 0 and not done.stdout
    assert cause in done.stderr and done.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so_and_starts_no_game(home):
    done = wills("play", "john")
    assert done.returncode == 1 and "no display" in done.stderr.splitlines()[-1]
    assert not home.exists()


def test_the_version_is_the_projects():
    declared = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert wills("--version").stdout == f"Battle of Wills {declared['project']['version']}\n"


def test_a_recap_goes_to_a_new_file_in_the_format_of_its_name(tmp_path):
    save, page = str(Path(__file__).parents[2] / "saves" / "john.wills"), tmp_path / "Nuit [2].html"
    assert wills("recap", save, "--output", str(page)).stdout == ""
    assert page.read_text("utf-8").lower().startswith("<!doctype html>")
    assert "already there" in wills("recap", save, "--output", str(page)).stderr


def test_brackets_in_a_name_are_not_a_pattern(tmp_path):
    for name, system in (("Night [2]", "john"), ("Night 2", "ladder")):
        sample = Path(__file__).parents[2] / "saves" / f"{system}.wills"
        (tmp_path / f"{name}.wills").write_bytes(sample.read_bytes())
    assert "Everyone is John" in wills("check", str(tmp_path / "Night [2].wills")).stdout
