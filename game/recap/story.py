"""Gathers what a recap tells. It reads one viewer's story, and nothing else of the game."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any, Literal

from game.files.underlay import Underlay
from game.presentation.finale import FinaleStep, Score
from game.presentation.presenter import Presenter
from game.presentation.sheet import SheetRow
from game.recap.folding import folded
from game.rules.house_rules import catalogue, spoken
from game.rules.registry import system_named
from game.rules.vocabulary import GM, PUBLIC, CharacterView, Line, View
from game.table.live import HOUR, MAP, PICTURE, PLACE, PLACE_PICTURE, TITLE, LiveTable
from game.table.pictures import UNSEEN_PICTURES
from game.table.records import Note


@dataclass(frozen=True)
class Passage:
    kind: Literal["line", "prose", "private", "picture"]
    text: str  # of a picture, its file's name
    seat: int | None = None
    caption: str = ""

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
    is_player: bool
    figure: str = ""
    # Each change of will, by beat. None while it is hidden, or the character is gone.
    will: list[tuple[int, int | None]] = field(default_factory=list)
    is_gone: bool = False
    sheet: list[SheetRow] = field(default_factory=list)

    @property
    def known_will(self) -> list[int]:
        return [will for _, will in self.will if will is not None]


@dataclass(frozen=True)
class Outcome:
    verdict: str
    remarks: list[str]  # why a score is marked
    scores: tuple[Score, ...]


@dataclass
class Recap:
    title: str
    credit: str
    edition: str
    dateline: str
    house_rules: list[str] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=lambda: [Chapter("", 0)])
    parts: list[Part] = field(default_factory=list)
    maps: dict[str, Underlay] = field(default_factory=dict)  # by picture, as last on the table
    outcome: Outcome | None = None
    beats: int = 0  # steps that the reader learns something from: the chart's time

    @property
    def charted(self) -> list[Part]:
        return [part for part in self.parts if part.known_will]

    @property
    def players(self) -> list[str]:
        return [part.seen.label for part in self.parts if part.is_player and not part.is_gone]

    @property
    def casts(self) -> list[tuple[str, list[Part]]]:
        """The players' characters, then the GM's, each under its heading if there are any."""
        players = [part for part in self.parts if part.is_player]
        npcs = [part for part in self.parts if not part.is_player]
        return [
            cast for cast in (("The cast", players), ("Non-player characters", npcs)) if cast[1]
        ]


def recap_of(
    table: LiveTable, presenter: Presenter[Any], *, gm: bool, save: Path | None = None
) -> Recap:
    viewer = GM if gm or table.has_no_secrets_left else PUBLIC
    edition = "As the table saw it" if viewer == PUBLIC else "The whole story, with every secret"
    if gm:
        edition = "The GM's copy, with every secret and private note"
    title = table.system.title
    credit = (
        "Played with Battle of Wills. This story belongs to those who played it. "
        f"About the rules of {title}: {table.system.credit}"
    )
    recap = Recap(title, credit, edition, _dateline(table.begun, save))
    unseen = table.extra(UNSEEN_PICTURES) or []
    parts: dict[str, Part] = {}
    view, noted = None, ""
    for moment in table.story(viewer, with_undos=gm):
        if note := moment.note:
            is_unseen = note.kind in (PICTURE, MAP) and note.text in unseen
            is_private = is_unseen or note.audience != PUBLIC
            if gm or not is_private:
                _add_note(recap, note, is_private=is_private)
            noted = note.text if note.kind == MAP else noted
        view = moment.view or view
        if view and (underlay := presenter.underlay(view, noted)):
            is_unseen = underlay.name in unseen
            if (gm or not is_unseen) and underlay.name not in (*recap.maps, noted):
                _add_note(recap, Note(MAP, underlay.name, PUBLIC), is_private=is_unseen)
            recap.maps[underlay.name] = underlay._replace(fog=()) if gm else underlay
        if moment.view:
            has_changed = _follow_cast(recap, parts, moment.view, presenter)
            has_begun = any(part.will for part in recap.parts)
            recap.beats += has_begun and (has_changed or bool(moment.lines))
        labels = {part.seen.label for part in recap.parts} if moment.lines[1:] else set()
        lines = folded(moment.lines, labels)
        closing = _closing(recap, lines)
        for number, line in enumerate(lines):
            seat = parts[line.who].seen.seat if line.who in parts else None
            chapter = recap.chapters[-2 if number < closing else -1]
            chapter.passages.append(Passage("line", line.text, seat))
    recap.chapters = [chapter for chapter in recap.chapters if chapter.title or chapter.passages]
    recap.parts.sort(key=lambda part: not part.is_player)
    for part in recap.parts:
        part.sheet = [entry for entry in presenter.sheet_rows(part.seen) if entry.texts]
    recap.house_rules = unusual_rules(table.seen_by(viewer, View))
    if table.has_no_secrets_left:
        recap.outcome = _outcome(presenter.finale(table.view(PUBLIC)))
    return recap


def _closing(recap: Recap, lines: Sequence[Line]) -> int:
    """How many of the first lines under a new title still belong to the scene before it."""
    if len(recap.chapters) < 2 or recap.chapters[-1].passages:
        return 0
    return max(
        (n for n, line in enumerate(lines, 1) if line.text.endswith(" the scene")), default=0
    )


def _outcome(finale: Sequence[FinaleStep]) -> Outcome | None:
    if not finale:
        return None
    marked = (step for step in finale[:-1] if any(score.note for score in step.scores))
    verdict, *remarks = (step.headline for step in (finale[-1], *marked))
    return Outcome(
        verdict.headline, [f"{said.headline} {said.detail}." for said in remarks], finale[-1].scores
    )


def unusual_rules(view: View) -> list[str]:
    """The house rules that differ from their defaults."""
    rules: type = system_named(view.system).house_rules
    return [
        f"{rule.title}: {spoken(value)}"
        for key, rule in catalogue(rules).items()
        if (value := view.rule_values[key]) != rule.default
    ]


def _dateline(begun: date | None, save: Path | None) -> str:
    if begun:
        return f"The story of a game begun on {begun.day} {begun:%B %Y}"
    if save:
        with suppress(OSError, ValueError, OverflowError):
            saved = date.fromtimestamp(save.stat().st_mtime)
            return f"The story of a game last saved on {saved.day} {saved:%B %Y}"
    return "The story of a game"


def _add_note(recap: Recap, note: Note, *, is_private: bool) -> None:
    passages = recap.chapters[-1].passages
    if note.kind == TITLE and not is_private:
        _turn_to(recap, note.text)
    elif note.kind in (PLACE, HOUR, PLACE_PICTURE):
        return
    elif not note.text.strip():
        return  # narration or a picture was taken down
    elif note.kind in (PICTURE, MAP):
        what = "The map" if note.kind == MAP else "A picture"
        caption = f"{what} {'that only the GM saw' if is_private else 'shown to the table'}"
        passages.append(Passage("picture", note.text, caption=caption))
    else:
        passages.append(Passage("private" if is_private else "prose", note.text))


def _turn_to(recap: Recap, title: str) -> None:
    """A title that is replaced before anything happens under it was a slip."""
    if len(recap.chapters) > 1 and not recap.chapters[-1].passages:
        recap.chapters.pop()
    if title.strip() and title != recap.chapters[-1].title:
        recap.chapters.append(Chapter(title, recap.beats))


def _follow_cast(
    recap: Recap, parts: dict[str, Part], view: View, presenter: Presenter[Any]
) -> bool:
    """Whether anybody's will has changed."""
    for who, character in view.cast.items():
        part = parts.get(who)
        # An id that was given up may be somebody else's now.
        if part is None or (part.is_gone and part.seen.name != character.name):
            figure = presenter.figure(who, character)
            part = parts[who] = Part(character, presenter.is_player(view, who), figure)
            recap.parts.append(part)
        part.seen = character
    has_changed = False
    for who, part in parts.items():
        part.is_gone = who not in view.cast
        will = None if part.is_gone else presenter.settled_will(part.seen)
        if will != (part.will[-1][1] if part.will else None):
            part.will.append((recap.beats, will))
            has_changed = True
    return has_changed
