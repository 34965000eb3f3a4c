"""A Voice's sheet, on its private screens."""

from game.rules.john.view import VoiceView
from game.systems.john.presenter.sheet import price, tally
from game.ui.toolkit import Box, Canvas, theme

SHEET_LABEL = theme.EYEBROW.tinted(theme.GOLD_DARK)


def draw_sheet(canvas: Canvas, box: Box, voice: VoiceView) -> None:
    canvas.card(box)
    top, skills = box.inset(48, 40).cut_top(box.h * 0.44, gap=26)
    label, top = top.cut_top(34, gap=6)
    done, obsession = top.cut_bottom(52)
    canvas.text(f"Obsession · {price(voice)}", label, SHEET_LABEL)
    words = voice.obsession or ""
    canvas.text(
        words, obsession, theme.TITLE.sized(46 if len(words) < 110 else 26).tinted(theme.INK)
    )
    canvas.text(tally(voice), done, theme.BODY.tinted(theme.INK_SOFT), level="top")
    canvas.fill(Box(skills.x, skills.y - 20, skills.w, 2), theme.PAPER_LINE)
    label, skills = skills.cut_top(40, gap=4)
    canvas.text("Skills", label, SHEET_LABEL)
    for row, skill in zip(skills.rows(3), voice.skills or (), strict=False):
        canvas.text(skill, row, theme.LEAD.tinted(theme.INK))
