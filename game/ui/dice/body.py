"""The lit body of a die in one pose."""

from dataclasses import replace

import pygame
from pygame import Surface, Vector2, Vector3

from game.ui.dice.looks import DieLook
from game.ui.dice.marks import paint_mark
from game.ui.dice.motion import Pose
from game.ui.dice.rounding import ROUNDING, rounded
from game.ui.dice.solids import Solid

_LIGHT = Vector3(-0.42, 0.55, 0.72).normalize()
_GLINT = (_LIGHT + Vector3(0, 0, 1)).normalize()
_GRAZING = 0.3  # a face that is turned further away than this shows no mark in flight
_FINE_STEPS = 5


def paint_body(
    surface: Surface,
    centre: Vector2,
    radius: float,
    solid: Solid,
    result: int,
    pose: Pose,
    look: DieLook,
    *,
    fine: bool,
) -> None:
    """Paint a die quickly for one frame or, if `fine`, in detail for the caller to scale down."""
    if look.pips and len(solid.faces) != 6:
        look = replace(look, pips=False)
    zoom = 1 + 0.16 * pose.height
    mesh = rounded(solid, _FINE_STEPS if fine else 1)
    across, down = pose.axes[0] * (radius * zoom), pose.axes[1] * -(radius * zoom)
    x, y = centre
    points = [(x + across.dot(point), y + down.dot(point)) for point in mesh.points]
    x_axis, y_axis, towards = pose.axes
    light, glint = (x_axis * v.x + y_axis * v.y + towards * v.z for v in (_LIGHT, _GLINT))
    top = solid.faces[result - 1].normal
    body, white = pygame.Color(look.body), pygame.Color("white")
    shade = pygame.Color(*(part // 5 for part in look.body)).lerp((14, 12, 22), 0.3)

    for facet in mesh.facets:
        normal = facet.normal
        if normal.dot(towards) <= 0:
            continue
        brightness = 0.66 + 0.34 * normal.dot(light)
        if facet.number == result:
            colour = shade.lerp(body, brightness + (1 - brightness) * pose.settled)
        elif facet.number:
            colour = shade.lerp(body, brightness * (1 - 0.3 * pose.settled))
        else:
            aside = 0.1 * pose.settled * (1 - normal.dot(top))
            gloss = 0.62 * max(0.0, normal.dot(glint)) ** 12
            colour = shade.lerp(body, min(1, brightness + 0.1 - aside)).lerp(white, gloss)
        outline = [points[i] for i in facet.points]
        pygame.draw.polygon(surface, colour, outline)
        if not fine:
            pygame.draw.aalines(surface, colour, True, outline)

    for face in solid.faces:
        facing = face.normal.dot(towards)
        opacity = min(1.0, (facing - _GRAZING * (1 - 0.6 * pose.settled)) * 5)
        if face.number != result:
            opacity *= 1 - 0.62 * pose.settled
        if opacity > 0:
            spot = face.centre + face.normal * ROUNDING
            middle = Vector2(x + across.dot(spot), y + down.dot(spot))
            # The eye cannot catch rough edges on a mark until it slows down.
            smooth = fine or (face.number == result and pose.settled > 0)
            paint_mark(
                surface, middle, radius, zoom, face, pose, look, opacity=opacity, smooth=smooth
            )
