"""The Voices, as they move into John's head one by one."""

from functools import partial

from game.rules.errors import require
from game.rules.john.odds import MOST_VOICES
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import counted
from game.systems.john.guests import guests
from game.systems.john.presenter.choosing import still_choosing, waking_early
from game.systems.john.scenes.creation import Pricing, VoiceMaker
from game.systems.john.scenes.figures import Figure, John
from game.systems.john.scenes.hand import open_own_sheet
from game.systems.john.scenes.seats import draw_plate
from game.systems.john.waking import wake_john
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import CONTENT, Box, Command, Screen, theme
from game.ui.toolkit.controls import PICK_KEYS
from game.ui.toolkit.keys import PHONES_KEY
from game.ui.toolkit.widgets.headings import heading

_PLATE_HEIGHT = 78  # two lines, for a long name
_NOTE = theme.BUTTON.tinted(theme.INK)


class Gathering(Scene):
    faces_room = True

    def __init__(self, game: OpenGame, *, writes: bool = False) -> None:
        """With `writes`, each player starts on a blank sheet, and not on the dealt Voices."""
        super().__init__(game.shell)
        self._game, self._writes = game, writes

    @property
    def _view(self) -> JohnView:
        return self._game.view_for(PUBLIC, JohnView)

    @property
    def _choosing(self) -> list[str]:
        return still_choosing(self._view)

    @property
    def _next(self) -> str | None:
        return next((who for who in self._choosing if not self._game.answers_elsewhere(who)), None)

    def update(self) -> None:
        if self._view.phase != "setup":
            self.close()

    def pass_on(self) -> None:
        """To each player in turn who has yet to choose on this screen."""
        if who := self._next:
            open_own_sheet(self._game, who, self.pass_on, writes=self._writes)

    def _open(self, who: str) -> None:
        require(who not in guests(self._game.table), "A bot keeps its sheet until the reveal.")
        open_own_sheet(self._game, who)

    def _add(self) -> None:
        self.shell.push(VoiceMaker(self._game))

    def _wake(self) -> None:
        self.close()
        wake_john(self._game.table)

    def _ask_to_wake(self) -> None:
        """Somebody on a phone may be halfway through writing a Voice."""
        if any(map(self._game.answers_elsewhere, self._choosing)):
            wake = Command("Wake him anyway", self._wake, "W")
            note = waking_early(self._view, self._choosing)
            self.shell.push(Choice(self.shell, "Wake John?", [wake], note=note))
        else:
            self._wake()

    def _advice(self) -> str:
        if not self._view.characters:
            return "Each player makes a Voice in private."
        if self._choosing:
            return "Whoever has not chosen when John wakes keeps the first Voice dealt."
        return "Until John wakes, your number opens your sheet to change it."

    def _commands(self) -> list[Command]:
        view, push = self._view, self.shell.push
        has_room, is_ready = len(view.cast) < MOST_VOICES, bool(view.cast) and not self._choosing
        wake = Command(
            "Wake John",
            self._ask_to_wake,
            "Enter",
            "main" if is_ready else "plain",
            bool(view.cast),
        )
        if who := self._next:
            label = f"Pass to {view.cast[who].short_label}"
            first = [Command(label, self.pass_on, "Space", "main"), wake]
        elif view.cast:
            first = [wake, Command("Make a Voice", self._add, "Space", enabled=has_room)]
        else:
            first = [Command("Make a Voice", self._add, "Space", "main")]
        price = Command("The GM sets prices", lambda: push(Pricing(self._game)), "P")
        return [
            *first,
            Command("Make a Voice", self._add, "A", enabled=has_room, on_bar=bool(who)),
            *([price] if view.cast and not view.house_rules.three_obsessions else []),
            Command("Phones", partial(self.shell.go, "phones"), PHONES_KEY, f_key="F7"),
            Command("To the table", self.close, "Esc"),
        ]

    def _draw_voice(self, ui: Screen, place: Box, who: str, key: str) -> None:
        voice = self._view.characters[who]
        plate, stand = place.cut_bottom(_PLATE_HEIGHT)
        is_awaited, prop = who in self._choosing, "crown" * bool(voice.wins)
        figure = Figure.of(self._view, who)
        figure.draw(ui, stand.moved(0, 6), "asleep" if is_awaited else "cheer", prop)
        draw_plate(ui, plate, voice.seat, voice.label)
        cap = stand.cut_bottom(52)[0]
        ui.panel(cap.cut_left(ui.key_cap_width(key))[0].middle(h=38), ui.mood.bar, radius=8)
        ui.key_cap(key, cap, theme.CREAM)
        notes = [counted(voice.wins, "win")] if voice.wins else []
        if is_awaited or not voice.present:
            notes.append("choosing" if is_awaited else "away")
        for row, note in zip(stand.cut_bottom(84)[0].rows(2, 4)[::-1], notes, strict=False):
            tag = row.cut_right(ui.width_of(note, _NOTE) + 16)[0].moved(0, -4)
            ui.panel(tag, theme.GOLD if note[0].isdigit() else theme.PAPER_LINE, radius=10)
            ui.text(note, tag, _NOTE, "centre")
        ui.hotspot(place, Command(f"{voice.label}'s sheet", partial(self._open, who), key))

    def draw(self, ui: Screen) -> None:
        view = self._view
        ui.place(*self._game.public().place, ui.whole, scrim=True)
        left, right = CONTENT.cut_left(560, gap=40)
        room = heading(ui, right, "Everyone is John", "Who is in John's head tonight?")
        words, john = left.cut_bottom(110)
        John(john._replace(h=john.h - 18), "asleep").draw_front(ui)
        draw_table_edge(ui, words.y - 20)
        ui.text(self._advice(), words, theme.BODY, "centre")
        count = len(view.cast)
        if count <= 6:
            room = room.cut_bottom(380 if count <= 3 else room.h)[0]
        places = room.grid(count, 3 if count <= 6 else 4, 16, 400) if count else []
        for place, who, key in zip(places, view.cast, PICK_KEYS, strict=False):
            self._draw_voice(ui, place, who, key)
        ui.bar(self._commands())
