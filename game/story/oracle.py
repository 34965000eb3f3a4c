"""Free play's stand-in for a GM: yes or no at chosen odds, and prompts that do not repeat."""

from fractions import Fraction
from functools import cache
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.files.places import asset
from game.files.reading import load_toml
from game.table.extras import Extra
from game.table.live import JOURNAL, NARRATION, LiveTable

DIE = 12
ORACLE = "Oracle"

Verdict = Literal["no_and", "no", "no_but", "yes_but", "yes", "yes_and"]
Deck = Literal["opening", "next", "challenge", "person", "place", "twist"]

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
    games: dict[str, dict[Deck, tuple[str, ...]]]


class Progress(Struct, frozen=True):
    """Kept in the save outside undo, so that nobody can ask again for a better answer."""

    drawn: dict[str, Annotated[int, Meta(ge=0)]]


FREE_PLAY = Extra("free_play", Progress)


class Reply(Struct, frozen=True):
    odds: str
    face: int
    verdict: Verdict
    rider: str


@cache
def oracle_content() -> OracleContent:
    return load_toml(asset("content", "oracle.toml"), OracleContent)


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


class Oracle:
    def __init__(self, table: LiveTable) -> None:
        self._table = table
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

    def prompt(self, deck: Deck) -> str:
        """It becomes the table's narration, so that it stays in view while the dice are thrown."""
        text = self._top_card(deck, oracle_content().games[self._table.system.key][deck])
        self._table.write_note(NARRATION, text)
        self._move_on(deck)
        return text

    def _top_card(self, deck: str, cards: tuple[str, ...]) -> str:
        shuffles, place = divmod(self._drawn.get(deck, 0), len(cards))
        return self._table.stream(f"oracle {deck} {shuffles}").sample(cards, len(cards))[place]

    def _move_on(self, *decks: str) -> None:
        self._drawn = self._drawn | {deck: self._drawn.get(deck, 0) + 1 for deck in decks}
        self._table.set_extra(FREE_PLAY, Progress(self._drawn))
