"""Bot Voices in spare seats at a group's table, where a person is the GM."""

from game.rules.errors import require
from game.rules.john import actions as do
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM, PUBLIC
from game.systems.john.bots import Offer, Outlook, mind_of
from game.systems.john.content import john_content
from game.systems.john.tempers import tempers
from game.table.extras import Extra
from game.table.live import LiveTable

BOTS = Extra("bots", dict[str, str])  # the temper of each bot, by id
SCENES_AHEAD = 8  # nobody knows how long a group will play
SCENE_APPEALS = 0.55  # a bot cannot hear the GM, so a scene tempts it by chance


def guests(table: LiveTable) -> dict[str, str]:
    """The temper of each bot at the table."""
    cast = table.seen_by(PUBLIC, JohnView).cast
    seated = (table.extra(BOTS) or {}).items()
    return {who: temper for who, temper in seated if who in cast and temper in tempers()}


def seat_guest(table: LiveTable, temper: str) -> str:
    require(temper in tempers(), f"There is no temper called {temper!r}.")
    view, content, seated = table.seen_by(GM, JohnView), john_content(), table.extra(BOTS) or {}
    who = view.unused_id(f"bot-{temper}")  # an undone bot's id never passes to another temper
    rng = table.stream(f"guest {who}")
    table.act(content.some_voice(rng, view, who, f"{tempers()[temper].name} (bot)"))
    table.set_extra(BOTS, {**seated, who: temper})
    return who


def guests_answer(view: JohnView, who: str, temper: str, table: LiveTable) -> do.Bid | do.Spend:
    """From that bot's own view; the table lends only its chance."""
    me, mind = view.characters[who], mind_of(temper)
    moment = (who, view.result and view.result.number, view.controller, me.will, me.completions)
    rng = table.stream(f"guest {moment}")
    if view.roll:
        offer = Offer(skilled=bool(view.roll.skilled), serves=True)
        return do.Spend(who, mind.plan(Outlook(view, who, (offer,), SCENES_AHEAD), rng).spend)
    offer = Offer(skilled=True, serves=rng.random() < SCENE_APPEALS)
    return do.Bid(who, mind.bid(Outlook(view, who, (offer,), SCENES_AHEAD), rng))
