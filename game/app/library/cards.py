"""Draws a preview: as a row of a list, and as a paper card."""

from datetime import datetime
from pathlib import Path

from game.app.covers import lettered_as
from game.app.library.previews import Preview, when
from game.recap.story import unusual_rules
from game.rules.vocabulary import View
from game.rules.wording import counted, listed
from game.systems.registry import MANIFESTS
from game.table.pictures import pictures_folder
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.widgets.headings import nameplate

ROW_HEIGHT = 103
_MOST_PLAYERS = 6
_PLAYER_HEIGHT = 52
_LABEL = theme.EYEBROW.tinted(theme.GOLD_DARK)
_WORDS = theme.BODY.sized(28).tinted(theme.INK)
_SOFT = _WORDS.tinted(theme.INK_SOFT)
_READING = "Reading…"


def _game(preview: Preview) -> str:
    title = MANIFESTS[preview.system].cover.title if preview.system else ""
    return " · ".join(filter(None, (title, preview.kind)))


def _emblem(canvas: Canvas, box: Box, preview: Preview) -> None:
    side = min(box.w, box.h)
    if preview.trouble:
        canvas.disc(box.centre, side * 0.44, theme.RED_DARK)
        canvas.text("!", box, theme.TITLE.sized(side * 0.55), "centre")
    elif preview.system:
        canvas.art(MANIFESTS[preview.system].cover.emblem, box)


def _players(view: View) -> str:
    labels = [each.short_label for each in view.cast.values()]
    if len(labels) > 4:
        labels[3:] = [f"{len(labels) - 3} more"]
    return listed(labels) or "Nobody yet"


def draw_row(canvas: Canvas, box: Box, preview: Preview, *, is_chosen: bool) -> None:
    if is_chosen:
        canvas.panel(box, theme.PANEL_LIGHT, outline=theme.GOLD)
    else:
        canvas.panel(box)
    emblem, words = box.inset(18, 10).cut_left(84, gap=18)
    top, below = words.cut_top(44)
    time, name = top.cut_right(220, gap=16)
    _emblem(canvas, emblem, preview)
    canvas.text(preview.path.stem, name, theme.STRONG)
    canvas.text(when(preview.changed, datetime.now()), time, theme.SMALL, "right")
    if preview.trouble:
        canvas.text(preview.trouble, below, theme.SMALL.sized(26).tinted(theme.RED))
    else:
        about = (_game(preview), _players(preview.view) if preview.view else _READING)
        if preview.scenes is not None:
            about = (_game(preview), counted(preview.scenes, "scene"))
        canvas.text(" · ".join(filter(None, about)), below, theme.SMALL.sized(26))


def draw_card(
    canvas: Canvas, box: Box, preview: Preview, name: str, *, rules: bool = False
) -> None:
    top, rest = box.cut_top(124, gap=18)
    emblem, words = top.cut_left(124, gap=22)
    above, title = words.cut_top(32)
    _emblem(canvas, emblem, preview)
    canvas.text("Cannot be opened" if preview.trouble else _game(preview), above, _LABEL)
    with lettered_as(canvas, preview.system):
        canvas.text(name, title, theme.HEADING.tinted(theme.INK))
    draw_contents(canvas, rest, preview, rules=rules)


def draw_contents(canvas: Canvas, box: Box, preview: Preview, *, rules: bool = False) -> None:
    """Under the players come the last lines of the log, or else the house rules."""
    rest = _rule(canvas, box)
    view = preview.view
    if preview.trouble:
        advice = f"{preview.trouble}\n\nThe file has been left as it was."
        canvas.text(advice, rest, _WORDS.tinted(theme.RED_DARK), level="top")
    elif view is None:
        canvas.text(_READING, rest, _SOFT, "centre")
    elif preview.scenes is not None:
        advice = f"{counted(preview.scenes, 'scene')}. Open it to write more, or to start a game."
        canvas.text(advice, rest, _WORDS, level="top")
    elif rules:
        rest = _label(
            canvas, _rule(canvas, _draw_players(canvas, rest, view, preview.path)), "House rules"
        )
        canvas.text("\n".join(unusual_rules(view)) or "The usual ones", rest, _WORDS, level="top")
    else:
        rest = _label(
            canvas,
            _rule(canvas, _draw_players(canvas, rest, view, preview.path)),
            "Where it stands",
        )
        _draw_story(canvas, rest, preview)


def _rule(canvas: Canvas, box: Box) -> Box:
    line, rest = box.cut_top(2, gap=18)
    canvas.fill(line, theme.PAPER_LINE)
    return rest


def _label(canvas: Canvas, box: Box, words: str) -> Box:
    label, rest = box.cut_top(32, gap=8)
    canvas.text(words, label, _LABEL)
    return rest


def _draw_players(canvas: Canvas, box: Box, view: View, path: Path) -> Box:
    cast = list(view.cast.values())
    shown = cast if len(cast) <= _MOST_PLAYERS else cast[: _MOST_PLAYERS - 1]
    down = max(1, (min(len(cast), _MOST_PLAYERS) + 1) // 2)
    room, rest = _label(canvas, box, "At the table").cut_top(down * _PLAYER_HEIGHT, gap=16)
    places = [cell.inset(0, 4) for row in room.rows(down) for cell in row.columns(2, 12)]
    open_games, canvas.pictures_folder = canvas.pictures_folder, pictures_folder(path)
    for character, place in zip(shown, places, strict=False):
        nameplate(canvas, place, character, _WORDS._replace(bold=True))
    canvas.pictures_folder = open_games
    if len(shown) < len(cast):
        canvas.text(f"and {len(cast) - len(shown)} more", places[-1], _SOFT)
    elif not cast:
        canvas.text("Nobody yet", places[0], _SOFT)
    return rest


def _draw_story(canvas: Canvas, box: Box, preview: Preview) -> None:
    if preview.scene:
        height = canvas.height_of(preview.scene, theme.STRONG, box.w, most_lines=2)
        title, box = box.cut_top(height + 2, gap=10)
        canvas.text(preview.scene, title, theme.STRONG.tinted(theme.INK))
    fitting: list[tuple[str, float]] = []
    for line in reversed(preview.lines):
        height = canvas.height_of(line.text, _SOFT, box.w - 26, most_lines=5) + 2
        if height + sum(taken + 8 for _, taken in fitting) > box.h:
            break
        fitting.append((line.text, height))
    for text, height in reversed(fitting):
        place, box = box.cut_top(height, gap=8)
        bullet, words = place.cut_left(12, gap=14)
        canvas.disc(bullet.cut_top(38)[0].centre, 4, theme.GOLD_DARK)
        canvas.text(text, words, _SOFT, level="top")
    if not preview.lines and not preview.scene:
        canvas.text("Nothing has happened yet.", box, _SOFT, level="top")
