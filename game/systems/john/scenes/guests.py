"""Bot Voices at a group's table: seating them, and answering for them."""

from functools import partial

from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.guests import guests, guests_answer, seat_guest
from game.systems.john.scenes.prompt import Prompter
from game.systems.john.tempers import tempers
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command

# Long enough for the GM to undo past a step that a bot would otherwise take again at once.
THINKING_SECONDS = 1.5


class Guests(AddOn):
    def __init__(self, game: OpenGame, prompter: Prompter) -> None:
        self._game, self._prompter = game, prompter
        self._tempers = guests(game.table)
        self._changed_at = game.shell.seconds
        self._seen = self._view
        self._phase = self._view.phase
        self._speeches = 0
        game.table.watchers.append(self._table_changed)

    @property
    def _view(self) -> JohnView:
        return self._game.view_for(PUBLIC, JohnView)

    def _table_changed(self) -> None:
        self._tempers = guests(self._game.table)
        if self._seen != self._view:  # a pause that began again would give a secret step away
            self._seen, self._changed_at = self._view, self._game.shell.seconds
            self._speak(self._view)

    def covers(self, who: str) -> bool:
        return who in self._tempers

    def tick(self, seconds: float) -> None:
        """Bots answer last, so the people can still bid on paper or think again."""
        game, view = self._game, self._view
        if game.table.tumble or not view.waiting or not all(map(self.covers, view.waiting)):
            return
        people_have_bid = any(voice.has_bid for voice in view.characters.values())
        if people_have_bid or game.shell.seconds >= self._changed_at + THINKING_SECONDS:
            for who in view.waiting:
                own_view = game.view_for(who, JohnView)
                game.act(guests_answer(own_view, who, self._tempers[who], game.table), who)

    def _speak(self, view: JohnView) -> None:
        """A bot that has won a bid has its say, until the next thing happens."""
        game, was_bidding, self._phase = self._game, self._phase == "bidding", view.phase
        self._prompter.speech = ""
        has_won = was_bidding and view.phase == "playing" and not game.table.has_just_undone
        if has_won and view.controller in self._tempers:
            lines = tempers()[self._tempers[view.controller]].lines["takes"]
            self._speeches += 1
            line = self._prompter.speech = lines[self._speeches % len(lines)]
            if game.shell.gm_holds_screen and not game.is_alone:  # its preview is too small to read
                name = view.cast[view.controller].label
                game.shell.say(f"{name}: “{line}” GM, say what it makes John try.")


def offer_guests(game: OpenGame) -> None:
    commands = [
        Command(f"{temper.name}: {temper.sketch.lower()}", partial(seat_guest, game.table, key))
        for key, temper in tempers().items()
    ]
    game.shell.push(Choice(game.shell, "Seat a bot Voice", commands))
