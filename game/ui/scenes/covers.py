"""How the menu presents each game, without loading it. Its emblem is assets/art/KEY.svg."""

from typing import NamedTuple


class Cover(NamedTuple):
    title: str
    blurb: str


COVERS = {
    "john": Cover(
        "Everyone is John",
        "You are the Voices in one man's head. Bid in secret to steer him toward your Obsession.",
    ),
    "ladder": Cover(
        "Fight or Persuade",
        "Every blow makes the next one easier, and every kind word harder. Choose who you become.",
    ),
    "willpower": Cover(
        "Willpower",
        "One stat, three beliefs, any world. Believe it hard enough and it may come true.",
    ),
}
