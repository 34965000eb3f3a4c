"""Asking to join: what a phone with no seat may do, and the requests that wait for the GM."""

import secrets
from collections.abc import Hashable, Iterator
from typing import Any, Protocol

from msgspec import Struct

from game.presentation.forms import NAME, Answers, Form
from game.presentation.presenter import DealIn, Presenter
from game.presentation.question import BESIDE_HAND, HAND, Question
from game.presentation.telling import ForReferee
from game.rules.errors import require
from game.rules.limits import NAME_LETTERS, required_text
from game.rules.vocabulary import PUBLIC, Action, View
from game.table.live import LiveTable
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


def _new_id() -> str:
    return f"phone-{secrets.token_hex(4)}"


def _deal_me_in(deal_in: DealIn, table: LiveTable) -> Question:
    def wish(answers: Answers) -> Wish:
        who, name = _new_id(), required_text(answers.texts["name"], "A name", NAME_LETTERS)

        def seat() -> str:
            deal_in.seat(table, who, name)
            return who

        return Wish(who, name, ForReferee(seat), (("Name", name), ("Asks", deal_in.title)))

    form = Form(title=deal_in.title, detail=deal_in.detail, button="Ask to join", fields=(NAME,))
    return Question(key="deal", place=BESIDE_HAND, label=deal_in.title, form=form, means=wish)


def lobby_questions(
    presenter: Presenter[Any], table: LiveTable, free: list[str]
) -> Iterator[Question]:
    public: View = table.view(PUBLIC)

    def newcomer(answers: Answers) -> Wish:
        who = _new_id()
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
    if presenter.deal_in and table.mode == "group":
        yield _deal_me_in(presenter.deal_in, table)


def new_knock(phone: str, wish: Wish, waiting: list[Knock]) -> Knock:
    require(len(waiting) < MOST_KNOCKS, "Too many phones are waiting for the GM.")
    taken = {knock.code for knock in waiting}
    code = secrets.choice([str(code) for code in range(100, 1000) if str(code) not in taken])
    return Knock(phone, code, wish)
