"""Seats and labels. What the table sees never depends on NPCs that it cannot see."""

from game.rules.willpower.state import Willpower


def _as_the_table_knows_it(game: Willpower) -> Willpower:
    seen = {who: sheet for who, sheet in game.characters.items() if not sheet.unseen}
    return game.but(characters=seen)


def _make_way(game: Willpower, who: str) -> Willpower:
    """Hidden NPCs give up a seat or label that somebody in view has taken."""
    taker = game.characters[who]
    for other, sheet in game.characters.items():
        if other != who and sheet.seat == taker.seat:
            game = game.with_character(other, seat=game.free_seat())
        if other != who and sheet.label.strip() == taker.label.strip():
            game = game.with_character(other, label=game.free_label(sheet.name, owner=other))
    return game


def label_for(game: Willpower, who: str, name: str, *, unseen: bool) -> str:
    return (game if unseen else _as_the_table_knows_it(game)).free_label(name, owner=who)


def named(game: Willpower, who: str, name: str) -> Willpower:
    label = label_for(game, who, name, unseen=game.characters[who].unseen)
    return _make_way(game.with_character(who, name=name, label=label), who)


def seated(game: Willpower, who: str) -> Willpower:
    """A newcomer, or an NPC who steps into view, takes the last place and the first free seat."""
    sheet, others = game.characters[who], game.without(who)
    seat = (others if sheet.unseen else _as_the_table_knows_it(others)).free_seat()
    return named(others.with_newcomer(who, sheet).with_character(who, seat=seat), who, sheet.name)
