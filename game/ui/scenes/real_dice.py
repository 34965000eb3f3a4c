"""Typing in what real dice showed."""

from functools import partial

from game.rules.errors import IllegalAction, require
from game.rules.vocabulary import GM, PUBLIC, Faces, Throw, View
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import dialog, nameplate


class RealDiceScene(Scene):
    """The last face sends the throw, which undo takes back."""

    is_overlay = True

    def __init__(self, game: OpenGame) -> None:
        super().__init__(game.shell)
        self._game = game
        self._view = game.view_for(GM, View)
        self._dice = self._view.dice
        if self._dice != game.view_for(PUBLIC, View).dice:
            self.is_overlay, self.audience = False, THE_GM  # some of these dice are secret
        self._faces: list[int] = []
        self._has_tens = False  # a 1 was typed that may become 10, 11 or 12

    def update(self) -> None:
        if self._game.table.tumble or self._game.view_for(GM, View).dice != self._dice:
            self.close()

    def _take(self, face: int) -> None:
        size, self._has_tens = self._dice[len(self._faces)].size, False
        require(1 <= face <= size, f"A d{size} shows 1 to {size}.")
        if len(self._faces) + 1 < len(self._dice):
            self._faces.append(face)
        else:
            self._game.act(Faces((*self._faces, face)))
            self.close()

    def _type(self, digit: int) -> None:
        size = self._dice[len(self._faces)].size
        if self._has_tens:
            self._take(10 + digit)
        elif digit == 1 and size >= 10:
            self._has_tens = True
        else:
            self._take(10 if digit == 0 and size == 10 else digit)

    def _confirm_one(self) -> None:
        if not self._has_tens:
            raise IllegalAction("Type or click the face that the die shows.")
        self._take(1)

    def _take_back(self) -> None:
        if not self._has_tens:
            del self._faces[-1:]
        self._has_tens = False

    def _throw(self) -> None:
        self._game.act(Throw())
        self.close()

    def draw(self, ui: Screen) -> None:
        if not self.is_overlay:
            ui.backdrop(theme.NIGHT)
        die, many = self._dice[len(self._faces)], len(self._dice) > 1
        title = f"Throw a d{die.size}. What does it show?"
        room = dialog(ui, 1400, 300 + (230 if many else 0), title)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=24)
        owner, room = room.cut_top(60, gap=20)
        faces, slots = room.cut_top(104, gap=24)
        place, owner = owner.cut_right(420)
        if die.who in self._view.cast:
            nameplate(ui, owner, self._view.cast[die.who])
        if many:
            which = (
                f"{'free die' if die.free else 'die'} {len(self._faces) + 1} of {len(self._dice)}"
            )
            ui.text(which, place, theme.ASIDE, "right")
            self._draw_slots(ui, slots)
        for face, box in enumerate(faces.columns(die.size, 10, 130), 1):
            ui.button(box, Command(str(face), partial(self._take, face), counts_clicks=True))
        ui.digits(self._type)
        commands = [
            Command("It is a 1", self._confirm_one, "Enter", "main", on_bar=self._has_tens),
            Command("Take one back", self._take_back, "Backspace", on_bar=many),
            Command("Throw for me", self._throw, "A"),
            Command("Later", self.close, "Esc"),
        ]
        ui.buttons(buttons, commands)

    def _draw_slots(self, ui: Screen, room: Box) -> None:
        first = len(self._faces) // 60 * 60
        dice = self._dice[first : first + 60]
        for number, (die, cell) in enumerate(
            zip(dice, room.squares(len(dice), 110), strict=True), first
        ):
            box, is_next = cell.inset(4), number == len(self._faces)
            if number < len(self._faces):
                ui.panel(box, theme.PAPER, radius=12)
                ui.text(str(self._faces[number]), box, theme.HEADING.tinted(theme.INK), "centre")
            else:
                ui.panel(box, radius=12, outline=theme.GOLD if is_next else ui.mood.line)
                text = "1…" if is_next and self._has_tens else f"d{die.size}"
                ui.text(text, box, theme.SMALL, "centre")
