"""Puts up a scene in front of the room, with no curtain. It names nothing unshown."""

from collections.abc import Callable
from functools import partial

from game.ui.scenes.binder.items import name_of
from game.ui.scenes.binder.session import Session
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import dialog

_MOST_ROWS = 5


class Cue(Scene):
    is_overlay = True

    def __init__(self, session: Session, open_binder: Callable[[], object]) -> None:
        super().__init__(session.game.shell)
        self._session, self._open_binder = session, open_binder
        self._scroll = Scroll()

    def leave(self) -> None:
        self._session.close()

    def _offer(self, label: str, run: Callable[[], object], key: str | None = None) -> Command:
        def pick() -> None:
            run()
            self.shell.close(self, alone=True)

        return Command(label, pick, key)

    def _type(self, digit: int) -> None:
        scene, is_whole = self._session.type_digit(digit)
        if is_whole:
            self._session.put_up(scene)
            self.shell.close(self, alone=True)

    def draw(self, ui: Screen) -> None:
        session, binder = self._session, self._session.binder
        shown = binder.shown - {binder.up}
        seen = [scene for scene in binder.index.order if scene in shown]
        rows = min(len(seen), _MOST_ROWS) * (BUTTON_HEIGHT + 8)
        buttons, room = dialog(ui, 1560, rows + 150, "Scenes").cut_bottom(BUTTON_HEIGHT, 16)
        hint, room = room.cut_top(50, gap=12)
        words = "Type a scene's number to put it up."
        main = private = self._offer("Open the binder", self._open_binder, "U")
        if typed := session.typed:
            words, scene = (
                f"{typed}… Type another digit, or press Space.",
                binder.index.order[typed - 1],
            )
            main = self._offer(f"Put up scene {typed}", partial(session.put_up, scene))
        ui.text(words, hint, theme.BODY.tinted(ui.mood.muted))
        ui.digits(self._type)
        for row, box in ui.scrolled(room, self._scroll, len(seen), BUTTON_HEIGHT):
            back = partial(session.put_up, seen[row])
            ui.button(box, self._offer(f"Back to: {name_of(session, seen[row])}", back))
        ui.buttons(
            buttons,
            [
                Command(main.label, main.run, "Space", "main"),
                self._offer("Next scene", session.put_up_next, "N"),
                self._offer("Next handout", partial(session.show_next, binder.up), "H"),
                *[self._offer("Next entrance", session.bring_on_next, "B")] * session.part.has_npcs,
                Command("Back", self.close, "Esc"),
            ],
        )
        ui.shortcut(private)
