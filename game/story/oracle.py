"""Free play's stand-in for a GM: yes or no at chosen odds, open answers and prompts."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.files.places import asset
from game.files.reading import load_own_toml
from game.rules.limits import TEXT_LETTERS
from game.rules.wording import capital
from game.story.asking import Ask
from game.story.free_play_part import FreePlayPart
from game.story.threads import Kept, Kind, Threads
from game.table.extras import Extra
from game.table.live import JOURNAL, NARRATION, LiveTable

DIE = 12
ORACLE = "Oracle"

Verdict = Literal["no_and", "no", "no_but", "yes_but", "yes", "yes_and"]
Deck = Literal["opening", "next", "challenge", "person", "place", "twist"]
Decks = dict[Literal[Deck, Ask], tuple[str, ...]]

CALLS_BACK_NEXT = 1 / 2  # how often a card brings back a drive, a thread or a person
CALLS_BACK = 1 / 4  # in the other decks
_NAMELESS = ("A ", "An ", "The ", "Somebody ", "Whoever ", "Your ")
_LONGEST_MENTION = TEXT_LETTERS // 3

DECKS: tuple[Deck, ...] = get_args(Deck)
YES_FACES = {"Long shot": 2, "Unlikely": 4, "Even": 6, "Likely": 8, "Near sure": 10}
VERDICT_WORDS: dict[Verdict, str] = {
    "no_and": "No, and…",
    "no": "No",
    "no_but": "No, but…",
    "yes_but": "Yes, but…",
    "yes": "Yes",
    "yes_and": "Yes, and…",
}


class OracleContent(Struct, frozen=True, forbid_unknown_fields=True):
    riders: dict[Verdict, tuple[str, ...]]
    games: dict[str, Decks]
    first_threads: dict[str, tuple[str, ...]] = {}
    answers: Decks = {}
    worlds: dict[str, Decks] = {}
    callbacks: dict[str, Decks] = {}


class Progress(Struct, frozen=True):
    """Kept in the save outside undo, so that nobody can ask again for a better answer."""

    drawn: dict[str, Annotated[int, Meta(ge=0)]]


FREE_PLAY = Extra("free_play", Progress)
NPCS_BY_HAND = Extra("npcs_by_hand", bool)


class Reply(Struct, frozen=True):
    odds: str
    face: int
    verdict: Verdict
    rider: str


@cache
def oracle_content() -> OracleContent:
    return load_own_toml(asset("content", "oracle.toml"), OracleContent)


def chance_of_yes(odds: str) -> Fraction:
    return Fraction(YES_FACES[odds], DIE)


def verdict_for(face: int, odds: str) -> Verdict:
    """The ends of the die add an "and"; the faces either side of the line add a "but"."""
    highest_no = DIE - YES_FACES[odds]
    special: dict[int, Verdict] = {
        1: "no_and",
        highest_no: "no_but",
        highest_no + 1: "yes_but",
        DIE: "yes_and",
    }
    return special.get(face, "yes" if face > highest_no else "no")


def begin_free_play(table: LiveTable) -> None:
    table.set_extra(FREE_PLAY, Progress({}))
    Oracle(table).prompt("opening")


def keep_first_thread(table: LiveTable) -> None:
    """So that the story has something to come back to from the start."""
    content, key, opening = oracle_content(), table.system.key, table.latest_note(NARRATION)
    short = dict(
        zip(content.games[key]["opening"], content.first_threads.get(key, ()), strict=False)
    )
    Threads(table).add("thread", short.get(opening, opening))


def _filled(card: str, blank: str, words: str) -> str:
    if len(words) > _LONGEST_MENTION:
        words = f"{words[: _LONGEST_MENTION - 1].rstrip()}…"
    if blank == "person":
        is_described = words.startswith(_NAMELESS)
        words = words[0].lower() + words[1:] if is_described else words
    else:
        words = f"“{words.removesuffix('.')}”"
    text = capital(card.replace(f"{{{blank}}}", words))
    return text.replace("?”.", "?”").replace("!”.", "!”")


class Oracle:
    def __init__(self, table: LiveTable, part: FreePlayPart | None = None) -> None:
        self._table, self._key, self.part = table, table.system.key, part or FreePlayPart()
        self._latest: dict[Kind, str] = {}
        self._drawn = (table.extra(FREE_PLAY) or Progress({})).drawn

    def ask(self, question: str, odds: str) -> Reply:
        face = self._table.stream(f"oracle {self._drawn.get('die', 0)}").randint(1, DIE)
        verdict = verdict_for(face, odds)
        riders = oracle_content().riders.get(verdict)
        rider = self._top_card(verdict, riders) if riders else ""
        answer = f"{ORACLE} ({odds.lower()}, {face}): {VERDICT_WORDS[verdict]} {rider}".strip()
        self._table.write_note(JOURNAL, f"{question.strip()}\n{answer}".strip())
        self._move_on("die", verdict)
        return Reply(odds, face, verdict, rider)

    def answer(self, question: str, ask: Ask) -> str:
        text = self._card(ask)
        asked = question.strip() or f"{ask.capitalize()}?"
        self._table.write_note(JOURNAL, f"{asked}\n{ORACLE}: {text}")
        self._latest["thread"] = f"{asked} {text}"
        return text

    def prompt(self, deck: Deck) -> str:
        return self._narrate(self._card(deck))

    def bring_back(self, kept: Kept) -> str:
        return self._narrate(self._callback("next", kept.kind, kept.mention) or kept.text)

    @property
    def drives(self) -> list[str]:
        return list(self.part.drives(self._table))

    def latest(self, kind: Kind) -> str:
        """The last person or turn of events that it came up with, for the player to keep."""
        told = self._table.latest_note(NARRATION) if kind == "thread" else ""
        text = self._latest.get(kind, told)
        if kind == "person" and text.startswith(_NAMELESS):
            text = self._latest[kind] = self._named(text)
        return text[-TEXT_LETTERS:]

    def _named(self, text: str) -> str:
        return f"{self._plain_card('name')}: {text}" if self._own_cards("name") else text

    def _narrate(self, text: str) -> str:
        """It becomes the table's narration, so that it stays in view while the dice are thrown."""
        self._table.write_note(NARRATION, text)
        self._latest["thread"] = text
        return text

    def _card(self, deck: Deck | Ask) -> str:
        if recalled := self._recalled(deck):
            return recalled
        text = self._plain_card(deck)
        if deck == "person":
            text = self._named(text)
        if deck in ("person", "who", "name"):
            self._latest["person"] = text
        return text

    def _own_cards(self, deck: Deck | Ask) -> tuple[str, ...]:
        content = oracle_content()
        return content.games[self._key].get(deck) or content.answers.get(deck, ())

    def _plain_card(self, deck: Deck | Ask) -> str:
        world = self.part.world(self._table)
        local, name = oracle_content().worlds.get(world, {}).get(deck), f"{world} {deck}"
        if local and self._drawn.get(name, 0) <= self._drawn.get(deck, 0):
            return self._deal(name, local)
        return self._deal(deck, self._own_cards(deck) or self._own_cards("what"))

    def _recalled(self, deck: Deck | Ask) -> str:
        """Drives, threads and people take turns, and so do those of each kind."""
        threads = Threads(self._table)
        known = {"drive": self.drives} | {
            kind: [each.mention for each in threads.of(kind) if each.is_open]
            for kind in get_args(Kind)
        }
        blanks = tuple(each for each in known if known[each] and self._callbacks(deck, each))
        if not blanks:
            return ""
        luck = self._table.stream(f"oracle recalls {self._drawn.get('recalls', 0)}").random()
        self._move_on("recalls")
        if luck >= (CALLS_BACK_NEXT if deck == "next" else CALLS_BACK):
            return ""
        blank = self._deal(f"{deck} blanks", blanks)
        return self._callback(deck, blank, self._deal(f"known {blank}", tuple(known[blank])))

    def _callbacks(self, deck: Deck | Ask, blank: str) -> tuple[str, ...]:
        cards = oracle_content().callbacks.get(self._key, {}).get(deck, ())
        return tuple(card for card in cards if f"{{{blank}}}" in card)

    def _callback(self, deck: Deck | Ask, blank: str, words: str) -> str:
        cards = self._callbacks(deck, blank)
        return _filled(self._deal(f"{deck} {blank}", cards), blank, words) if cards else ""

    def _deal(self, deck: str, cards: tuple[str, ...]) -> str:
        card = self._top_card(deck, cards)
        self._move_on(deck)
        return card

    def _top_card(self, deck: str, cards: tuple[str, ...]) -> str:
        shuffles, place = divmod(self._drawn.get(deck, 0), len(cards))
        return self._table.stream(f"oracle {deck} {shuffles}").sample(cards, len(cards))[place]

    def _move_on(self, *decks: str) -> None:
        self._drawn = self._drawn | {deck: self._drawn.get(deck, 0) + 1 for deck in decks}
        self._table.set_extra(FREE_PLAY, Progress(self._drawn))
