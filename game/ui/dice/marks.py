"""Numerals and pips, laid onto a face in whatever way it is turned."""

import math
from importlib import resources

import pygame
from pygame import Surface, Vector2, transform

from game.ui.dice.looks import DieLook
from game.ui.dice.motion import Pose
from game.ui.dice.solids import Face
from game.ui.dice.sprites import SPRITES

_PIP_PAIRS = ((1, 1), (-1, 1), (1, 0))
_PIP_SPACING = 0.58  # this and the pip's width are in units of the face's room
_PIP_WIDTH = 0.44
_MARGIN = 2  # clear pixels, without which a turned sprite gets a hard edge


def paint_mark(
    surface: Surface,
    middle: Vector2,
    radius: float,
    zoom: float,
    face: Face,
    pose: Pose,
    look: DieLook,
    *,
    opacity: float,
    smooth: bool,
) -> None:
    """Write the face's number around `middle`. `zoom` enlarges a die that is in the air."""
    room = face.room * radius
    if look.pips:
        sprite = SPRITES.get(_pip, round(room * _PIP_WIDTH), look.ink)
        spots = _pip_spots(face.number)
    else:
        # A triangle has spare space in its corners, which a numeral can borrow.
        reach = room * (1.12 if len(face.corners) == 3 else 1.0)
        sprite = SPRITES.get(_numeral, face.number, round(reach), look.ink)
        spots = [(0, 0)]
    normal, right, up = pose.seen(face.normal), pose.seen(face.right), pose.seen(face.up)
    turn = _turn_smoothly if smooth else transform.rotate
    stretch = transform.smoothscale if smooth else transform.scale

    # A leaning face keeps its length along one line, the hinge, and shrinks across it.
    hinge = pygame.Vector3(-normal.y, normal.x, 0) or right
    if not look.pips:
        sprite = turn(sprite, -math.degrees(math.atan2(hinge.dot(up), hinge.dot(right))))
    sprite = stretch(sprite, (round(sprite.width * zoom), round(sprite.height * zoom * normal.z)))
    if opacity < 1:
        sprite.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    sprite = turn(sprite, math.degrees(math.atan2(hinge.y, hinge.x)))

    left, top = middle.x - sprite.width / 2, middle.y - sprite.height / 2
    for across, along in spots:
        shift = (right * across + up * along) * (room * zoom * _PIP_SPACING)
        surface.blit(sprite, (round(left + shift.x), round(top - shift.y)))


def _turn_smoothly(sprite: Surface, degrees: float) -> Surface:
    return transform.rotozoom(sprite, degrees, 1)


def _pip_spots(number: int) -> list[tuple[int, int]]:
    pairs = [(x * side, y * side) for x, y in _PIP_PAIRS[: number // 2] for side in (1, -1)]
    return pairs + [(0, 0)] * (number % 2)


def _blank(width: int, height: int, ink: tuple[int, int, int]) -> Surface:
    sprite = Surface((width + 2 * _MARGIN, height + 2 * _MARGIN), pygame.SRCALPHA)
    sprite.fill((*ink, 0))
    return sprite


def _pip(width: int, ink: tuple[int, int, int]) -> Surface:
    sprite = _blank(width, width, ink)
    large = transform.scale_by(sprite, 3)
    pygame.draw.circle(large, ink, large.get_rect().center, width * 1.5)
    return transform.smoothscale(large, sprite.size)


def _numeral(number: int, reach: int, ink: tuple[int, int, int]) -> Surface:
    """The numeral, sized for a circle of radius `reach`, with a bar beneath 6 and 9."""
    barred = number in (6, 9)
    points = max(4, round(reach * (1.42 if number > 9 else 1.7 if barred else 1.9)))
    pygame.font.init()
    with (resources.files("pygame_gui") / "data" / "NotoSans-Bold.ttf").open("rb") as file:
        text = pygame.Font(file, points).render(str(number), True, ink)
    inked = text.get_bounding_rect()
    bar = max(1, round(points * 0.085)) if barred else 0
    sprite = _blank(inked.width, inked.height + 2 * bar, ink)
    sprite.blit(text, (_MARGIN, _MARGIN), inked)
    if barred:
        sprite.fill(ink, (_MARGIN, _MARGIN + inked.height + bar, inked.width, bar))
    return sprite
