from game.rules.willpower.grid import SPEED
from game.rules.willpower.view import SheetView
from game.rules.willpower.words import belief_line
from game.table.recap.sheets import Entry, will_entry


def entries(sheet: SheetView) -> list[Entry]:
    beliefs = sheet.beliefs or ()
    return [
        Entry("Played by", ["The GM"] if sheet.npc else None),
        will_entry(sheet.will, sheet.max_will),
        Entry("Level", None if sheet.level in (None, 1) else [str(sheet.level)]),
        Entry("Move", None if sheet.speed in (None, SPEED) else [f"{sheet.speed} squares"]),
        Entry("Beliefs", [belief_line(belief) for belief in beliefs]),
        Entry("Once believed", [text for belief in beliefs for text in belief.was]),
    ]
