"""A Voice's own screens: the bid, a quiet spend, and a look at the sheet."""

from functools import partial

from game.rules.errors import require
from game.rules.john.actions import Bid, Part, Show, Spend
from game.rules.john.odds import certain_spend, success_chance
from game.rules.john.view import JohnView, VoiceView
from game.rules.wording import percent
from game.systems.john.scenes.cards import draw_sheet
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import AnswerScene, PrivateScene
from game.ui.toolkit import theme
from game.ui.toolkit.controls import Command, Tally
from game.ui.toolkit.geometry import BAR, Box
from game.ui.toolkit.screen import BUTTON_HEIGHT, Screen
from game.ui.toolkit.widgets.counters import draw_counters

_SOFT = theme.BODY.sized(32).tinted(theme.LILAC)


def _sheet_and_panel(ui: Screen, room: Box, voice: VoiceView, title: str) -> Box:
    sheet, panel = room.middle(1520, 720).cut_left(660, gap=56)
    draw_sheet(ui, sheet, voice)
    ui.panel(panel, outline=ui.mood.line)
    top, inside = panel.inset(56, 40).cut_top(34, gap=10)
    ui.text(title, top, theme.EYEBROW.tinted(theme.LILAC), "centre")
    return inside


class _Offer(AnswerScene):
    """Choosing an amount of Willpower. It looks and sounds the same with none to give."""

    def __init__(self, game: OpenGame, who: str) -> None:
        super().__init__(game, who)
        self.amount = Tally()

    @property
    def view(self) -> JohnView:
        return self.game.view_for(self.who, JohnView)

    @property
    def will(self) -> int:
        return self.view.characters[self.who].will or 0

    def _type(self, digit: int) -> None:
        require(self.amount.type(digit, self.will), f"You have {self.will} Willpower.")

    def draw_offer(self, ui: Screen, question: str, title: str, lines: tuple[str, str]) -> None:
        voice = self.view.characters[self.who]
        room = self.begin(ui, f"{voice.short_label}, {question}")
        dial, rest = _sheet_and_panel(ui, room, voice, title).cut_top(290, gap=50)
        coins, words = rest.cut_top(70, gap=40)
        less, dial = dial.cut_left(116)
        more, number = dial.cut_right(116)
        ui.text(str(self.amount.value), number, theme.HERO.sized(220), "centre")
        for box, sign, keys, by in ((less, "−", "- Left Down", -1), (more, "+", "+ Right Up", 1)):
            step = partial(self.amount.step, by, 0, self.will)
            label = "More" if by > 0 else "Less"
            ui.round_button(box.middle(h=116), sign, Command(label, step))
            for key in keys.split():
                ui.shortcut(Command(label, step, key, repeats=True))
        ui.digits(self._type)
        draw_counters(ui, coins, self.will, offered=self.amount.value, align=0.5)
        first, second = words.middle(h=104).rows(2)
        ui.text(lines[0], first, _SOFT.tinted(theme.CREAM), "centre")
        ui.text(lines[1], second, _SOFT, "centre")


class BidScene(_Offer):
    def _seal(self) -> None:
        self.game.act(Bid(self.who, self.amount.value), by=self.who)

    def draw(self, ui: Screen) -> None:
        keep = f"Win and you keep {self.will - self.amount.value} of your {self.will}."
        self.draw_offer(
            ui, "how badly do you want John?", "Your bid", (keep, "Lose and you pay nothing.")
        )
        ui.bar(
            [
                Command("Not yet", self.close, "Esc"),
                Command("Seal my bid", self._seal, "Enter", "main"),
            ],
            1,
        )
        bidders = {who: voice for who, voice in self.view.characters.items() if voice.present}
        marks = BAR.inset(60, 36).spread([40] * len(bidders) + [160], 14, align=0)
        for mark, (who, voice) in zip(marks, bidders.items(), strict=False):
            is_lit = voice.has_bid or who == self.who
            ui.seat_mark(voice.seat, mark, None if is_lit else ui.mood.line)
        ui.text(
            f"{list(bidders).index(self.who) + 1} of {len(bidders)}", marks[-1], _SOFT, "centre"
        )


class SpendScene(_Offer):
    def _roll(self) -> None:
        self.game.act(Spend(self.who, self.amount.value), by=self.who)

    def draw(self, ui: Screen) -> None:
        skilled = bool(self.view.roll and self.view.roll.skilled)
        chance = percent(success_chance(skilled, self.amount.value))
        odds = f"{chance} to succeed {'with' if skilled else 'without'} a Skill."
        certain = f"Spending {certain_spend(skilled)} makes it certain."
        self.draw_offer(ui, "how hard does John try?", "Your spend", (odds, certain))
        ui.bar(
            [Command("Not yet", self.close, "Esc"), Command("Roll", self._roll, "Enter", "main")], 1
        )


class SheetScene(PrivateScene):
    def draw(self, ui: Screen) -> None:
        voice = self.game.view_for(self.who, JohnView).characters[self.who]
        room = _sheet_and_panel(ui, self.begin(ui, voice.label), voice, "Your Willpower")
        number, room = room.cut_top(170, gap=6)
        coins, room = room.cut_top(60, gap=36)
        label, room = room.cut_top(40, gap=10)
        ui.text(str(voice.will), number, theme.HERO.sized(140), "centre")
        draw_counters(ui, coins, voice.will or 0, align=0.5)
        ui.text("Show the table, if you like", label, _SOFT.sized(28), "centre")
        parts: tuple[tuple[Part, str], ...] = (
            ("obsession", "Obsession"),
            ("skills", "Skills"),
            ("will", "Willpower"),
        )
        for row, (part, name) in zip(room.rows(3, 14, BUTTON_HEIGHT), parts, strict=True):
            is_shown = part in voice.shown
            toggle = partial(self.game.act, Show(self.who, part, not is_shown), self.who)
            words = f"Hide my {name} again" if is_shown else f"Show my {name}"
            ui.button(
                row.middle(480), Command(words, toggle, name[0], "on" if is_shown else "plain")
            )
        done = Command("Done", self.close, "Enter", "main")
        ui.bar([Command("Done", self.close, "Esc", on_bar=False), done], 1)
