"""What is on the screen while the computer changes hands."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.vocabulary import PUBLIC, View
from game.ui.scenes.audience import EVERYONE
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene, Shell
from game.ui.scenes.stack import Stack
from game.ui.toolkit import Box, Command, Screen, sprites, theme
from game.ui.toolkit.geometry import PAGE

# Long enough that the second of a doubled key or click does not count.
GUARD_SECONDS = 0.45


class Doubt(NamedTuple):
    """Why the room may be looking at this window, and what can be done about it."""

    advice: str
    remedies: list[Command]
    is_certain: bool = False


class Curtain(Scene):
    def __init__(
        self,
        shell: Shell,
        stack: Stack,
        emblem: str,
        game: OpenGame | None,
        doubt: Callable[[], Doubt | None],
    ) -> None:
        super().__init__(shell)
        self._doubt = doubt
        self._stack, self._emblem, self._game = stack, emblem, game
        self.waits_for = stack.audience
        self._dropped_at = shell.seconds
        shell.speaker.play("curtain")

    def _lift(self) -> None:
        if self.shell.seconds - self._dropped_at >= GUARD_SECONDS:
            if self.waits_for != EVERYONE:
                self._stack.is_in_doubt = False
            self._stack.uncover()

    def _draw_figure(self, ui: Screen, box: Box) -> bool:
        add_ons = self._game.add_ons if self._game else []
        return any(each.draw_figure(ui, box, self.waits_for.viewer) for each in add_ons)

    def draw(self, ui: Screen) -> None:
        ui.mood = ui.identity.private
        ui.surface.blit(sprites.velvet(ui.surface.size, ui.identity.curtain), (0, 0))
        emblem, rest = PAGE.middle(1600, 680).cut_top(220, gap=36)
        title, rest = rest.cut_top(150)
        advice, rest = rest.cut_top(70, gap=60)
        audience = self.waits_for
        if audience.seat is None:
            ui.art(self._emblem if audience == EVERYONE else "crown", emblem)
        elif not self._draw_figure(ui, emblem.moved(0, -60).inset(0, -70)):
            ui.disc(emblem.centre, 110, theme.GOLD)
            game, place = self._game, Box.around(emblem.centre, 206)
            if character := game and game.view_for(PUBLIC, View).cast.get(audience.viewer):
                ui.portrait(character, place)
            else:
                ui.badge(audience.seat, place)
        is_private = audience != EVERYONE
        words = f"Pass to {audience.label}" if is_private else "Back to the table"
        doubt = self._doubt() if is_private else None
        is_on_tv = bool(doubt and doubt.is_certain)
        words = "This window is on the TV" if is_on_tv else words
        ui.text(words, title, theme.HERO.tinted(theme.CREAM), "centre")
        tip = "Everyone else, look away" if is_private else "Everyone may look"
        style = theme.LEAD.sized(42).tinted(theme.LILAC)
        if is_private and self.shell.is_presenting:
            tip, style = (
                "The room can see this screen. Cover the TV first.",
                style.tinted(theme.GOLD),
            )
        if doubt:
            tip, style = doubt.advice, style.tinted(theme.GOLD)
        ui.text(tip, advice, style, "centre")
        row, _ = rest.cut_top(84)
        lift = Command("Lift the curtain", self._lift, "Space", "main", enabled=not is_on_tv)
        ui.button(row.middle(ui.button_width(lift) + 16), lift)
        others = [*doubt.remedies] if doubt else []
        own = [scene for scene in self._stack.in_view if scene.audience == audience]
        if is_private and own and own[0] is not self._stack.scenes[0]:
            others.append(Command("Not now", own[0].close, "Esc"))
        if others:
            ui.buttons(row.moved(0, 104), others, align=0.5)
