"""The Obsessions and Skills that Voices have shown the table."""

from itertools import accumulate
from typing import NamedTuple

from game.rules.john.view import JohnView, VoiceView
from game.rules.john.words import PARTS
from game.rules.vocabulary import PUBLIC
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Box, Canvas, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import dialog, nameplate

ROW_HEIGHT, _TALL_ROW, _LINE_LETTERS = 48, 86, 56
_OWNERS_SHARE = 0.4  # of a card's width, at most
_WORDS = theme.BODY.sized(28).tinted(theme.INK)._replace(least=28)
_OWNER = _WORDS.tinted(theme.INK_SOFT)


class Shown(NamedTuple):
    voice: VoiceView
    part: str
    text: str

    @property
    def height(self) -> int:
        return _TALL_ROW if len(self.text) > _LINE_LETTERS else ROW_HEIGHT


def shown_in(view: JohnView) -> list[Shown]:
    return [
        Shown(voice, part, text)
        for voice in view.characters.values()
        for part, text in (
            *((PARTS["obsession"], each) for each in voice.obsessions or ()),
            (PARTS["skills"], " · ".join(voice.skills or ())),
        )
        if text
    ]


def height_for(shown: list[Shown], spare: float) -> float:
    wanted = sum(each.height for each in shown)
    return wanted if wanted <= spare else max(1, spare // ROW_HEIGHT) * ROW_HEIGHT


def draw_shown(canvas: Canvas, box: Box, shown: list[Shown]) -> None:
    """In two columns if one will not do, and what still has no room is counted."""
    heights, rows = [each.height for each in shown], round(box.h / ROW_HEIGHT)
    if sum(heights) <= box.h:
        tops = accumulate(heights, initial=0)
        cells = [box._replace(y=box.y + y, h=h - 6) for y, h in zip(tops, heights, strict=False)]
    else:
        cells = box.grid(min(len(shown), 2 * rows), 1 if len(shown) <= rows else 2, 6)
    if len(shown) > len(cells):
        last = cells.pop()
        canvas.panel(last, theme.GOLD_PALE, radius=8)
        canvas.text(f"and {len(shown) - len(cells)} more…", last, _WORDS, "centre")
    for cell, each in zip(cells, shown, strict=False):
        canvas.panel(cell, theme.PAPER, radius=8, outline=theme.INK, weight=2)
        mark, words = cell.inset(8, 2).cut_left(38, gap=10)
        canvas.badge(each.voice.seat, mark)
        owner = f"{each.voice.short_label}’s {each.part}"
        if canvas.width_of(owner, _OWNER) > words.w * _OWNERS_SHARE:
            owner = f"{each.voice.short_label}:"
        width = min(canvas.width_of(owner, _OWNER), words.w * _OWNERS_SHARE)
        label, words = words.cut_left(width, gap=12)
        canvas.text(owner, label.middle(h=40), _OWNER)
        canvas.text(each.text, words, _WORDS._replace(bold=each.part == PARTS["obsession"]))


class ShownScene(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game, self._scroll = game, Scroll()

    def draw(self, ui: Screen) -> None:
        shown = shown_in(self._game.view_for(PUBLIC, JohnView))
        close, room = dialog(ui, 1700, 860, "Shown to the table").cut_bottom(BUTTON_HEIGHT, 16)
        for number, row in ui.scrolled(room, self._scroll, len(shown), 120, gap=6):
            name, rest = row.cut_left(340, gap=16)
            part, words = rest.cut_left(170)
            nameplate(ui, name, shown[number].voice, theme.STRONG)
            ui.text(shown[number].part, part, theme.ASIDE)
            ui.text(shown[number].text, words)
        ui.buttons(close, [Command("Close", self.close, "Esc")], align=1)
