"""A die on the table: in flight above its shadow, or at rest as one stored picture."""

import math
from functools import partial

import pygame
from pygame import Surface, Vector2, transform

from game.ui.toolkit.allowance import Allowance
from game.ui.toolkit.dice.body import Body
from game.ui.toolkit.dice.looks import DieLook
from game.ui.toolkit.dice.motion import pose_at, rebounded
from game.ui.toolkit.dice.solids import die_solid
from game.ui.toolkit.dice.sprites import SPRITES

_GOLD = (255, 190, 60)
_BODY_REACH = 1.2  # this and the next two are in radii
_GLOW_REACH = 1.45
_SHADOW_SHIFT = Vector2(0.12, 0.2)
_HUGE_RADIUS = 110  # pixels
_BLUR_RADIUS = 20  # soft things are drawn for a die of this many pixels, then enlarged


def draw_die(
    surface: Surface,
    centre: tuple[float, float],
    radius: float,
    size: int,
    face: int,
    look: DieLook,
    *,
    progress: float = 1.0,
    variation: int = 0,
    lit: bool = False,
    dim: bool = False,
    fine: bool = False,
    walls: pygame.Rect | None = None,
    allowance: Allowance | None = None,
) -> pygame.Rect:
    """Draw a die of `size` faces, `progress` of the way through a throw that shows `face`.

    Lengths are in device pixels, and the same arguments always give the same picture.
    `variation` picks another throw and resting tilt. At rest, `lit` adds a glow that
    reaches 1.45 radii and `dim` fades the die. In flight, `fine` rounds its edges, at a cost,
    and it is thrown hard enough to bounce off any `walls`. A die at rest is slow to paint, so
    one that the `allowance` cannot afford looks as it did in flight. Returns all that it covered.
    """
    pixels = max(1, round(radius))
    place = Vector2(round(centre[0]), round(centre[1]))
    if progress >= 1:
        resting = pixels, size, face, look, variation, lit, dim
        get = partial(SPRITES.get, _resting_die, *resting)
        if allowance is None or SPRITES.has(_resting_die, *resting):
            return _lay(surface, get(), place)
        if sprite := allowance.afford(get, is_huge=pixels > _HUGE_RADIUS):
            return _lay(surface, sprite, place)
    pose = pose_at(size, face, progress, variation)
    ground = rebounded(place, pose, pixels, walls) if walls else place + pose.ground * pixels
    shadow = SPRITES.get(_flying_shadow, pixels, size, round(pose.height * 5))
    shaded = _lay(surface, shadow, ground + _SHADOW_SHIFT * pixels * (1 + pose.height))
    lifted = ground - Vector2(0, 0.7 * pose.height * pixels)
    Body(lifted, pixels, die_solid(size), face, pose, look).paint_in_flight(surface, fine=fine)
    reach = pixels * pose.zoom * _BODY_REACH + 2
    return shaded.union(lifted.x - reach, lifted.y - reach, 2 * reach + 1, 2 * reach + 1)


def flight_reach(
    centre: tuple[float, float], radius: float, walls: pygame.Rect | None = None
) -> pygame.Rect:
    """All that a die and its shadow cover during any throw."""
    if walls:
        own = pygame.Rect(*centre, 0, 0).inflate(2 * radius, 2 * radius)
        return walls.union(own).inflate(1.6 * radius + 8, 1.6 * radius + 8)
    left, top = centre[0] - 3.2 * radius, centre[1] - 3.2 * radius
    return pygame.Rect(left, top, 4.7 * radius, 4.7 * radius).inflate(8, 8)


def forget_dice() -> None:
    SPRITES.clear()


def _lay(surface: Surface, sprite: Surface, centre: Vector2) -> pygame.Rect:
    # Premultiplied layers stack and scale without dark fringes.
    place = sprite.get_rect(center=centre)
    surface.blit(sprite, place, special_flags=pygame.BLEND_PREMULTIPLIED)
    return place


def _canvas(reach: float) -> tuple[Surface, Vector2]:
    half = math.ceil(reach)
    return Surface((2 * half, 2 * half), pygame.SRCALPHA), Vector2(half, half)


def _resting_die(
    radius: int, size: int, face: int, look: DieLook, variation: int, lit: bool, dim: bool
) -> Surface:
    body = SPRITES.get(_resting_body, radius, size, face, look, variation)
    outline = transform.smoothscale_by(body, _BLUR_RADIUS / radius)
    sprite = transform.smoothscale(_ground(outline, lit), _canvas(radius * _GLOW_REACH)[0].size)
    _lay(sprite, body, Vector2(sprite.size) / 2)
    if dim:
        sprite.fill((150, 156, 156, 185), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def _resting_body(radius: int, size: int, face: int, look: DieLook, variation: int) -> Surface:
    detail = 4 if radius < 40 else 3 if radius < 70 else 2
    half = math.ceil(radius * _BODY_REACH)
    large, middle = _canvas(half * detail)
    pose = pose_at(size, face, 1.0, variation)
    Body(middle, radius * detail, die_solid(size), face, pose, look).paint_finely(large)
    body = transform.smoothscale(large.premul_alpha(), (2 * half, 2 * half))
    # Light falls off across the die, which keeps large faces from looking flat.
    falloff = Surface((2, 2), pygame.SRCALPHA)
    falloff.fill("white")
    falloff.set_at((1, 1), (196, 190, 186))
    body.blit(transform.smoothscale(falloff, body.size), special_flags=pygame.BLEND_RGB_MULT)
    return body


def _ground(outline: Surface, lit: bool) -> Surface:
    """The shadow of `outline` on the felt, over the glow of a success."""
    shadow, middle = _canvas(_BLUR_RADIUS * _GLOW_REACH)
    _lay(shadow, outline, middle + _SHADOW_SHIFT * _BLUR_RADIUS)
    shadow.fill((0, 0, 0, 110 if lit else 150), special_flags=pygame.BLEND_RGBA_MULT)
    ground = SPRITES.get(_glow).copy() if lit else Surface(shadow.size, pygame.SRCALPHA)
    _lay(ground, transform.gaussian_blur(shadow, 4), middle)
    return ground


def _glow() -> Surface:
    glow, middle = _canvas(_BLUR_RADIUS * _GLOW_REACH)
    for reach in range(int(middle.x), 0, -1):
        strength = round(pygame.math.smoothstep(0, 165, 2 - 2 * (reach - 0.5) / middle.x))
        pygame.draw.circle(glow, (*_GOLD, strength), middle, reach)
    return glow.premul_alpha()


def _flying_shadow(radius: int, size: int, altitude: int) -> Surface:
    """A round shadow, which pales as the die rises."""
    shadow, middle = _canvas(_BLUR_RADIUS * 1.1)
    spread = 0.68 if size == 4 else 0.8
    pygame.draw.circle(shadow, (0, 0, 0, 150 - 18 * altitude), middle, _BLUR_RADIUS * spread)
    soft = transform.smoothscale_by(transform.gaussian_blur(shadow, 4), radius / _BLUR_RADIUS)
    margin = soft.get_bounding_rect(min_alpha=4).left  # blending what is clear takes as long
    return soft.subsurface(soft.get_rect().inflate(-2 * margin, -2 * margin)).copy()
