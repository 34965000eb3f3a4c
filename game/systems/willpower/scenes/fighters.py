"""Choosing who fights, as a fight begins and at any time in it."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.rules.vocabulary import GM, Action
from game.rules.willpower import actions as do
from game.rules.willpower.view import WillpowerView
from game.rules.wording import counted
from game.systems.willpower.presenter.sheet import fights_unless_told
from game.systems.willpower.scenes.faces import draw_portrait
from game.systems.willpower.scenes.focus import in_key_order
from game.systems.willpower.scenes.roll_call import pick_keys
from game.systems.willpower.scenes.switches import draw_switch
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import dialog
from game.ui.toolkit.widgets.selection import draw_selectable

_ACROSS, _ROW, _GAP, _MOST_ROWS = 3, 80, 10, 7


class Fighters(Scene):
    """Whoever `viewer` cannot see stays as they are, in the fight or out of it."""

    is_overlay = True

    def __init__(self, game: OpenGame, viewer: str, grid: Callable[[], Command]) -> None:
        super().__init__(game.shell)
        self._game, self._viewer, self._grid = game, viewer, grid
        self._flipped: set[str] = set()
        self._reveals, self._scroll = False, Scroll()

    @property
    def _view(self) -> WillpowerView:
        return self._game.view_for(self._viewer, WillpowerView)

    def _offered(self) -> list[str]:
        """The table is not told whether a hidden player character is in a fight."""
        view = self._view
        is_known = self._viewer == GM or view.fight is None
        cast = view.characters
        return [
            w for w in in_key_order(view) if not cast[w].out and (is_known or not cast[w].hidden)
        ]

    def _fights(self, who: str) -> bool:
        fight, sheet = self._view.fight, self._view.characters[who]
        is_usual = who in fight.order if fight else fights_unless_told(sheet)
        return is_usual != (who in self._flipped)

    def _chosen(self) -> list[str]:
        offered = self._offered()
        return [who for who in self._view.characters if who in offered and self._fights(who)]

    def _lurking(self, among: list[str]) -> list[str]:
        """Those under fog come into view only when it is lifted."""
        cast = self._view.characters
        return [who for who in among if cast[who].npc and cast[who].hidden and not cast[who].fogged]

    def _flip(self, who: str) -> None:
        self._flipped ^= {who}

    def _only_the_party(self) -> None:
        cast = self._view.characters
        self._flipped ^= {who for who in self._offered() if self._fights(who) == cast[who].npc}

    def _flip_reveals(self) -> None:
        self._reveals = not self._reveals

    def _carry_out(self, action: Action | None) -> None:
        reveals = [do.Hide(who, False) for who in self._lurking(self._chosen()) if self._reveals]
        if actions := [*reveals, *filter(None, [action])]:
            self._game.table.act_together(actions)
        self.close()

    def _start(self, rolled: bool) -> None:
        self._carry_out(do.StartFight(tuple(self._chosen()), rolled))

    def _change(self) -> None:
        fight, chosen = self._game.view_for(GM, WillpowerView).fight, self._chosen()
        assert fight
        leaving = set(self._offered()) - set(chosen)
        order = tuple(who for who in dict.fromkeys([*fight.order, *chosen]) if who not in leaving)
        self._carry_out(None if order == fight.order else do.SetOrder(order))

    def _draw_fighter(self, ui: Screen, box: Box, who: str, key: str | None) -> None:
        sheet, fights = self._view.characters[who], self._fights(who)
        flip = Command(sheet.label, partial(self._flip, who), key, counts_clicks=True)
        face, words = draw_selectable(ui, box, flip, is_selected=fights).cut_left(60, gap=12)
        draw_portrait(ui, face, sheet, "fierce" if fights else "calm")
        name, below = words.cut_top(38)
        part = ("fights" if fights else "stays out") + (", hidden" if sheet.hidden else "")
        ui.text(sheet.short_label, name, theme.STRONG.sized(28))
        ui.text(part, below, theme.BODY.sized(28).tinted(theme.GOLD if fights else ui.mood.muted))

    def _commands(self) -> list[Command]:
        back = Command("Back", self.close, "Esc")
        party = Command("Only the party", self._only_the_party, "P")
        if self._view.fight:
            main, others = Command("Fight on", self._change, "Space", "main"), []
        else:
            main = Command("Throw for turn order", partial(self._start, True), "Space", "main")
            others = [
                Command("Take turns as seated", partial(self._start, False), "S"),
                self._grid(),
            ]
        return [main, Command(main.label, main.run, "Enter", on_bar=False), *others, party, back]

    def draw(self, ui: Screen) -> None:
        view, offered = self._view, self._offered()
        down, keys = ceil(len(offered) / _ACROSS), pick_keys(view)
        has_switch = bool(self._lurking(offered))
        height = min(down, _MOST_ROWS) * (_ROW + _GAP) + (1 + has_switch) * (BUTTON_HEIGHT + 14)
        title = f"Who fights? {counted(len(self._chosen()), 'fighter')}"
        buttons, room = dialog(ui, 1800, height, title).cut_bottom(BUTTON_HEIGHT, gap=14)
        if has_switch:
            switch, room = room.cut_bottom(BUTTON_HEIGHT, gap=14)
            flip = Command("Hidden fighters come into view", self._flip_reveals, "H")
            draw_switch(ui, switch.cut_left(860)[0], flip, self._reveals)
        for row, box in ui.scrolled(room, self._scroll, down, _ROW, _GAP):
            for who, place in zip(
                offered[row * _ACROSS :], box.columns(_ACROSS, _GAP), strict=False
            ):
                self._draw_fighter(ui, place, who, keys.get(who))
        ui.buttons(buttons, self._commands())
