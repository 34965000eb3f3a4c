"""A character's sheet and standing, in words."""

from collections.abc import Iterator

from game.presentation.sheet import Card, SheetEntry, SheetPart, SheetRow, will_row
from game.rules.willpower import words
from game.rules.willpower.beliefs import Belief
from game.rules.willpower.grid import SPEED
from game.rules.willpower.odds import COMBAT_WILL
from game.rules.willpower.view import SheetView, WillpowerView
from game.rules.wording import listed, ordinal

COMBAT_RAISES = (
    f"Combat raises each player's maximum will by {COMBAT_WILL}. "
    "The new flames stay unlit until the session ends"
)


def only_the_maximum_rose(before: WillpowerView, after: WillpowerView) -> bool:
    """Whether combat has just been switched on, and has left some player's will as it was."""
    was = {who: sheet.will for who, sheet in before.characters.items() if not sheet.npc}
    kept = (was.get(who, -1) == sheet.will for who, sheet in after.characters.items())
    return after.house_rules.combat > before.house_rules.combat and any(kept)


def fights_unless_told(sheet: SheetView) -> bool:
    """A new fight is among those whom the table knows of, until the GM says otherwise."""
    return not (sheet.npc and sheet.hidden)


def belief_entry(belief: Belief) -> SheetEntry:
    return SheetEntry(words.belief_line(belief), "" if belief.standing == "held" else "bad")


def belief_past(belief: Belief) -> str:
    offer = [f"offered “{belief.offer}”"] if belief.offer else []
    return ", ".join([*offer, *(f"once “{text}”" for text in reversed(belief.was))])


def challenged(sheet: SheetView) -> list[Belief]:
    return [belief for belief in sheet.beliefs or () if belief.standing == "challenged"]


def status(view: WillpowerView, who: str) -> str:
    sheet = view.characters[who]
    order = view.fight.order if view.fight and view.fight.round else ()
    marks = {
        ordinal(order.index(who) + 1) if who in order else "not fighting": order,
        "its turn" if sheet.npc else "their turn": view.fight and view.fight.turn == who,
        "out": sheet.out,
        "hidden": sheet.hidden,
        "face up": sheet.npc and sheet.shown,
        "face down": not sheet.shown and not sheet.hidden,
    }
    return ", ".join(mark for mark, applies in marks.items() if applies)


def standing(view: WillpowerView, who: str) -> Iterator[SheetEntry]:
    sheet = view.characters[who]
    if sheet.out:
        yield SheetEntry("You are out of the fight", "bad")
    elif view.fight and view.fight.turn == who:
        yield SheetEntry("It is your turn", "good")
    if sheet.wounds:
        yield SheetEntry(f"Wounded this session: {listed(sheet.wounds)}", "bad")
    for belief in challenged(sheet):
        what = f"the GM offers “{belief.offer}”" if belief.offer else "the GM will offer another"
        yield SheetEntry(f"“{belief.text}” is challenged: {what}")


def sheet_rows(sheet: SheetView) -> list[SheetRow]:
    beliefs = sheet.beliefs or ()
    return [
        SheetRow("Played by", ["The GM"] if sheet.npc else None),
        will_row(sheet.will, sheet.max_will),
        SheetRow("Level", None if sheet.level in (None, 1) else [str(sheet.level)]),
        SheetRow("Move", None if sheet.speed in (None, SPEED) else [f"{sheet.speed} squares"]),
        SheetRow("Beliefs", [words.belief_line(belief) for belief in beliefs]),
        SheetRow("Once believed", [text for belief in beliefs for text in belief.was]),
    ]


def card(view: WillpowerView, who: str) -> Card:
    sheet = view.characters[who]
    beliefs = None if sheet.beliefs is None else tuple(map(belief_entry, sheet.beliefs))
    rank = "NPC" if sheet.npc else f"Level {sheet.level}"
    return Card(
        label=sheet.label,
        seat=sheet.seat,
        will=sheet.will,
        most_will=sheet.max_will,
        badge="Out" if sheet.out else rank,
        parts=(SheetPart("Beliefs", beliefs),),
    )
