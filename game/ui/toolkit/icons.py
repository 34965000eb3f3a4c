"""Small shapes for `Canvas.icon`, which the fonts lack."""

from math import cos, sin, tau

TICK = ((-0.8, 0.05), (-0.52, -0.22), (-0.2, 0.12), (0.55, -0.68), (0.82, -0.42), (-0.2, 0.66))
DOT = tuple((sin(tau * step / 16) * 0.45, cos(tau * step / 16) * 0.45) for step in range(16))
