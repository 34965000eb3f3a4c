"""A Voice's sheet and standing, as far as a view shows them."""

from collections.abc import Iterator

from game.presentation.sheet import Card, SheetEntry, SheetPart, SheetRow, entries
from game.rules.john.view import JohnView, VoiceView
from game.rules.john.words import PARTS
from game.rules.wording import counted


def status(view: JohnView, who: str) -> SheetEntry | None:
    voice = view.characters[who]
    if not voice.present:
        return SheetEntry("away", "quiet")
    if who in view.roll_off:
        return SheetEntry("tied")
    return SheetEntry("bid in", "good") if voice.has_bid else None


def standing(view: JohnView, who: str) -> Iterator[SheetEntry]:
    if who == view.barred:
        yield SheetEntry("John died while you had control, so you cannot win", "bad")
    if not view.characters[who].present:
        yield SheetEntry("You are away from the table", "quiet")
    elif who in view.roll_off:
        yield SheetEntry("You are in the roll-off")
    elif who == view.controller and view.phase == "playing":
        yield SheetEntry("You are steering John", "good")


def price(voice: VoiceView) -> str:
    return counted(voice.value or 0, "point")


def tally(voice: VoiceView) -> str:
    if not voice.completions:
        return "Not completed yet"
    times = {1: "once", 2: "twice"}.get(voice.completions, f"{voice.completions} times")
    return f"Completed {times}, for {counted(voice.score or 0, 'point')}"


def voice_card(voice: VoiceView, badge: str = "") -> Card:
    worth = "" if voice.value is None else f"Worth {price(voice)}"
    note = worth if voice.score is None else f"{worth} · {tally(voice)}"
    obsession = entries(None if voice.obsession is None else [voice.obsession])
    parts = (
        SheetPart(PARTS["obsession"], obsession, note),
        SheetPart(PARTS["skills"], entries(voice.skills)),
    )
    return Card(label=voice.label, seat=voice.seat, will=voice.will, badge=badge, parts=parts)


def card(view: JohnView, who: str) -> Card:
    voice = view.characters[who]
    if view.phase == "revealed":
        return voice_card(voice, counted(voice.score or 0, "point"))
    if tag := status(view, who):
        return voice_card(voice, tag.text.capitalize())
    return voice_card(voice, "In control" if who == view.controller else "")


def sheet_rows(voice: VoiceView) -> list[SheetRow]:
    obsession = SheetRow("Obsession", None if voice.obsession is None else [voice.obsession])
    will = SheetRow("Willpower", None if voice.will is None else [str(voice.will)])
    if voice.score is None:
        # Skills that were shown across the table still stay out of writing until the reveal.
        return [obsession, will]
    score = f"{voice.score}, from {counted(voice.completions or 0, 'completion')}"
    skills = SheetRow("Skills", voice.skills)
    return [obsession, SheetRow("Price", [price(voice)]), skills, will, SheetRow("Score", [score])]
