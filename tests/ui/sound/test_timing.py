"""Sounds keep step with the screen."""

from array import array

import pygame
import pytest

from game.table.live import LiveTable
from game.ui.toolkit.dice.motion import LANDINGS, THROW_SECONDS
from game.ui.toolkit.rattle import retimed
from game.ui.toolkit.sound import variants
from tests.rules.john import games as john

RATE = 44100


def tunes(ui):
    return [name for name in ui.heard if name.startswith(f"{ui.table.system.key}/")]


def land_a_roll(ui, system):
    who = next(iter(ui.play(system).view().characters))
    if system == "ladder":
        ui.table.act({"do": "obstacle", "who": [who], "number": 1})
        ui.table.act({"do": "commit", "who": who, "dice": 1})
    else:
        ui.table.act({"do": "check", "who": who})
        if ui.view().waiting:
            ui.table.act({"do": "spend", "who": who, "amount": 0})
    assert ui.wait(0).table.tumble
    ui.heard.clear()
    while ui.table.tumble:
        ui.wait(0.1)
    return ui


@pytest.mark.parametrize(("system", "seconds"), [("ladder", 0.605), ("willpower", 0.525)])
@pytest.mark.parametrize("speed", [50, 200])
def test_a_sting_waits_for_the_verdict(ui, system, seconds, speed):
    land_a_roll(ui, system).shell.settings.animation_speed = speed
    assert tunes(ui.wait(seconds * 100 / speed - 0.02)) == []
    assert len(tunes(ui.wait(0.04))) == 1


def test_a_key_that_skips_the_counting_brings_on_the_sting(ui):
    assert tunes(land_a_roll(ui, "ladder")) == []
    assert len(tunes(ui.press("Tab"))) == 1


@pytest.mark.parametrize("is_reduced", [False, True])
def test_johns_tune_comes_as_the_winner_climbs_in(ui, is_reduced):
    ui.shell.settings.reduced_motion = is_reduced
    john.bids(ui.open_game(john.bidding(kind=LiveTable)).table, ann=1, bo=0, cy=0)
    assert bool(tunes(ui.wait(0).wait(0.6))) == is_reduced
    assert tunes(ui.wait(0.1)) == ["john/control"]


def test_the_rattle_stops_with_a_skipped_throw_and_not_before(ui, monkeypatch):
    faded = []
    monkeypatch.setattr(pygame.Sound, "fadeout", lambda sound, _: faded.append(sound.name))
    ui.open_game(john.playing(dice="auto", kind=LiveTable)).press("Space").wait(0.3)
    assert "dice-one.1" in ui.heard and faded == []
    assert not ui.press("Space").table.tumble and faded == ["dice-one.1"]


def loudest_moment(sound, start, end):
    left = array("h", sound.get_raw())[::2]
    return max(range(int(start * RATE), int(end * RATE)), key=lambda at: abs(left[at])) / RATE


@pytest.mark.parametrize("speed", [0.5, 1.5, 3])
def test_a_rattle_bounces_with_the_die_at_any_speed(ui, speed):
    sound = retimed(pygame.Sound(variants("dice-one")[0]), speed)
    for moment in (landing * THROW_SECONDS / speed for landing in LANDINGS[:3]):
        assert 0 <= loudest_moment(sound, moment - 0.03, moment + 0.03) - moment < 0.03
    assert loudest_moment(sound, 0, sound.get_length() - 0.01) == pytest.approx(
        LANDINGS[0] * THROW_SECONDS / speed, abs=0.04
    )


@pytest.mark.parametrize(("setting", "value"), [("animation_speed", 300), ("reduced_motion", True)])
def test_quicker_dice_get_a_shorter_rattle(ui, setting, value):
    setattr(ui.shell.settings, setting, value)
    pygame.mixer.stop()
    ui.shell.speaker.rattle(1)
    playing = ui.wait(0) and pygame.Channel(0).get_sound()
    assert playing.get_length() < pygame.Sound(variants("dice-one")[0]).get_length() - 0.4
