"""Bringing NPCs in, singly or as a group: a world's stock, or more of those already here."""

from functools import partial
from math import ceil

from msgspec.structs import replace

from game.rules.vocabulary import GM, CharacterView
from game.rules.willpower.actions import Add
from game.rules.willpower.system import as_newcomer
from game.rules.willpower.view import SheetView, WillpowerView
from game.systems.willpower.content import EPIC_WILL, Setting, willpower_content
from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.switches import draw_switch
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.widgets.headings import dialog

_MOST_IN_A_GROUP = 12
_ROW, _GAP, _ROWS = 72, 12, 4


def copy_of(sheet: SheetView) -> Add:
    """Fresh, with all its will. It needs the GM's view of the sheet."""
    return as_newcomer("", sheet)


class NpcPicker(Scene):
    """Only the GM is told each one's will, or may hide one or write a new one."""

    is_overlay = True

    def __init__(self, game: OpenGame, viewer: str) -> None:
        super().__init__(game.shell)
        self._game, self._viewer = game, viewer
        self._setting: Setting | None = forms.current_setting(game)  # None for those here
        self._count, self._is_hidden, self._scroll = 1, False, Scroll()

    def _here(self) -> list[Add]:
        """One for each name, so that a band of six is offered once."""
        seen = self._game.view_for(self._viewer, WillpowerView).characters
        sheets = self._game.view_for(GM, WillpowerView).characters
        return list(
            {seen[who].name: copy_of(sheets[who]) for who in seen if seen[who].npc}.values()
        )

    def _turn_to(self, setting: Setting | None) -> None:
        self._setting, self._scroll = setting, Scroll()

    def _set_count(self, count: int) -> None:
        self._count = max(1, min(_MOST_IN_A_GROUP, count))

    def _flip_hidden(self) -> None:
        self._is_hidden = not self._is_hidden

    def _bring(self, newcomer: Add) -> None:
        forms.join(self._game, replace(newcomer, hidden=self._is_hidden), self._count)
        self.close()

    def _write(self) -> None:
        self.close()
        forms.new_npc(self._game, hidden=self._is_hidden, count=self._count)

    def _draw_tabs(self, ui: Screen, box: Box) -> None:
        settings = willpower_content().settings
        following = settings[0]
        if self._setting:
            following = settings[(settings.index(self._setting) + 1) % len(settings)]
        tabs = [
            Command(
                each.genre,
                partial(self._turn_to, each),
                "N" if each is following else None,
                "on" if each is self._setting else "plain",
            )
            for each in settings
        ]
        here = partial(self._turn_to, None)
        tabs.append(
            Command(
                "More of those here",
                here,
                "D",
                "plain" if self._setting else "on",
                bool(self._here()),
            )
        )
        caption, box = box.cut_left(100)
        ui.text("From", caption, theme.STRONG)
        ui.buttons(box, tabs)

    def _draw_offer(self, ui: Screen, box: Box, newcomer: Add, key: str | None) -> None:
        name, will = newcomer.name, newcomer.will or 0
        face, button = box.cut_left(box.h, gap=_GAP)
        ui.portrait(
            CharacterView(
                name=name, label=name, seat=self._seat, will=None, portrait=newcomer.portrait
            ),
            face,
        )
        if self._viewer == GM:
            name += f" · {will} will{', epic' if will >= EPIC_WILL else ''}"
        ui.button(
            button.middle(h=BUTTON_HEIGHT), Command(name, partial(self._bring, newcomer), key)
        )

    @property
    def _seat(self) -> int:
        return self._game.view_for(self._viewer, WillpowerView).free_seat()

    def _draw_options(self, ui: Screen, box: Box) -> None:
        group, hiding = box.columns(2, 2 * _GAP)
        caption, dial = group.cut_left(190)
        ui.text("How many", caption, theme.STRONG)
        dial = dial.cut_left(230)[0].middle(h=56)
        ui.stepper(dial, "How many", self._count, (1, _MOST_IN_A_GROUP), self._set_count)
        for label, key, by in (("One more", "+", 1), ("One fewer", "-", -1)):
            ui.shortcut(
                Command(label, partial(self._set_count, self._count + by), key, repeats=True)
            )
        if self._viewer == GM:
            draw_switch(
                ui, hiding, Command("Arrives hidden", self._flip_hidden, "H"), self._is_hidden
            )

    def draw(self, ui: Screen) -> None:
        setting = self._setting
        offers = [each.joining("", npc=True) for each in setting.npcs] if setting else self._here()
        title = f"NPCs from {setting.name}" if setting else "More of those here"
        room = dialog(ui, 1400, _ROWS * (_ROW + _GAP) + 3 * (BUTTON_HEIGHT + 20), title)
        tabs, room = room.cut_top(BUTTON_HEIGHT, gap=24)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=12)
        options, room = room.cut_bottom(BUTTON_HEIGHT, gap=20)
        self._draw_tabs(ui, tabs)
        down = ceil(len(offers) / 2)
        for row, box in ui.scrolled(room, self._scroll, down, _ROW, _GAP):
            for number, place in zip((row, row + down), box.columns(2, 2 * _GAP), strict=True):
                if number < len(offers):
                    self._draw_offer(
                        ui, place, offers[number], PICK_KEYS[number : number + 1] or None
                    )
        self._draw_options(ui, options)
        own = [Command("Write my own", self._write, "W")] if self._viewer == GM else []
        ui.buttons(buttons, [*own, Command("Back", self.close, "Esc")], align=1)


def pick_npcs(game: OpenGame, viewer: str) -> None:
    game.shell.push(NpcPicker(game, viewer))
