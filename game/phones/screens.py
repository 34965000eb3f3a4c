"""Puts together what one phone shows, from that phone's own view and log."""

from typing import Any

from game.phones import wire
from game.phones.door import SEAT, Knock
from game.phones.prompts import OpenPrompts
from game.presentation.presenter import Presenter
from game.rules.vocabulary import PUBLIC, View
from game.table.live import TITLE, LiveTable

LOG_LINES = 20


def lobby(table: LiveTable, free: list[str], note: str, prompts: OpenPrompts) -> wire.Lobby:
    cast = table.view(PUBLIC).cast
    seats = (
        wire.FreeSeat(cast[who].label, cast[who].seat, prompts.id_of((SEAT, who))) for who in free
    )
    offers = tuple(offer for offer in prompts.offers() if offer.place != SEAT)
    return wire.Lobby(table.system.title, note, tuple(seats), offers)


def waiting(table: LiveTable, knock: Knock, prompts: OpenPrompts) -> wire.Waiting:
    return wire.Waiting(table.system.title, knock.wish.name, knock.code, prompts.offers())


def hand(
    table: LiveTable, presenter: Presenter[Any], who: str, claims: int, prompts: OpenPrompts
) -> wire.Hand:
    view: View = table.view(who)
    seats: dict[str | None, int] = {other: sheet.seat for other, sheet in view.cast.items()}
    return wire.Hand(
        game=table.system.title,
        scene=table.latest_note(TITLE),
        banner=presenter.headline(view, who),
        me=presenter.card(view, who),
        others=tuple(presenter.card(view, other) for other in view.cast if other != who),
        claims=claims,
        offers=prompts.offers(),
        log=tuple(
            wire.LogLine(line.text, seats.get(line.who)) for line in table.lines(who, LOG_LINES)
        ),
    )
