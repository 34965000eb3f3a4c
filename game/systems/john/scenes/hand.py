"""The Voices that one player was dealt, to take one or write their own."""

from collections.abc import Callable
from functools import partial

from game.rules.john.actions import Choose, Dealt
from game.rules.john.odds import starting_will
from game.rules.john.view import JohnView
from game.rules.wording import counted
from game.systems.john.presenter.choosing import WHO_ARE_YOU, priced
from game.systems.john.scenes.cards import SHEET_LABEL
from game.systems.john.scenes.creation import VoiceMaker
from game.systems.john.scenes.figures import Figure
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.counters import draw_counters

_INK = theme.BODY.tinted(theme.INK)


def open_own_sheet(
    game: OpenGame, who: str, then: Callable[[], None] = lambda: None, *, writes: bool = False
) -> None:
    """`then` runs once the player has settled on a Voice."""
    if game.view_for(who, JohnView).characters[who].hand:
        hand = Hand(game, who, then)
        game.shell.push(hand)
        if writes:
            hand.write()
    else:
        game.shell.push(VoiceMaker(game, who, then=then))


class Hand(PrivateScene):
    def __init__(self, game: OpenGame, who: str, then: Callable[[], None]) -> None:
        super().__init__(game, who)
        self._then = then

    @property
    def _view(self) -> JohnView:
        return self.game.view_for(self.who, JohnView)

    def update(self) -> None:
        if self.who not in self.game.public().seen.cast or self._view.phase != "setup":
            self.close()

    def _done(self) -> None:
        self.close()
        self._then()

    def _take(self, card: Dealt) -> None:
        self.game.act(Choose.of(self.who, card), by=self.who)
        self._done()

    def write(self) -> None:
        maker = VoiceMaker(self.game, self.who, then=self._done, back="The dealt Voices")
        self.shell.push(maker)

    def _draw_card(self, ui: Screen, box: Box, card: Dealt, key: str) -> None:
        voice, wants = self._view.characters[self.who], priced(card)
        held = voice.obsessions, voice.skills
        is_held = not voice.is_choosing and held == (card.obsessions, card.skills)
        box = box.moved(0, -8) if ui.is_hovered(box) else box
        ui.card(box, theme.GOLD_PALE if is_held else theme.PAPER)
        top, rest = box.inset(30, 22).cut_top(360, gap=10)
        style = theme.TITLE.sized(48 if len(wants) == 1 else 30).tinted(theme.INK)
        for row, (text, price) in zip(top.rows(len(wants), 4), wants, strict=True):
            label, words = row.cut_top(32)
            ui.text(f"Obsession · {counted(price, 'point')}", label, SHEET_LABEL)
            ui.text(text, words, style)
        ui.fill(rest.cut_top(2)[0], theme.PAPER_LINE)
        label, rest = rest.cut_top(46)
        foot, rest = rest.cut_bottom(52, gap=8)
        purse, skills = rest.cut_bottom(44, gap=8)
        ui.text("Skills", label, SHEET_LABEL)
        for row, skill in zip(skills.rows(3), card.skills, strict=False):
            ui.text(skill, row, _INK)
        will = starting_will(len(card.skills), self._view.house_rules)
        words, coins = purse.cut_left(210)
        ui.text(f"{will} Willpower", words, theme.STRONG.tinted(theme.INK))
        draw_counters(ui, coins, will)
        verb = "Keep this Voice" if is_held else "Be this Voice"
        words = ui.key_cap(key, foot.middle(ui.width_of(verb, theme.BUTTON) + 64), theme.GOLD_DARK)
        ui.text(verb, words, theme.BUTTON.tinted(theme.GOLD_DARK))
        ui.hotspot(box, Command(f"Voice {key}", partial(self._take, card), key))

    def draw(self, ui: Screen) -> None:
        voice = self._view.characters[self.who]
        room = self.begin(ui, f"{voice.short_label}, {WHO_ARE_YOU[0].lower()}{WHO_ARE_YOU[1:]}")
        draw_table_edge(ui, room.bottom - 110)
        stand, cards = room.cut_left(230, gap=10)
        Figure.of(self._view, self.who).draw(ui, stand.cut_bottom(300)[0], "sly")
        hand = voice.hand or ()
        for number, (box, card) in enumerate(zip(cards.columns(len(hand), GAP), hand, strict=True)):
            self._draw_card(ui, box, card, str(number + 1))
        write = "Write my own" if voice.is_choosing else "Change my sheet"
        leave = "Not yet" if voice.is_choosing else "Leave it as it is"
        ui.bar([Command(write, self.write, "W"), Command(leave, self.close, "Esc")], align=0.5)
