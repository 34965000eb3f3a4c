"""A Voice's sheet, on its private screens."""

from game.rules.john.view import ObsessionView, VoiceView
from game.rules.wording import counted, times
from game.systems.john.presenter.sheet import tally
from game.ui.toolkit import Box, Canvas, theme

SHEET_LABEL = theme.EYEBROW.tinted(theme.GOLD_DARK)


def _draw_obsession(canvas: Canvas, box: Box, obsession: ObsessionView) -> None:
    label, box = box.cut_top(34, gap=6)
    done, words = box.cut_bottom(52)
    canvas.text(f"Obsession · {counted(obsession.value, 'point')}", label, SHEET_LABEL)
    size = 46 if len(obsession.text) < 110 else 26
    canvas.text(obsession.text, words, theme.TITLE.sized(size).tinted(theme.INK))
    canvas.text(tally(obsession), done, theme.BODY.tinted(theme.INK_SOFT), level="top")


def _draw_one_of_three(canvas: Canvas, box: Box, obsession: ObsessionView) -> None:
    label, words = box.cut_top(34)
    done = f" · done {times(obsession.completions)}" * bool(obsession.completions)
    canvas.text(counted(obsession.value, "point") + done, label, SHEET_LABEL)
    canvas.text(obsession.text, words, theme.STRONG.sized(32).tinted(theme.INK), level="top")


def draw_sheet(canvas: Canvas, box: Box, voice: VoiceView) -> None:
    canvas.card(box)
    held = voice.tallies or ()
    has_one = len(held) == 1
    top, skills = box.inset(48, 40).cut_top(box.h * (0.44 if has_one else 0.54), gap=26)
    for place, each in zip(top.rows(len(held), 6), held, strict=True):
        (_draw_obsession if has_one else _draw_one_of_three)(canvas, place, each)
    canvas.fill(Box(skills.x, skills.y - 20, skills.w, 2), theme.PAPER_LINE)
    label, skills = skills.cut_top(40, gap=4)
    canvas.text("Skills", label, SHEET_LABEL)
    for row, skill in zip(skills.rows(3), voice.skills or (), strict=False):
        canvas.text(skill, row, theme.LEAD.tinted(theme.INK))
