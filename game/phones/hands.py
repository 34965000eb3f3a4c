"""What each phone is asked and shown, by whether it is the GM's, seated, knocking or new."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from game.phones import messages, screens
from game.phones.claims import ClaimBook
from game.phones.gm_hand import GmHand
from game.phones.joining import WITHDRAW, Knock, lobby_questions
from game.phones.maps import Maps
from game.phones.questions import OpenQuestions
from game.phones.seating import Seating
from game.phones.server import Link
from game.presentation.presenter import Presenter
from game.presentation.question import Question
from game.presentation.sheet import SheetEntry
from game.rules.vocabulary import GM
from game.table.live import LiveTable

ASKED_AGAIN = SheetEntry("The last step was taken back, so you are asked again")


@dataclass
class Phone:
    """A phone that is connected, seated, paired or knocking. Each of its open pages is a link."""

    shown: dict[Link, bytes] = field(default_factory=dict)
    questions: OpenQuestions = field(default_factory=OpenQuestions)
    note: str = ""  # why it is back in the lobby
    is_asked_again: bool = False  # an undo brought its question back


@dataclass(frozen=True, kw_only=True)
class Hands:
    table: LiveTable
    presenter: Presenter[Any]
    seating: Seating
    claim_book: ClaimBook
    gm: GmHand
    maps: Maps
    phones: Mapping[str, Phone]
    knocks: Mapping[str, Knock]
    free_seats: Callable[[], list[str]]

    def _is_the_gms(self, phone: str) -> bool:
        return phone == self.seating.saved.gm

    def renew_questions(self, phone: str, *, after_undo: bool = False) -> None:
        each = self.phones[phone]
        questions, was_asking = each.questions, each.questions.is_asking
        who = GM if self._is_the_gms(phone) else self.seating.who_has(phone)
        questions.owner = f"{self.table.game_id} {who}" if who else self.table.system.key
        questions.update(self._questions_for(phone))
        each.is_asked_again = questions.is_asking and (
            each.is_asked_again if was_asking else after_undo
        )

    def _questions_for(self, phone: str) -> Iterable[Question]:
        if self._is_the_gms(phone):
            return self.gm.questions()
        if who := self.seating.who_has(phone):
            return self.presenter.questions(self.table.view(who), who)
        if phone in self.knocks:
            return [WITHDRAW]
        return lobby_questions(self.presenter, self.table, self.free_seats())

    def _screen_for(self, phone: str) -> messages.Screen:
        table, each = self.table, self.phones[phone]
        if self._is_the_gms(phone):
            return self.gm.screen(each.questions)
        if who := self.seating.who_has(phone):
            claims, verdicts = self.claim_book.count_for(who), self.claim_book.verdicts_for(who)
            hand = screens.seated(table, self.presenter, who, claims, each.questions, verdicts)
            standing = (*[ASKED_AGAIN] * each.is_asked_again, *hand.standing)
            return replace(hand, map=self.maps.for_seat(who), standing=standing)
        if phone in self.knocks:
            return screens.waiting(table, self.knocks[phone], each.questions)
        gone = "Your character has left the table." * (phone in self.seating.saved.seats)
        return screens.lobby(
            table, self.presenter, self.free_seats(), each.note or gone, each.questions
        )

    def show(self, phone: str) -> None:
        """A screen goes out only if it differs, so another's secret moves no byte."""
        each = self.phones[phone]
        screen = messages.encode(self._screen_for(phone)) if each.shown else b""
        for link, shown in each.shown.items():
            if screen != shown:
                each.shown[link] = screen
                link.show(screen)

    def show_all(self) -> None:
        """The GM's comes last, so that the time it takes delays no player's."""
        for phone in sorted(self.phones, key=self._is_the_gms):
            self.show(phone)
