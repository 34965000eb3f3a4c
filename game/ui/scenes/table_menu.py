"""The commands that every game's table has."""

from functools import partial

from game.rules.vocabulary import PUBLIC, Rethrow, SetRule, View
from game.table.live import NARRATION, TITLE
from game.ui.controls import Command
from game.ui.scenes import navigation
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import Form, ask_text
from game.ui.scenes.history import LogScene
from game.ui.scenes.new_game import real_dice_row
from game.ui.sitting import Sitting
from game.ui.widgets.rows import house_rule_rows


def ask_note(sitting: Sitting, kind: str) -> None:
    title = "Scene title" if kind == TITLE else "A line of narration"
    write = partial(sitting.table.write_note, kind)
    ask_text(sitting.app, title, write, sitting.table.latest_note(kind), "Leave blank for none")


def undo(sitting: Sitting) -> None:
    """Says the same whatever went, since what went may have been a secret."""
    sitting.table.undo()
    sitting.dice_were_called = False
    sitting.app.say("Undone. Y redoes it.")


def redo(sitting: Sitting) -> None:
    sitting.table.redo()
    sitting.dice_were_called = False
    sitting.app.say("Redone.")


def edit_house_rules(sitting: Sitting) -> None:
    table, values = sitting.table, sitting.view_for(PUBLIC, View).rule_values
    rows = house_rule_rows(table.system.house_rules, values)
    real_dice = real_dice_row(table.dice_mode == "typed")

    def save() -> None:
        if real_dice.value != (table.dice_mode == "typed"):
            table.set_dice_mode("typed" if real_dice.value else "auto")
        for key, row in rows.items():
            if row.value != sitting.view_for(PUBLIC, View).rule_values[key]:
                sitting.act(SetRule(key, row.value))

    sitting.app.push(Form(sitting.app, "House rules", [*rows.values(), real_dice], save))


def _phones(sitting: Sitting) -> None:
    from game.ui.scenes.phones.entry import open_phones

    open_phones(sitting)


def open_game_menu(sitting: Sitting) -> None:
    from game.ui.scenes.keeping.entry import game_commands

    app = sitting.app
    everywhere = [each for each in navigation.everywhere(app) if each.key not in ("?", "F1", "F2")]
    commands = [
        Command("House rules and dice", partial(edit_house_rules, sitting)),
        Command("Phones", partial(_phones, sitting)),
        *game_commands(sitting),
        *everywhere,
    ]
    app.push(Choice(app, "Game, screens and saving", commands))


def play_commands(sitting: Sitting) -> list[Command]:
    app = sitting.app
    return [
        Command("Undo", partial(undo, sitting), "Z"),
        Command("Rules", partial(navigation.show_rules, app), "?"),
        Command("Redo", partial(redo, sitting), "Y", on_bar=False),
        Command("Throw afresh", lambda: sitting.act(Rethrow()), on_bar=False),
        Command("Scene title", partial(ask_note, sitting, TITLE), "T", on_bar=False),
        Command("Narrate", partial(ask_note, sitting, NARRATION), "J", on_bar=False),
        Command("The whole log", lambda: app.push(LogScene(sitting, PUBLIC)), on_bar=False),
    ]
