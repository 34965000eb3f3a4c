import io
from importlib import resources

import pygame
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFont, ImageStat

from game.ui.toolkit.dice import IVORY, RED, TEAL, draw_die
from game.ui.toolkit.dice.motion import pose_at
from game.ui.toolkit.dice.rounding import ROUNDING
from game.ui.toolkit.dice.solids import die_solid
from game.ui.toolkit.dice.sprites import SPRITES
from tests.ui.legibility import contrast

SIZES = (4, 6, 8, 10, 12)
FELT = (22, 52, 47)
FONT = (resources.files("pygame_gui") / "data" / "NotoSans-Bold.ttf").read_bytes()


def picture(radius, size, face, look, **options):
    surface = pygame.Surface((radius * 4, radius * 4))
    surface.fill(FELT)
    draw_die(surface, (radius * 2, radius * 2), radius, size, face, look, **options)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def difference(one, other):
    return sum(ImageStat.Stat(ImageChops.difference(one, other)).mean)


def ink_on_front_face(radius, size, number, look, variation):
    """The ink on whichever face is nearest the viewer, seen square on."""
    pose, solid = pose_at(size, number, 1.0, variation), die_solid(size)
    front = max(solid.faces, key=lambda face: pose.seen(face.normal).z)
    middle = pose.seen(front.centre + front.normal * ROUNDING) * radius
    right, up = pose.seen(front.right) * radius / 100, pose.seen(front.up) * radius / 100
    corner = middle - right * 100 + up * 100
    warp = (right.x, -up.x, radius * 2 + corner.x, -right.y, up.y, radius * 2 - corner.y)
    drawn = picture(radius, size, number, look, variation=variation).convert("L")
    flat = drawn.transform((200, 200), Image.AFFINE, warp, Image.BICUBIC)
    ink, body = (
        Image.new("RGB", (1, 1), c).convert("L").getpixel((0, 0)) for c in (look.ink, look.body)
    )
    inked = flat.point(lambda grey: 255 * (abs(grey - ink) < abs(grey - body)))
    spokes = [(solid.corners[i] - front.centre) * 92 for i in front.corners]
    inside = Image.new("L", (200, 200))
    outline = [(100 + spoke.dot(front.right), 100 - spoke.dot(front.up)) for spoke in spokes]
    ImageDraw.Draw(inside).polygon(outline, 255)
    return ImageChops.multiply(inked, inside)


def shape(ink):
    return ink.crop(ink.getbbox()).resize((32, 32))


def written(number):
    page = Image.new("L", (200, 200))
    pen = ImageDraw.Draw(page)
    pen.text((20, 0), str(number), 255, ImageFont.truetype(io.BytesIO(FONT), 100))
    if number in (6, 9):
        left, _, right, bottom = page.getbbox()
        pen.rectangle((left, bottom + 8, right, bottom + 16), 255)
    return shape(page)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(("radius", "look"), [(20, RED), (30, TEAL), (70, RED)])
def test_the_front_face_reads_as_the_result(size, radius, look):
    numerals = {number: written(number) for number in range(1, 13)}
    for face in range(1, size + 1):
        for variation in range(4):
            seen = shape(ink_on_front_face(radius, size, face, look, variation))
            assert min(numerals, key=lambda n: difference(numerals[n], seen)) == face


@pytest.mark.parametrize("radius", [20, 70])
@pytest.mark.parametrize("face", range(1, 7))
def test_the_front_face_has_as_many_pips_as_the_result(radius, face):
    for variation in range(4):
        ink = ink_on_front_face(radius, 6, face, IVORY, variation)
        surface = pygame.image.frombytes(ink.convert("RGB").tobytes(), ink.size, "RGB")
        blots = pygame.mask.from_threshold(surface, "white", (9, 9, 9)).connected_components()
        assert len(blots) == face


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("radius", [50, 100])
def test_the_last_frame_of_a_throw_looks_like_the_resting_die(size, radius):
    resting = picture(radius, size, 3, RED)
    last, early = (picture(radius, size, 3, RED, progress=p) for p in (0.999, 0.3))
    assert difference(last, resting) < difference(early, resting) / 3


def test_glow_and_fade_wait_for_the_die_to_rest():
    def brightness(**options):
        return sum(ImageStat.Stat(picture(40, 8, 5, TEAL, **options)).mean)

    assert brightness(dim=True) < brightness() < brightness(lit=True)
    assert brightness(progress=0.9, lit=True, dim=True) == brightness(progress=0.9)


def test_a_frame_does_not_depend_on_those_drawn_before():
    first = picture(41, 10, 7, RED, progress=0.4, variation=2)
    for step in range(20):
        picture(41, 10, 7, RED, progress=step / 19, variation=step)
    assert picture(41, 10, 7, RED, progress=0.4, variation=2) == first


@pytest.mark.parametrize("size", SIZES)
def test_even_a_speck_of_a_die_is_drawn(size):
    for radius in (1, 2, 5):
        for look in (IVORY, RED):
            for progress in (0.5, 0.8, 1):
                assert len(picture(radius, size, 4, look, progress=progress).getcolors(999)) > 1


def test_resizing_does_not_fill_memory():
    surface = pygame.Surface((10, 10))
    for radius in range(280, 300):
        draw_die(surface, (5, 5), radius, 6, 1, IVORY)
    assert SPRITES.budget / 2 < SPRITES.used <= SPRITES.budget


@pytest.mark.parametrize("look", [IVORY, RED, TEAL])
def test_ink_contrasts_with_the_body(look):
    assert contrast(look.body, look.ink) >= 4.5


@pytest.mark.parametrize(
    ("size", "face", "message"), [(7, 1, "no d7"), (6, 0, "no face 0"), (6, 7, "no face 7")]
)
def test_impossible_dice_are_refused(size, face, message):
    with pytest.raises(ValueError, match=message):
        picture(20, size, face, RED)
