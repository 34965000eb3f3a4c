"""The small panels around the story."""

from collections.abc import Sequence
from typing import Any

from game.rules.vocabulary import View
from game.story.adventures.format import Ending
from game.story.pages import VERDICTS, Hint, Page, RuleNote
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.throws import beat_of, draw_throw
from game.ui.scenes.story.tones import ON_CLOTH
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.icons import DOT, TICK
from game.ui.toolkit.widgets.headings import section

_STOP_HEIGHT = 42
_DIE_WIDTH = 84
_NOTE = theme.BODY.sized(28).tinted(theme.INK)
_NOTE_MARGIN, _NOTE_TITLE = (20, 8), 36
_ARM = ((-0.75, -0.5), (-0.5, -0.75), (0.75, 0.5), (0.5, 0.75))
_MOODS = {"triumph": theme.GOLD, "bittersweet": theme.LILAC, "defeat": theme.RED}


def notes_height(ui: Canvas, box: Box, notes: Sequence[RuleNote]) -> float:
    width = box.columns(len(notes), 8)[0].inset(*_NOTE_MARGIN).w
    words = max(ui.height_of(note.text, _NOTE, width) for note in notes)
    return words + _NOTE_TITLE + 2 * _NOTE_MARGIN[1] + 2


def draw_notes(ui: Canvas, box: Box, notes: Sequence[RuleNote]) -> None:
    for card, note in zip(box.columns(len(notes), 8), notes, strict=True):
        ui.card(card, theme.GOLD_PALE)
        top, rest = card.inset(*_NOTE_MARGIN).cut_top(_NOTE_TITLE)
        ui.text(note.title, top, theme.HEADING.sized(28).tinted(theme.INK))
        ui.text(note.text, rest, _NOTE, level="top")


def draw_question(ui: Canvas, box: Box, question: str, advice: str) -> None:
    ui.panel(box, ui.mood.bar, radius=16)
    style, room = theme.HEADING.tinted(theme.GOLD), box.inset(26, 6)
    asked, rest = room.cut_left(ui.width_of(question, style) + 4, gap=24)
    ui.text(question, asked, style)
    ui.text(advice, rest, theme.BODY.sized(28).tinted(ui.mood.muted), "right")


def draw_tally(ui: Canvas, box: Box, ending: Ending, panel: HeroPanel[Any]) -> None:
    words, colour = VERDICTS[ending.mood], _MOODS[ending.mood]
    party, recorder = panel.referee.party, panel.game.recorder
    terms = [party.difficulty] * (party.difficulty != "normal") + ["no undo"] * (not party.has_undo)
    top, below = section(ui, box, " · ".join(["How it ended", *terms]), lit=True).cut_top(92)
    ui.text(words, top, theme.VERDICT.sized(68).tinted(colour), "centre")
    if recorder:
        finds, (endings, scenes) = recorder.finds, below.rows(2)
        new = "A new ending! " * recorder.is_ending_new
        ui.text(new + finds.endings_line, endings, theme.STRONG.sized(28), "centre")
        ui.text(finds.scenes_line, scenes, theme.BODY.sized(28).tinted(ui.mood.muted), "centre")


def draw_bot_records(ui: Canvas, box: Box, panel: HeroPanel[Any]) -> None:
    recorder = panel.game.recorder
    if bots := recorder and recorder.against_these_bots:
        rows = section(ui, box, "Your record against").rows(max(4, len(bots)))
        for row, (bot, counts) in zip(rows, bots.items(), strict=False):
            name, record = row.cut_left(210)
            ui.text(bot, name, theme.STRONG.sized(28))
            tied = f", {counts['tied']} tied" * bool(counts["tied"])
            ui.text(
                f"{counts['won']} won, {counts['lost']} lost{tied}",
                record,
                theme.BODY.sized(28),
                "right",
            )


def draw_journey(ui: Canvas, box: Box, journey: Sequence[Hint]) -> None:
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


def draw_report(ui: Canvas, box: Box, panel: HeroPanel[View], page: Page) -> None:
    """The last exchange of a fight, under the board."""
    ui.panel(box)
    room, verdict, cast = box.inset(22, 8), beat_of(page, "verdict"), panel.seen.cast
    kinds = ("news", "speech") if verdict.text else ("deed", "news", "speech")
    told = [beat for beat in page.beats if beat.kind in kinds][:2]
    if page.shows_dice:
        thrown = len((panel.game.table.tumble or panel.last_throw()).dice)
        dice, room = room.cut_left(max(250, min(_DIE_WIDTH * thrown, room.w * 0.55)), gap=16)
        in_one_row = dice.middle(h=min(dice.h, 1.5 * dice.w / max(thrown, 1)))
        draw_throw(ui, in_one_row, panel, bool(verdict.text))
    if verdict.text:
        words, room = room.cut_left(room.w * 0.52, gap=16) if told else (room, room)
        headline, why = words.cut_top(54)
        ui.text(verdict.text, headline, theme.TITLE.sized(42).tinted(ON_CLOTH[verdict.tone]))
        ui.text(beat_of(page, "why").text, why, theme.BODY.sized(28), level="top")
    for row, beat in zip(room.rows(len(told)), told, strict=True):
        if beat.kind == "speech" and beat.who in cast:
            ui.text(f"{cast[beat.who].label}: “{beat.text}”", row, theme.ASIDE.sized(28))
        else:
            colour = ON_CLOTH[beat.tone] if beat.kind == "news" else theme.CREAM
            ui.text(beat.text, row, theme.STRONG.sized(28).tinted(colour))
    if not page.beats:
        ui.text(panel.game.lines_for(panel.viewer)[-1].text, room, theme.ASIDE.sized(28), "centre")
