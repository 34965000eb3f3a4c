"""The shipped files, measured as the game's own mixer decodes them."""

from functools import cache

import numpy as np
import pygame
import pytest
import soundfile

from game.files.places import asset
from game.presentation.places import places
from game.ui.toolkit.dice.motion import LANDINGS, THROW_SECONDS
from game.ui.toolkit.sound import variants
from scripts.make_sounds import ogg
from scripts.make_sounds.catalogue import LOUDNESS, RECIPES, render
from scripts.make_sounds.measures import loudness, seam_rank, true_peak
from scripts.make_sounds.waves import RATE

FOLDER = asset("sounds")
LOOPS = [name for name, recipe in RECIPES.items() if recipe.kind == "loop"]


@cache
def samples(name):
    pygame.mixer.init(RATE, allowedchanges=0)
    raw = pygame.mixer.Sound(FOLDER / f"{name}.ogg").get_raw()
    return np.frombuffer(raw, np.int16).reshape(-1, 2)


def decoded(name):
    return samples(name) / 32768


def rms(wave):
    return np.sqrt(np.mean(wave**2))


def test_the_folder_holds_what_the_script_makes_and_stays_small():
    files = [path for path in FOLDER.rglob("*") if path.is_file()]
    assert set(files) == {FOLDER / f"{name}.ogg" for name in RECIPES}
    assert {soundfile.info(path).samplerate for path in files} == {44100}
    assert sum(path.stat().st_size for path in files) < 4_000_000


def test_every_place_has_a_loop_and_every_loop_a_place():
    named = [place.ambience for place in places().values()]
    named += [place.night_ambience for place in places().values() if place.night_ambience]
    assert {f"ambience/{name}" for name in named} == set(LOOPS)


@pytest.mark.parametrize("name", RECIPES)
def test_a_sound_is_as_loud_as_its_kind_and_neither_clips_nor_leans(name):
    wave, kind = decoded(name), RECIPES[name].kind
    assert loudness(wave, is_loop=kind == "loop") == pytest.approx(LOUDNESS[kind], abs=0.5)
    assert true_peak(wave) < -6  # so that any two may sound together
    assert np.abs(wave.mean(axis=0)).max() < 1e-4


@pytest.mark.parametrize("name", sorted(set(RECIPES) - set(LOOPS)))
def test_a_sound_starts_and_ends_in_silence(name):
    wave = decoded(name)
    assert np.abs([wave[:20], wave[-20:]]).max() < 10 ** (-66 / 20)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_has_no_click_or_gap_at_its_seam(name):
    wave = decoded(name)
    assert np.abs(wave[0] - wave[-1]).max() <= np.quantile(np.abs(np.diff(wave, axis=0)), 0.999)
    assert seam_rank(wave) < 0.9
    assert 0.5 < rms(wave[:2000]) / rms(wave[-2000:]) < 2


@pytest.mark.parametrize("name", ["ambience/crowd", "ambience/room", "ambience/wind"])
def test_a_loop_cut_in_the_wrong_place_would_be_noticed(name):
    assert seam_rank(decoded(name)[: 11 * RATE]) > 0.9


@pytest.mark.parametrize("landing", LANDINGS)
@pytest.mark.parametrize("path", variants("dice-one"), ids=lambda path: path.stem)
def test_a_die_is_heard_when_it_lands(path, landing):
    wave, moment = np.abs(decoded(path.stem)), round(landing * THROW_SECONDS * RATE)
    assert wave[moment : moment + RATE // 50].max() > 2 * wave[moment - 400 : moment].max()


def test_more_dice_make_a_denser_rattle():
    def crest(name):
        waves = [decoded(path.stem) for path in variants(name)]
        return np.mean([np.abs(wave).max() / rms(wave) for wave in waves])

    assert crest("dice-one") > crest("dice-few") > crest("dice-handful") > crest("dice-many")


def test_no_two_files_hold_the_same_sound():
    assert len({samples(name)[: RATE // 2].tobytes() for name in RECIPES}) == len(RECIPES)


@pytest.mark.sweep
@pytest.mark.parametrize("name", RECIPES)
def test_the_stored_sound_is_the_one_that_the_script_makes(name):
    made, stored = render(name), decoded(name)
    if name in LOOPS:
        # The cut may fall elsewhere with another build of the encoder.
        cut = min(ogg.CUTS, key=lambda at: rms(np.roll(made[::30], at // 30, 0) - stored[::30]))
        made = np.roll(made, cut, axis=0)
    assert rms(ogg.decoded(ogg.encoded(made)) - stored) < 0.1 * rms(stored)
