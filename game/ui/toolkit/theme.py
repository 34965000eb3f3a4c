"""Colours and text styles. Buttons and fields take theirs from assets/theme.json."""

from typing import NamedTuple

from game.presentation.identity import HOUSE, Identity
from game.presentation.identity import Colour as Colour
from game.presentation.identity import Mood as Mood
from game.presentation.identity import mixed as mixed

FELT, NIGHT = HOUSE.table, HOUSE.private

GOLD = (243, 182, 59)
GOLD_DARK = (107, 84, 24)  # gold that reads on paper
GOLD_PALE = (247, 217, 143)  # a highlight on paper
RED = (240, 112, 94)
RED_DARK = (160, 46, 34)  # red that reads on paper
TEAL = (70, 200, 190)
GREEN = (120, 205, 150)
CREAM = (245, 235, 214)
MUTED = FELT.muted
LILAC = NIGHT.muted  # muted text on a private screen
PAPER = (243, 232, 210)
PAPER_LINE = (214, 200, 170)
INK = (29, 34, 38)
INK_SOFT = (88, 84, 70)
FACE_DOWN = (38, 54, 60)
PANEL = FELT.panel
PANEL_LIGHT = (27, 60, 56)
LINE = FELT.line
NIGHT_PANEL = NIGHT.panel
NIGHT_LINE = NIGHT.line
BAR = FELT.bar
NIGHT_BAR = NIGHT.bar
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


def recolouring(identity: Identity) -> dict[Colour, Colour]:
    """Scenes are written in the house's colours, and a game's own take their places."""
    ours, theirs = (*FELT, *NIGHT), (*identity.table, *identity.private)
    lighter = {PANEL_LIGHT: mixed(identity.table.panel, identity.table.line, 0.3)}
    return dict(zip(ours, theirs, strict=True)) | lighter


class Style(NamedTuple):
    size: float
    colour: Colour = CREAM
    bold: bool = False
    italic: bool = False
    display: bool = False  # in the game's own face, if that can spell it
    spaced: bool = False  # letter-spaced capitals, for our own words only
    shadow: bool = False  # a hard one, for letters over a picture
    least: float = 0  # it is cut rather than shrunk below this size

    def tinted(self, colour: Colour) -> "Style":
        return self._replace(colour=colour)

    def sized(self, size: float) -> "Style":
        return self._replace(size=size)


HERO = Style(104, GOLD, bold=True, display=True)
VERDICT = Style(76, GOLD, bold=True, display=True)
TITLE = Style(46, bold=True, display=True)
HEADING = Style(36, bold=True, display=True)
LEAD = Style(36)
BODY = Style(30)
STRONG = Style(30, bold=True)
ASIDE = Style(30, MUTED, italic=True)
SMALL = Style(24, MUTED)  # hints for whoever is at the keyboard, never for the room
EYEBROW = Style(28, GOLD, bold=True, spaced=True)
BUTTON = Style(28, bold=True)
KEY = Style(20, bold=True)

RADIUS = 20
