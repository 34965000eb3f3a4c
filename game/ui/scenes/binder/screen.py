"""The GM's binder: every scene at the left, and the chosen one open beside them."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.binder.format import TITLE_LETTERS, Handout, Page
from game.binder.store import OFFSTAGE
from game.files.folders import BINDERS, MAPS, PICTURES
from game.files.kinds import kind_of
from game.presentation.identity import HOUSE
from game.presentation.places import backdrop_at, places, suggested_by
from game.rules.errors import require
from game.rules.vocabulary import GM
from game.table.pictures import picture_path
from game.ui.scenes.binder import forms
from game.ui.scenes.binder.items import Items, name_of, small_buttons
from game.ui.scenes.binder.session import Session
from game.ui.scenes.choice import Choice
from game.ui.scenes.file_dialog import file_command
from game.ui.scenes.form import ask_text
from game.ui.scenes.place_picker import PlacePicker
from game.ui.scenes.private import PrivateScene
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.controls import Look
from game.ui.toolkit.geometry import DESK
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.selection import Following, draw_selectable
from game.ui.toolkit.widgets.writing import text_area

_ADVICE = (
    "A scene holds words to read aloud, your notes, a place and handouts. "
    "The table sees none of it until you put it up."
)
_OFFSTAGE = "NPCs wait here, unseen, until you bring them on. Click a name to edit or copy it."
_MARK = theme.SMALL.sized(20).tinted(theme.GOLD)


class BinderScene(PrivateScene):
    keeps_files_private = True

    def __init__(
        self, session: Session, play: Callable[[], None], stop: Callable[[], None]
    ) -> None:
        """`play` and `stop` are the ways out of a binder that has no game yet."""
        super().__init__(session.game, GM)
        self._play, self._stop = play, stop
        self.session, self._binder = session, session.binder
        self._list = Following(6)
        self._items = Items(session, self._binder.up or self._pages[0], self.close)
        self.attention.is_new = False  # its keys come first, and typing waits for E or a click

    @property
    def _pages(self) -> list[str]:
        order = list(self._binder.index.order)
        return [*order, OFFSTAGE] if self.session.part.has_npcs or not order else order

    @property
    def _scene(self) -> str:
        return self._items.scene

    def turn_to(self, scene: str) -> None:
        self.session.save()
        self.session.typed = 0
        self._items, self.attention.focus = Items(self.session, scene, self.close), None

    def update(self) -> None:
        self.session.save_rehearsal()
        if self._scene not in self._pages:
            self.turn_to(self._binder.up or self._pages[0])

    def close(self) -> None:
        if self.session.is_preparing:  # there is no game to go back to
            self._leave_by(self._stop)
        else:
            super().close()

    def keep_what_is_typed(self) -> None:
        self.session.save()

    def leave(self) -> None:
        self.session.close()

    def take_file(self, path: Path) -> bool:
        kind, has_maps = kind_of(path), self.session.part.has_maps
        if kind != "other" and not (kind == "map" and has_maps):
            return False
        require(self._scene != OFFSTAGE, "Choose a scene first, or make one with A.")
        if kind == "map":
            self._open_map(path)
        else:
            forms.add_picture(self.session, self._scene, path)
        return True

    # Doing

    def _put_up(self, scene: str) -> None:
        if not self.session.is_preparing:
            self.session.put_up(scene)
        self.turn_to(scene)

    def _type(self, digit: int) -> None:
        scene, is_whole = self.session.type_digit(digit)
        if is_whole:
            self._put_up(scene)
        else:
            typed = self.session.typed
            self.turn_to(scene)
            self.session.typed = typed

    def _put_up_next(self) -> None:
        self.turn_to(self.session.put_up_next())

    def _rearrange(self, change: Callable[[], object]) -> None:
        before = self._binder.index

        def run() -> Callable[[], object]:
            change()
            ours = {*before.order, *self._binder.index.order}
            return lambda: self._binder.arrange(
                replace(
                    index := self._binder.index,
                    order=(*before.order, *(each for each in index.order if each not in ours)),
                )
            )

        self.session.change(run)

    def _insert(self, page: Page) -> None:
        order = self._binder.index.order
        at = order.index(self._scene) + 1 if self._scene in order else None
        self.session.settle()
        self.turn_to(*self._binder.insert([page], at))
        self._write()

    def _duplicate(self) -> None:
        self.session.settle()
        self._insert(self._binder.whole_page(self._scene))

    def _shift(self, by: int) -> None:
        index = self._binder.index
        order = [each for each in index.order if each != self._scene]
        order.insert(max(0, index.order.index(self._scene) + by), self._scene)
        self._rearrange(partial(self._binder.arrange, replace(index, order=tuple(order))))

    def _delete(self) -> None:
        index, scene, row = self._binder.index, self._scene, self._pages.index(self._scene)
        require(scene != self._binder.up, "This scene is up. Put up another before deleting it.")
        order = tuple(each for each in index.order if each != scene)
        self._rearrange(partial(self._binder.arrange, replace(index, order=order)))
        self.turn_to(self._pages[max(0, min(row, len(order) - 1))])
        self.shell.say("The scene is deleted. Z brings it back.")

    def _write(self) -> None:
        self.attention.go_to(self.session.drafts(self._scene).title)

    def _stop_writing(self) -> None:
        self.session.save()
        self.attention.focus = None

    def _rename(self) -> None:
        def rename(title: str) -> None:
            self._binder.arrange(replace(self._binder.index, title=title))

        title = self._binder.index.title
        ask_text(self.shell, "The binder's title", rename, title, "", TITLE_LETTERS, is_kept=True)

    def _open_map(self, file: Path | None = None) -> None:
        self.session.tools.open_map(self.session.game_for(self._scene), file)

    def _pick_place(self) -> None:
        self.shell.push(PlacePicker(self.session.game_for(self._scene)))

    def _go(self, export: bool) -> None:
        self.session.save()
        self.shell.go("export_binder" if export else "binders")

    def _leave_by(self, way: Callable[[], None]) -> None:
        self.session.settle()
        way()

    def _others(self) -> list[Command]:
        offer = partial(Command, on_bar=False)
        commands = [
            offer("Add an adventure or a binder", partial(self._go, False), "L"),
            offer("Export the binder", partial(self._go, True), "S"),
            offer("Name the binder", self._rename),
        ]
        if self._scene == OFFSTAGE:
            return commands
        return [
            *commands,
            offer("Duplicate the scene", self._duplicate, "D"),
            offer("Move the scene earlier", partial(self._shift, -1), "-"),
            offer("Move the scene later", partial(self._shift, 1), "+"),
            offer("Delete the scene", self._delete, "Del", "danger"),
        ]

    def _show_the_room(self) -> None:
        self.close()
        self.shell.turn_screen(to_room=True)

    def _commands(self, *, is_writing: bool) -> list[Command]:
        binder, scene, session = self._binder, self._scene, self.session
        add = Command("New scene", partial(self._insert, Page()), "A")
        main = Command(self.way_back, self.close)
        if not binder.index.order:
            main = add
        elif session.is_preparing:
            main = Command("Start a game with it", partial(self._leave_by, self._play))
        elif scene not in (binder.up, OFFSTAGE):
            main = Command("Put it up", partial(self._put_up, scene))
        has_next = bool(binder.up and binder.following)
        close = "Done" if session.is_preparing else "Close"
        following = [Command("Next scene", self._put_up_next, "N", on_bar=has_next)]
        done = Command("Done writing", self._stop_writing, "Esc", "main")
        return [
            done if is_writing else Command(main.label, main.run, "Space", "main"),
            *([] if session.is_preparing else following),
            *[Command("Show the room", self._show_the_room, "V")]
            * (self.shell.seating == "gm" and not session.is_preparing),
            Command(add.label, add.run, add.key, on_bar=main is not add or is_writing),
            *([Command("Write", self._write, "E")] if scene != OFFSTAGE else []),
            file_command(self, "Add a file", PICTURES + BINDERS + MAPS * session.part.has_maps),
            Command("Undo", session.undo, "Z", enabled=bool(session.ways_back)),
            Command(
                "More",
                lambda: self.shell.push(Choice(self.shell, "The binder", self._others())),
                "M",
            ),
            Command(close, self.close, None if is_writing else "Esc"),
            *self._others(),
        ]

    # Drawing

    def draw(self, ui: Screen) -> None:
        ui.dress(HOUSE)
        ui.backdrop(theme.NIGHT)
        scenes, page = DESK.cut_left(430, GAP)
        side, page = page.cut_right(600, GAP)
        if self._scene == OFFSTAGE:
            self._draw_advice(ui, page)
        else:
            self._draw_page(ui, page)
            side = self._draw_place(ui, side)
        self._items.draw(ui, side)
        self._draw_scenes(ui, scenes)  # last, so that PgDn goes to the notes
        ui.bar(self._commands(is_writing=bool(ui.focused and ui.focused.draft)))

    def _draw_scenes(self, ui: Screen, box: Box) -> None:
        binder, pages = self._binder, self._pages
        top, box = box.cut_top(84, gap=10)
        eyebrow, title = top.cut_top(32)
        ui.text("The GM's binder", eyebrow, theme.EYEBROW)
        ui.text(binder.index.title or self.game.table.system.title, title, theme.HEADING)
        if not (binder.index.order or self.session.part.has_npcs):
            return
        if binder.index.order:
            hint, box = box.cut_bottom(34, gap=6)
            words = "Type a number to put a scene up."
            if typed := self.session.typed:
                words = f"{typed}… Another digit, or Space."
            if self.session.is_preparing:
                words = "It saves itself as you write."
            ui.text(words, hint, theme.SMALL.sized(22))
        ui.digits(self._type)
        at, shown = pages.index(self._scene) if self._scene in pages else 0, binder.shown
        for label, key, by in (("The scene above", "Up", -1), ("The scene below", "Down", 1)):
            turn = partial(self.turn_to, pages[(at + by) % len(pages)])
            if not (ui.attention.focus is not None or ui.attention.wanted):
                ui.shortcut(Command(label, turn, key, repeats=True))
        for row, place in self._list.rows(ui, box, len(pages), 56, at):
            scene, name = pages[row], name_of(self.session, pages[row])
            if scene != OFFSTAGE:
                number, place = place.cut_left(56, gap=6)
                look: Look = "on" if scene == binder.up else "plain"
                put_up = Command(str(row + 1), partial(self._put_up, scene), look=look)
                ui.button(number, put_up, theme.BUTTON.sized(22))
            select = Command(name, partial(self.turn_to, scene))
            room = draw_selectable(ui, place, select, is_selected=row == at)
            if scene in shown:
                mark, room = room.cut_right(56, gap=6)
                ui.text("up" if scene == binder.up else "seen", mark, _MARK, "right")
            ui.text(name, room.middle(h=36), theme.BODY.sized(24))

    def _draw_advice(self, ui: Screen, box: Box) -> None:
        is_empty = not self._binder.index.order
        title, words = box.middle(h=420).cut_top(64, gap=12)
        words, buttons = words.cut_top(190, gap=20)
        ui.text("No scenes yet" if is_empty else "Offstage", title, theme.TITLE, "centre")
        advice = _ADVICE if is_empty else _OFFSTAGE
        ui.text(advice, words, theme.BODY.tinted(theme.LILAC), "centre", "top")
        if is_empty:
            ready = Command("Open a ready adventure", partial(self._go, False), "L")
            ui.buttons(buttons.cut_top(70)[0], [ready], align=0.5)

    def _draw_page(self, ui: Screen, box: Box) -> None:
        drafts = self.session.drafts(self._scene)
        title, box = box.cut_top(FIELD_HEIGHT, gap=8)
        ui.field(title, drafts.title, "The scene's title, which the table sees")
        heading, box = box.cut_top(56)
        words, box = box.cut_top(box.h * 0.4, gap=4)
        show = self._items.showing("Show the words", Handout(words=drafts.words.text), "W")
        ui.text("Read aloud", small_buttons(ui, heading, [show]), theme.EYEBROW)
        text_area(ui, words, drafts.words, "What the party sees, hears and smells", 26)
        heading, notes = box.cut_top(48)
        ui.text("Private notes", heading, theme.EYEBROW)
        text_area(ui, notes, drafts.notes, "What is really going on", 24)

    def _draw_place(self, ui: Screen, box: Box) -> Box:
        setup, save = self._binder.setup(self._scene), self.game.table.path
        top, rest = box.cut_top(160, gap=10)
        picture, buttons = top.cut_left(284, gap=16)
        usual, title = self.game.public().usual_place, self.session.drafts(self._scene).title.text
        key = setup.place if setup.place in places() else suggested_by(title, usual) or usual
        name, hour = backdrop_at(key, setup.hour)
        own = picture_path(save, setup.picture) if save and setup.picture else None
        ui.place(own or name, hour, picture, radius=12)
        commands = [Command("Place", self._pick_place, "P")]
        if self.session.part.has_maps:
            commands.append(Command("The map" if setup.map else "Add a map", self._open_map, "R"))
        for place, command in zip(buttons.rows(2, 12, 60), commands, strict=False):
            ui.button(place, command)
        return rest
