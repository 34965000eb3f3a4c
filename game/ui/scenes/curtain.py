"""What is on the screen while the computer changes hands."""

from typing import TYPE_CHECKING

from game.ui import sprites, theme
from game.ui.controls import Command
from game.ui.geometry import PAGE, Box
from game.ui.scene import EVERYONE, Audience, Scene
from game.ui.screen import Screen

if TYPE_CHECKING:
    from game.ui.app import App

# Long enough that the second of a doubled key or click does not count.
GUARD_SECONDS = 0.45


class Curtain(Scene):
    def __init__(self, app: "App", waits_for: Audience) -> None:
        super().__init__(app)
        self.waits_for = waits_for
        self._dropped_at = app.seconds
        app.speaker.play("curtain")

    def _lift(self) -> None:
        if self.app.seconds - self._dropped_at >= GUARD_SECONDS:
            self.app.stack.uncover()

    def draw(self, ui: Screen) -> None:
        ui.mood = theme.NIGHT
        ui.surface.blit(sprites.velvet(ui.surface.size), (0, 0))
        emblem, rest = PAGE.middle(1600, 680).cut_top(220, gap=36)
        title, rest = rest.cut_top(150)
        advice, rest = rest.cut_top(70, gap=60)
        audience = self.waits_for
        if audience.seat is None:
            game = self.app.sitting.table.system.key if self.app.sitting else "coin"
            ui.art(game if audience == EVERYONE else "crown", emblem)
        else:
            ui.disc(emblem.centre, 110, theme.GOLD)
            ui.badge(audience.seat, Box.around(emblem.centre, 206))
        is_private = audience != EVERYONE
        words = f"Pass to {audience.label}" if is_private else "Back to the table"
        ui.text(words, title, theme.HERO.tinted(theme.CREAM), "centre")
        tip = "Everyone else, look away" if is_private else "Everyone may look"
        style = theme.LEAD.sized(42).tinted(theme.LILAC)
        if is_private and self.app.displays.is_presenting:
            tip, style = (
                "The room can see this screen. Cover the TV first.",
                style.tinted(theme.GOLD),
            )
        ui.text(tip, advice, style, "centre")
        row, _ = rest.cut_top(84)
        ui.button(row.middle(400), Command("Lift the curtain", self._lift, "Space", "main"))
        if is_private and self.app.stack.in_view[0] is not self.app.stack.scenes[0]:
            back = Command("Not now", self.app.stack.in_view[0].close, "Esc")
            ui.buttons(row.moved(0, 104), [back], align=0.5)
