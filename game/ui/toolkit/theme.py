"""Colours and text styles. Buttons and fields take theirs from assets/theme.json."""

from typing import NamedTuple

Colour = tuple[int, int, int]

GOLD = (243, 182, 59)
GOLD_DARK = (107, 84, 24)  # gold that reads on paper
GOLD_PALE = (247, 217, 143)  # a highlight on paper
RED = (240, 112, 94)
RED_DARK = (160, 46, 34)  # red that reads on paper
TEAL = (70, 200, 190)
GREEN = (120, 205, 150)
CREAM = (245, 235, 214)
MUTED = (170, 196, 188)
LILAC = (196, 188, 228)  # muted text on a private screen
PAPER = (243, 232, 210)
PAPER_LINE = (214, 200, 170)
INK = (29, 34, 38)
INK_SOFT = (88, 84, 70)
FACE_DOWN = (38, 54, 60)
PANEL = (15, 37, 35)
PANEL_LIGHT = (27, 60, 56)
LINE = (60, 108, 100)
NIGHT_PANEL = (23, 20, 43)
NIGHT_LINE = (62, 54, 104)
BAR = (10, 25, 23)
NIGHT_BAR = (13, 11, 25)
WOOD = (140, 108, 60)
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)

HIGH_CONTRAST: dict[Colour, Colour] = {
    MUTED: WHITE,
    LILAC: WHITE,
    CREAM: WHITE,
    PAPER: WHITE,
    INK: BLACK,
    INK_SOFT: BLACK,
    GOLD_DARK: BLACK,
    PANEL: BLACK,
    NIGHT_PANEL: BLACK,
    BAR: BLACK,
    NIGHT_BAR: BLACK,
    LINE: MUTED,
    NIGHT_LINE: LILAC,
}


class Mood(NamedTuple):
    """The cloth behind a scene, and the panels that go with it."""

    centre: Colour
    edge: Colour
    panel: Colour
    line: Colour
    muted: Colour
    bar: Colour


FELT = Mood((31, 76, 69), (13, 35, 33), PANEL, LINE, MUTED, BAR)
NIGHT = Mood((46, 39, 84), (15, 13, 29), NIGHT_PANEL, NIGHT_LINE, LILAC, NIGHT_BAR)


class Style(NamedTuple):
    size: float
    colour: Colour = CREAM
    bold: bool = False
    italic: bool = False
    spaced: bool = False  # letter-spaced capitals, for our own words only

    def tinted(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


HERO = Style(104, GOLD, bold=True)
VERDICT = Style(76, GOLD, bold=True)
TITLE = Style(46, bold=True)
HEADING = Style(36, bold=True)
LEAD = Style(36)
BODY = Style(30)
STRONG = Style(30, bold=True)
ASIDE = Style(30, MUTED, italic=True)
SMALL = Style(24, MUTED)  # hints for whoever is at the keyboard, never for the room
EYEBROW = Style(22, GOLD, bold=True, spaced=True)
BUTTON = Style(28, bold=True)
KEY = Style(20, bold=True)

RADIUS = 20


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue
