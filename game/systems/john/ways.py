"""The ways to bid at one keyboard. They change no rule, and phones bid beside any of them."""

from typing import NamedTuple

from game.rules.errors import require
from game.rules.wording import listed
from game.table.extras import Extra
from game.table.live import LiveTable


class Way(NamedTuple):
    name: str
    line: str  # explains it to a newcomer


WAYS = {
    "curtain": Way("Curtain", "Pass the computer round: each Voice sees its sheet and bids."),
    "unseen": Way("Unseen", "The table stays up: each Voice covers the keys and types a bid."),
    "fingers": Way("Fingers", "On a count of three, everybody shows a number for all to see."),
    "paper": Way("Paper", "Everybody writes a bid on a slip, and the GM types them in."),
}
USUAL_WAY = "curtain"
WAY = Extra("bids", str)  # a key of WAYS


def way_of(table: LiveTable) -> str:
    way = table.extra(WAY)
    return way if way in WAYS else USUAL_WAY


def check_way(way: str) -> None:
    require(way in WAYS, f"There is no way to bid called “{way}”. There are {listed(list(WAYS))}.")


def set_way(table: LiveTable, way: str) -> None:
    check_way(way)
    if way != way_of(table):
        table.set_extra(WAY, way)
