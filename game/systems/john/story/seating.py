"""Who is in John's head, and what each of them can tell about a scene."""

from collections.abc import Sequence

from game.rules.john import actions as do
from game.rules.john.odds import WILL_BY_SKILLS
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import counted
from game.story.adventures.format import Choice, Trait
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt
from game.story.referee import Referee
from game.systems.john.bots import RANDOM, Offer, Outlook
from game.systems.john.story.dealing import Sheet, dealer_for
from game.systems.john.story.position import JohnPosition
from game.systems.john.tempers import tempers
from game.table.extras import Extra

SEATS = Extra("seats", list[str])  # each seat's temper, or PLAYER
ANY_TEMPER = "any"
FEWEST_BOTS, USUAL_BOTS, MOST_BOTS = 2, 3, 4
SHEETS_TO_PICK_FROM = 3


class Seating(Referee[JohnPosition]):
    position_type = JohnPosition

    def take_seats(self, seats: Sequence[str] | None) -> None:
        """A seat for ANY_TEMPER gets one that is not at the table yet."""
        seats = seats or (PLAYER, *[ANY_TEMPER] * USUAL_BOTS)
        if not FEWEST_BOTS < len(seats) <= MOST_BOTS + 1:
            raise ValueError(f"Solo John seats {FEWEST_BOTS + 1} to {MOST_BOTS + 1} Voices.")
        if unknown := set(seats) - {*tempers(), RANDOM, ANY_TEMPER, PLAYER}:
            raise ValueError(f"There is no temper {min(unknown)!r}; try {', '.join(tempers())}.")
        spare = [temper for temper in tempers() if temper not in seats]
        self.table.stream("tempers").shuffle(spare)
        self.table.set_extra(SEATS, [spare.pop() if seat == ANY_TEMPER else seat for seat in seats])

    @property
    def _seat_tempers(self) -> list[str]:
        return self.table.extra(SEATS) or []

    @property
    def seats(self) -> Sequence[str]:
        return [seat if seat == PLAYER else ANY_TEMPER for seat in self._seat_tempers]

    @property
    def tempers(self) -> dict[str, str]:
        return self.at.tempers

    def seen(self, viewer: str = PUBLIC) -> JohnView:
        return self.table.seen_by(viewer, JohnView)

    @property
    def has_player(self) -> bool:
        return PLAYER in self.at.sheets

    def obsession(self, who: str) -> Trait:
        return self.adventure.obsessions[self.at.sheets[who].obsession]

    def fitting_skill(self, who: str, choice: Choice) -> Trait | None:
        skills = (self.adventure.skills[at] for at in self.at.sheets[who].skills)
        return next((skill for skill in skills if skill.fits(choice.tags)), None)

    def outlook(self, who: str) -> Outlook:
        obsession = self.obsession(who)
        offers = tuple(
            Offer(
                choice.is_rolled,
                self.fitting_skill(who, choice) is not None,
                obsession.fits(choice.deeds),
                choice.lethal,
                choice.dull,
            )
            for choice in self.choices
        )
        return Outlook(self.seen(who), who, offers, self.scenes_left)

    @property
    def scenes_left(self) -> int:
        """Everybody is told this; detours come on top."""
        return len(self.at.day)

    def _dealt(self) -> tuple[list[Sheet], list[Sheet]]:
        """The bots' sheets, and those that the player picks from."""
        seats = self._seat_tempers
        bots = len(seats) - (PLAYER in seats)
        spare = SHEETS_TO_PICK_FROM if PLAYER in seats else 0
        sheets = dealer_for(self.adventure).sheets(bots + spare, self.table.stream("deal"))
        return sheets[:bots], sheets[bots:]

    def do_begin(self) -> None:
        if PLAYER not in self._seat_tempers:
            self._seat(None)
            return
        self.turn_page(self.adventure.title)
        self.narrate(self.adventure.opening or self.adventure.blurb)
        self.teach("voices", "obsession")
        self.set(stage="sheet")

    def ask_sheet(self) -> Prompt:
        options = []
        for sheet in self._dealt()[1]:
            obsession = self.adventure.obsessions[sheet.obsession]
            hints = [
                Hint(counted(obsession.value, "point"), "good"),
                Hint(f"{WILL_BY_SKILLS[len(sheet.skills)]} will", "will"),
                *(Hint(self.adventure.skills[at].text) for at in sheet.skills),
            ]
            options.append(Option(obsession.text, tuple(hints)))
        return Prompt("choose", "Which Voice are you?", tuple(options))

    def hear_sheet(self, answer: Answer) -> None:
        self._seat(self._dealt()[1][answer.option])

    def _seat(self, players: Sheet | None) -> None:
        for_bots = iter(self._dealt()[0])
        sheets, bots = {}, {}
        for number, temper in enumerate(self._seat_tempers, 1):
            if temper == PLAYER and players:
                who, name, sheet = PLAYER, "Your Voice", players
            else:
                who, sheet = f"bot{number}", next(for_bots)
                name = tempers()[temper].name if temper in tempers() else "Static"
                bots[who] = temper
            sheets[who] = sheet
            obsession = self.adventure.obsessions[sheet.obsession]
            skills = tuple(self.adventure.skills[at].text for at in sheet.skills)
            self.queue(do.Add(who, name, obsession.text, obsession.value, skills))
        in_play = [sheet.obsession for sheet in sheets.values()]
        day = dealer_for(self.adventure).day(in_play, self.table.stream("day"))
        if players:  # so that a newcomer's first bid is for something that they want
            wanted = dealer_for(self.adventure).scenes_for[players.obsession]
            first = next(name for name in day if name in wanted)
            day = (first, *(name for name in day if name != first))
        self.set(sheets=sheets, tempers=bots, day=day, stage="draw")
