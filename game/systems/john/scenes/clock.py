"""The dull-minutes clock. It lives on the screen only, and starts full and paused."""

from math import ceil, cos, sin, tau

from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import GAP, Box, Canvas, Screen, theme

_WIDTH = 300


class DullClock(AddOn):
    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self.spent = 0.0
        self.is_paused = True

    @property
    def length(self) -> int:
        """In seconds. It is 0 while the clock does not count."""
        view = self._game.view_for(PUBLIC, JohnView)
        counts = view.phase == "playing" and self._game.table.mode != "adventure"
        return view.house_rules.dull_minutes * 60 * counts

    @property
    def seconds_left(self) -> int:
        """Whole minutes until the last one, so that a table at rest is not redrawn every second."""
        left = max(0, ceil(self.length - self.spent))
        return left if left <= 60 else ceil(left / 60) * 60

    @property
    def has_run_out(self) -> bool:
        return self.length > 0 and self.seconds_left == 0

    def restart(self) -> None:
        self.spent, self.is_paused = 0.0, False

    def tick(self, seconds: float) -> None:
        before = self.seconds_left
        if self.length and not self.is_paused and not self._game.dice_are_flying:
            self.spent += seconds
        if self.seconds_left != before:
            self._game.shell.redraw()
            if self.has_run_out:
                self._game.shell.speaker.play("chime")

    def draw_for_gm(self, ui: Screen, header: Box, side: Box) -> tuple[Box, Box]:
        return self.draw_corner(ui, header), side

    def draw_corner(self, canvas: Canvas, header: Box) -> Box:
        if not self.length:
            return header
        box, header = header.cut_right(_WIDTH, GAP)
        dial, words = box.cut_left(76, gap=16)
        (x, y), share = dial.centre, self.seconds_left / self.length
        canvas.ring(dial.centre, 36, canvas.mood.line, 9)
        angles = [tau * share * step / 48 for step in range(49)]
        arc = [(x + 36 * sin(angle), y - 36 * cos(angle)) for angle in angles]
        inner = [(x + 27 * sin(angle), y - 27 * cos(angle)) for angle in reversed(angles)]
        if share:
            canvas.polygon(arc + inner, canvas.mood.muted if self.is_paused else theme.GOLD)
        time, caption = words.middle(h=82).cut_top(46)
        minutes, seconds = divmod(self.seconds_left, 60)
        colour = theme.GOLD if self.has_run_out else theme.CREAM
        left = f"{minutes} min" if minutes > 1 else f"{minutes}:{seconds:02}"
        canvas.text(left, time, theme.HEADING.tinted(colour))
        state = "time's up" if self.has_run_out else "paused" if self.is_paused else "until a lull"
        canvas.text(state, caption, theme.SMALL.sized(28))
        return header
