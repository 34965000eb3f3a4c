"""Bot Voices at a group's table: seating them, and answering for them."""

from functools import partial

from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.solo.john.guests import guests, guests_answer, seat_guest
from game.solo.john.tempers import TEMPERS
from game.ui.controls import Command
from game.ui.scenes.choice import Choice
from game.ui.sitting import Sitting

# Long enough for the GM to undo past a step that a bot would otherwise take again at once.
THINKING_SECONDS = 1.5


class Guests:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._tempers = guests(sitting.table)
        self._changed_at = sitting.app.seconds
        self._phase = self._view.phase
        self._speeches = 0
        sitting.table.watchers.append(self._table_changed)

    @property
    def _view(self) -> JohnView:
        return self._sitting.view_for(PUBLIC, JohnView)

    def _table_changed(self) -> None:
        self._tempers = guests(self._sitting.table)
        self._changed_at = self._sitting.app.seconds

    def covers(self, who: str) -> bool:
        return who in self._tempers

    def tick(self) -> None:
        """Bots answer last, so the people can still bid on paper or think again."""
        sitting, view = self._sitting, self._view
        self._announce_control(view)
        if sitting.table.tumble or not view.waiting or not all(map(self.covers, view.waiting)):
            return
        people_have_bid = any(voice.has_bid for voice in view.characters.values())
        if people_have_bid or sitting.app.seconds >= self._changed_at + THINKING_SECONDS:
            for who in view.waiting:
                own_view = sitting.view_for(who, JohnView)
                sitting.act(guests_answer(own_view, who, self._tempers[who], sitting.table), who)

    def _announce_control(self, view: JohnView) -> None:
        was_bidding, self._phase = self._phase == "bidding", view.phase
        if was_bidding and view.phase == "playing" and view.controller in self._tempers:
            lines = TEMPERS[self._tempers[view.controller]].takes
            self._speeches += 1
            name, line = view.cast[view.controller].label, lines[self._speeches % len(lines)]
            cue = "" if self._sitting.is_alone else " GM, say what it makes John try."
            self._sitting.app.say(f"{name}: “{line}”{cue}")

    def close(self) -> None:
        self._sitting.attendants.remove(self)


def attend(sitting: Sitting) -> None:
    if not any(isinstance(each, Guests) for each in sitting.attendants):
        sitting.attendants.append(Guests(sitting))


def offer_guests(sitting: Sitting) -> None:
    def seat(temper: str) -> None:
        seat_guest(sitting.table, temper)
        attend(sitting)

    commands = [
        Command(f"{temper.name}: {temper.sketch.lower()}", partial(seat, key))
        for key, temper in TEMPERS.items()
    ]
    sitting.app.push(Choice(sitting.app, "Seat a bot Voice", commands))
