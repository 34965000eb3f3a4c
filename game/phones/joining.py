"""Asking to join: what a phone with no seat may do, and the requests that wait for the GM."""

import secrets
from collections.abc import Hashable, Iterator
from typing import Any, Protocol

from msgspec import Struct

from game.presentation.forms import Answers, Form
from game.presentation.presenter import Presenter
from game.presentation.question import HAND, Question
from game.presentation.telling import ForReferee
from game.rules.errors import require
from game.rules.vocabulary import Action, View
from game.table.table import Table

MOST_KNOCKS = 24
SEAT = "seat"


class Wish(Struct, frozen=True):
    """To play a character at the table or, given the action that adds it, a new one."""

    who: str
    name: str
    newcomer: Action | ForReferee | None = None
    sheet: tuple[tuple[str, str], ...] = ()  # what was asked and answered, for the GM to read


class Withdrawal(Struct, frozen=True):
    pass


class Knock(Struct, frozen=True):
    phone: str
    code: str  # shown on the phone too, so the GM knows whose hand is asking
    wish: Wish


class Door(Protocol):
    @property
    def knocks(self) -> list[Knock]: ...

    def let_in(self, knock: Knock) -> None: ...

    def turn_away(self, knock: Knock) -> None: ...


def _tap(key: Hashable, place: str, meaning: Struct, label: str = "") -> Question:
    """A button with nothing to fill in."""
    form = Form(title="", button="")
    return Question(key=key, place=place, label=label, form=form, means=lambda answers: meaning)


WITHDRAW = _tap("withdraw", HAND, Withdrawal(), "Go back")


def lobby_questions(presenter: Presenter[Any], public: View, free: list[str]) -> Iterator[Question]:
    def newcomer(answers: Answers) -> Wish:
        who = f"phone-{secrets.token_hex(4)}"
        action = presenter.newcomer(who, answers)
        if isinstance(action, Action):
            # An empty table of the same game judges the sheet now, while its author can mend it.
            Table.new(public.system, house_rules=public.rule_values).act(action)
        filled = tuple((field.label, answers.spelled(field.key)) for field in sheet.fields)
        return Wish(who, answers.texts["name"], action, filled)

    for who in free:
        yield _tap((SEAT, who), SEAT, Wish(who, public.cast[who].label))
    sheet = presenter.blank_sheet(public)
    yield Question(key="make", place=HAND, label=sheet.title, form=sheet, means=newcomer)


def new_knock(phone: str, wish: Wish, waiting: list[Knock]) -> Knock:
    require(len(waiting) < MOST_KNOCKS, "Too many phones are waiting for the GM.")
    taken = {knock.code for knock in waiting}
    code = secrets.choice([str(code) for code in range(100, 1000) if str(code) not in taken])
    return Knock(phone, code, wish)
