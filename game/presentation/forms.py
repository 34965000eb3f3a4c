"""What a viewer can be asked, and the check that an answer fits."""

import re
from collections.abc import Mapping

from msgspec import Struct

from game.presentation.sheet import SheetPart
from game.rules.errors import require
from game.rules.limits import NAME_LETTERS, TEXT_LETTERS, optional_text, within

Value = int | str | tuple[str, ...]
# An earlier pick's key and one of its values. Until that is picked, the field is out of sight.
When = tuple[str, str] | None

DOES_NOT_FIT = "That answer does not fit the question."
_COMMAS = re.compile("[,;，、；،]")


class Field(Struct, frozen=True, tag_field="kind", tag=""):
    key: str
    label: str


class Amount(Field, frozen=True, tag="amount"):
    high: int
    low: int = 0
    coins: bool = True  # drawn as will counters
    start: int | None = None  # in place of `low`
    when: When = None


class Option(Struct, frozen=True):
    value: str
    label: str
    tone: str = ""
    parts: tuple[SheetPart, ...] = ()  # with these it is drawn as a card, in place of its label


class Pick(Field, frozen=True, tag="pick"):
    """Exactly one of the options, or with `many`, any number of them."""

    options: tuple[Option, ...]
    many: bool = False
    start: tuple[str, ...] = ()
    when: When = None


class Text(Field, frozen=True, tag="text"):
    hint: str = ""
    letters: int = TEXT_LETTERS
    lines: bool = False  # one entry to a line
    commas: bool = False  # or all on one line, with commas between
    start: str = ""


NAME = Text("name", "Name", letters=NAME_LETTERS)


class Form(Struct, frozen=True, kw_only=True):
    title: str
    button: str
    detail: str = ""
    fields: tuple[Amount | Pick | Text, ...] = ()
    secret: bool = False
    other_button: str = ""  # a second way to answer, with the same fields


class Answers:
    """The values given for a form. Anything that the form did not offer is refused."""

    def __init__(self, form: Form, values: Mapping[str, Value], *, other: bool = False) -> None:
        require(form.other_button or not other, DOES_NOT_FIT)
        require(values.keys() == {field.key for field in form.fields}, DOES_NOT_FIT)
        self.other = other  # whether the second button was pressed
        self.numbers: dict[str, int] = {}
        self.texts: dict[str, str] = {}
        self.lists: dict[str, tuple[str, ...]] = {}
        for field in form.fields:
            self._take(field, values[field.key])

    def _take(self, field: Field, value: Value) -> None:
        match field, value:
            case Amount(), int():
                self.numbers[field.key] = within(value, field.low, field.high, field.label)
            case Text(lines=True), str():
                entries = value.strip().splitlines()
                if field.commas and len(entries) == 1:
                    entries = _COMMAS.split(value)
                self.lists[field.key] = tuple(filter(None, map(str.strip, entries)))
            case Text(), str():
                self.texts[field.key] = optional_text(value, field.label, field.letters).strip()
            case Pick(), tuple():
                offered = {option.value for option in field.options}
                require(len(value) == len(offered.intersection(value)), DOES_NOT_FIT)
                where = f"under “{field.label}”" if field.label else "from the list"
                require(field.many or len(value) == 1, f"Choose one {where}.")
                self.lists[field.key] = value
            case _:
                require(False, DOES_NOT_FIT)

    def spelled(self, key: str) -> str:
        if key in self.lists:
            return " · ".join(self.lists[key])
        return self.texts[key] if key in self.texts else str(self.numbers[key])
