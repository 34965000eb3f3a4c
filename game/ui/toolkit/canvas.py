"""Draws in page units on a surface of any size. It has no controls, so the TV can use it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from math import ceil, hypot
from pathlib import Path
from typing import Literal, NamedTuple

import pygame

from game.files.settings import Settings
from game.presentation.identity import HOUSE, Identity
from game.presentation.places import Hour
from game.presentation.portrait_art import BUST, Expression
from game.presentation.portraits import portrait_of
from game.presentation.seats import seat_colour, seat_shape
from game.rules.vocabulary import CharacterView
from game.ui.toolkit import drawings, lettering, portraits, sprites, theme
from game.ui.toolkit.artworks import ARTWORKS, Artwork
from game.ui.toolkit.backdrops import BACKDROPS
from game.ui.toolkit.dice import DieLook, draw_die, flight_reach
from game.ui.toolkit.flight import FlyingDie
from game.ui.toolkit.fonts import Face, width_of
from game.ui.toolkit.geometry import PAGE, Box, Point, page_scale
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.pictures import PICTURES, Fit
from game.ui.toolkit.place_art import Cut, Ground, flat_sky
from game.ui.toolkit.theme import Colour, Mood, Style
from game.ui.toolkit.typefaces import can_spell
from game.ui.toolkit.weather import WEATHERS, Weather

Align = Literal["left", "centre", "right"]
Level = Literal["top", "middle", "bottom"]
_SHARE = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_FINE_DIE_RADIUS = 75  # larger dice come few at a time, and can afford round edges in flight


class Written(NamedTuple):
    text: str
    box: Box  # what the letters really cover
    size: float
    cut: bool


class Canvas:
    def __init__(
        self, surface: pygame.Surface, settings: Settings, motion: Motion, headroom: float = 0
    ) -> None:
        """`headroom` is kept clear above the page, which shrinks if it must."""
        self.surface = surface
        self.settings = settings
        self.motion = motion
        self.headroom = headroom
        self.scale = min(page_scale(surface.size), surface.height / (PAGE.h + headroom))
        self._left = (surface.width - PAGE.w * self.scale) / 2
        self._top = max(headroom * self.scale, (surface.height - PAGE.h * self.scale) / 2)
        self.dress(HOUSE)
        self.pictures_folder: Path | None = None  # where portraits that are pictures are kept
        self.written: list[Written] = []
        self._ground: pygame.Surface | None = None  # the last picture that weather can fall over

    def dress(self, identity: Identity) -> None:
        """All that is drawn from here on wears a game's colours and display face."""
        is_plain = self.settings.high_contrast
        self.identity = (
            identity._replace(table=theme.FELT, private=theme.NIGHT) if is_plain else identity
        )
        self._colours = theme.HIGH_CONTRAST if is_plain else theme.recolouring(identity)
        self.mood = self.identity.table

    # Between page units and pixels

    def pixel(self, point: Point) -> Point:
        return self._left + point[0] * self.scale, self._top + point[1] * self.scale

    def point(self, pixel: Point) -> Point:
        return (pixel[0] - self._left) / self.scale, (pixel[1] - self._top) / self.scale

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def rect(self, box: Box) -> pygame.Rect:
        left, top = map(round, self.pixel((box.x, box.y)))
        right, bottom = map(round, self.pixel((box.right, box.bottom)))
        return pygame.Rect(left, top, max(1, right - left), max(1, bottom - top))

    @property
    def whole(self) -> Box:
        """The whole window, which is larger than the page unless it is 16:9."""
        return Box(*self.point((0, 0)), *(side / self.scale for side in self.surface.size))

    def _paint(self, colour: Colour) -> Colour:
        return self._colours.get(colour, colour)

    def _stamp(self, sprite: pygame.Surface, centre: Point) -> None:
        x, y = self.pixel(centre)
        self.surface.blit(sprite, (round(x - sprite.width / 2), round(y - sprite.height / 2)))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(self.rect(box).clip(before))
        try:
            yield
        finally:
            self.surface.set_clip(before)

    def part(self, box: Box) -> pygame.Surface:
        """For another canvas to draw on, within this one's clip."""
        rect = self.rect(box)
        part = self.surface.subsurface(rect)
        part.set_clip(self.surface.get_clip().move(-rect.x, -rect.y))
        return part

    # Surfaces

    def backdrop(self, mood: Mood) -> None:
        self.mood = mood = self.identity.private if mood == theme.NIGHT else self.identity.table
        if self.settings.high_contrast:
            self.surface.fill(mood.edge)
        else:
            self._ground = sprites.cloth(self.surface.size, mood)
            self.surface.blit(self._ground, (0, 0))

    def weather(self, kind: str, box: Box) -> None:
        """Over a backdrop or place that fills the window. Whatever is drawn after that hides it."""
        if kind in WEATHERS and self._ground and not self.settings.reduced_motion:
            weather = Weather(self.surface, self._ground, self.rect(box), kind)
            self.motion.idle.weathers.append(weather)

    def place(
        self, name: str | Path, hour: Hour, box: Box, *, scrim: bool = False, radius: float = 0
    ) -> None:
        """A place, or somebody's picture, cut to cover the box. Light text reads on a `scrim`."""
        rect, corner = self.rect(box), round(radius * self.scale)
        cut = Cut(name, hour, rect.size, scrim, corner)
        if self.settings.high_contrast:
            self._rounded(rect, corner, self.mood.edge)
        elif picture := BACKDROPS.get(cut, (self.surface.get_abs_parent(), *rect)):
            self.surface.blit(picture, rect)
            self._ground = picture
        else:
            self._rounded(rect, corner, flat_sky(cut))

    def ground(self, art: str, box: Box, colour: Colour) -> None:
        """Large opaque art, painted off the frame. `colour` stands for it until then."""
        rect = self.rect(box)
        cut = Cut(Ground(art), "dusk", rect.size)
        if not self.settings.high_contrast and (picture := BACKDROPS.get(cut, cut)):
            self.surface.blit(picture, rect)
        else:
            self.fill(box, colour)

    def dim(self, box: Box | None = None) -> None:
        self.tint(box or self.whole, (70, 70, 70))

    def tint(self, box: Box, colour: Colour) -> None:
        # A blended fill that lies wholly outside the clip ignores it.
        area = self.rect(box).clip(self.surface.get_clip())
        self.surface.fill(colour, area, special_flags=pygame.BLEND_RGB_MULT)

    def fill(self, box: Box, colour: Colour) -> None:
        self.surface.fill(self._paint(colour), self.rect(box).clip(self.surface.get_rect()))

    def panel(
        self,
        box: Box,
        colour: Colour | None = None,
        *,
        radius: float = theme.RADIUS,
        outline: Colour | None = None,
        weight: float = 3,
    ) -> None:
        """A rounded box, in the mood's colour unless another is given."""
        rect, corner = self.rect(box), self.pixels(radius)
        if outline:
            self._rounded(rect, corner, outline)
            edge = self.pixels(weight)
            rect, corner = rect.inflate(-2 * edge, -2 * edge), corner - edge
        self._rounded(rect, corner, colour or self.mood.panel)

    def _rounded(self, rect: pygame.Rect, radius: int, colour: Colour) -> None:
        sprites.fill_rounded(self.surface, rect, radius, self._paint(colour))

    def card(self, box: Box, colour: Colour = theme.PAPER, outline: Colour | None = None) -> None:
        """Paper lying on the table."""
        shadow = sprites.under_shadow(self.pixels(box.w + 12), self.pixels(12))
        self._stamp(shadow, (box.centre[0], box.bottom + 2))
        self.panel(box, colour, outline=outline, weight=6)

    def face_down(self, box: Box) -> None:
        """A secret. Every secret in a box of one size looks the same."""
        size = self.pixels(box.w), self.pixels(box.h)
        stripe = theme.mixed(theme.FACE_DOWN, theme.CREAM, 0.09)
        self._stamp(sprites.hatched(size, self.pixels(9), theme.FACE_DOWN, stripe), box.centre)

    def frame(self, box: Box, colour: Colour, weight: float = 3, radius: float = 14) -> None:
        """An outline that leaves what is inside it alone."""
        pygame.draw.rect(
            self.surface,
            self._paint(colour),
            self.rect(box),
            self.pixels(weight),
            self.pixels(radius),
        )

    # Shapes

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._stamp(sprites.disc(self.pixels(radius), self._paint(colour)), centre)

    def ring(self, centre: Point, radius: float, colour: Colour, weight: float = 3) -> None:
        at, paint = self.pixel(centre), self._paint(colour)
        pygame.draw.aacircle(self.surface, paint, at, self.pixels(radius), self.pixels(weight))

    def glow(self, centre: Point, radius: float, colour: Colour, strength: int = 110) -> None:
        self._stamp(sprites.glow(self.pixels(radius), colour, strength), centre)

    def polygon(self, corners: Sequence[Point], colour: Colour) -> None:
        pixels = [self.pixel(corner) for corner in corners]
        pygame.draw.polygon(self.surface, self._paint(colour), pixels)
        pygame.draw.aalines(self.surface, self._paint(colour), True, pixels)

    def line(self, start: Point, end: Point, colour: Colour, weight: float = 3) -> None:
        (x, y), (to_x, to_y) = start, end
        reach = weight / 2 / (hypot(to_x - x, to_y - y) or 1)
        dx, dy = (y - to_y) * reach, (to_x - x) * reach
        corners = [
            (x + dx, y + dy),
            (to_x + dx, to_y + dy),
            (to_x - dx, to_y - dy),
            (x - dx, y - dy),
        ]
        self.polygon(corners, colour)

    def icon(self, corners: Sequence[Point], box: Box, colour: Colour) -> None:
        """A small smooth shape whose corners lie within a unit circle."""
        radius = self.pixels(min(box.w, box.h) / 2)
        self._stamp(sprites.shape(tuple(corners), radius, self._paint(colour)), box.centre)

    # Objects

    def seat_mark(self, seat: int, box: Box, colour: Colour | None = None) -> None:
        self.icon(seat_shape(seat), box, colour or seat_colour(seat))

    def badge(self, seat: int, box: Box) -> None:
        """A seat's mark on a dark disc, so that it reads on paper too."""
        side = min(box.w, box.h)
        self.disc(box.centre, side / 2, theme.INK)
        self.seat_mark(seat, Box.around(box.centre, side * 0.62))

    def portrait(
        self,
        character: CharacterView,
        box: Box,
        expression: Expression = "calm",
        *,
        dim: bool = False,
    ) -> None:
        """A face in a disc, with its seat's colour and shape. In a game without faces, a badge."""
        radius = self.pixels(min(box.w, box.h) / 2)
        if character.portrait is None or radius < portraits.SMALLEST_RADIUS:
            self.badge(character.seat, box)
            return
        likeness = portraits.own_picture(character, self.pictures_folder) or portrait_of(character)
        disc = portraits.Disc(likeness, expression, radius, character.seat, dim)
        self._stamp(portraits.disc_sprite(disc, self.motion.allowance), box.centre)

    def bust(
        self,
        character: CharacterView,
        box: Box,
        expression: Expression = "calm",
        *,
        mirrored: bool = False,
    ) -> None:
        """Head and shoulders, standing on the box's lower edge. A person's picture is a disc."""
        height = min(box.h, box.w * BUST[3] / BUST[2])
        place = box.cut_bottom(height)[0]
        if portraits.own_picture(character, self.pictures_folder):
            self.portrait(character, place.middle(height * 0.84, height * 0.84), expression)
        else:
            bust = portraits.Bust(portrait_of(character), expression, self.pixels(height), mirrored)
            self.artwork(bust, place.centre)

    def prepare_busts(
        self, character: CharacterView, box: Box, looks: Sequence[Expression], *, mirrored: bool
    ) -> None:
        """Has them drawn off the frame, for a `bust` that may follow in this box."""
        height = self.pixels(min(box.h, box.w * BUST[3] / BUST[2]))
        for look in () if portraits.own_picture(character, self.pictures_folder) else looks:
            ARTWORKS.order(portraits.Bust(portrait_of(character), look, height, mirrored))

    def art(self, name: str, box: Box) -> None:
        side = min(box.w, box.h)
        self.drawing(drawings.Drawing(name), box.middle(side, side))

    def drawing(self, drawing: drawings.Drawing, box: Box) -> None:
        """Each new size is drawn afresh, so move a drawing rather than growing it."""
        if drawing.stretch or drawing.rim:
            size = self.rect(box).size
        else:
            size = self.pixels(box.w), self.pixels(box.h)
        self.artwork(
            drawings.SizedDrawing(drawing, size, self.scale if drawing.rim else 1), box.centre
        )

    def artwork(self, wanted: Artwork, centre: Point) -> None:
        ARTWORKS.sprite(wanted, self.motion.allowance).lay(self.surface, self.pixel(centre))

    def picture(self, path: Path, box: Box, *, stretch: bool = False) -> None:
        picture = PICTURES.get(path, Fit(self.rect(box).size, stretch))
        if isinstance(picture, pygame.Surface):
            self._stamp(picture, box.centre)
        else:
            self.panel(box, outline=self.mood.line)
            self.text(picture or "", box, theme.ASIDE, "centre")

    def die(
        self,
        box: Box,
        size: int,
        face: int,
        look: DieLook,
        *,
        progress: float = 1.0,
        variation: int = 0,
        lit: bool = False,
        dim: bool = False,
        walls: Box | None = None,
    ) -> None:
        radius, centre = min(box.w, box.h) * 0.46, self.pixel(box.centre)
        rim = self.rect(walls) if walls else None
        paint = partial(
            draw_die,
            self.surface,
            centre,
            self.pixels(radius),
            size,
            face,
            look,
            variation=variation,
            lit=lit,
            dim=dim,
            fine=radius > _FINE_DIE_RADIUS,
            walls=rim,
        )
        flight = self.motion.flight
        if progress < 1 and progress == flight.progress:
            reach = flight_reach(centre, self.pixels(radius), rim)
            flight.dice.append(FlyingDie(self.surface, self.surface.get_clip(), reach, paint))
        else:
            self.motion.is_moving = self.motion.is_moving or progress < 1
            paint(progress=progress, allowance=self.motion.allowance)

    # Text

    def face(self, style: Style, text: str | None = None) -> Face:
        size = style.size * self.settings.text_size / 100
        family = self.identity.typeface
        is_display = style.display and family and text and can_spell(family, text)
        return Face(self.pixels(size), style.bold, style.italic, family if is_display else "")

    def width_of(self, text: str, style: Style) -> float:
        """With a little to spare, so that a box this wide never shrinks the text."""
        text = lettering.spaced(text) if style.spaced else text
        return (width_of(text, self.face(style, text)) + 2) / self.scale

    def height_of(self, text: str, style: Style, width: float, most_lines: int = 40) -> float:
        face = self.face(style, text)
        lines = lettering.wrapped(text, face, self.pixels(width), most_lines)
        return min(len(lines), most_lines) * lettering.line_height(face) / self.scale

    def text(
        self,
        text: str,
        box: Box,
        style: Style = theme.BODY,
        align: Align = "left",
        level: Level = "middle",
    ) -> Box:
        """Anybody's text, as text, kept inside the box. Returns what it covered."""
        if not text:
            return box._replace(w=0, h=0)
        shown = lettering.spaced(text) if style.spaced else text
        room = self.pixels(box.w), self.pixels(box.h)
        face, least = self.face(style, text), ceil(style.least * self.scale)
        fit = lettering.fitted(shown, face, self.pixels(style.size), *room, least)
        area, shares = Box(*self.pixel((box.x, box.y)), *room), (_SHARE[align], _SHARE[level])
        colour = self._paint(style.colour)
        ink = lettering.write(self.surface, fit, area, shares, colour, shadow=style.shadow)
        covered = Box(*self.point((ink.x, ink.y)), ink.w / self.scale, ink.h / self.scale)
        self.written.append(Written(text, covered, fit.face.pixels / self.scale, fit.cut))
        return covered
