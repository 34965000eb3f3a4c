"""The labels through which a hero's traits fit, as their sheet shows them."""

import dataclasses
from typing import Any

from msgspec.structs import replace

from game.presentation.presenter import Presenter
from game.presentation.sheet import Card, SheetEntry, SheetPart
from game.story.adventures.people import TRAIT_KINDS
from game.story.heroes import StoryReferee, roles


def with_labels(plain: Presenter[Any], gm: StoryReferee) -> Presenter[Any]:
    if not gm.adventure.heroes:
        return plain
    return dataclasses.replace(
        plain, card=lambda view, who: _labelled(plain.card(view, who), gm, who)
    )


def _labelled(card: Card, gm: StoryReferee, who: str) -> Card:
    """Each trait that they set out with has its labels on a second line."""
    role, fits = roles(gm).get(who), gm.adventure.fits
    if not (role and role.is_picked):
        return card
    traits = [trait for kind in TRAIT_KINDS for trait in role.hero.traits(kind)]

    def entry(said: SheetEntry) -> SheetEntry:
        # A game may add a remark in brackets, such as "(general)".
        found = (each for each in traits if f"{said.text} (".startswith(f"{each.text} ("))
        if trait := max(found, key=lambda each: len(each.text), default=None):
            names = " · ".join(fits[tag].name for tag in trait.tags if tag in fits)
            return replace(said, text=f"{said.text}\n{names or 'No label'}")
        return said

    def part(listed: SheetPart) -> SheetPart:
        return replace(listed, entries=listed.entries and tuple(map(entry, listed.entries)))

    return replace(card, parts=tuple(map(part, card.parts)))
