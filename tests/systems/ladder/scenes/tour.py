"""A walk through every scene of Fight or Persuade, pausing at each."""

from game.rules.limits import MOST_CHARACTERS
from game.systems.ladder.content import ladder_content
from game.table import save_files
from tests.rules.ladder.tables import do


def _cast(characters, long_names):
    """Players first, then an NPC in the third seat, then a mix."""
    table, pack = save_files.new_table("ladder", seed=6), ladder_content()
    people = [*pack.characters[:2], pack.npcs[-1], *pack.characters[2:], *pack.npcs[:-1]]
    for number in range(characters):
        who, person = f"c{number}", people[number % len(people)]
        table.act(person.joining(who))
        if long_names:
            name = f"{person.name} Wilhelmina-Augusta, Margravine of the Lower Salt Marshes"
            passions = [f"{text}, whatever it costs. " * 6 for text in person.passions]
            do(table, "edit", who=who, name=name[:60], passions=passions)
    return table


def _everybody_at_once(ui, table):
    cast = ui.view().characters
    sides = [[who for who in cast if cast[who].npc == npc] for npc in (False, True)]
    do(table, "rest")
    do(table, "conflict", sides=sides, about="The brawl on the quay")
    ui.settle()
    yield "sides of many"
    for number, (who, sheet) in enumerate(cast.items()):
        approach, claims = ("violence", "persuasion")[number == 1], sheet.abilities[:1]
        do(table, "commit", who=who, dice=1, abilities=claims, approach=approach)
    ui.settle()
    yield "result for many"
    ui.press("L")
    yield "every claim"
    ui.press("Esc")


def _groups(ui):
    if len(ui.view().characters) < MOST_CHARACTERS - 1:
        ui.press("N", "2", "A")
    ui.press("C", "1", "2", "N", "D")
    yield "picking groups"
    ui.press("Enter").lift().press("A", "D", "2", "V", "B", "D", "1")
    yield "an ally commits"
    ui.press("P").lift().press("A", "2")
    yield "npcs commit"
    ui.press("N")
    yield "one npc of a group"
    ui.press("Enter").lift().settle()
    yield "checking claims"
    ui.press("D")
    yield "disallowing a claim"
    ui.press("1", "Space").settle()
    yield "result for groups"
    ui.press("C", "D", "Esc")


def tour(ui, characters=5, long_names=False):
    table = _cast(characters, long_names)
    ui.open_game(table)
    yield "table"
    ui.press("3")
    yield "setting an obstacle"
    ui.press("1", "A", "2", "D")
    yield "committing to an obstacle"
    ui.press("Enter").settle()
    yield "obstacle result"
    ui.press("C", "1", "2")
    ui.click_at(next(each for each in ui.shell.screen.controls if each.draft).box.centre)
    ui.type("Who takes the last boat out?")
    yield "setting a conflict"
    ui.press("Enter").lift().press("A", "2", "Left")
    yield "committing in secret"
    ui.press("Enter").wait(0).press("Esc").lift().settle()
    yield "one sealed"
    ui.press("Space").lift().press("B", "2", "D", "P").lift().settle()
    yield "conflict result"
    ui.press("R")
    yield "recentre"
    ui.press("Esc", "N")
    yield "stock npcs"
    ui.press("Esc", "M", "I")
    yield "resources"
    ui.press("1", "L").settle()
    yield "sheets"
    ui.press("P")
    yield "changing a face"
    ui.press("Esc", "E")
    yield "editor"
    ui.press("Esc", "3")
    yield "hidden sheet"
    do(table, "set_will", who="c0", will=30)
    ui.press("Esc", "C", "1", "3", "Enter").lift().press("2", "9", "D", "V")
    ui.lift().press("9", "Enter").lift().settle()
    yield "pool of 30"
    yield from _everybody_at_once(ui, table)
    yield from _groups(ui)
    ui.press("Esc", "9").settle()
    yield "ending"
    while table.interlude:
        ui.press("Space")
    table.stage("last_time")
    ui.settle()
    yield "last time"
    ui.press("Space", "G").lift()
    yield "gm"
    ui.press("Enter").lift().press("F4").lift().press("C", "2", "3", "Enter", "Esc").settle()
    yield "console"
    ui.press("F5").lift().settle()
    yield "presentation"
    table.set_dice_mode("typed")
    for who in ui.view().waiting:
        do(table, "commit", who=who, dice=2, approach="violence")
    ui.wait(0).press("Esc").settle()
    yield "waiting for real dice"
