"""Whose eyes a scene is for. A curtain falls whenever that changes."""

from typing import NamedTuple

from game.rules.vocabulary import GM, PUBLIC, View


class Audience(NamedTuple):
    viewer: str
    label: str
    seat: int | None = None

    @classmethod
    def of(cls, view: View, who: str) -> "Audience":
        return cls(who, view.cast[who].short_label, view.cast[who].seat)


EVERYONE = Audience(PUBLIC, "the table")
THE_GM = Audience(GM, "the GM")
