from game.presentation.sheet import SheetRow, will_row
from game.rules.willpower.grid import SPEED
from game.rules.willpower.view import SheetView
from game.rules.willpower.words import belief_line


def sheet_rows(sheet: SheetView) -> list[SheetRow]:
    beliefs = sheet.beliefs or ()
    return [
        SheetRow("Played by", ["The GM"] if sheet.npc else None),
        will_row(sheet.will, sheet.max_will),
        SheetRow("Level", None if sheet.level in (None, 1) else [str(sheet.level)]),
        SheetRow("Move", None if sheet.speed in (None, SPEED) else [f"{sheet.speed} squares"]),
        SheetRow("Beliefs", [belief_line(belief) for belief in beliefs]),
        SheetRow("Once believed", [text for belief in beliefs for text in belief.was]),
    ]
