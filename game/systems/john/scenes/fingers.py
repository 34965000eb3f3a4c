"""Bids shown on a count of three. The GM then enters who showed the most, and how many."""

from functools import partial

from game.rules.errors import require
from game.rules.john.actions import ShowFingers
from game.rules.wording import counted
from game.systems.john.scenes.board import lay_out
from game.systems.john.scenes.open_round import OpenRound
from game.systems.john.scenes.prompt import Prompt, Prompter
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.public import Board
from game.ui.toolkit import Box, Command, Screen, Tally, theme
from game.ui.toolkit.controls import PICK_KEYS

BEAT_SECONDS = 0.7  # of real time: people keep this beat, whatever the animations do
_BEATS = (("Fists up…", ""), ("One…", "step"), ("Two…", "step"), ("Three. Show!", "chime"))
_COUNTING = "On three, show your bid in fingers.", "A fist is a bid of nothing."
# A shared screen cannot stop at a Voice's real Willpower without giving it away.
_MOST_PRICE = 99


class FingerBids(OpenRound):
    def __init__(self, game: OpenGame, board: Board, prompter: Prompter) -> None:
        super().__init__(game, board, prompter)
        self.faces_room = self.shell.seating == "gm"  # with a TV, the room counts from that
        self._count()

    def _count(self) -> None:
        self._began, self._beat = self.shell.seconds, 0
        self._picked: set[str] = set()
        self._is_pricing = False
        self._price: Tally | None = None  # so that a doubled Enter cannot make it 0

    @property
    def _highest(self) -> list[str]:
        return [who for who in self.bidders if who in self._picked]

    def update(self) -> None:
        super().update()
        self._is_pricing = self._is_pricing and bool(self._highest)
        beat = min(len(_BEATS), int((self.shell.seconds - self._began) / BEAT_SECONDS))
        if beat > self._beat:
            self._beat = beat
            self.shell.redraw()
            if beat < len(_BEATS):
                self.shell.speaker.play(_BEATS[beat][1])

    def prompt(self) -> Prompt:
        if self._beat < len(_BEATS):
            well = "The highest pays, and takes control."
            return Prompt(_BEATS[self._beat][0], _COUNTING, well, {}, str(self._beat or ""))
        highest = self._highest
        lit = dict.fromkeys(highest, "")
        names = [self.view.cast[who].short_label for who in highest] or ["Nobody yet"]
        well = f"{counted(len(names), 'Voice')} tied" if names[1:] else names[0]
        if not self._is_pricing:
            lines = "GM, pick them by key or by click.", "Pick all who are tied: they roll off."
            return Prompt("Who showed most?", lines, well, lit)
        lines = "GM, type the number, press Enter.", "Only the winner pays."
        return Prompt("How many?", lines, well, lit, str(self._price.value) if self._price else "")

    def _pick(self, who: str) -> None:
        self._beat = len(_BEATS)
        self._picked ^= {who}

    def _ask_price(self) -> None:
        self._beat = len(_BEATS)
        require(self._highest, "Pick who showed the most first.")
        self._is_pricing = True

    def _type(self, digit: int) -> None:
        self._price = self._price or Tally()
        self._price.type(digit, _MOST_PRICE)

    def _step(self, by: int) -> None:
        self._price = self._price or Tally()
        self._price.step(by, 0, _MOST_PRICE)

    def _go_back(self) -> None:
        self._is_pricing, self._price = self._price is not None, None

    def _settle(self) -> None:
        require(self._price, "Type how many fingers that was first.")
        assert self._price
        self._price.reset(self._price.value)  # after a refusal, the next digit starts afresh
        lower = tuple(who for who in self.bidders if who not in self._picked)
        self.game.act(ShowFingers(tuple(self._highest), self._price.value, lower))

    def _offer_seats(self, ui: Screen, area: Box) -> None:
        seats = lay_out(area, self.view).seats
        for (who, seat), key in zip(seats.items(), PICK_KEYS, strict=False):
            if who in self.bidders:
                pick = Command(f"Pick {self.view.cast[who].label}", partial(self._pick, who), key)
                ui.hotspot(seat.box, pick, is_switch=True)
                cap = Box.around(seat.belongings.at(0.3, 0.55), 54)
                ui.panel(cap, theme.INK, radius=10, outline=theme.CREAM)
                ui.text(key, cap, theme.STRONG, "centre")

    def draw(self, ui: Screen) -> None:
        area = self.draw_table(ui)
        if self._is_pricing:
            ui.digits(self._type)
            commands = [
                Command("That is the bid", self._settle, "Enter", "main"),
                Command("More", partial(self._step, 1), "+", repeats=True),
                Command("Fewer", partial(self._step, -1), "-", repeats=True),
                Command("Back", self._go_back, "Backspace"),
            ]
        else:
            self._offer_seats(ui, area)
            commands = [
                Command("Next: how many", self._ask_price, "Enter", "main"),
                Command("Count again", self._count, "Space"),
            ]
        ui.bar(commands)
        self.draw_ways_out(ui)
