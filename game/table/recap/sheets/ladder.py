from game.rules.ladder.view import SheetView
from game.table.recap.sheets import Entry, will_entry


def entries(sheet: SheetView) -> list[Entry]:
    resources = [
        each.name if each.fate == "held" else f"{each.name} ({each.fate})"
        for each in sheet.resources or ()
    ]
    return [
        Entry("Played by", ["The GM"] if sheet.npc else None),
        will_entry(sheet.will, sheet.max_will),
        Entry("Ladder", [f"Violence d{sheet.violence}, Persuasion d{sheet.persuasion}"]),
        Entry("Talents", sheet.talents),
        Entry("Abilities", sheet.abilities),
        Entry("Passions", sheet.passions),
        Entry("Resources", resources),
    ]
