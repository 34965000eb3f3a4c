"""The table's side of the phones. Everything here runs on the thread that owns the table."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.phones import messages, portraits
from game.phones.addresses import listen
from game.phones.claims import ClaimBook
from game.phones.gm_hand import GmHand, Laptop
from game.phones.hands import Hands, Phone
from game.phones.joining import Knock, Wish, Withdrawal, new_knock
from game.phones.maps import Maps
from game.phones.pairing import Pairing
from game.phones.questions import OpenQuestions
from game.phones.seating import OpenClaim, Seating, Verdict, digest
from game.phones.server import Gone, Link, Server
from game.presentation.cover import NO_COVER, Cover
from game.presentation.forms import Answers
from game.presentation.presenter import Presenter
from game.presentation.question import Claim
from game.presentation.telling import ForReferee
from game.rules.errors import IllegalAction, require
from game.rules.vocabulary import PUBLIC, Action
from game.table.live import LiveTable

MESSAGES_A_TICK = 24


class Phones:
    """Serves one table until `close`. Raises CannotServe if the port cannot be opened."""

    def __init__(
        self,
        table: LiveTable,
        presenter: Presenter[Any],
        host: str,
        port: int,
        is_reserved: Callable[[str], bool] = lambda who: False,
        cover: Cover = NO_COVER,
        laptop: Laptop | None = None,
    ) -> None:
        self._table = table
        self._is_reserved = is_reserved
        self._presenter = presenter
        self._server = Server(listen(host, port), cover)
        self._seating = Seating(table.game_id)
        self.claim_book = ClaimBook(table, presenter, self._seating, self._tell_verdict)
        self.pairing = Pairing(self._seating)
        laptop = laptop or Laptop.without_a_window(table)
        self._knocks: dict[str, Knock] = {}  # by phone, oldest first
        self._phones: dict[str, Phone] = {}
        self._hands = Hands(
            table=table,
            presenter=presenter,
            seating=self._seating,
            claim_book=self.claim_book,
            gm=GmHand(table, presenter, self.claim_book, self, self._answers_elsewhere, laptop),
            maps=Maps(table, presenter),
            phones=self._phones,
            knocks=self._knocks,
            free_seats=self._free_seats,
        )
        self._phone_on: dict[Link, str] = {}
        self._in_tick = False
        self._length = table.length  # of the save, when the phones were last asked
        self._seating.saved.host, self._seating.saved.port = host, self._server.port
        table.watchers.append(self._changed)
        self._changed()

    @property
    def address(self) -> str:
        return self._server.address

    @property
    def named_address(self) -> str | None:
        return self._server.named_address

    @property
    def url(self) -> str:
        return f"http://{self.address}/"

    @property
    def trouble(self) -> str | None:
        return self._seating.trouble

    def close(self) -> None:
        if self._changed in self._table.watchers:
            self._table.watchers.remove(self._changed)
        self._seating.save()
        self._server.close()
        self._server.inbox.clear()
        self._phones.clear()

    # Seats

    def players(self) -> list[str]:
        """The characters that a phone may hold: never an NPC, nor a seat reserved for a bot."""
        public = self._table.view(PUBLIC)
        return [
            who
            for who in public.cast
            if self._presenter.is_player(public, who) and not self._is_reserved(who)
        ]

    def covers(self, who: str) -> bool:
        """Whether a phone holds this seat, even one that is asleep just now."""
        return self._seating.phone_of(who) is not None

    def _answers_elsewhere(self, who: str) -> bool:
        return self.covers(who) or self._is_reserved(who)

    @property
    def has_seated(self) -> bool:
        return self._seating.saved.has_seated

    @property
    def connected(self) -> set[str]:
        """The seats whose phone has the page open."""
        return {who for phone in self._phone_on.values() if (who := self._seating.who_has(phone))}

    @property
    def knocks(self) -> list[Knock]:
        return list(self._knocks.values())

    def let_in(self, knock: Knock) -> None:
        """Raises IllegalAction if the rules have no room for a new character."""
        require(knock in self.knocks, "That phone is no longer asking.")
        who = knock.wish.who
        if isinstance(knock.wish.newcomer, ForReferee):
            who = str(knock.wish.newcomer.run())
            self._follow_the_cast()
        elif knock.wish.newcomer:
            self._table.act(knock.wish.newcomer)
        del self._knocks[knock.phone]
        self._seating.seat(knock.phone, who)
        self._changed()

    def turn_away(self, knock: Knock) -> None:
        if knock in self.knocks:
            self._send_back(knock.phone, "The GM did not let you in.")
            self._changed()

    def free(self, who: str) -> None:
        if phone := self._seating.phone_of(who):
            del self._seating.saved.seats[phone]
            self._send_back(phone, "The GM has freed your seat.")
            self._changed()

    def _send_back(self, phone: str, why: str) -> None:
        self._knocks.pop(phone, None)
        if phone in self._phones:
            self._phones[phone].note = why

    # The GM's phone

    @property
    def pairing_url(self) -> str | None:
        """A browser sends no fragment in any request."""
        return self.pairing.code and f"{self.url}#gm={self.pairing.code}"

    def unpair(self) -> None:
        phone, self._seating.saved.gm = self.pairing.phone, ""
        self._dismiss(phone, "This is no longer the GM's phone.")
        self._changed()

    def _dismiss(self, phone: str, why: str) -> None:
        """At once, even while dice are in the air."""
        if each := self._phones.get(phone):
            each.questions, each.note = OpenQuestions(), why
            self._hands.renew_questions(phone)
            self._hands.show(phone)

    def _pair(self, link: Link, code: str) -> None:
        phone, earlier = self._phone_on[link], self.pairing.phone
        try:
            self.pairing.pair(phone, code, is_knocking=phone in self._knocks)
        except IllegalAction as refusal:
            link.reply(messages.Refusal(str(refusal)))
            return
        if earlier != phone:
            self._dismiss(earlier, "Another phone is now the GM's.")
            self._changed()

    # Claims, which are for the GM's eyes only

    @property
    def claims(self) -> list[OpenClaim]:
        return self.claim_book.waiting

    def settle(self, claim: OpenClaim, *, agreed: bool) -> None:
        self.claim_book.settle(claim, agreed=agreed)

    def _tell_verdict(self, verdict: Verdict) -> None:
        self._changed()
        told = "The GM says: not this time." if verdict.granted_in is None else "The GM agrees."
        for link, phone in self._phone_on.items():
            if self._seating.who_has(phone) == verdict.claim.who:
                link.reply(messages.Told(told))

    # What phones say

    def tick(self) -> bool:
        """Hands queued messages to the table, but none while dice are in the air.

        Returns whether there were any.
        """
        inbox, handled, changed = self._server.inbox, 0, False
        self._in_tick = True
        try:
            while inbox and handled < MESSAGES_A_TICK and not self._is_held:
                link, message = inbox.popleft()
                if isinstance(message, Gone) or not link.misbehaved:
                    handled += 1
                    try:
                        changed |= self._hear(link, message)
                    except IllegalAction as refusal:
                        link.reply(messages.Refusal(str(refusal)))
        finally:
            self._in_tick = False
        if changed:
            self._publish()
        return bool(handled)

    def _hear(self, link: Link, message: messages.ForTable | Gone) -> bool:
        """Returns whether any screen may need sending."""
        match message:
            case messages.Hello():
                phone = self._phone_on[link] = digest(message.token)
                self._phones.setdefault(phone, Phone()).shown[link] = b""
                self._hands.renew_questions(phone)
                return True
            case messages.Pair():
                self._pair(link, message.code)
                return True
            case Gone():
                self._hang_up(link)
            case messages.AskForecast():
                forecast = self._phones[self._phone_on[link]].questions.forecast(message)
                link.reply(messages.ForecastReply(message.prompt, forecast))
            case messages.Restyle():
                link.reply(portraits.restyled(message))
            case messages.Wear():
                who = self._seating.who_has(self._phone_on[link])
                self._carry_out(self._phone_on[link], portraits.wearing(who, message.portrait))
                return True
            case messages.Answer():
                self._answer(link, message)
                return True
        return False

    def _hang_up(self, link: Link) -> None:
        if phone := self._phone_on.pop(link, None):
            shown = self._phones[phone].shown
            del shown[link]
            is_known = self._seating.who_has(phone) or phone in (*self._knocks, self.pairing.phone)
            if not (shown or is_known):
                del self._phones[phone]

    def _answer(self, link: Link, message: messages.Answer) -> None:
        phone = self._phone_on[link]
        with self._phones[phone].questions.spending(message.prompt) as question:
            answers = Answers(question.form, message.values, other=message.other)
            if phone != self.pairing.phone:
                self._carry_out(phone, question.means(answers))
            elif said := self._hands.gm.carry_out(question.means(answers)):
                link.reply(messages.Told(said))
        if phone == self.pairing.phone and self._phones[phone].questions.lacks_the_spent_one:
            self._hands.renew_questions(phone)  # nothing changed, so nothing else has renewed it

    def _carry_out(self, phone: str, meaning: Struct) -> None:
        who = self._seating.who_has(phone)
        match meaning:
            case Action() if who:
                self._table.act(meaning, by=who)
                return
            case ForReferee() if who:
                meaning.run()
            case Claim() if who:
                self.claim_book.add(who, meaning)
            case Wish():
                self._knocks[phone] = new_knock(phone, meaning, self.knocks)
                self._phones[phone].note = ""
            case Withdrawal():
                del self._knocks[phone]
        self._changed()

    # What phones are shown

    def _changed(self) -> None:
        """Runs after every single change, so a question that closes and reopens gets a new id."""
        self._follow_the_cast()
        self._seating.save()
        if self._table.tumble:
            for each in self._phones.values():
                each.questions.close_questions()
        if self._is_held:
            return
        after_undo = self._table.has_just_undone and self._length != self._table.length
        self._length = self._table.length
        for phone in self._phones:
            self._hands.renew_questions(phone, after_undo=after_undo)
        if not self._in_tick:
            self._publish()

    def _follow_the_cast(self) -> None:
        arrivals = self._table.arrivals()
        self._seating.follow({who: arrivals[who] for who in self.players()})
        self.claim_book.follow()
        free = self._free_seats()
        for knock in self.knocks:
            if self._seating.who_has(knock.phone):
                del self._knocks[knock.phone]  # its own character is back
            elif not knock.wish.newcomer and knock.wish.who not in free:
                self._send_back(knock.phone, "That seat is no longer free.")

    def _free_seats(self) -> list[str]:
        return [who for who in self.players() if not self.covers(who)]

    @property
    def _is_held(self) -> bool:
        return self._table.tumble is not None or self._presenter.is_busy()

    def _publish(self) -> None:
        if self._is_held:
            return
        self._server.pictures = portraits.pictures_of_the_cast(self._table)
        self._server.map = self._hands.maps.follow(filter(self._seating.who_has, self._phones))
        self._hands.show_all()
