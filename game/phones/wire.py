"""Every message between a phone and the game, as JSON. No message names an actor: the seat does."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.presentation.forecast import Forecast
from game.presentation.forms import Form, Value
from game.presentation.headline import Headline
from game.presentation.sheet import Card

Token = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
PromptId = Annotated[str, Meta(max_length=64)]


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag_field="say", tag=str.lower):
    pass


# From a phone


class Hello(Message, frozen=True):
    token: Token


class Answer(Message, frozen=True):
    prompt: PromptId
    values: dict[str, Value]


class Weigh(Message, frozen=True):
    """Asks for the forecast of an answer without giving it."""

    prompt: PromptId
    values: dict[str, Value]


class Ping(Message, frozen=True):
    """Sent straight back, since a page cannot otherwise tell that its connection has died."""


FromPhone = Hello | Answer | Weigh | Ping


# To a phone


class Offer(Struct, frozen=True):
    id: str
    place: str
    label: str
    form: Form
    has_forecast: bool


class FreeSeat(Struct, frozen=True):
    label: str
    seat: int
    prompt: str


class LogLine(Struct, frozen=True):
    text: str
    seat: int | None


class Lobby(Message, frozen=True):
    game: str
    note: str
    seats: tuple[FreeSeat, ...]
    offers: tuple[Offer, ...]


class Waiting(Message, frozen=True):
    game: str
    name: str
    code: str
    offers: tuple[Offer, ...]


class Hand(Message, frozen=True):
    game: str
    scene: str
    banner: Headline
    me: Card
    others: tuple[Card, ...]
    claims: int
    offers: tuple[Offer, ...]
    log: tuple[LogLine, ...]


Screen = Lobby | Waiting | Hand


class Weighed(Message, frozen=True):
    prompt: str
    forecast: Forecast


class Refused(Message, frozen=True):
    why: str


class Told(Message, frozen=True):
    text: str


encode = msgspec.json.encode
decode = msgspec.json.Decoder(FromPhone).decode
