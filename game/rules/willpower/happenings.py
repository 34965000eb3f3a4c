"""Keeps the latest thing that the table saw happen. What befalls a hidden NPC leaves no trace."""

from msgspec.structs import replace

from game.rules.willpower.state import Willpower
from game.rules.willpower.view import Happening


def seen(game: Willpower, happening: Happening) -> Willpower:
    if any(game.characters[who].unseen for who in happening.who):
        return game
    return game.but(happening=happening, rolled_in_secret_since=False)


def entered(game: Willpower, who: str) -> Willpower:
    """NPCs who arrive one after another make one entrance."""
    if not game.characters[who].npc:
        return game
    last = game.happening
    others = last.who if last and last.kind == "entrance" else ()
    return seen(game, Happening("entrance", (*others, who)))


def fell(game: Willpower, who: str) -> Willpower:
    last = game.happening
    if last and last.kind == "wound" and last.who == (who,):
        return seen(game, replace(last, kind="out"))
    return seen(game, Happening("out", (who,)))


def without(game: Willpower, who: str) -> Willpower:
    """For somebody who leaves the table's sight."""
    last = game.happening
    if last is None or who not in last.who:
        return game
    others = tuple(other for other in last.who if other != who)
    is_left = others or last.kind == "fight_over"
    return game.but(happening=replace(last, who=others) if is_left else None)


def after_a_turn(game: Willpower, whose: str | None) -> Willpower:
    """A fall ends one's own turn, and is still news in the next."""
    last = game.happening
    is_own_fall = last and last.kind == "out" and last.who == (whose,)
    return game if is_own_fall else game.but(happening=None)
