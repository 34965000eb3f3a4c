"""A character's sheet in words."""

from typing import NamedTuple

from game.presentation.sheet import Card, SheetEntry, SheetPart, SheetRow, will_row
from game.rules.ladder.rungs import APPROACHES, Approach, die_size
from game.rules.ladder.view import LadderView, SheetView

GROUPS = {"Abilities": ("talent", "ability"), "Passions": ("passion",), "Resources": ("resource",)}


class Trait(NamedTuple):
    text: str
    kind: str  # ability, talent, passion or resource
    fate: str = "held"

    @property
    def entry(self) -> SheetEntry:
        if self.fate != "held":
            return SheetEntry(f"{self.text} ({self.fate})", "struck")
        text = f"{self.text} (talent)" if self.kind == "talent" else self.text
        return SheetEntry(text, "quiet" if self.kind == "passion" else "")


def traits_of(sheet: SheetView) -> list[Trait]:
    return [
        *(Trait(text, "ability") for text in sheet.abilities or ()),
        *(Trait(text, "talent") for text in sheet.talents or ()),
        *(Trait(text, "passion") for text in sheet.passions or ()),
        *(Trait(each.name, "resource", each.fate) for each in sheet.resources or ()),
    ]


def group(sheet: SheetView, title: str) -> list[Trait]:
    return [trait for kind in GROUPS[title] for trait in traits_of(sheet) if trait.kind == kind]


def lines_of(sheet: SheetView, title: str) -> list[str]:
    return [trait.entry.text for trait in group(sheet, title)]


def approach_line(sheet: SheetView, approach: Approach) -> str:
    return f"{approach.title()} d{die_size(sheet.rung, approach)}"


def status(view: LadderView, who: str) -> str:
    """For the GM's list."""
    sheet = view.characters[who]
    kind = "player" if not sheet.npc else "NPC, shown" if sheet.shown else "NPC, hidden"
    return f"{kind} · to commit" if who in view.waiting else kind


def card(view: LadderView, who: str) -> Card:
    sheet = view.characters[who]
    dice = tuple(SheetEntry(approach_line(sheet, each), each) for each in APPROACHES)
    groups = (SheetPart(title, tuple(t.entry for t in group(sheet, title))) for title in GROUPS)
    parts = [SheetPart("Sheet", None)] if sheet.will is None else [p for p in groups if p.entries]
    return Card(
        label=sheet.label,
        seat=sheet.seat,
        will=sheet.will,
        most_will=sheet.max_will,
        badge="Committed" if sheet.has_committed else "NPC" if sheet.npc else "",
        parts=(SheetPart("Ladder", dice), *parts),
    )


def sheet_rows(sheet: SheetView) -> list[SheetRow]:
    return [
        SheetRow("Played by", ["The GM"] if sheet.npc else None),
        will_row(sheet.will, sheet.max_will),
        SheetRow("Ladder", [", ".join(approach_line(sheet, each) for each in APPROACHES)]),
        SheetRow("Talents", sheet.talents),
        SheetRow("Abilities", sheet.abilities),
        SheetRow("Passions", sheet.passions),
        SheetRow("Resources", lines_of(sheet, "Resources")),
    ]
