from game.presentation.sheet import SheetRow, will_row
from game.rules.ladder.view import SheetView


def sheet_rows(sheet: SheetView) -> list[SheetRow]:
    resources = [
        each.name if each.fate == "held" else f"{each.name} ({each.fate})"
        for each in sheet.resources or ()
    ]
    return [
        SheetRow("Played by", ["The GM"] if sheet.npc else None),
        will_row(sheet.will, sheet.max_will),
        SheetRow("Ladder", [f"Violence d{sheet.violence}, Persuasion d{sheet.persuasion}"]),
        SheetRow("Talents", sheet.talents),
        SheetRow("Abilities", sheet.abilities),
        SheetRow("Passions", sheet.passions),
        SheetRow("Resources", resources),
    ]
