"""Letting phones in and freeing seats. Nothing here is secret but a newcomer's sheet."""

from collections.abc import Callable
from functools import partial

from game.app.phones.signs import Sign
from game.phones.joining import Knock
from game.phones.phones import Phones
from game.rules.vocabulary import GM, PUBLIC, View
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.furniture import draw_games_ground
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import heading, nameplate, section

_ROW_HEIGHT = 84


class DoorScene(Scene):
    def __init__(
        self,
        game: OpenGame,
        phones: Phones,
        sign: Sign,
        stop: Callable[[], None],
        choose_network: Callable[[], None],
    ) -> None:
        super().__init__(game.shell)
        self._game, self._phones, self._sign = game, phones, sign
        self._stop, self._choose_network = stop, choose_network
        self._scroll = Scroll()
        self.is_open = True

    def leave(self) -> None:
        self.is_open = False

    def _unpair(self) -> None:
        self._phones.unpair()
        self.shell.say("No phone is the GM's now.")

    def draw(self, ui: Screen) -> None:
        phones = self._phones
        draw_games_ground(ui)
        left, right = CONTENT.cut_left(640, gap=2 * GAP)
        self._sign.draw_column(ui, heading(ui, left, "Phones", "A private hand for each player"))
        if phones.trouble:
            trouble, right = right.cut_bottom(80, gap=12)
            ui.text(phones.trouble, trouble, theme.BODY.tinted(theme.RED))
        knocks, players = phones.knocks, phones.players()
        room = section(ui, right, "Seats", lit=bool(knocks))
        if not knocks and not players:
            ui.text("Nobody yet. A phone can make a character.", room, theme.ASIDE, "centre")
        for number, row in ui.scrolled(room, self._scroll, len(knocks) + len(players), _ROW_HEIGHT):
            if number < len(knocks):
                self._draw_knock(ui, row, knocks[number], is_first=number == 0)
            else:
                self._draw_seat(ui, row, players[number - len(knocks)])
        pair = Command("The GM's phone", partial(self.shell.go, "gm_phone"), "G")
        unpair = Command("Unpair it", self._unpair, "U")
        ui.bar(
            [
                Command("Back to the table", self.close, "Esc", "plain" if knocks else "main"),
                Command("Back to the table", self.close, "Space", on_bar=False),
                *([] if self._game.is_hosted else [pair]),
                *([unpair] if phones.pairing.phone else []),
                Command("Another network", self._choose_network, "N"),
                Command("Stop phones", self._stop, "S"),
            ]
        )

    def _draw_knock(self, ui: Screen, row: Box, knock: Knock, *, is_first: bool) -> None:
        ui.panel(row, theme.PANEL_LIGHT, radius=14)
        let_in = partial(self._phones.let_in, knock)
        commands = [
            Command("Let in", let_in, "Enter", "main") if is_first else Command("Let in", let_in),
            Command("Turn away", partial(self._phones.turn_away, knock)),
        ]
        if knock.wish.newcomer and not self._game.is_hosted:
            sheet = NewcomerScene(self._game, self._phones, knock)
            commands.insert(0, Command("Sheet", partial(self.shell.push, sheet)))
        width = sum(ui.button_width(command) + 14 for command in commands)
        buttons, words = row.inset(14, 0).cut_right(width, gap=12)
        code, name = words.cut_left(100, gap=12)
        ui.text(knock.code, code, theme.TITLE.tinted(theme.GOLD))
        ui.text(knock.wish.name, name, theme.HEADING)
        ui.buttons(buttons, commands, align=1)

    def _draw_seat(self, ui: Screen, row: Box, who: str) -> None:
        phones = self._phones
        button, words = row.inset(14, 0).cut_right(220, GAP)
        state, name = words.cut_right(300, GAP)
        nameplate(ui, name, self._game.view_for(PUBLIC, View).cast[who])
        if not phones.covers(who):
            ui.text("On this screen", state, theme.BODY.tinted(ui.mood.muted), "right")
            return
        if who in phones.connected:
            ui.text("On a phone", state, theme.STRONG.tinted(theme.GREEN), "right")
        else:
            ui.text("Phone is away", state, theme.STRONG.tinted(theme.GOLD_PALE), "right")
        ui.buttons(button, [Command("Free seat", partial(phones.free, who))], align=1)


class NewcomerScene(PrivateScene):
    """A sheet made on a phone, before it is let in."""

    def __init__(self, game: OpenGame, phones: Phones, knock: Knock) -> None:
        super().__init__(game, GM)
        self._phones, self._knock = phones, knock

    def _decide(self, verdict: Callable[[Knock], None]) -> None:
        verdict(self._knock)
        self.close()

    def draw(self, ui: Screen) -> None:
        knock = self._knock
        filled = [(label, text) for label, text in knock.wish.sheet if text]
        room = self.begin(ui, f"Phone {knock.code} would like to play")
        paper = room.middle(1300, 140 * len(filled) + 60)
        ui.card(paper)
        for row, (label, text) in zip(paper.inset(40, 30).rows(len(filled)), filled, strict=True):
            caption, words = row.cut_left(300, GAP)
            ui.text(label, caption, theme.EYEBROW.tinted(theme.GOLD_DARK))
            ui.text(text, words, theme.LEAD.tinted(theme.INK))
        ui.bar(
            [
                Command("Let in", partial(self._decide, self._phones.let_in), "Enter", "main"),
                Command("Turn away", partial(self._decide, self._phones.turn_away), "Del"),
                Command("Back", self.close, "Esc"),
            ]
        )
