"""The lit body of a die in one pose."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from pygame import Color, Surface, Vector2, Vector3, draw

from game.ui.toolkit.dice.looks import DieLook
from game.ui.toolkit.dice.marks import paint_mark
from game.ui.toolkit.dice.motion import Pose
from game.ui.toolkit.dice.rounding import ROUNDING, rounded
from game.ui.toolkit.dice.solids import Face, Solid

_LIGHT = Vector3(-0.42, 0.55, 0.72).normalize()
_GLINT = (_LIGHT + Vector3(0, 0, 1)).normalize()
_SHARP_ENOUGH = 100  # a radius at which single pixels no longer show

Pixel = tuple[float, float]


@cache
def _shade_of(body: tuple[int, int, int]) -> Color:
    return Color(*(part // 5 for part in body)).lerp((14, 12, 22), 0.3)


class Body:
    """One die in one pose, placed on a surface and ready to paint."""

    def __init__(
        self, centre: Vector2, radius: float, solid: Solid, result: int, pose: Pose, look: DieLook
    ) -> None:
        self._radius, self._solid, self._pose = radius, solid, pose
        self._result = solid.faces[result - 1]
        self._look = replace(look, pips=False) if look.pips and len(solid.faces) != 6 else look
        self._x, self._y = centre
        x_axis, y_axis, self._towards = pose.axes
        self._across, self._down = x_axis * (radius * pose.zoom), y_axis * -(radius * pose.zoom)
        self._light = x_axis * _LIGHT.x + y_axis * _LIGHT.y + self._towards * _LIGHT.z
        self._glint = x_axis * _GLINT.x + y_axis * _GLINT.y + self._towards * _GLINT.z
        self._shade = _shade_of(look.body)

    def paint_finely(self, surface: Surface) -> None:
        """Paint every detail with hard pixels, for the caller to scale down."""
        self._paint_rounded(surface, steps=5, antialias=False)
        self._paint_marks(surface, exact=True, smooth=True)

    def paint_in_flight(self, surface: Surface, *, fine: bool) -> None:
        """Paint one frame of a throw."""
        if fine:
            self._paint_rounded(surface, steps=2, antialias=True)
        else:
            self._paint_sharp(surface)
        self._paint_marks(surface, exact=False, smooth=fine)

    def _project(self, points: Iterable[Vector3], scale: float = 1.0) -> list[Pixel]:
        x, y = self._x, self._y
        across, down = (self._across * scale).dot, (self._down * scale).dot
        return [(x + across(point), y + down(point)) for point in points]

    def _inset(self, pixels: list[Pixel]) -> list[Pixel]:
        """Corners for filling: drawn in a little, so that a smooth outline covers the steps."""
        keep = 1 - 0.2 / self._radius
        x, y = self._x * (1 - keep) + 0.5, self._y * (1 - keep) + 0.5
        return [(x + across * keep, y + down * keep) for across, down in pixels]

    def _face_colour(self, face: Face) -> Color:
        brightness = 0.62 + 0.38 * face.normal.dot(self._light)
        at_rest = 1.0 if face is self._result else brightness * 0.7
        brightness += (at_rest - brightness) * self._pose.settled
        return self._shade.lerp(self._look.body, brightness)

    def _edge_colour(self, normal: Vector3) -> Color:
        aside = 0.1 * self._pose.settled * (1 - normal.dot(self._result.normal))
        brightness = min(1.0, 0.76 + 0.34 * normal.dot(self._light) - aside)
        gloss = 0.62 * max(0.0, normal.dot(self._glint)) ** 12
        return self._shade.lerp(self._look.body, brightness).lerp((255, 255, 255), gloss)

    def _paint_rounded(self, surface: Surface, steps: int, *, antialias: bool) -> None:
        mesh = rounded(self._solid, steps)
        points = self._project(mesh.points)
        inset = self._inset(points)
        for facet in mesh.facets:
            if facet.normal.dot(self._towards) > 0:
                face = facet.face
                colour = self._face_colour(face) if face else self._edge_colour(facet.normal)
                draw.polygon(surface, colour, [inset[i] for i in facet.points])
                if antialias:
                    draw.aalines(surface, colour, True, [points[i] for i in facet.points])

    def _paint_sharp(self, surface: Surface) -> None:
        points = self._project(self._solid.corners, 1 + 1.3 * ROUNDING)
        inset = self._inset(points)
        edges: dict[tuple[int, int], Color] = {}
        for face in self._solid.faces:
            if face.normal.dot(self._towards) > 0:
                colour = self._face_colour(face)
                draw.polygon(surface, colour, [inset[i] for i in face.corners])
                bevel = colour.lerp((255, 255, 255), 0.28)
                start = face.corners[-1]
                for end in face.corners:
                    edges[(start, end) if start < end else (end, start)] = bevel
                    start = end
        for (start, end), bevel in edges.items():
            draw.aaline(surface, bevel, points[start], points[end])

    def _paint_marks(self, surface: Surface, *, exact: bool, smooth: bool) -> None:
        pose = self._pose
        grazing = 0.12 if smooth else 0.5
        for face in self._solid.faces:
            opacity = min(1.0, (face.normal.dot(self._towards) - grazing) * 7)
            if opacity <= 0:
                continue
            is_result = face is self._result
            paint_mark(
                surface,
                self._project([face.centre + face.normal * ROUNDING])[0],
                self._radius,
                face,
                pose,
                self._look,
                opacity=opacity if is_result else opacity * (1 - 0.66 * pose.settled),
                exact=exact,
                # The eye cannot catch rough edges on a small mark until it slows down.
                smooth=smooth
                or (is_result and pose.settled > 0.3 and self._radius < _SHARP_ENOUGH),
            )
