"""A page of exact odds. A game says what can be set, and what follows from it."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.rules.wording import percent
from game.ui.scenes.lab.charts import QUIET, Chart, Growth, Series, draw_bars
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.dice import IVORY
from game.ui.toolkit.theme import Colour
from game.ui.toolkit.widgets.headings import section

_INPUTS_WIDTH = 540
_LONGEST_FRACTION = 24


@dataclass
class Dial:
    label: str
    value: int
    low: int
    high: int
    words: Sequence[str] = ()  # for each value from `low`, where a number would not do
    help: str = ""

    @property
    def shown(self) -> str:
        return self.words[self.value - self.low] if self.words else str(self.value)

    def set(self, value: int) -> None:
        self.value = max(self.low, min(self.high, value))


class Share(NamedTuple):
    name: str
    chance: Fraction
    colour: Colour


@dataclass(frozen=True)
class Reading:
    shares: Sequence[Share]  # they add up to 1
    why: str
    charts: Sequence[Chart]
    good_faces: Sequence[bool] = ()  # whether each face of a d6 succeeds


def pass_or_fail(chance: Fraction) -> list[Share]:
    return [Share("Success", chance, theme.GOLD), Share("Failure", 1 - chance, QUIET)]


def chances(
    values: Sequence[Fraction],
    name: str = "",
    colour: Colour = theme.GOLD,
    colours: Sequence[Colour] = (),
    seat: int | None = None,
) -> Series:
    captions = [percent(value) for value in values]
    return Series(name, [float(value) for value in values], colour, colours, captions, seat)


class Bench:
    title: str
    key: str
    dials: Sequence[Dial]

    def __init__(self) -> None:
        self._row = 0
        self._growths = (Growth(), Growth(), Growth())
        self._read: tuple[list[int], Reading] | None = None

    def read(self) -> Reading:
        raise NotImplementedError

    def _set(self, row: int, value: int) -> None:
        self._row = row
        self.dials[row].set(value)

    def _move(self, by: int) -> None:
        self._row = (self._row + by) % len(self.dials)

    def draw(self, ui: Screen, area: Box) -> None:
        values = [dial.value for dial in self.dials]
        if self._read is None or self._read[0] != values:
            self._read = values, self.read()
        reading = self._read[1]
        inputs, rest = area.cut_left(_INPUTS_WIDTH, GAP)
        headline, rest = rest.cut_top(236, GAP)
        self._draw_faces(ui, self._draw_dials(ui, inputs), reading.good_faces)
        self._draw_headline(ui, headline, reading)
        places = rest.spread(
            [max(6, min(len(c.labels) * 1.5, 10)) * 1e3 for c in reading.charts], GAP
        )
        for place, chart, growth in zip(places, reading.charts, self._growths, strict=False):
            draw_bars(ui, place, chart, growth)

    def _draw_dials(self, ui: Screen, box: Box) -> Box:
        """Returns the room that is left."""
        hint, room = section(ui, box, self.title).cut_bottom(36, gap=8)
        ui.text("The arrow keys pick a row and change it.", hint, theme.SMALL, "centre")
        rows = room.inset(-12, 0).rows(len(self.dials), 6, 104)
        for number, (row, dial) in enumerate(zip(rows, self.dials, strict=True)):
            if number == self._row:
                ui.panel(row, theme.PANEL_LIGHT, radius=14)
            control, words = row.inset(14, 4).cut_right(206, gap=10)
            if dial.help:
                words, below = words.middle(h=72).cut_top(40)
                ui.text(dial.help, below, theme.SMALL)
            ui.text(dial.label, words, theme.STRONG)
            bounds, change = (dial.low, dial.high), partial(self._set, number)
            ui.stepper(control.middle(h=54), dial.label, dial.value, bounds, change, dial.shown)
        value = self.dials[self._row].value
        for label, run, key in (
            ("Row above", partial(self._move, -1), "Up"),
            ("Row below", partial(self._move, 1), "Down"),
            ("Less", partial(self._set, self._row, value - 1), "Left"),
            ("More", partial(self._set, self._row, value + 1), "Right"),
        ):
            ui.shortcut(Command(label, run, key, repeats=True))
        return room.cut_top(rows[-1].bottom - room.y, gap=16)[1]

    def _draw_faces(self, ui: Screen, box: Box, good: Sequence[bool]) -> None:
        if good:
            title, dice = box.middle(h=380).cut_top(36, gap=8)
            ui.text("Faces that succeed", title, theme.EYEBROW.tinted(theme.MUTED), "centre")
            places = dice.grid(len(good), 3 if dice.h > dice.w / 2 else len(good))
            for face, (place, is_good) in enumerate(zip(places, good, strict=True), 1):
                die = place.inset(place.w * 0.1)
                ui.die(die, len(good), face, IVORY, lit=is_good, dim=not is_good)

    def _draw_headline(self, ui: Screen, box: Box, reading: Reading) -> None:
        ui.panel(box)
        figures, rest = box.inset(32, 18).cut_top(112, gap=8)
        strip, why = rest.cut_top(22, gap=12)
        for place, share in zip(figures.columns(3, GAP), reading.shares, strict=False):
            colour = theme.MUTED if share.colour == QUIET else share.colour
            big = theme.VERDICT.tinted(colour)
            number, words = place.cut_left(ui.width_of(percent(share.chance), big), gap=18)
            name, exact = words.middle(h=76).cut_top(42)
            ui.text(percent(share.chance), number, big)
            ui.text(share.name, name, theme.STRONG)
            fits = len(str(share.chance)) <= _LONGEST_FRACTION
            ui.text(
                str(share.chance) if fits else f"about {float(share.chance):.4g}",
                exact,
                theme.SMALL,
            )
        target = tuple(float(share.chance) for share in reading.shares)
        widths = [strip.w * part for part in self._growths[-1].toward(ui.motion, target)]
        for place, share in zip(strip.spread(widths), reading.shares, strict=True):
            if place.w >= 1:
                ui.panel(place.inset(min(2, place.w / 4), 0), share.colour, radius=8)
        ui.text(reading.why, why)
