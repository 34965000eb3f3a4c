"""The dialogs that write a scene's handouts and obstacles."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.binder.format import MOST_ITEMS, TITLE_LETTERS, WORDS_LETTERS, Handout, Obstacle
from game.files.folders import PICTURES
from game.rules.errors import require
from game.rules.limits import required_text, without_controls
from game.table.pictures import picture_path
from game.ui.scenes.binder.session import Session
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.form import Form
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, Command, Draft, Screen
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.text_area import TextArea
from game.ui.toolkit.widgets.headings import dialog
from game.ui.toolkit.widgets.rows import NumberRow, TextRow
from game.ui.toolkit.widgets.writing import text_area


def _require_room(count: int, kind: str) -> None:
    require(count <= MOST_ITEMS, f"A scene holds at most {MOST_ITEMS} {kind}.")


def put_item(session: Session, scene: str, kind: str, at: int | None, item: object) -> None:
    """`kind` is "handouts" or "obstacles". No `at` adds the item, and no `item` deletes one."""
    before: tuple[Any, ...] = getattr(session.binder.page(scene), kind)
    at = len(before) if at is None else at
    after = (*before[:at], *([item] if item else []), *before[at + 1 :])
    _require_room(len(after), kind)

    def change() -> Callable[[], object]:
        session.edit(scene, **{kind: after})
        return lambda: session.edit(scene, **{kind: before})

    session.change(change)


def add_picture(session: Session, scene: str, path: Path) -> None:
    title = without_controls(path.stem)[:TITLE_LETTERS]
    session.game.keep_picture(
        path, lambda name: put_item(session, scene, "handouts", None, Handout(title, "", name))
    )


def edit_obstacle(session: Session, scene: str, at: int | None = None) -> None:
    scale, shell = session.part.scale, session.game.shell
    old = Obstacle("", scale.usual if scale else 0)
    if at is not None:
        old = session.binder.page(scene).obstacles[at]
    about = TextRow("", old.about, "What is in the way? The table will see these words.")
    number = scale and NumberRow(scale.label, old.number, scale.low, scale.high)

    def save() -> None:
        obstacle = Obstacle(required_text(about.text, "An obstacle"), number.value if number else 0)
        put_item(session, scene, "obstacles", at, obstacle)

    rows = [about, number] if number else [about]
    shell.push(Form(shell, "An obstacle", rows, save, is_kept=True))


class HandoutForm(Scene):
    """What has been written is kept, however the form is left."""

    is_overlay = True

    def __init__(self, session: Session, scene: str, at: int | None = None) -> None:
        super().__init__(session.game.shell)
        self._session, self._scene, self._at = session, scene, at
        self._old = Handout() if at is None else session.binder.page(scene).handouts[at]
        self._kept = self._old
        if at is None:
            _require_room(len(session.binder.page(scene).handouts) + 1, "handouts")
        self._title = Draft(self._old.title, TITLE_LETTERS)
        self._words = TextArea(self._old.words, WORDS_LETTERS)

    def take_file(self, path: Path) -> bool:
        def use(name: str) -> None:
            self._old = replace(self._old, picture=name)
            self._title.text = self._title.text or without_controls(path.stem)[:TITLE_LETTERS]

        self._session.game.keep_picture(path, use)
        return True

    def _keep(self) -> None:
        handout = Handout(self._title.text, self._words.text, self._old.picture)
        is_blank = not (handout.picture or handout.words.strip() or handout.title.strip())
        if handout != self._kept and not is_blank:
            put_item(self._session, self._scene, "handouts", self._at, handout)
            self._kept = handout
            if self._at is None:  # the form may stay open, and must not add it twice
                self._at = len(self._session.binder.page(self._scene).handouts) - 1

    def _save(self) -> None:
        require(
            self._old.picture or self._words.text.strip(), "Write its words, or choose a picture."
        )
        self._close()

    def _close(self) -> None:
        self._keep()
        self.close()

    def keep_what_is_typed(self) -> None:
        self._keep()

    def _no_picture(self) -> None:
        self._old = replace(self._old, picture="")

    def draw(self, ui: Screen) -> None:
        buttons, room = dialog(ui, 1400, 760, "A handout").cut_bottom(BUTTON_HEIGHT, 20)
        title, page = room.cut_top(FIELD_HEIGHT, gap=16)
        ui.field(title, self._title, "A name for it, which only you see")
        picture, save = self._old.picture, self._session.game.table.path
        if picture and save:
            ui.picture(picture_path(save, picture), page)
        else:
            text_area(ui, page, self._words, "A letter, a riddle, a notice on a door")
        ui.buttons(
            buttons,
            [
                Command("Save", self._save, "Enter", "main"),
                file_command(self, "A picture", PICTURES),
                Command("Words instead", self._no_picture, on_bar=bool(picture)),
                Command("Close", self._close, "Esc"),
            ],
        )
