"""The list of a scene's NPCs, handouts and obstacles, each with what can be done with it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.binder.faces import faces_in
from game.binder.format import Handout, Npc, Obstacle
from game.binder.store import OFFSTAGE, TABLE, wings_of
from game.rules.errors import require
from game.rules.vocabulary import CharacterView
from game.ui.scenes.binder import forms
from game.ui.scenes.binder.session import Session
from game.ui.scenes.choice import Choice
from game.ui.scenes.notes import glimpse
from game.ui.toolkit import Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.selection import draw_selectable

_ROW_HEIGHT = 60
_BUTTON = theme.BUTTON.sized(22)


class _Heading(NamedTuple):
    title: str
    commands: list[Command]


class _Item(NamedTuple):
    name: str
    detail: str
    menu: Callable[[], object]
    use: Command | None
    face: CharacterView | None = None


def name_of(session: Session, scene: str) -> str:
    if scene == OFFSTAGE:
        return "Offstage"
    return session.binder.page(scene).title.strip() or "A scene with no title"


def handout_name(handout: Handout) -> str:
    return handout.title.strip() or glimpse(handout.words) or "A picture"


class Items:
    def __init__(self, session: Session, scene: str, leave: Callable[[], object]) -> None:
        """`leave` goes back to the table."""
        self._session, self._binder, self.scene = session, session.binder, scene
        self._leave, self._scroll = leave, Scroll()

    def _offer(self, title: str, commands: Sequence[Command]) -> None:
        shell = self._session.game.shell
        shell.push(Choice(shell, title, commands))

    # NPCs

    def _move(self, npcs: Sequence[Npc], home: str, to: str) -> None:
        self._session.change(partial(self._binder.move_npcs, npcs, home, to))

    def _pick_scene(self, npc: Npc, home: str) -> None:
        others = [each for each in (OFFSTAGE, *self._binder.index.order) if each != self.scene]
        moves = [
            Command(name_of(self._session, to), partial(self._move, [npc], home, to))
            for to in others
        ]
        self._offer("Move to which scene?", moves)

    def _fetch(self) -> None:
        """From a table where no scene is up, which has no page of its own."""
        self._move(self._binder.setup(TABLE).npcs, TABLE, self.scene)

    def _travel(self, npc: Npc) -> None:
        index = self._binder.index
        self._binder.arrange(
            replace(index, with_party=tuple(sorted({npc.id} ^ {*index.with_party})))
        )

    def _add_npc(self, home: str) -> None:
        self._session.tools.new_npc(self._session.game_for(home))

    def _edit_npc(self, npc: Npc, home: str) -> None:
        self._session.tools.edit_npc(self._session.game_for(home), npc.id)

    def _npc_menu(self, npc: Npc, home: str, label: str) -> None:
        change, binder = self._session.change, self._binder
        commands = [
            Command("Edit", partial(self._edit_npc, npc, home), "E", "main"),
            Command("Duplicate", partial(change, partial(binder.copy_npcs, home, [npc])), "D"),
            Command("Move to…", partial(self._pick_scene, npc, home), "M"),
        ]
        alike = [each for each in binder.setup(home).npcs if each.name == npc.name]
        if binder.is_live(home):
            travel, goes = partial(self._travel, npc), npc.id in binder.index.with_party
            commands.append(Command("Goes with the party", travel, "G", "on" if goes else "plain"))
        elif not self._session.is_preparing:
            bring = partial(self._move, home=home, to=TABLE)
            commands.append(Command("To the table now", partial(bring, [npc]), "B"))
            if alike[1:]:
                together = partial(bring, alike)
                commands.append(Command(f"All {len(alike)} to the table now", together, "A"))
        delete = partial(change, partial(binder.drop_npcs, home, [npc]))
        self._offer(label, [*commands, Command("Delete", delete, "Del", "danger")])

    def _npc_items(
        self, home: str, faces: Iterator[CharacterView], way: tuple[str, str] | None
    ) -> Iterator[_Item]:
        """`way` is the words on each one's button, and where it sends them."""
        binder = self._binder
        for npc, face in zip(binder.setup(home).npcs, faces, strict=False):
            goes = binder.is_live(home) and npc.id in binder.index.with_party
            detail = binder.part.about(npc) + ", goes with the party" * goes
            use = Command(way[0], partial(self._move, [npc], home, way[1])) if way else None
            menu = partial(self._npc_menu, npc, home, face.label)
            yield _Item(face.label, detail, menu, use, face)

    def _offstage_rows(self) -> Iterator[_Heading | _Item]:
        binder, can_enter = self._binder, not self._session.is_preparing
        commands = [Command("Add", partial(self._add_npc, OFFSTAGE), "C")]
        if can_enter and (npcs := binder.setup(OFFSTAGE).npcs):
            bring = partial(self._move, npcs, OFFSTAGE, TABLE)
            commands.append(Command("Bring all on", bring, "B"))
        if not binder.up and binder.setup(TABLE).npcs:
            commands.append(Command("From the table", self._fetch))
        yield _Heading("NPCs", commands)
        way = ("Bring on", TABLE) if can_enter else None
        yield from self._npc_items(OFFSTAGE, faces_in(binder, OFFSTAGE), way)

    def _npc_rows(self) -> Iterator[_Heading | _Item]:
        binder, scene, wings = self._binder, self.scene, wings_of(self.scene)
        is_live, faces = binder.is_live(scene), faces_in(binder, scene)
        add = Command("Add", partial(self._add_npc, scene), "C")
        yield _Heading("NPCs on stage" if is_live else "NPCs there at the start", [add])
        yield from self._npc_items(scene, faces, ("Send off" if is_live else "Hold back", wings))
        commands = [Command("Add", partial(self._add_npc, wings), "K")]
        if is_live and binder.setup(wings).npcs:
            commands.append(Command("Next", self._session.bring_on_next, "B"))
        yield _Heading("In the wings", commands)
        yield from self._npc_items(wings, faces, ("Bring on" if is_live else "At the start", scene))

    # Handouts and obstacles

    def _menu(self, name: str, kind: str, at: int, edit: Callable[[], object]) -> None:
        delete = partial(forms.put_item, self._session, self.scene, kind, at, None)
        self._offer(
            name, [Command("Edit", edit, "E", "main"), Command("Delete", delete, "Del", "danger")]
        )

    def _edit_handout(self, at: int | None = None) -> None:
        self._session.game.shell.push(forms.HandoutForm(self._session, self.scene, at))

    def showing(self, label: str, handout: Handout, key: str | None = None) -> Command:
        if self._session.is_showing(handout):
            return Command("Take down", self._session.game.take_down, key, "on")
        return Command(label, partial(self._session.show, handout), key)

    def _handout_rows(self) -> Iterator[_Heading | _Item]:
        session, handouts = self._session, self._binder.page(self.scene).handouts
        following = Command("Next handout", partial(session.show_next, self.scene), "H")
        add = Command("Add", self._edit_handout, "I")
        yield _Heading("Handouts", [add, following] if handouts else [add])
        for at, handout in enumerate(handouts):
            name = handout_name(handout)
            detail = ("A picture" if handout.picture else "Words") + (
                ", shown" * session.was_shown(handout)
            )
            menu = partial(self._menu, name, "handouts", at, partial(self._edit_handout, at))
            yield _Item(name, detail, menu, self.showing("Show", handout))

    def _set(self, obstacle: Obstacle) -> None:
        require(self._session.game.table.view().cast, "Add a character first.")
        self._leave()
        self._session.set_obstacle(obstacle)

    def _pick_obstacle(self) -> None:
        obstacles = self._binder.page(self.scene).obstacles
        if obstacles[1:]:
            self._offer(
                "Which obstacle?", [Command(o.about, partial(self._set, o)) for o in obstacles]
            )
        else:
            self._set(obstacles[0])

    def _obstacle_rows(self) -> Iterator[_Heading | _Item]:
        obstacles, scale = self._binder.page(self.scene).obstacles, self._session.part.scale
        edit = partial(forms.edit_obstacle, self._session, self.scene)
        add, pick = Command("Add", edit, "T"), Command("Set one", self._pick_obstacle, "O")
        yield _Heading("Obstacles", [add, pick] if obstacles else [add])
        for at, obstacle in enumerate(obstacles):
            detail = f"{scale.label}: {obstacle.number}" if scale else ""
            menu = partial(self._menu, obstacle.about, "obstacles", at, partial(edit, at))
            yield _Item(
                obstacle.about, detail, menu, Command("Set it", partial(self._set, obstacle))
            )

    # Drawing

    def _rows(self) -> Iterator[_Heading | _Item]:
        part, is_scene = self._session.part, self.scene != OFFSTAGE
        if part.has_npcs:
            yield from self._npc_rows() if is_scene else self._offstage_rows()
        if is_scene:
            yield from self._handout_rows()
        if is_scene and part.has_obstacles:
            yield from self._obstacle_rows()

    def draw(self, ui: Screen, box: Box) -> None:
        rows = list(self._rows())
        in_view = dict(ui.scrolled(box, self._scroll, len(rows), _ROW_HEIGHT, 6))
        for number, row in enumerate(rows):
            place = in_view.get(number)
            if isinstance(row, _Heading):
                _draw_heading(ui, place, row)
            elif place:
                _draw_item(ui, place, row)


def small_buttons(ui: Screen, box: Box, commands: Sequence[Command]) -> Box:
    """From the right. Returns what is left."""
    for command in commands:
        place, box = box.cut_right(ui.button_width(command, _BUTTON), gap=8)
        ui.button(place.middle(h=46), command, _BUTTON)
    return box


def _draw_heading(ui: Screen, box: Box | None, heading: _Heading) -> None:
    if box:
        ui.text(heading.title, small_buttons(ui, box, heading.commands), theme.EYEBROW)
    else:
        for command in heading.commands:
            ui.shortcut(command)


def _draw_item(ui: Screen, box: Box, item: _Item) -> None:
    use, box = box.cut_right(170, gap=8)
    room = draw_selectable(ui, box, Command(item.name, item.menu), is_selected=False)
    if item.use:
        ui.button(use.middle(h=46), item.use, _BUTTON)
    if item.face:
        face, room = room.cut_left(room.h - 4, gap=10)
        ui.portrait(item.face, face)
    if item.detail:
        detail, room = room.cut_bottom(24)
        ui.text(item.detail, detail, theme.SMALL.sized(19).tinted(theme.LILAC))
    ui.text(item.name, room, theme.BODY.sized(24))
