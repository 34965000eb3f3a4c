"""The commands that every game's table has."""

from functools import partial
from pathlib import Path
from textwrap import shorten

from game.rules.errors import require
from game.rules.vocabulary import GM, PUBLIC, Rethrow, SetRule, View
from game.table.live import NARRATION, TITLE
from game.table.roster import roster_for
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.form import Form, ask_text
from game.ui.scenes.history import LogScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.place_picker import PlacePicker
from game.ui.toolkit import Command
from game.ui.toolkit.keys import PLACE
from game.ui.toolkit.widgets.rows import house_rule_rows, real_dice_row

_LOOKED_BACK = 12  # lines of the log
_NAMED_LETTERS = 160


def ask_note(game: OpenGame, kind: str) -> None:
    title = "Scene title" if kind == TITLE else "A line of narration"
    write = game.set_title if kind == TITLE else partial(game.table.write_note, kind)
    text = game.table.latest_note(kind)
    ask_text(game.shell, title, write, text, "Leave blank for none", is_kept=True)


def place_command(game: OpenGame) -> Command:
    def pick() -> None:
        game.shell.push(PlacePicker(game))

    return Command("Place", pick, PLACE, on_bar=False, group="Story", f_key="F12")


def scenes_command(game: OpenGame) -> Command:
    return Command("Scenes", partial(game.shell.go, "scenes"), "U", on_bar=False, group="Story")


def undo(game: OpenGame) -> None:
    """At the shared table it passes over secret steps, and names only what the room has read."""
    is_gms, table = game.shell.audience == THE_GM, game.table
    read = table.lines(PUBLIC, _LOOKED_BACK)
    went, lead = table.undo_for(GM if is_gms or game.is_alone else PUBLIC), ": "
    if not is_gms:
        left = table.lines(PUBLIC, _LOOKED_BACK + 1)  # the undo adds a line of its own
        gone = [line.text for line in read if line not in left]
        went, lead = "".join(gone[-1:]), ", with all that led to it: " if gone[1:] else lead
    game.dice_were_called = False
    named = lead + shorten(went, _NAMED_LETTERS, placeholder="…") if went else ""
    game.shell.say(f"Undone{named}. Y redoes it.")


def redo(game: OpenGame) -> None:
    game.table.redo()
    game.dice_were_called = False
    game.shell.say("Redone.")


def edit_house_rules(game: OpenGame) -> None:
    table, values = game.table, game.view_for(PUBLIC, View).rule_values
    rows = house_rule_rows(table.system.house_rules, values)
    real_dice = real_dice_row(table.dice_mode == "typed")

    def save() -> None:
        if real_dice.value != (table.dice_mode == "typed"):
            table.set_dice_mode("typed" if real_dice.value else "auto")
        for key, row in rows.items():
            if row.value != game.view_for(PUBLIC, View).rule_values[key]:
                game.act(SetRule(key, row.value))

    game.shell.push(Form(game.shell, "House rules", [*rows.values(), real_dice], save))


def import_roster(game: OpenGame, path: Path) -> None:
    require(game.table.mode != "adventure", "An adventure brings its own characters.")
    roster_for(game.table.system, path).seat_at(game.table)
    game.shell.say(f"The characters of “{path.stem}” have joined. Z takes them back.")


def _phones_command(game: OpenGame, key: str | None) -> Command:
    """On the bar whenever the players owe answers, which is when phones would help."""
    is_wanted = bool(key and game.view_for(PUBLIC, View).waiting) and not game.is_alone
    go = partial(game.shell.go, "phones")
    return Command(
        "Phones", go, key, on_bar=is_wanted, group="People", menu_key=None if key else "7"
    )


def play_commands(game: OpenGame, phones_key: str | None) -> list[Command]:
    shell = game.shell
    story = partial(Command, on_bar=False, group="Story")
    other = partial(Command, on_bar=False, group="Game")
    return [
        *([] if game.is_alone else [scenes_command(game)]),
        story("Scene title", partial(ask_note, game, TITLE), "T"),
        story("Narrate", partial(ask_note, game, NARRATION), "J"),
        place_command(game),
        story("The whole log", lambda: shell.push(LogScene(game, PUBLIC)), menu_key="6"),
        other("Undo", partial(undo, game), "Z", on_bar=True),
        other("Redo", partial(redo, game), "Y"),
        other("Rules", partial(shell.go, "rules"), "?", on_bar=True),
        other("House rules and dice", partial(edit_house_rules, game), menu_key="1"),
        other("Screens and settings", partial(shell.go, "screens_menu"), menu_key="2"),
        other("Saves and recaps", partial(shell.go, "saving_menu"), menu_key="3"),
        other("Reroll the last dice", lambda: game.act(Rethrow()), menu_key="4"),
        other("Leave for the main menu", partial(shell.go, "menu"), menu_key="0"),
        _phones_command(game, phones_key),
        other("The GM's phone", partial(shell.go, "gm_phone"), menu_key="5", group="People"),
    ]
