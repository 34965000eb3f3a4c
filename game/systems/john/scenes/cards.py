"""A Voice's card on the shared table, and its sheet on private screens."""

from game.rules.john.view import JohnView, VoiceView
from game.rules.john.words import PARTS
from game.systems.john.presenter.sheet import price, status, tally
from game.ui.scenes.widgets.tags import draw_tag
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import nameplate

_LABEL = theme.STRONG.sized(28).tinted(theme.INK_SOFT)
_SHOWN = theme.BODY.sized(28).tinted(theme.INK)
_AWAY = theme.mixed(theme.PAPER, theme.LINE, 0.3)
_TAGS = {"": theme.GOLD_PALE, "good": theme.GREEN, "quiet": theme.MUTED}
SHEET_LABEL = theme.EYEBROW.tinted(theme.GOLD_DARK)


def draw_card(canvas: Canvas, box: Box, view: JohnView, who: str, counters: Counters) -> None:
    """Drawn from the public view, so a row is face down unless its owner has shown it."""
    voice, is_roomy = view.characters[who], box.w >= 380
    outline = theme.GOLD if who == view.controller else None
    canvas.card(box, theme.PAPER if voice.present else _AWAY, outline)
    is_low = box.h < 220
    name, rows = box.inset(18, 14).cut_top(54 if is_low else 76, gap=6)
    if who == view.controller:
        name = name.cut_right(46 if is_low else 64)[1]  # the token lies on this corner
    nameplate(canvas, name, voice, theme.HEADING.sized(40 if is_roomy else 30).tinted(theme.INK))
    skills = None if voice.skills is None else " · ".join(voice.skills)
    parts = list(zip(PARTS.values(), (voice.obsession, skills, voice.will), strict=True))
    # A shown sentence needs more room than a face-down strip.
    weights = [2.2 if isinstance(value, str) else 0.7 if value is None else 1 for _, value in parts]
    for (label, value), weight in zip(parts, weights, strict=True):
        height = (rows.bottom - name.bottom - 6 - 2 * 6) * weight / sum(weights)
        row, rows = rows.cut_top(height, gap=6)
        if isinstance(value, str):
            canvas.text(value, row, _SHOWN._replace(bold=label == "Obsession"))
            continue
        if is_roomy and row.h >= 24:
            words, row = row.cut_left(162)
            canvas.text(label, words, _LABEL)
        if value is None:
            canvas.face_down(row.middle(h=48))
            if not is_roomy and row.h >= 24:
                canvas.text(label, row, theme.SMALL.sized(28 if row.h >= 34 else 20), "centre")
        else:
            number, coins = row.middle(h=40).cut_right(50, gap=6)
            counters.draw(canvas, coins.middle(h=36), value)
            canvas.text(str(value), number, theme.STRONG.tinted(theme.INK), "right")
    if tag := status(view, who):
        draw_tag(canvas, box, tag.text, _TAGS[tag.tone], on_top=True)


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
