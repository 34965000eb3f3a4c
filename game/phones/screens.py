"""Puts together what one phone shows, from that phone's own view and log."""

from typing import Any

from game.phones.handouts import handout_at
from game.phones.joining import SEAT, Knock
from game.phones.messages import FreeSeat, LobbyScreen, LogLine, SeatScreen, WaitingScreen
from game.phones.portraits import for_the_lobby, with_portrait
from game.phones.questions import OpenQuestions
from game.presentation.interludes import Ending, interlude_on_show
from game.presentation.presenter import Presenter
from game.presentation.question import BESIDE_HAND
from game.presentation.sheet import SheetEntry
from game.rules.vocabulary import PUBLIC, View
from game.table.live import TITLE, LiveTable

LOG_LINES = 20


def lobby(
    table: LiveTable,
    presenter: Presenter[Any],
    free: list[str],
    note: str,
    questions: OpenQuestions,
) -> LobbyScreen:
    cast = table.view(PUBLIC).cast
    seats = (
        FreeSeat(
            cast[who].label,
            cast[who].seat,
            questions.id_of((SEAT, who)),
            for_the_lobby(cast[who]),
            presenter.figure(who, cast[who]),
        )
        for who in free
    )
    offers = tuple(offer for offer in questions.offers() if offer.place not in (SEAT, BESIDE_HAND))
    more = tuple(offer for offer in questions.offers() if offer.place == BESIDE_HAND)
    return LobbyScreen(table.system.title, note, tuple(seats), offers, more)


def waiting(table: LiveTable, knock: Knock, questions: OpenQuestions) -> WaitingScreen:
    game, has_gm = table.system.title, table.mode == "group"
    return WaitingScreen(game, knock.wish.name, knock.code, questions.offers(), has_gm)


def log_for(table: LiveTable, view: View, viewer: str) -> tuple[LogLine, ...]:
    seats: dict[str | None, int] = {who: sheet.seat for who, sheet in view.cast.items()}
    return tuple(LogLine(line.text, seats.get(line.who)) for line in table.lines(viewer, LOG_LINES))


def seated(
    table: LiveTable,
    presenter: Presenter[Any],
    who: str,
    claims: int,
    questions: OpenQuestions,
    verdicts: tuple[SheetEntry, ...] = (),
) -> SeatScreen:
    view: View = table.view(who)
    finale = presenter.finale(view)
    step = finale[table.reveal_step] if table.is_revealing else None
    if step:
        view = table.view_before_reveal(who)
    cards = {
        other: with_portrait(presenter.card(view, other), presenter, view, other)
        for other in view.cast
    }
    interlude = interlude_on_show(table, presenter)
    if isinstance(interlude, Ending):
        cards = {other: interlude.on_card(other, card) for other, card in cards.items()}
    said = interlude.said if interlude else presenter.headline(view, who)
    turned = step.cards.items() if step else ()
    others = cards | {other: with_portrait(card, presenter, view, other) for other, card in turned}
    offers, later = (
        questions.offers(),
        {BESIDE_HAND, *(part.title for part in cards[who].more_parts)},
    )
    return SeatScreen(
        game=table.system.title,
        scene=table.latest_note(TITLE),
        banner=step.headline if step else said,
        me=cards[who],
        others=tuple(card for other, card in others.items() if other != who),
        claims=claims,
        offers=tuple(offer for offer in offers if offer.place not in later),
        more_offers=tuple(offer for offer in offers if offer.place in later),
        log=log_for(table, view, who),
        standing=tuple(presenter.standing(view, who)),
        verdicts=verdicts,
        scores=(step or finale[-1]).scores if finale else (),
        answered=questions.answered,
        story=presenter.story(view, who),
        handout=handout_at(table),
    )
