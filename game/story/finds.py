"""Keeps the records up to date as an adventure is played, and words them without spoilers."""

from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from game.files.errors import BadFile
from game.files.records import Found, Outcome, Records, load_records, save_records
from game.rules.wording import counted
from game.story.adventures.format import Adventure, Ending
from game.story.part import Bots
from game.story.position import Position
from game.story.referee import Referee
from game.table.extras import Extra

COUNTS_AS = Extra("counts_as", str)  # a duplicate has a new id, and is still the same game


def _key(adventure: Adventure) -> str:
    return f"{adventure.system}/{adventure.title}"


class Finds(NamedTuple):
    """Of what the adventure holds now, since its author may have changed it."""

    adventure: Adventure
    scenes: int
    endings: list[Ending]

    @property
    def endings_line(self) -> str:
        return f"{len(self.endings)} of {counted(len(self.adventure.endings), 'ending')} found"

    @property
    def scenes_line(self) -> str:
        return f"{self.scenes} of {counted(len(self.adventure.scenes), 'scene')} seen"


def finds_in(records: Records, adventure: Adventure) -> Finds:
    found = records.adventures.get(_key(adventure), Found())
    endings = [each for name, each in adventure.endings.items() if name in found.endings]
    return Finds(adventure, len(adventure.scenes.keys() & found.scenes), endings)


class Recorder:
    def __init__(
        self, referee: Referee[Any, Any], bots: Bots | None, say: Callable[[str], object]
    ) -> None:
        self._referee, self._bots, self._say = referee, bots, say
        self._game = referee.table.extra(COUNTS_AS) or referee.table.game_id
        self._records = self._load()
        self._followed: Position | None = None
        self._is_back_at_ending = False
        self._has_complained = False

    def _load(self) -> Records:
        records, notice = load_records(of_parties=self._referee.party.is_hosted)
        if notice:
            self._say(notice)
        return records

    def follow(self) -> None:
        referee, at = self._referee, self._referee.at
        if at is self._followed:
            return
        if self._followed and self._followed.ending != at.ending:
            self._is_back_at_ending = at.ending in self._found.endings
        self._followed = at
        found = Found(at.visited, {at.ending: self._game} if referee.ending else {})
        outcomes = self._bots.outcomes(referee) if self._bots else {}
        news = Records(
            {_key(referee.adventure): found} if at.visited else {},
            {self._game: outcomes} if outcomes else {},
        )
        if (records := self._records.joined(news)) != self._records:
            self._records = self._load().joined(records)  # another window may have added to them
            self._save()

    def _save(self) -> None:
        try:
            save_records(self._records, of_parties=self._referee.party.is_hosted)
        except BadFile as trouble:
            if not self._has_complained:
                self._say(str(trouble))
            self._has_complained = True

    @property
    def finds(self) -> Finds:
        return finds_in(self._records, self._referee.adventure)

    @property
    def _found(self) -> Found:
        return self._records.adventures.get(_key(self._referee.adventure), Found())

    @property
    def is_ending_new(self) -> bool:
        is_ours = self._found.endings.get(self._referee.at.ending) == self._game
        return is_ours and not self._is_back_at_ending

    @property
    def against_these_bots(self) -> dict[str, Counter[Outcome]]:
        here = self._records.games.get(self._game, {})
        return {bot: counts for bot, counts in self._records.against_bots().items() if bot in here}
