"""Gathers what a recap tells. It reads one viewer's story, and nothing else of the game."""

from dataclasses import dataclass, field
from typing import Any, Literal

from game.presentation.presenter import Presenter
from game.presentation.sheet import SheetRow
from game.rules.house_rules import catalogue, spoken
from game.rules.registry import system_named
from game.rules.vocabulary import GM, PUBLIC, CharacterView, View
from game.table.live import PICTURE, TITLE, LiveTable
from game.table.records import Note


@dataclass(frozen=True)
class Passage:
    kind: Literal["line", "prose", "private", "picture"]
    text: str
    seat: int | None = None

    @property
    def paragraphs(self) -> list[str]:
        return [line for line in self.text.split("\n") if line.strip()]


@dataclass
class Chapter:
    title: str  # blank for whatever came before the first scene
    beat: int
    passages: list[Passage] = field(default_factory=list)


@dataclass
class Part:
    """One character's time at the table."""

    seen: CharacterView  # as last seen
    # Each change of will, by beat. None while it is hidden, or the character is gone.
    will: list[tuple[int, int | None]] = field(default_factory=list)
    is_gone: bool = False
    sheet: list[SheetRow] = field(default_factory=list)

    @property
    def known_will(self) -> list[int]:
        return [will for _, will in self.will if will is not None]


@dataclass
class Recap:
    title: str
    credit: str
    edition: str
    house_rules: list[str] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=lambda: [Chapter("", 0)])
    parts: list[Part] = field(default_factory=list)
    beats: int = 0  # steps that the reader learns something from: the chart's time

    @property
    def charted(self) -> list[Part]:
        return [part for part in self.parts if part.known_will]


def recap_of(table: LiveTable, presenter: Presenter[Any], *, gm: bool) -> Recap:
    viewer = GM if gm or table.has_no_secrets_left else PUBLIC
    edition = "As the table saw it" if viewer == PUBLIC else "The whole story, with every secret"
    if gm:
        edition = "The GM's copy, with every secret and private note"
    recap = Recap(table.system.title, table.system.credit, edition)
    parts: dict[str, Part] = {}
    for moment in table.story(viewer):
        if moment.note and (gm or moment.note.audience == PUBLIC):
            _add_note(recap, moment.note)
        if moment.view:
            has_changed = _follow_cast(recap, parts, moment.view)
            recap.beats += has_changed or bool(moment.lines)
        for line in moment.lines:
            seat = parts[line.who].seen.seat if line.who in parts else None
            recap.chapters[-1].passages.append(Passage("line", line.text, seat))
    recap.chapters = [chapter for chapter in recap.chapters if chapter.title or chapter.passages]
    for part in recap.parts:
        part.sheet = [entry for entry in presenter.sheet_rows(part.seen) if entry.texts]
    recap.house_rules = unusual_rules(table.seen_by(viewer, View))
    return recap


def unusual_rules(view: View) -> list[str]:
    """The house rules that differ from their defaults."""
    rules: type = system_named(view.system).house_rules
    return [
        f"{rule.title}: {spoken(value)}"
        for key, rule in catalogue(rules).items()
        if (value := view.rule_values[key]) != rule.default
    ]


def _add_note(recap: Recap, note: Note) -> None:
    chapter = recap.chapters[-1]
    if not note.text.strip():
        return  # a title, narration or picture was taken down
    if note.audience != PUBLIC:
        chapter.passages.append(Passage("private", note.text))
    elif note.kind != TITLE:
        chapter.passages.append(Passage("picture" if note.kind == PICTURE else "prose", note.text))
    elif note.text != chapter.title:
        recap.chapters.append(Chapter(note.text, recap.beats))


def _follow_cast(recap: Recap, parts: dict[str, Part], view: View) -> bool:
    """Whether anybody's will has changed."""
    for who, character in view.cast.items():
        part = parts.get(who)
        # An id that was given up may be somebody else's now.
        if part is None or (part.is_gone and part.seen.name != character.name):
            part = parts[who] = Part(character)
            recap.parts.append(part)
        part.seen = character
    has_changed = False
    for who, part in parts.items():
        part.is_gone = who not in view.cast
        will = None if part.is_gone else part.seen.will
        if will != (part.will[-1][1] if part.will else None):
            part.will.append((recap.beats, will))
            has_changed = True
    return has_changed
