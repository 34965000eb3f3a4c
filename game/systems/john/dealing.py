"""Dealing each player a choice of Voices, at the start of the night and for every game after."""

from collections.abc import Collection, Sequence
from itertools import islice
from random import Random

from game.rules.john import actions as do
from game.rules.john.house_rules import THREE_PRICES
from game.rules.john.odds import MOST_VOICES
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM, PUBLIC, Action
from game.systems.john.content import Obsession, john_content
from game.systems.john.guests import BOTS, guests
from game.table.extras import Extra
from game.table.live import LiveTable

_SKILLS_DEALT = (2, 2, 3)  # on each card of a hand
JUST_REVEALED = Extra[list[str]]("just_revealed", list[str])  # by the game before


def _draw(deck: list[Obsession], price: int, rng: Random, last: Collection[str]) -> Obsession:
    """Cards come round again only for a crowd with three Obsessions each, and then reshuffled."""
    if not deck:
        deck += [each for each in john_content().obsessions if each.value == price]
        rng.shuffle(deck)
        deck.sort(key=lambda each: each.text not in last)
    return deck.pop()


def hands(table: LiveTable, count: int) -> list[tuple[do.Dealt, ...]]:
    """Dealt from one deck before anybody chooses, so no hand follows another player's secret."""
    rng, decks = table.stream("hands"), {price: list[Obsession]() for price in THREE_PRICES}
    has_three = table.seen_by(PUBLIC, JohnView).house_rules.three_obsessions
    last = table.extra(JUST_REVEALED) or ()

    def card(price: int, skills: tuple[str, ...]) -> do.Dealt:
        drawn = [_draw(decks[at], at, rng, last) for at in (THREE_PRICES if has_three else [price])]
        texts = tuple(each.text for each in drawn)
        return do.Dealt(texts, drawn[0].value, skills)

    def hand() -> tuple[do.Dealt, ...]:
        """In no order, since a neighbour may see which key is pressed."""
        size = len(THREE_PRICES)
        spare = iter(john_content().some_skills(rng, sum(_SKILLS_DEALT)))
        skills = [tuple(islice(spare, each)) for each in rng.sample(_SKILLS_DEALT, size)]
        return tuple(map(card, rng.sample(THREE_PRICES, size), skills))

    return [hand() for _ in range(count)]


def deal(table: LiveTable, names: Sequence[str]) -> None:
    dealt = zip(names, hands(table, len(names)), strict=True)
    table.act_together(
        do.Deal(f"voice{number}", name, hand) for number, (name, hand) in enumerate(dealt, 1)
    )


def deal_in(table: LiveTable, who: str, name: str) -> None:
    """The deck's next hand or, once John has woken, one Voice."""
    public = table.seen_by(PUBLIC, JohnView)
    if public.phase != "setup":
        table.act(john_content().some_voice(table.fresh_chance(), public, who, name))
        return
    held = [voice.hand for voice in table.seen_by(GM, JohnView).characters.values()]
    spare = (hand for hand in hands(table, MOST_VOICES + 1) if hand not in held)
    table.act(do.Deal(who, name, next(spare)))


def deal_again(finished: LiveTable, table: LiveTable) -> None:
    """Bots choose at once, and whoever had gone home is still away."""
    view, bots = finished.seen_by(PUBLIC, JohnView), guests(finished)
    revealed = [text for voice in view.characters.values() for text in voice.obsessions or ()]
    table.set_extra(JUST_REVEALED, revealed)
    actions: list[Action] = []
    for (who, voice), hand in zip(
        view.characters.items(), hands(table, len(view.cast)), strict=True
    ):
        wins = voice.wins + (who in (view.winners or ()))
        actions.append(do.Deal(who, voice.name, hand, voice.seat, wins))
        if who in bots:
            actions.append(do.Choose.of(who, table.stream(f"guest {who}").choice(hand)))
        if not voice.present:
            actions.append(do.Leave(who))
    table.act_together(actions)
    if bots:
        table.set_extra(BOTS, bots)
