"""The small panels around the story."""

from game.solo.packs.format import Adventure, Ending
from game.solo.pages import Option, Page
from game.ui import theme
from game.ui.geometry import Box
from game.ui.scenes.solo.seat import Seat
from game.ui.scenes.solo.throws import beat_of, draw_throw
from game.ui.scenes.solo.tones import ON_CLOTH
from game.ui.screen import Screen
from game.ui.widgets.headings import section

_MOODS = {
    "triumph": ("A triumph", theme.GOLD),
    "bittersweet": ("Bittersweet", theme.LILAC),
    "defeat": ("A defeat", theme.RED),
}


def draw_note(ui: Screen, box: Box, title: str, text: str) -> None:
    ui.card(box, theme.GOLD_PALE)
    top, rest = box.inset(24, 10).cut_top(30)
    ui.text(title, top, theme.EYEBROW.sized(20).tinted(theme.GOLD_DARK))
    ui.text(text, rest, theme.BODY.sized(24).tinted(theme.INK), level="top")


def draw_cover(ui: Screen, box: Box, adventure: Adventure, game: str) -> None:
    emblem, words = box.cut_right(box.h - 16, gap=20)
    ui.art(adventure.system, emblem)
    title, below = words.middle(h=84).cut_top(48)
    ui.text(adventure.title, title, theme.HEADING.sized(32), "right")
    ui.text(game, below, theme.SMALL.tinted(ui.mood.muted), "right")


def draw_question(ui: Screen, box: Box, question: str, option: Option | None) -> None:
    ui.panel(box, outline=theme.GOLD)
    top, below = box.inset(30).middle(h=150).cut_top(70, gap=6)
    ui.text(question, top, theme.TITLE.tinted(theme.GOLD), "centre")
    advice = option.text if option else "Pick a choice by its number, or click it."
    ui.text(advice, below, theme.BODY.sized(28).tinted(ui.mood.muted), "centre", "top")


def draw_tally(ui: Screen, box: Box, ending: Ending, endings: int) -> None:
    words, colour = _MOODS[ending.mood]
    top, below = section(ui, box, "How it ended", lit=True).middle(h=170).cut_top(110)
    ui.text(words, top, theme.VERDICT.tinted(colour), "centre")
    others = f"One of {endings} endings" if endings > 1 else "The only way it could"
    ui.text(others, below, theme.BODY.tinted(ui.mood.muted), "centre")


def draw_report(ui: Screen, box: Box, seat: Seat, page: Page) -> None:
    """The last exchange of a fight, beside the board."""
    ui.panel(box)
    room, verdict = box.inset(22, 16), beat_of(page, "verdict")
    if page.shows_dice:
        dice, room = room.cut_top(160, gap=4)
        draw_throw(ui, dice, seat, bool(verdict.text))
    cast = seat.seen.cast
    for beat in page.beats:
        style = theme.BODY.sized(25).tinted(
            ON_CLOTH[beat.tone] if beat.kind == "news" else theme.CREAM
        )
        text = beat.text
        if beat.kind == "verdict":
            style = theme.TITLE.tinted(ON_CLOTH[beat.tone])
        elif beat.kind == "speech":
            style = theme.ASIDE.sized(25)
            text = f"{cast[beat.who].label}: “{text}”" if beat.who in cast else text
        elif beat.kind == "deed" and verdict.text:
            continue
        height = ui.height_of(text, style, room.w, 1 if style.bold else 4)
        if height <= room.h:
            row, room = room.cut_top(height, gap=8)
            ui.text(text, row, style, "centre")
    if not page.beats and (lines := seat.sitting.lines_for("public")):
        ui.text(lines[-1].text, room, theme.ASIDE.sized(28), "centre")
