"""Every Voice's sheet, with the GM's completions and corrections."""

from collections.abc import Callable
from functools import partial

from game.rules.john.actions import Complete, Edit, Leave, Rejoin
from game.rules.john.view import JohnView, VoiceView
from game.rules.limits import NAME_LETTERS
from game.rules.vocabulary import GM, Action, Remove
from game.systems.john.scenes.creation import VoiceMaker
from game.ui.scenes.form import Form
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.will_dial import WillDial
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.headings import nameplate
from game.ui.toolkit.widgets.rows import NumberRow, Row, TextRow
from game.ui.toolkit.widgets.selection import Selection

_COLUMNS = {
    "Voice": 230,
    "Obsession and Skills": 0,
    "Price": 60,
    "Done": 60,
    "Score": 66,
    "Bid": 48,
    "Will": 150,
}
_KEY_ROOM = 50
_CAPTION = theme.SMALL.sized(22).tinted(theme.LILAC)


def _cells(inside: Box) -> list[Box]:
    rest = inside.w - sum(_COLUMNS.values()) - 8 * (len(_COLUMNS) - 1)
    return inside.spread([width or rest for width in _COLUMNS.values()], 8)


class JohnDesk:
    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._selection = Selection()

    @property
    def _view(self) -> JohnView:
        return self._game.view_for(GM, JohnView)

    def _award(self, who: str, voice: VoiceView) -> None:
        prices = self._view.house_rules.prices
        points = NumberRow("Points this time", voice.value or 0, prices[0], prices[-1])
        self._form(f"{voice.label} completes it", [points], lambda: Complete(who, points.value))

    def _edit(self, who: str, voice: VoiceView) -> None:
        prices, done = self._view.house_rules.prices, voice.completions or 0
        name = TextRow("Name", voice.name, letters=NAME_LETTERS)
        obsession = TextRow("Obsession", voice.obsession or "")
        texts = [*(voice.skills or ()), ""][:3]
        skills = [TextRow(f"Skill {number}", text) for number, text in enumerate(texts, 1)]
        price = NumberRow("Price", voice.value or 0, prices[0], prices[-1])
        completions = NumberRow("Completions", done, 0, done + 99)

        def edit() -> Edit:
            filled = tuple(skill.text for skill in skills if skill.text.strip())
            return Edit(who, name.text, obsession.text, price.value, filled, completions.value)

        self._form(f"Correct {voice.label}", [name, obsession, *skills, price, completions], edit)

    def _form(self, title: str, rows: list[Row], action: Callable[[], Action]) -> None:
        shell = self._game.shell
        shell.push(Form(shell, title, rows, lambda: self._game.act(action())))

    def _add(self) -> None:
        self._game.shell.push(VoiceMaker(self._game, then_price=True))

    def _commands(self, who: str, voice: VoiceView) -> list[Command]:
        act = self._game.act
        presence = Leave(who) if voice.present else Rejoin(who)
        award = Command("Other points", partial(self._award, who, voice), "Ctrl+U")
        return [
            Command("Completed", partial(act, Complete(who)), "C", "on"),
            *([award] if self._view.house_rules.free_scoring else []),
            Command("Correct", partial(self._edit, who, voice), "E"),
            Command("Leaves" if voice.present else "Is back", partial(act, presence), "O"),
            Command("Remove", partial(act, Remove(who)), "Del"),
            *WillDial(self._game, who, voice.will or 0).keys(),
        ]

    def draw(self, ui: Screen, area: Box) -> None:
        voices = list(self._view.characters.items())
        buttons, area = area.cut_bottom(BUTTON_HEIGHT - 6, gap=12)
        captions, area = area.cut_top(32, gap=2)
        for number, (cell, caption) in enumerate(
            zip(_cells(captions.inset(12, 0).cut_left(_KEY_ROOM)[1]), _COLUMNS, strict=True)
        ):
            words = "Will (left, right)" if caption == "Will" else caption
            ui.text(words, cell, _CAPTION, "left" if number < 2 else "centre")
        labels = [voice.label for _, voice in voices]
        for row, box in self._selection.rows(ui, area, labels, (48, 140), PICK_KEYS):
            self._draw_row(ui, box, *voices[row])
        own = self._commands(*voices[self._selection.row]) if voices else []
        ui.buttons(buttons, [*own, Command("Add a Voice", self._add, "A")])

    def _draw_row(self, ui: Screen, row: Box, who: str, voice: VoiceView) -> None:
        name, sheet, *numbers, will = _cells(row)
        if who == self._view.controller:
            token, name = name.cut_right(46)
            ui.art("john", token)
        style = theme.STRONG.sized(28).tinted(theme.CREAM if voice.present else theme.LILAC)
        nameplate(ui, name, voice, style)
        size = 28 if row.h > 90 else 22
        obsession, skills = sheet.middle(h=124).rows(2)
        ui.text(voice.obsession or "", obsession, theme.STRONG.sized(size))
        listed = " · ".join(voice.skills or ()) if voice.present else "Away from the table"
        ui.text(listed, skills, _CAPTION.sized(size - 4))
        for cell, value in zip(
            numbers, (voice.value, voice.completions, voice.score, voice.bid), strict=True
        ):
            ui.text("–" if value is None else str(value), cell, theme.STRONG, "centre")
        dial = WillDial(self._game, who, voice.will or 0)
        dial.draw(ui, will.middle(h=44), f"will for {voice.label}")
