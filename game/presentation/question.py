"""What a viewer may be asked, or may ask for."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from msgspec import Struct

from game.presentation.forecast import Forecast
from game.presentation.forms import Answers, Form

# A question opens by itself; the rest are buttons, in the hand or on the sheet's part of that name.
QUESTION = "question"
HAND = "hand"
# Beside those, but sent apart from them, so that programs find the hand's buttons where they were.
BESIDE_HAND = "beside hand"


class Claim(Struct, frozen=True):
    """Something a player tells the GM quietly. Nothing comes of it unless the GM agrees."""

    what: str
    note: str
    is_silent: bool  # granted at the deed, it would have changed nothing that the table sees
    which: int = 1  # where a character has several things to claim


@dataclass(frozen=True, kw_only=True)
class Question:
    """One thing a player may do. It keeps its id for as long as its `key` stays on offer."""

    key: Hashable
    place: str
    label: str = ""  # on the button that opens it
    form: Form
    means: Callable[[Answers], Struct]
    forecast: Callable[[Answers], Forecast] | None = None
    is_early: bool = False  # allowed already, but not yet worth a button
