"""Stock NPCs come in, alone or as a group. The room may be looking, so no sheet shows."""

from functools import partial
from itertools import islice
from math import ceil

from game.rules.ladder.view import LadderView
from game.rules.vocabulary import GM, PUBLIC, CharacterView
from game.systems.ladder.content import Person, ladder_content
from game.systems.ladder.scenes.editor import Editor
from game.systems.ladder.scenes.people import LETTER_KEYS
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import dialog

_ACROSS, _LARGEST_GROUP = 3, 9


def _face_of(person: Person, seat: int) -> CharacterView:
    return CharacterView(name=person.name, label=person.name, seat=seat, will=None, portrait="")


class StockNpcs(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game, self._count, self._scroll = game, 1, Scroll()

    def _set_count(self, number: int) -> None:
        self._count = max(1, min(_LARGEST_GROUP, number))

    def _bring(self, person: Person) -> None:
        """As one step, so that one undo takes the group away."""
        free = self._game.view_for(GM, LadderView).unused_ids("character")
        self._game.table.act_together(map(person.joining, islice(free, self._count)))
        self.close()

    def _write(self) -> None:
        self.close()
        self.shell.push(Editor(self._game, npc=True))

    def draw(self, ui: Screen) -> None:
        stock, number = ladder_content().npcs, self._count
        seat = len(self._game.view_for(PUBLIC, LadderView).characters)
        down = ceil(len(stock) / _ACROSS)
        title = "Add an NPC" if number == 1 else f"Add a group of {number}"
        room = dialog(ui, 1400, (down + 2) * (BUTTON_HEIGHT + 12) + GAP, title)
        foot, room = room.cut_bottom(BUTTON_HEIGHT, gap=GAP)
        top, room = room.cut_top(BUTTON_HEIGHT, gap=GAP)
        dial, hint = top.cut_left(240, gap=GAP)
        ui.stepper(dial, "how many", number, (1, _LARGEST_GROUP), self._set_count)
        ui.text("For a group, first type how many.", hint, theme.BODY.tinted(ui.mood.muted))
        ui.digits(self._set_count)
        for row, line in ui.scrolled(room, self._scroll, down, BUTTON_HEIGHT, 12):
            for at, cell in zip(
                range(row * _ACROSS, len(stock)), line.columns(_ACROSS, GAP), strict=False
            ):
                key = LETTER_KEYS[at : at + 1] or None
                face, button = cell.cut_left(BUTTON_HEIGHT, gap=10)
                ui.portrait(_face_of(stock[at], seat), face)
                ui.button(button, Command(stock[at].name, partial(self._bring, stock[at]), key))
        own = Command("Write my own", self._write, "Enter", "main")
        ui.buttons(foot, [own, Command("Back", self.close, "Esc")], align=1)
