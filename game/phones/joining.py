"""Asking to join: what a phone with no seat may do, and the requests that wait for the GM."""

import secrets
from collections.abc import Iterator
from typing import Any

from msgspec import Struct

from game.presentation.forms import Answers, Form
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, Question
from game.rules.errors import require
from game.rules.vocabulary import Action, View
from game.table.table import Table

MOST_KNOCKS = 24
SEAT = "seat"


class Wish(Struct, frozen=True):
    """To play a character at the table or, given the action that adds it, a new one."""

    who: str
    name: str
    newcomer: Action | None = None
    sheet: tuple[tuple[str, str], ...] = ()  # what was asked and answered, for the GM to read


class Withdrawal(Struct, frozen=True):
    pass


class Knock(Struct, frozen=True):
    phone: str
    code: str  # shown on the phone too, so the GM knows whose hand is asking
    wish: Wish


WITHDRAW = Question(
    key="withdraw",
    place=HAND,
    label="Go back",
    form=Form(title="", button=""),
    means=lambda answers: Withdrawal(),
)


def _sit(who: str, label: str) -> Question:
    form = Form(title="", button="")
    return Question(key=(SEAT, who), place=SEAT, form=form, means=lambda answers: Wish(who, label))


def lobby_questions(presenter: Presenter[Any], public: View, free: list[str]) -> Iterator[Question]:
    def newcomer(answers: Answers) -> Wish:
        who = f"phone-{secrets.token_hex(4)}"
        action = presenter.newcomer(who, answers)
        # An empty table of the same game judges the sheet now, while its author can mend it.
        Table.new(public.system, house_rules=public.rule_values).act(action)
        filled = tuple((field.label, answers.spelled(field.key)) for field in sheet.fields)
        return Wish(who, answers.texts["name"], action, filled)

    for who in free:
        yield _sit(who, public.cast[who].label)
    sheet = presenter.blank_sheet(public)
    yield Question(key="make", place=HAND, label=sheet.title, form=sheet, means=newcomer)


class Door:
    def __init__(self) -> None:
        self.knocks: dict[str, Knock] = {}  # by phone, oldest first

    def knock(self, phone: str, wish: Wish) -> None:
        require(len(self.knocks) < MOST_KNOCKS, "Too many phones are waiting for the GM.")
        taken = {knock.code for knock in self.knocks.values()}
        code = secrets.choice([str(code) for code in range(100, 1000) if str(code) not in taken])
        self.knocks[phone] = Knock(phone, code, wish)
