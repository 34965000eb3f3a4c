"""What a game puts on the GM's phone, beside the sheets, will and undo that every game gets."""

from collections.abc import Callable, Hashable, Iterable
from typing import Generic, TypeVar

from msgspec import Struct

from game.presentation.forecast import Forecast
from game.presentation.forms import Answers, Form, Option
from game.presentation.question import Question
from game.presentation.sheet import Card, SheetPart
from game.rules.vocabulary import View
from game.table.live import LiveTable

V = TypeVar("V", bound=View)

# The places of the GM's buttons, with `HAND` for those beside the main ones.
MAIN = "main"
MORE = "more"

SESSION_ENDS = "The table is shown how the evening went."


def on_sheet(who: str) -> str:
    return f"sheet {who}"


def beside(who: str, part: str) -> str:
    """The part of that sheet with this title."""
    return f"part {who} {part}"


def under_sheet(who: str) -> str:
    """Folded away until asked for."""
    return f"under {who}"


class Panel(Struct, frozen=True, kw_only=True):
    """Something for the GM to read or rule on, above the sheets. Its buttons have its `place`."""

    place: str
    kicker: str
    title: str
    seat: int | None = None
    parts: tuple[SheetPart, ...] = ()


class Task(Struct, frozen=True):
    """What an answer means, where that is not one action. It may return words for the GM."""

    run: Callable[[], str | None]


class GmTable(Struct, Generic[V], frozen=True, kw_only=True):
    """The table as the GM's phone finds it."""

    view: V
    table: LiveTable
    answers_elsewhere: Callable[[str], bool]  # whether a phone or a bot holds that seat
    has_claims: bool
    set_title: Callable[[str], None]
    play_again: Callable[[], None] | None  # it takes a window


class GmPart(Struct, Generic[V], frozen=True, kw_only=True):
    questions: Callable[[GmTable[V]], Iterable[Question]] = lambda gm: ()
    panels: Callable[[GmTable[V]], Iterable[Panel]] = lambda gm: ()
    # Lines for the console about whatever of the game's own is on the table, such as a card.
    at_hand: Callable[[LiveTable], Iterable[str]] = lambda table: ()
    # Adds what only the GM needs to a character's usual card.
    card: Callable[[V, str, Card], Card] = lambda view, who, card: card


def tap(place: str, label: str, meaning: Struct, key: Hashable = None) -> Question:
    """A button that acts at once. A tap sent before its meaning changed is refused."""
    return Question(
        key=(place, label, key if isinstance(meaning, Task) else (meaning, key)),
        place=place,
        label=label,
        form=Form(title="", button=""),
        means=lambda answers: meaning,
    )


def ask(
    place: str,
    label: str,
    form: Form,
    means: Callable[[Answers], Struct],
    forecast: Callable[[Answers], Forecast] | None = None,
) -> Question:
    """A button that opens a form. An answer to the form as it was before a change is refused."""
    key = place, label, form
    return Question(key=key, place=place, label=label, form=form, means=means, forecast=forecast)


def confirm(place: str, label: str, meaning: Struct, detail: str, button: str) -> Question:
    """A button that says what it would do, and does it at a second tap."""
    form = Form(title=f"{label.rstrip('!')}?", detail=detail, button=button)
    return ask(place, label, form, lambda answers: meaning)


def people(view: View, ids: Iterable[str]) -> tuple[Option, ...]:
    return tuple(Option(who, view.cast[who].short_label) for who in ids)
