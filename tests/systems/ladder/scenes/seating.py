from game.table.live import LiveTable
from tests.rules.ladder.tables import SHEET, SPY, do


def seated(ui, *, dice="auto", spy=SPY, spy_will=17, path=None, **rules):
    """Ann, Bo and a hidden Spy. Abilities are ticked on A and B, a talent on C, passions after."""
    table = LiveTable.new("ladder", 5, dice, rules, path)
    do(table, "add", id="ann", name="Ann", **SHEET)
    do(table, "add", id="bo", name="Bo", **SHEET)
    do(table, "add", id="spy", name="Spy", npc=True, will=spy_will, **spy)
    return ui.open_game(table)


def cost_of(ui, *keys):
    before = ui.inputs
    ui.press(*keys)
    return ui.inputs - before


def sheet(ui, who):
    return ui.view().characters[who]
