"""Bids made on paper, typed in by the GM."""

from functools import partial

from game.rules.errors import require
from game.rules.john.actions import AwardControl, Bid
from game.rules.john.view import JohnView
from game.rules.vocabulary import GM
from game.systems.john.scenes.seats import draw_onlookers
from game.ui.scenes import table_menu
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.toolkit import GAP, Command, Screen, Tally, theme
from game.ui.toolkit.widgets.headings import nameplate
from game.ui.toolkit.widgets.selection import Selection

_MOST_ON_A_SLIP = 99


class PaperBids(PrivateScene):
    """Either every slip, which the rules then settle, or just the winner and the price."""

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game, GM)
        self._amounts = {who: Tally() for who, v in self._view.characters.items() if v.present}
        self._bidders, self._selection = list(self._amounts), Selection()
        self._select_next()

    @property
    def _view(self) -> JohnView:
        return self.game.view_for(GM, JohnView)

    @property
    def _who(self) -> str:
        return self._bidders[self._selection.row]

    def update(self) -> None:
        if self.game.table.tumble or self._view.phase != "bidding" or not self._view.waiting:
            self.close()

    def _select_next(self) -> None:
        owed = [
            who for who in self.game.waiting_here() or self._view.waiting if who in self._amounts
        ]
        if owed:
            self._selection.row = self._bidders.index(owed[0])

    def _set(self, who: str, amount: int) -> None:
        self._selection.row = self._bidders.index(who)
        self._amounts[who].reset(amount)

    def _type(self, digit: int) -> None:
        """Just as the slip says, however much: the GM's eyes are on the paper."""
        self._amounts[self._who].type(digit, _MOST_ON_A_SLIP)

    def _amount(self) -> int:
        voice, typed = self._view.characters[self._who], self._amounts[self._who]
        typed.reset(typed.value)  # after a refusal, the next digit starts afresh
        refusal = f"{voice.label} has only {voice.will} Willpower. Type the bid again."
        require(typed.value <= (voice.will or 0), refusal)
        return typed.value

    def _undo(self) -> None:
        table_menu.undo(self.game)
        self._select_next()

    def _hand_in(self) -> None:
        was_last_slip = self.game.waiting_here() == [self._who]
        self.game.act(Bid(self._who, self._amount()))
        self._select_next()
        if was_last_slip:  # phones and bots answer for themselves
            self.close()

    def _award(self) -> None:
        self.game.act(AwardControl(self._who, self._amount()))

    def draw(self, ui: Screen) -> None:
        room = self.begin(ui, "Type each bid, or only the winner's")
        room = draw_onlookers(ui, room, self._view, self._who)
        labels = [self._view.cast[who].label for who in self._bidders]
        for number, row in self._selection.rows(ui, room.middle(1200), labels, (48, 96)):
            who = self._bidders[number]
            voice = self._view.characters[who]
            amount, rest = row.inset(8, 1).cut_right(240, GAP)
            has, name = rest.cut_right(200)
            nameplate(ui, name, voice, theme.STRONG)
            ui.text(f"has {voice.will}", has, theme.BODY.tinted(theme.LILAC), "right")
            if voice.has_bid:
                ui.text(f"bid {voice.bid}", amount, theme.STRONG.tinted(theme.GREEN), "centre")
            else:
                value, bounds = self._amounts[who].value, (0, voice.will or 0)
                ui.stepper(amount.middle(h=56), voice.label, value, bounds, partial(self._set, who))
        ui.digits(self._type)
        hand_in = Command("Hand in this bid", self._hand_in, "Enter", "main")
        award = Command("This Voice won, at this price", self._award, "W")
        has_begun = any(voice.has_bid for voice in self._view.characters.values())
        undo = Command("Undo", self._undo, "Z", enabled=has_begun)
        ui.bar([hand_in, award, undo, Command("Back", self.close, "Esc")], align=0.5)
