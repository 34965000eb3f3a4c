"""A walk through every scene of Willpower, pausing at each."""

import pygame

from game.systems.willpower.content import willpower_content
from game.table import save_files
from tests.systems.willpower.maps import vtt_file

LONG_NAME = "{} Wolfeschlegelstein, the Very Reverend Dowager of Duluth"


def picture_file(folder):
    surface = pygame.Surface((320, 200))
    surface.fill((176, 160, 112))
    pygame.draw.circle(surface, (70, 120, 160), (160, 130), 60)
    pygame.image.save(surface, folder / "cave.png")
    return folder / "cave.png"


def _table(players, npcs, long_names):
    rules = {"combat": True, "dissonance": True}
    table, pack = save_files.new_table("willpower", seed=4, house_rules=rules), willpower_content()
    table.act(pack.settings[0].world)
    party = [person for setting in pack.settings for person in setting.party]
    foes = [person for setting in pack.settings for person in setting.npcs] * 2
    for number, person in enumerate(party[:players] + foes[:npcs]):
        beliefs = [{"text": each.text, "general": each.general} for each in person.sheet_beliefs]
        name = person.name
        if long_names:
            name = LONG_NAME.format(name)[:60]
            beliefs[0]["text"] = f"{beliefs[0]['text']}, come what may. " * 8
        sheet = {"name": name, "beliefs": beliefs, "npc": number >= players, "will": person.will}
        table.act({"do": "add", "id": f"c{number}", **sheet})
    return table


def tour(ui, folder, players, npcs, long_names=False, grid=None):
    table = _table(players, npcs, long_names)
    ui.open_game(table)
    yield "world"
    ui.press("A", "+")
    yield "odds"
    ui.press("Space").settle()
    yield "check"
    ui.press("2", "D", "K", "Space").settle()
    yield "challenged"
    ui.press("E").type("Only fools are sure")
    yield "exchange"
    ui.press("Enter", "1", "S", "K", "Space").settle().press("E", "F7")
    ui.press("C", "2", "A", "2", "S", "-")
    yield "contest odds"
    ui.press("Space").settle()
    yield "contest"
    ui.press("W")
    yield "wound"
    ui.press("Space", "P")
    yield "stock npcs"
    ui.press("1", "P", "D")
    yield "more of those here"
    ui.press("Esc", "F")
    yield "who fights"
    ui.press("Space", "+").settle()
    yield "spends for the order"
    ui.press("Space").settle()
    yield "turn order"
    ui.press("N").settle()
    yield "fight"
    ui.press("R")
    width, height = grid or (16, 10)
    if grid:
        ui.press("N").wait(0)
        table.act({"do": "set_grid", "width": width, "height": height})
        ui.press("R", "S").submit()
    walls = [(width // 2, row) for row in range(height) if row % 5 != 3]
    table.act({"do": "paint", "squares": [*walls, (width // 2 - 1, 0), (width // 2 + 1, 2)]})
    ui.settle()
    yield "map"
    ui.press("Esc").settle()
    yield "grid"
    ui.press("1", "A", "Space").settle()
    yield "check on the grid"
    ui.press("C", "3")
    yield "contest on the grid"
    ui.press("Space").settle().drop(picture_file(folder)).settle()
    yield "picture"
    ui.press("G").lift().press("P", "H")
    yield "the gm's npcs"
    ui.press("W").type("Something")
    yield "writing an npc"
    ui.press("Esc", "P", "H", "8", "1", ",", "A").settle()
    yield "gm"
    ui.press("F", "F")
    yield "joining a fight"
    ui.press("Esc", "Enter").lift().press("F4").lift().settle()
    yield "console"
    ui.press("R").settle()
    yield "the gm's map"
    ui.drop(vtt_file(folder / "crypt.dd2vtt")).press("O", "A", "Left", "Right", "Enter").settle()
    yield "lifting fog"
    ui.press("L").settle()
    yield "lining up"
    ui.press("Esc")
    ui.press("N").wait(0).press("2").settle()
    yield "console without a grid"
    ui.press("F4").lift().press("M", "N").settle()
    yield "ending"
    ui.press("L", "1").type("Every ending is a door").press("Enter").settle()
    yield "a level at the ending"
    while table.interlude:
        ui.press("Space")
    table.stage("last_time")
    ui.settle()
    yield "last time"
    ui.press("Space", "M", "2").settle()
    yield "sheets"
    ui.press("L").type("I have been wrong before")
    yield "level up"
    ui.press("Enter", "O")
    yield "correcting"
    ui.press("Esc", "A", "F7")
    yield "new character"
    ui.press("Esc", "Enter").settle()
    yield "between sessions"
