"""Seats the player and the bots, each with a sheet, and deals the day to suit them."""

from dataclasses import dataclass

from game.rules.john import actions as do
from game.rules.john.odds import starting_will
from game.rules.wording import counted
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt
from game.story.part import Bots
from game.story.referee import Question, Stages
from game.systems.john.story.dealing import Sheet
from game.systems.john.story.voices import JohnReferee, Voices
from game.systems.john.tempers import tempers
from game.table.extras import Extra
from game.table.live import LiveTable

SEATS = Extra("seats", list[str])  # each seat's temper, or PLAYER
SHEETS_TO_PICK_FROM = 3


def _bots(table: LiveTable) -> dict[str, str]:
    """The temper of each, by id."""
    seats = enumerate(table.extra(SEATS) or (), 1)
    return {f"bot{number}": temper for number, temper in seats if temper != PLAYER}


def _seat_bots(table: LiveTable, count: int) -> None:
    spare = list(tempers())
    table.stream("tempers").shuffle(spare)
    table.set_extra(SEATS, [PLAYER, *spare[::-1][:count]])


BOT_VOICES = Bots("Bot Voices against you", range(2, 5), 3, _seat_bots, lambda at: len(_bots(at)))


@dataclass
class Seating:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        return {"begin": self._begin, "sheet": Question(self._ask_sheet, self._hear_sheet)}

    def _dealt(self) -> tuple[list[Sheet], list[Sheet]]:
        """The bots' sheets, and those that the player picks from."""
        bots = len(_bots(self.gm.table))
        sheets = self.voices.dealer.sheets(bots + SHEETS_TO_PICK_FROM, self.gm.table.stream("deal"))
        return sheets[:bots], sheets[bots:]

    def _others(self) -> dict[Sheet, tuple[int, ...]]:
        """Each sheet's second and third Obsessions, under that house rule."""
        sheets = [sheet for group in self._dealt() for sheet in group]
        if not self.voices.public.house_rules.three_obsessions:
            return dict.fromkeys(sheets, ())
        return self.voices.dealer.others(sheets, self.gm.table.stream("deal three"))

    def _begin(self) -> None:
        self.gm.open_story()
        self.gm.teach("voices", "obsession")
        self.gm.set(stage="sheet")

    def _ask_sheet(self) -> Prompt:
        options, rules = [], self.voices.public.house_rules
        others = self._others()
        for sheet in self._dealt()[1]:
            *easier, obsession = sheet.wants(self.gm.adventure, others[sheet])
            hints = [
                Hint(counted(obsession.value, "point"), "good"),
                *(Hint(f"{each.value}: {each.text}", "good") for each in reversed(easier)),
                Hint(f"{starting_will(len(sheet.skills), rules)} will", "will"),
                *(Hint(self.gm.adventure.skills[at].text) for at in sheet.skills),
            ]
            options.append(Option(obsession.text, tuple(hints)))
        return Prompt("choose", "Which Voice are you?", tuple(options))

    def _hear_sheet(self, answer: Answer) -> None:
        (for_bots, on_offer), bots = self._dealt(), _bots(self.gm.table)
        sheets = {PLAYER: on_offer[answer.option], **dict(zip(bots, for_bots, strict=True))}
        others = self._others()
        for who, sheet in sheets.items():
            name = tempers()[bots[who]].name if who in bots else "Your Voice"
            wants = sheet.wants(self.gm.adventure, others[sheet])
            skills = tuple(self.gm.adventure.skills[at].text for at in sheet.skills)
            self.gm.queue(
                do.Add.of(who, name, [each.text for each in wants], wants[0].value, skills)
            )
        in_play = [sheet.obsession for sheet in sheets.values()]
        day = self.voices.dealer.day(in_play, self.gm.table.stream("day"))
        # A newcomer's first bid is for something that they want.
        first = next(name for name in day if name in self.voices.dealer.scenes_for[in_play[0]])
        day = (first, *(name for name in day if name != first))
        more = {who: others[sheet] for who, sheet in sheets.items() if others[sheet]}
        self.gm.set(sheets=sheets, other_obsessions=more, tempers=bots, day=day, stage="draw")
