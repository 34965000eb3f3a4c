"""Deals Voices to people and bots, and keeps the day going as people come and go."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from game.rules.john import actions as do
from game.rules.john.odds import starting_will
from game.rules.vocabulary import Rename
from game.rules.wording import counted
from game.story.company import Hosting
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt
from game.story.part import Bots
from game.story.questions import Poll, Stages
from game.systems.john.story.dealing import PRICES, Sheet
from game.systems.john.story.finale import outcomes_against_bots
from game.systems.john.story.voices import JohnReferee, Voices
from game.systems.john.tempers import tempers
from game.table.extras import Extra
from game.table.live import LiveTable

SEATS = Extra("seats", list[str])  # each bot's temper, after one PLAYER
SHEETS_TO_PICK_FROM = 3
_IN_A_TURN = ("choose", "spend", "argue", "vote", "bot_acts")


def bots_at(table: LiveTable) -> dict[str, str]:
    """The temper of each, by id."""
    seats = enumerate(table.extra(SEATS) or (), 1)
    return {f"bot{number}": temper for number, temper in seats if temper != PLAYER}


def _seat_bots(table: LiveTable, count: int) -> None:
    spare = list(tempers())
    table.stream("tempers").shuffle(spare)
    table.set_extra(SEATS, [PLAYER, *spare[::-1][:count]])


BOT_VOICES = Bots(
    "Bot Voices against you",
    range(2, 5),
    3,
    _seat_bots,
    lambda t: len(bots_at(t)),
    outcomes_against_bots,
)


@dataclass
class Seating:
    gm: JohnReferee
    voices: Voices

    def stages(self) -> Stages:
        sheet = Poll(lambda: list(self._hands), self._ask_sheet, self._all_chosen, self._hear_sheet)
        return {"begin": self._begin, "sheet": sheet, "regroup": self._regroup}

    @cached_property
    def _hands(self) -> dict[str, list[Sheet]]:
        """A Voice at each price for each founder, and one for each bot."""
        rng = self.gm.table.stream("deal")
        wanted: dict[str, Sequence[int]] = dict.fromkeys(self.gm.party.founders, PRICES)
        wanted |= {bot: [rng.choice(PRICES)] for bot in bots_at(self.gm.table)}
        prices = [price for hand in wanted.values() for price in hand]
        sheets = iter(self.voices.dealer.priced((), prices, rng))
        return {who: [next(sheets) for _ in hand] for who, hand in wanted.items()}

    @cached_property
    def _dealt_others(self) -> dict[Sheet, tuple[int, ...]]:
        sheets = [sheet for hand in self._hands.values() for sheet in hand]
        return self.voices.dealer.others(sheets, self.gm.table.stream("deal three"))

    def _others(self, sheet: Sheet) -> tuple[int, ...]:
        """A sheet's second and third Obsessions, under that house rule."""
        if not self.voices.public.house_rules.three_obsessions:
            return ()
        rng = self.gm.table.stream("late three")
        return self._dealt_others.get(sheet) or self.voices.dealer.others([sheet], rng)[sheet]

    def _name(self, who: str) -> str:
        bots = bots_at(self.gm.table)
        return tempers()[bots[who]].name if who in bots else self.gm.names[who] or "Your Voice"

    def _card(self, sheet: Sheet) -> do.Dealt:
        wants = sheet.wants(self.gm.adventure, self._others(sheet))
        skills = tuple(self.gm.adventure.skills[at].text for at in sheet.skills)
        return do.Dealt(tuple(each.text for each in wants), wants[0].value, skills)

    def _note(self, who: str, sheet: Sheet) -> None:
        self.gm.set(sheets={**self.gm.at.sheets, who: sheet})
        if others := self._others(sheet):
            self.gm.set(other_obsessions={**self.gm.at.other_obsessions, who: others})

    def add(self, who: str, sheet: Sheet) -> None:
        card = self._card(sheet)
        self._note(who, sheet)
        self.gm.queue(do.Add.of(who, self._name(who), card.obsessions, card.value, card.skills))

    def deal_in(self, who: str) -> None:
        """A latecomer takes what comes."""
        rng, hands = self.gm.table.stream(f"deal {who}"), self._hands.values()
        held = [*self.gm.at.sheets.values(), *(sheet for hand in hands for sheet in hand)]
        taken = sorted({sheet.obsession for sheet in held})
        self.add(who, self.voices.dealer.priced(taken, [rng.choice(PRICES)], rng)[0])

    def _begin(self) -> None:
        self.gm.open_story()
        self.voices.teach("voices")
        seats = dict(zip(self.gm.party.founders, self.gm.party.seats, strict=False))
        for who in self.gm.party.founders:
            self._note(who, (hand := self._hands[who])[0])
            cards = tuple(map(self._card, hand))
            self.gm.queue(do.Deal(who, self._name(who), cards, seats.get(who)))
        for who in (bots := bots_at(self.gm.table)):
            self.add(who, self._hands[who][0])
        self.gm.set(tempers=bots, stage="sheet")

    def offer(self, hand: Sequence[Sheet]) -> Prompt:
        options, rules = [], self.voices.public.house_rules
        for card in map(self._card, hand):
            *easier, hardest = card.obsessions
            hints = [
                Hint(counted(card.value + len(easier), "point"), "good"),
                *(Hint(f"{at}: {text}", "good") for at, text in [*enumerate(easier, 1)][::-1]),
                Hint(f"{starting_will(len(card.skills), rules)} will", "will"),
                *map(Hint, card.skills),
            ]
            options.append(Option(hardest, tuple(hints)))
        return Prompt("choose", "Which Voice are you?", tuple(options), secret=True)

    def _ask_sheet(self, who: str) -> Prompt:
        return self.offer(self._hands[who])

    def _hear_sheet(self, who: str, answer: Answer) -> None:
        self._note(who, sheet := self._hands[who][answer.option])
        self.gm.queue(do.Choose.of(who, self._card(sheet)), who)

    def _all_chosen(self, answers: dict[str, Answer]) -> None:
        self.gm.set(stage="draw")

    def _regroup(self) -> None:
        """A Voice that goes may take John's turn with it, or the last of the Willpower."""
        at, phase = self.gm.at, self.voices.public.phase
        stage = at.interrupted
        is_in_a_turn = (at.after_reading[0] if stage == "read" else stage) in _IN_A_TURN
        if is_in_a_turn and phase != "playing":
            self.gm.set(stage="struggle", answers={})
        elif stage == "where" and (phase == "over" or at.spotlight in at.away):
            self.gm.set(stage="draw")
        else:
            self.gm.set(stage=stage)


def _interrupt(gm: JohnReferee) -> None:
    gm.set(interrupted=gm.at.stage, stage="regroup")


def _seat(gm: JohnReferee, who: str, name: str) -> None:
    Seating(gm, Voices(gm)).deal_in(who)
    gm.say("news", f"{name} moves into John's head", who)
    gm.set(newcomers=(*gm.at.newcomers, who))
    _interrupt(gm)


def _set_present(gm: JohnReferee, who: str, is_present: bool) -> None:
    gm.queue(do.Rejoin(who) if is_present else do.Leave(who))
    _interrupt(gm)


HOSTING = Hosting(
    most_people=8,
    usual_people=3,
    seat=_seat,
    set_present=_set_present,
    rename=lambda gm, who, name: gm.queue(Rename(who, name)),
    rules=(("quiet_rolls", False),),  # the room has to know that no Skill fits, to judge a plea
)
