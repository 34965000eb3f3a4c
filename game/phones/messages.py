"""Every message between a phone and the game, as JSON. No message names an actor: the seat does."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.phones.handouts import HandoutOnPhone
from game.phones.maps import MapOnPhone
from game.presentation.finale import Score
from game.presentation.forecast import Forecast
from game.presentation.forms import Form, Value
from game.presentation.gm import Panel
from game.presentation.headline import Headline
from game.presentation.portrait_dials import Dial
from game.presentation.sheet import Card, SheetEntry
from game.presentation.telling import StoryPage
from game.rules.limits import TEXT_LETTERS

Token = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
PortraitText = Annotated[str, Meta(max_length=TEXT_LETTERS)]
Step = Literal[-1, 0, 1]
PromptId = Annotated[str, Meta(max_length=64)]


class Message(Struct, frozen=True, forbid_unknown_fields=True, tag_field="say", tag=""):
    """Each kind declares its `say`, which phones rely on."""


# From a phone


class Hello(Message, frozen=True, tag="hello"):
    token: Token


class Pair(Message, frozen=True, tag="pair"):
    """Asks to be the GM's phone."""

    code: Annotated[str, Meta(max_length=TEXT_LETTERS)]


class Answer(Message, frozen=True, tag="answer"):
    prompt: PromptId
    values: dict[str, Value]
    other: bool = False  # by the form's `other_button`


class AskForecast(Message, frozen=True, tag="weigh"):
    """Asks for the forecast of an answer without giving it."""

    prompt: PromptId
    values: dict[str, Value]


class Restyle(Message, frozen=True, tag="restyle"):
    """Asks what a portrait becomes after one step of the chooser. It changes nobody's."""

    portrait: PortraitText
    dial: Annotated[int, Meta(ge=0)] = 0
    part: Step = 0
    colour: Step = 0
    shuffle: bool = False


class Wear(Message, frozen=True, tag="wear"):
    portrait: PortraitText


class Ping(Message, frozen=True, tag="ping"):
    """Sent straight back, since a page cannot otherwise tell that its connection has died."""


ForTable = Hello | Pair | Answer | AskForecast | Restyle | Wear


# To a phone


class Offer(Struct, frozen=True):
    id: str
    place: str
    label: str
    form: Form
    has_forecast: bool
    draft: str  # names what is being filled in, which outlasts the id
    is_early: bool


class FreeSeat(Struct, frozen=True):
    label: str
    seat: int
    prompt: str
    portrait: str
    figure: str = ""


class LogLine(Struct, frozen=True):
    text: str
    seat: int | None


class LobbyScreen(Message, frozen=True, tag="lobby"):
    game: str
    note: str
    seats: tuple[FreeSeat, ...]
    offers: tuple[Offer, ...]
    more_offers: tuple[Offer, ...] = ()


class WaitingScreen(Message, frozen=True, tag="waiting"):
    game: str
    name: str
    code: str
    offers: tuple[Offer, ...]
    has_gm: bool = True


class SeatScreen(Message, frozen=True, tag="hand"):
    game: str
    scene: str
    banner: Headline
    me: Card
    others: tuple[Card, ...]
    claims: int
    offers: tuple[Offer, ...]
    log: tuple[LogLine, ...]
    standing: tuple[SheetEntry, ...]
    verdicts: tuple[SheetEntry, ...]
    scores: tuple[Score, ...]
    answered: str  # the id last answered, so that a page that lost its connection can tell
    more_offers: tuple[Offer, ...] = ()  # the buttons on `me.more_parts`, and beside the hand's
    map: MapOnPhone | None = None
    story: StoryPage | None = None  # when the game is the GM
    handout: HandoutOnPhone | None = None


class GmSheet(Struct, frozen=True):
    who: str
    card: Card


class GmScreen(Message, frozen=True, tag="gm"):
    game: str
    scene: str
    banner: Headline
    panels: tuple[Panel, ...]
    sheets: tuple[GmSheet, ...]
    offers: tuple[Offer, ...]
    log: tuple[LogLine, ...]
    scores: tuple[Score, ...]
    answered: str


Screen = LobbyScreen | WaitingScreen | SeatScreen | GmScreen


class ForecastReply(Message, frozen=True, tag="weighed"):
    prompt: str
    forecast: Forecast


class Restyled(Message, frozen=True, tag="restyled"):
    portrait: str
    dials: tuple[Dial, ...]


class Refusal(Message, frozen=True, tag="refused"):
    why: str


class Told(Message, frozen=True, tag="told"):
    text: str


encode = msgspec.json.encode
decode = msgspec.json.Decoder(ForTable | Ping).decode
