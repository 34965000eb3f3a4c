"""Every seat has a colour and a shape, so colour is never the only sign."""

from math import cos, sin, tau

Point = tuple[float, float]
Colour = tuple[int, int, int]


def _regular(corners: int, turn: float = 0, radii: tuple[float, ...] = (1,)) -> list[Point]:
    angles = (tau * (corner / corners + turn) for corner in range(corners))
    return [
        (sin(angle) * radii[n % len(radii)], -cos(angle) * radii[n % len(radii)])
        for n, angle in enumerate(angles)
    ]


def _cross(arm: float, reach: float) -> list[Point]:
    quarter = [(-arm, -reach), (arm, -reach), (arm, -arm)]
    turned = [(-y, x) for x, y in quarter]
    return [*quarter, *turned, *[(-x, -y) for x, y in quarter + turned]]


def _ring() -> list[Point]:
    outer, inner = _regular(32, radii=(0.9,)), _regular(32, radii=(0.48,))
    return [*outer, outer[0], inner[0], *inner[::-1]]


_SEATS: tuple[tuple[Colour, list[Point]], ...] = (
    ((240, 138, 93), _regular(32, radii=(0.85,))),
    ((127, 181, 240), [(0, -0.95), (0.95, 0.7), (-0.95, 0.7)]),
    ((195, 155, 242), _regular(4)),
    ((155, 215, 112), _regular(6, 1 / 12, (0.95,))),
    ((245, 213, 71), _regular(4, 1 / 8)),
    ((245, 143, 184), _regular(10, radii=(1, 0.46))),
    ((95, 214, 207), _cross(0.32, 0.9)),
    ((230, 224, 208), _regular(5, radii=(0.95,))),
    ((255, 107, 107), [(0, 0.95), (0.95, -0.7), (-0.95, -0.7)]),
    ((143, 155, 255), _ring()),
    ((217, 160, 102), [(-0.7, -0.8), (0.7, -0.8), (0.15, 0), (0.7, 0.8), (-0.7, 0.8), (-0.15, 0)]),
    ((198, 240, 96), [(0.3, -1), (0.12, -0.2), (0.7, -0.2), (-0.3, 1), (-0.12, 0.2), (-0.7, 0.2)]),
)


def seat_colour(seat: int) -> Colour:
    """Each time the shapes come round again the colours shift, so that no two seats match."""
    return _SEATS[(seat + 5 * (seat // len(_SEATS))) % len(_SEATS)][0]


def seat_shape(seat: int) -> list[Point]:
    """Corners within a unit circle."""
    return _SEATS[seat % len(_SEATS)][1]
