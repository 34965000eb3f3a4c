"""The labelled rows that forms are made of. Each holds the value being edited."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field

from game.rules.house_rules import HouseRules, catalogue
from game.rules.limits import TEXT_LETTERS
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Command, Draft
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.screen import FIELD_HEIGHT, Screen

_CONTROL_WIDTH = 260


@dataclass(eq=False, repr=False)
class Row:
    label: str
    help: str = field(default="", kw_only=True)
    on_change: Callable[[], object] = field(default=lambda: None, kw_only=True)

    def draw(self, ui: Screen, box: Box) -> None:
        raise NotImplementedError

    def _labelled(self, ui: Screen, box: Box, control_width: float) -> Box:
        """Draws the label and help, and returns the room for the control."""
        control, words = box.cut_right(control_width, gap=20)
        if self.help:
            words, below = words.middle(h=70).cut_top(38)
            ui.text(self.help, below, theme.SMALL.tinted(ui.mood.muted))
        ui.text(self.label, words, theme.STRONG)
        return control.middle(h=FIELD_HEIGHT - 6)

    def _set(self, value: object) -> None:
        self.value = value
        self.on_change()


class TextRow(Row):
    def __init__(
        self,
        label: str,
        text: str = "",
        hint: str = "",
        letters: int = TEXT_LETTERS,
        *,
        is_spare: bool = False,
    ) -> None:
        super().__init__(label)
        self.draft = Draft(text, letters, is_spare)
        self.hint = hint

    @property
    def text(self) -> str:
        return self.draft.text

    def draw(self, ui: Screen, box: Box) -> None:
        control = self._labelled(ui, box, box.w * 0.74) if self.label else box
        ui.field(control.middle(h=FIELD_HEIGHT), self.draft, self.hint)


@dataclass(eq=False, repr=False)
class NumberRow(Row):
    value: int
    low: int
    high: int
    step: int = 1
    unit: str = ""

    def draw(self, ui: Screen, box: Box) -> None:
        ui.stepper(
            self._labelled(ui, box, _CONTROL_WIDTH),
            self.label,
            self.value // self.step,
            (self.low // self.step, self.high // self.step),
            lambda steps: self._set(steps * self.step),
            f"{self.value}{self.unit}",
        )


@dataclass(eq=False, repr=False)
class SwitchRow(Row):
    value: bool

    def draw(self, ui: Screen, box: Box) -> None:
        track = self._labelled(ui, box, _CONTROL_WIDTH).middle(150, 52)
        off = theme.mixed(ui.mood.line, ui.mood.panel, 0.2)
        ui.panel(track, theme.GOLD if self.value else off, radius=26)
        knob, word = track.cut_right(52) if self.value else track.cut_left(52)
        ui.disc(knob.centre, 20, theme.INK if self.value else theme.CREAM)
        style = theme.BUTTON.tinted(theme.INK if self.value else theme.CREAM)
        ui.text("on" if self.value else "off", word, style, "centre")
        flip = Command(self.label, lambda: self._set(not self.value), counts_clicks=True)
        ui.hotspot(track, flip, is_switch=True)


@dataclass(eq=False, repr=False)
class ChoiceRow(Row):
    options: Sequence[tuple[str, Hashable]]
    value: Hashable

    def draw(self, ui: Screen, box: Box) -> None:
        widest = max(ui.width_of(label, theme.BUTTON) for label, _ in self.options) + 50
        control = self._labelled(ui, box, min(box.w * 0.7, widest * len(self.options)))
        ui.choices(control, self.options, self.value, self._set)


def real_dice_row(is_on: bool) -> SwitchRow:
    return SwitchRow("Real dice", is_on, help="Throw your own, and type in what they show.")


def house_rule_rows(
    rules: type[HouseRules], values: dict[str, bool | int]
) -> dict[str, NumberRow | SwitchRow]:
    kind: type = rules
    rows: dict[str, NumberRow | SwitchRow] = {}
    for key, rule in catalogue(kind).items():
        value = values.get(key, rule.default)
        if rule.is_switch:
            rows[key] = SwitchRow(rule.title, bool(value), help=rule.description)
        else:
            rows[key] = NumberRow(rule.title, value, rule.low, rule.high, help=rule.description)
    return rows
