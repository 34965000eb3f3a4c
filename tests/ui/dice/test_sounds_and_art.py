import wave
from array import array

import pygame
import pytest

from game.ui.toolkit.dice.motion import LANDINGS
from scripts import make_sounds

ART = ["john", "john-asleep", "john-dead", "coin", "ladder", "willpower", "crown"]


def levels(path):
    with wave.open(str(path)) as file:
        assert file.getnchannels() == 1
        return array("h", file.readframes(file.getnframes()))


def test_the_stored_sounds_are_those_the_script_makes(tmp_path):
    make_sounds.main(tmp_path)
    assert {p.name for p in tmp_path.iterdir()} == {p.name for p in make_sounds.FOLDER.iterdir()}
    for made in tmp_path.iterdir():
        pairs = zip(levels(made), levels(make_sounds.FOLDER / made.name), strict=True)
        # Maths libraries may round the last digit differently.
        assert max(abs(new - stored) for new, stored in pairs) <= 1


@pytest.mark.parametrize("path", sorted(make_sounds.FOLDER.iterdir()), ids=lambda path: path.stem)
def test_sounds_are_quiet_and_start_and_end_in_silence(path):
    samples = levels(path)
    assert 3000 < max(map(abs, samples)) < 16000
    assert samples[0] == samples[-1] == 0
    assert max(map(abs, samples[:2] + samples[-10:])) < 100


@pytest.mark.parametrize("landing", LANDINGS)
def test_the_dice_are_heard_when_they_land(landing):
    samples = levels(make_sounds.FOLDER / "dice.wav")
    moment = round(landing * make_sounds.THROW_SECONDS * make_sounds.RATE)
    before, after = samples[moment - 200 : moment], samples[moment : moment + 200]
    assert max(map(abs, after)) > 2 * max(map(abs, before))


@pytest.mark.parametrize("name", ART)
def test_art_fills_its_square_without_being_cut_off(name):
    path = make_sounds.FOLDER.parent / "art" / f"{name}.svg"
    picture = pygame.image.load_sized_svg(path, (256, 256))
    drawn = picture.get_bounding_rect()
    assert picture.size == (256, 256)
    assert min(drawn.size) > 180
    assert picture.get_rect().inflate(-2, -2).contains(drawn)
