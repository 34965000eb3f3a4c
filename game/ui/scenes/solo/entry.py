"""The ways into solo play. Each imports its scenes when it is used, to keep the launch quick."""

import secrets
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from game.solo.adventures import begin_at, resume, rules_for, shipped_adventures
from game.solo.packs.format import Adventure
from game.table.records import DiceMode
from game.ui.scene import Scene
from game.ui.scenes import navigation
from game.ui.sitting import Sitting

if TYPE_CHECKING:
    from game.ui.app import App


def choose_adventure(app: "App") -> None:
    from game.ui.scenes.solo.shelf import Shelf

    app.push(Shelf(app))


def start_adventure(app: "App", system: str, seed: int | None = None) -> None:
    shipped = shipped_adventures(system)
    play(app, secrets.choice(shipped) if seed is None else shipped[seed % len(shipped)], seed)


def play(
    app: "App",
    adventure: Adventure,
    seed: int | None = None,
    seats: Sequence[str] | None = None,
    house_rules: Mapping[str, bool | int] | None = None,
    dice: DiceMode = "auto",
) -> None:
    rules = rules_for(adventure, house_rules or {})
    # A title is anybody's text, and has to make a file name on every system.
    name = "".join(letter for letter in adventure.title if letter.isalnum() or letter == " ")
    table = navigation.new_table(adventure.system, seed, dice, rules, name.strip()[:40])
    begin_at(table, adventure, seats)
    navigation.sit_down(app, table)


def resume_adventure(sitting: Sitting) -> Scene:
    from game.ui.scenes.solo.adventure import AdventureScene

    return AdventureScene(sitting, resume(sitting.table))


def seat_bots(sitting: Sitting) -> None:
    from game.ui.scenes.solo.guests import offer_guests

    offer_guests(sitting)


def wake_bots(sitting: Sitting) -> None:
    from game.ui.scenes.solo.guests import attend

    attend(sitting)
