"""Every story card: the shipped adventure's scenes, passers-by and complications."""

from collections.abc import Collection
from functools import cache
from typing import TYPE_CHECKING, Literal

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_toml

if TYPE_CHECKING:
    from game.story.adventures.format import Choice, Scene

Kind = Literal["place", "complication", "passer_by"]
KINDS: dict[Kind, str] = {
    "place": "A place",
    "complication": "A complication",
    "passer_by": "A passer-by",
}


class Try(Struct, frozen=True):
    """Something that John might do."""

    text: str
    deeds: tuple[str, ...]  # the tags of the Obsessions that it serves
    success: str = ""
    failure: str = ""
    is_lethal: bool = False
    sets: tuple[str, ...] = ()  # what a later card may follow from


class StoryCard(Struct, frozen=True):
    kind: Kind
    title: str  # saves know a card by it
    text: str
    tries: tuple[Try, ...]
    place: str = ""  # blank where John stays put
    follows: tuple[str, ...] = ()  # what an earlier card must have offered

    def serves(self, tags: Collection[str]) -> bool:
        return any(deed in tags for each in self.tries for deed in each.deeds)


class _Written(Struct, frozen=True, forbid_unknown_fields=True):
    title: str
    text: str
    tries: dict[str, tuple[str, ...]]

    def as_card(self, kind: Kind) -> StoryCard:
        tries = tuple(Try(text, deeds) for text, deeds in self.tries.items())
        return StoryCard(kind, self.title, self.text, tries)


class _Cards(Struct, frozen=True, forbid_unknown_fields=True):
    complications: tuple[_Written, ...]
    passers_by: tuple[_Written, ...]


def _try(choice: "Choice") -> Try:
    done = choice.written("success" if choice.is_rolled else "then")
    failure = choice.written("failure").text
    return Try(choice.text, choice.deeds + done.deeds, done.text, failure, choice.lethal, done.set)


def _from_scene(scene: "Scene") -> StoryCard:
    """A scene that follows from an earlier deed is a complication."""
    tries = tuple(_try(choice) for choice in scene.choices if not choice.when)
    kind: Kind = "complication" if scene.when else "place"
    return StoryCard(
        kind, scene.title, " ".join(scene.text.split()), tries, scene.place, scene.when
    )


@cache
def story_cards() -> dict[str, StoryCard]:
    """By title."""
    from game.story.adventures.format import Adventure  # a table opens without it

    adventure = load_toml(asset("adventures", "one-day-in-minneapolis.toml"), Adventure)
    written = load_toml(asset("content", "cards", "john.toml"), _Cards)
    cards = (
        *map(_from_scene, adventure.scenes.values()),
        *(each.as_card("complication") for each in written.complications),
        *(each.as_card("passer_by") for each in written.passers_by),
    )
    return {card.title: card for card in cards}
