"""Numerals and pips, laid onto a face in whatever way it is turned."""

import math
from functools import cache
from importlib import resources

import pygame
from pygame import Surface, Vector2, Vector3, transform

from game.ui.toolkit.dice.looks import DieLook
from game.ui.toolkit.dice.motion import Pose
from game.ui.toolkit.dice.solids import Face
from game.ui.toolkit.dice.sprites import SPRITES

_PIP_PAIRS = ((1, 1), (-1, 1), (1, 0))
_PIP_SPACING = 0.58  # this and the pip's width are in units of the face's room
_PIP_WIDTH = 0.46
_MASTER_POINTS = 384
_MARGIN = 2  # clear pixels, without which a turned sprite gets a hard edge


def paint_mark(
    surface: Surface,
    middle: tuple[float, float],
    radius: float,
    face: Face,
    pose: Pose,
    look: DieLook,
    *,
    opacity: float,
    exact: bool,
    smooth: bool,
) -> None:
    """Write the face's number around `middle`: turn it, squash it, then turn it again.

    A leaning face keeps its length along one line, the hinge, and shrinks across it.
    Unless `exact`, the hinge snaps to a few angles, so that the turned pictures can be stored.
    """
    room, zoom = face.room * radius, pose.zoom
    normal, right, up = pose.seen(face.normal), pose.seen(face.right), pose.seen(face.up)
    hinge = Vector3(-normal.y, normal.x, 0) or right
    on_screen = math.degrees(math.atan2(hinge.y, hinge.x))
    if look.pips:
        angle = on_screen if exact else _snap(on_screen) % 180
        width = round(room * _PIP_WIDTH)
        sprite = SPRITES.get(_pip, width, round(normal.z, 2 if exact else 1), angle, look.ink)
        sprite, spots = sprite.copy() if opacity < 1 else sprite, _pip_spots(face.number)
    else:
        on_face = math.degrees(math.atan2(hinge.dot(up), hinge.dot(right)))
        # A triangle has spare space in its corners, which a numeral can borrow.
        reach = round(room * (1.12 if len(face.corners) == 3 else 1.0))
        if exact:
            angle = on_face
            sprite = _turned_numeral(face.number, reach, look.ink, angle)
        else:
            angle = _snap(on_face) % 180
            sprite = SPRITES.get(_turned_numeral, face.number, reach, look.ink, angle)
        squashed = round(sprite.width * zoom), round(sprite.height * zoom * normal.z)
        sprite = (transform.smoothscale if smooth else transform.scale)(sprite, squashed)
        back = on_screen + angle - on_face
        sprite = transform.rotozoom(sprite, back, 1) if smooth else transform.rotate(sprite, back)
        spots = [(0, 0)]
    if opacity < 1:
        sprite.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    left, top = middle[0] - sprite.width / 2, middle[1] - sprite.height / 2
    step = room * zoom * _PIP_SPACING
    (right_x, right_y, _), (up_x, up_y, _) = right * step, up * step
    places = (
        (round(left + right_x * x + up_x * y), round(top - right_y * x - up_y * y))
        for x, y in spots
    )
    surface.fblits([(sprite, place) for place in places])


def _snap(degrees: float) -> float:
    return round(degrees / 15) * 15


@cache
def _pip_spots(number: int) -> list[tuple[int, int]]:
    pairs = [(x * side, y * side) for x, y in _PIP_PAIRS[: number // 2] for side in (1, -1)]
    return pairs + [(0, 0)] * (number % 2)


def _blank(width: int, height: int, ink: tuple[int, int, int]) -> Surface:
    sprite = Surface((width + 2 * _MARGIN, height + 2 * _MARGIN), pygame.SRCALPHA)
    sprite.fill((*ink, 0))
    return sprite


def _pip(width: int, squash: float, angle: float, ink: tuple[int, int, int]) -> Surface:
    sprite = _blank(width, width, ink)
    large = transform.scale_by(sprite, 3)
    rim = (Vector2(width * 1.5, 0).rotate(degrees) for degrees in range(0, 360, 6))
    oval = [Vector2(x, y * squash).rotate(-angle) + large.get_rect().center for x, y in rim]
    pygame.draw.polygon(large, ink, oval)
    return transform.smoothscale(large, sprite.size)


def _turned_numeral(number: int, reach: int, ink: tuple[int, int, int], angle: float) -> Surface:
    turned = transform.rotozoom(SPRITES.get(_numeral, number, reach, ink), -angle, 1)
    # Trim evenly, so that the numeral stays centred and fewer pixels are turned each frame.
    inked = turned.get_bounding_rect()
    spare_x = max(0, min(inked.left, turned.width - inked.right) - _MARGIN)
    spare_y = max(0, min(inked.top, turned.height - inked.bottom) - _MARGIN)
    return turned.subsurface(turned.get_rect().inflate(-2 * spare_x, -2 * spare_y)).copy()


def _numeral(number: int, reach: int, ink: tuple[int, int, int]) -> Surface:
    """The numeral, sized for a circle of radius `reach`."""
    points = reach * (1.48 if number > 9 else 1.7 if number in (6, 9) else 1.9)
    text = transform.smoothscale_by(SPRITES.get(_master, number), points / _MASTER_POINTS)
    text.fill(ink, special_flags=pygame.BLEND_RGB_MULT)
    sprite = _blank(text.width, text.height, ink)
    sprite.blit(text, (_MARGIN, _MARGIN))
    return sprite


def _master(number: int) -> Surface:
    """A large white numeral, with a bar beneath 6 and 9. Scaling it beats opening the font."""
    white = (255, 255, 255)
    pygame.font.init()
    with resources.as_file(resources.files("pygame_gui") / "data" / "NotoSans-Bold.ttf") as file:
        text = pygame.Font(file, _MASTER_POINTS).render(str(number), True, white)
    inked = text.get_bounding_rect()
    bar = _MASTER_POINTS // 12 if number in (6, 9) else 0
    sprite = _blank(inked.width, inked.height + 2 * bar, white)
    sprite.blit(text, (_MARGIN, _MARGIN), inked)
    sprite.fill(white, (_MARGIN, _MARGIN + inked.height + bar, inked.width, bar))
    return sprite
