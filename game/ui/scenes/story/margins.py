"""The small panels around the story."""

from collections.abc import Sequence

from game.rules.vocabulary import View
from game.story.adventures.format import Ending
from game.story.pages import PLAYER, Hint, Page, RuleNote
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.throws import beat_of, draw_throw
from game.ui.scenes.story.tones import ON_CLOTH
from game.ui.toolkit import Box, Canvas, Screen, theme
from game.ui.toolkit.icons import DOT, TICK
from game.ui.toolkit.widgets.headings import section

_STOP_HEIGHT = 42
_ARM = ((-0.75, -0.5), (-0.5, -0.75), (0.75, 0.5), (0.5, 0.75))
_MOODS = {
    "triumph": ("A triumph", theme.GOLD),
    "bittersweet": ("Bittersweet", theme.LILAC),
    "defeat": ("A defeat", theme.RED),
}


def draw_notes(ui: Screen, box: Box, notes: Sequence[RuleNote]) -> None:
    for card, note in zip(box.columns(len(notes), 8), notes, strict=True):
        ui.card(card, theme.GOLD_PALE)
        top, rest = card.inset(24, 10).cut_top(30)
        ui.text(note.title, top, theme.EYEBROW.sized(20).tinted(theme.GOLD_DARK))
        ui.text(note.text, rest, theme.BODY.sized(24).tinted(theme.INK), level="top")


def draw_question(ui: Screen, box: Box, question: str, advice: str) -> None:
    ui.panel(box, ui.mood.bar, radius=16)
    style, room = theme.HEADING.tinted(theme.GOLD), box.inset(26, 6)
    asked, rest = room.cut_left(ui.width_of(question, style) + 4, gap=24)
    ui.text(question, asked, style)
    ui.text(advice, rest, theme.BODY.sized(28).tinted(ui.mood.muted), "right")


def draw_tally(ui: Canvas, box: Box, ending: Ending, endings: int) -> None:
    words, colour = _MOODS[ending.mood]
    top, below = section(ui, box, "How it ended", lit=True).middle(h=170).cut_top(110)
    ui.text(words, top, theme.VERDICT.tinted(colour), "centre")
    others = f"One of {endings} endings" if endings > 1 else "The only way it could"
    ui.text(others, below, theme.BODY.tinted(ui.mood.muted), "centre")


def draw_journey(ui: Screen, box: Box, journey: Sequence[Hint]) -> None:
    """The latest scenes, ticked or crossed."""
    room = section(ui, box, "The story so far")
    stops = max(1, int(room.h // _STOP_HEIGHT))
    shown = journey[-stops:]
    if not shown:
        ui.text("It is all still to come.", room.cut_top(44)[0], theme.ASIDE.sized(28))
    for row, stop in zip(room.rows(stops), shown, strict=False):
        mark, words = row.cut_left(28, gap=16)
        mirrored = tuple((-x, y) for x, y in _ARM)
        for shape in {"good": (TICK,), "bad": (_ARM, mirrored)}.get(stop.tone, (DOT,)):
            ui.icon(shape, mark, ON_CLOTH[stop.tone])
        colour = theme.CREAM if stop is shown[-1] else ui.mood.muted
        ui.text(stop.text, words, theme.BODY.sized(28).tinted(colour))


def draw_report(ui: Screen, box: Box, panel: HeroPanel[View], page: Page) -> None:
    """The last exchange of a fight, under the board."""
    ui.panel(box)
    room, verdict, cast = box.inset(22, 8), beat_of(page, "verdict"), panel.seen.cast
    if page.shows_dice:
        dice, room = room.cut_left(250, gap=16)
        draw_throw(ui, dice, panel, bool(verdict.text))
    if verdict.text:
        words, room = room.cut_left(room.w * 0.52, gap=16)
        headline, why = words.cut_top(54)
        ui.text(verdict.text, headline, theme.TITLE.sized(42).tinted(ON_CLOTH[verdict.tone]))
        ui.text(beat_of(page, "why").text, why, theme.BODY.sized(24), level="top")
    kinds = ("news", "speech") if verdict.text else ("deed", "speech")
    told = [beat for beat in page.beats if beat.kind in kinds][:2]
    for row, beat in zip(room.rows(len(told)), told, strict=True):
        if beat.kind == "speech" and beat.who in cast:
            ui.text(f"{cast[beat.who].label}: “{beat.text}”", row, theme.ASIDE.sized(25))
        else:
            colour = ON_CLOTH[beat.tone] if beat.kind == "news" else theme.CREAM
            ui.text(beat.text, row, theme.STRONG.sized(25).tinted(colour))
    if not page.beats:
        ui.text(panel.game.lines_for(PLAYER)[-1].text, room, theme.ASIDE.sized(28), "centre")
