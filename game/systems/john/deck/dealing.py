"""Deals story cards so that every Voice gets its chances, and keeps them in the save."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from game.rules.errors import require
from game.rules.john.view import JohnView, VoiceView
from game.rules.vocabulary import GM
from game.systems.john.content import john_content
from game.systems.john.deck.cards import KINDS, Kind, StoryCard, Try, story_cards
from game.table.extras import Extra
from game.table.live import NARRATION, PLACE, PLACE_PICTURE, TITLE, LiveTable


class Dealt(Struct, frozen=True):
    title: str
    overdue: str = ""  # the Voice that had gone longest without a chance
    completions: dict[str, int] = {}  # each Voice's, as it was dealt
    is_passed: bool = False  # the GM asked for another instead
    is_shown: bool = False
    is_put_away: bool = False  # the GM's phone has stopped showing it


DEALT = Extra("story_cards", list[Dealt])


def tags_of(obsession: str) -> tuple[str, ...]:
    """None for an Obsession that a player wrote."""
    known = (each for each in john_content().obsessions if each.text == obsession.strip())
    return next((each.tags for each in known), ())


def _tags(voice: VoiceView) -> set[str]:
    return {tag for text in voice.obsessions or () for tag in tags_of(text)}


class Deck:
    """For the GM's eyes only, but for what `put_on_table` writes."""

    def __init__(self, table: LiveTable) -> None:
        self._table = table

    @property
    def _view(self) -> JohnView:
        return self._table.seen_by(GM, JohnView)

    @property
    def _dealt(self) -> list[Dealt]:
        return [each for each in self._table.extra(DEALT) or () if each.title in story_cards()]

    @property
    def played(self) -> list[Dealt]:
        """Oldest first. The last is in the GM's hand."""
        return [each for each in self._dealt if not each.is_passed]

    def deal(self, kind: Kind | None = None) -> None:
        self._deal_after(self._dealt, kind)

    def swap(self, kind: Kind | None = None) -> None:
        """Another in place of the last, which then was nobody's chance unless it was shown."""
        dealt = self._dealt
        if dealt and not dealt[-1].is_shown:
            dealt[-1] = replace(dealt[-1], is_passed=True)
        self._deal_after(dealt, kind)

    def take_back(self) -> None:
        """Returns to the card before. The one in hand will be the next again."""
        dealt = self._dealt
        require(len(dealt) > 1, "This is the first card.")
        self._table.set_extra(DEALT, [*dealt[:-2], replace(dealt[-2], is_passed=False)])

    def put_on_table(self) -> None:
        table, dealt = self._table, self._dealt
        require(dealt, "Deal a card first.")
        card = story_cards()[dealt[-1].title]
        table.set_extra(DEALT, [*dealt[:-1], replace(dealt[-1], is_shown=True)])
        table.write_note(TITLE, card.title)
        table.write_note(NARRATION, card.text)
        if card.place:
            table.write_note(PLACE, card.place)
            if table.latest_note(PLACE_PICTURE):
                table.write_note(PLACE_PICTURE, "")

    @property
    def is_put_away(self) -> bool:
        return all(each.is_put_away for each in self._dealt[-1:])

    def put_away(self) -> None:
        *earlier, last = self._dealt
        self._table.set_extra(DEALT, [*earlier, replace(last, is_put_away=True)])

    def leads_to(self, card: StoryCard) -> Try | None:
        """The earlier deed that a card follows from."""
        return next(
            (each for each in _offered(self.played) if {*each.sets} & {*card.follows}), None
        )

    def _deal_after(self, dealt: list[Dealt], kind: Kind | None) -> None:
        view, rng = self._view, self._table.stream(f"story card {len(dealt)}")
        played = [each for each in dealt if not each.is_passed]
        waiting = _longest_waiting(view, played, self._table.stream(f"story ties {len(played)}"))
        wanted = next(filter(None, (_tags(view.characters[who]) for who in waiting)), set[str]())
        pool = _freshest(dealt, played, kind, wanted)
        due = list(KINDS)[len(played) % len(KINDS)]
        card = rng.choice([each for each in pool if each.kind == due] or pool)
        completions = {who: voice.completions or 0 for who, voice in view.characters.items()}
        self._table.set_extra(DEALT, [*dealt, Dealt(card.title, "".join(waiting[:1]), completions)])


def _offered(played: Sequence[Dealt]) -> Iterator[Try]:
    return (each for dealt in played for each in story_cards()[dealt.title].tries)


def _freshest(
    dealt: Sequence[Dealt], played: Sequence[Dealt], kind: Kind | None, wanted: set[str]
) -> list[StoryCard]:
    """No card comes twice while there is one that has not come. Then those that serve go first."""
    facts = {fact for each in _offered(played) for fact in each.sets}
    seen = Counter(each.title for each in dealt)
    cards = [c for c in story_cards().values() if kind in (None, c.kind) and {*c.follows} <= facts]
    ranks = [(seen[card.title], not card.serves(wanted)) for card in cards]
    best = min(ranks)
    return [card for card, rank in zip(cards, ranks, strict=True) if rank == best]


def _longest_waiting(view: JohnView, played: Sequence[Dealt], rng: Random) -> list[str]:
    """A chance is a card that served a Voice or named it to the GM, or a completion."""

    def last_chance(who: str) -> tuple[int, int]:
        voice, last = view.characters[who], 0
        tags, counts = _tags(voice), [each.completions.get(who, 0) for each in played]
        after = [*counts[1:], voice.completions or 0]
        for at, (each, then, later) in enumerate(zip(played, counts, after, strict=False), 1):
            if later > then or each.overdue == who or story_cards()[each.title].serves(tags):
                last = at
        return last, voice.completions or 0

    present = [who for who, voice in view.characters.items() if voice.present]
    return sorted(rng.sample(present, len(present)), key=last_chance)
