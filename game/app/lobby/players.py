"""The players along the lobby's table, and typing their names where they stand."""

from collections.abc import Sequence
from functools import partial

from game.presentation.seats import seat_colour
from game.rules.limits import NAME_LETTERS, without_controls
from game.ui.scenes.lobby_part import LobbyPart
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.toolkit import Box, Command, Draft, Screen, theme
from game.ui.toolkit.screen import FIELD_HEIGHT, Attention

KEY = "N"
_ONE_ROW = 6
_PLATE_HEIGHT = 78  # two lines, for a long name
_NAME = theme.HEADING.tinted(theme.INK)


def _places(area: Box, count: int) -> list[tuple[Box, Box]]:
    """Each one's plate and figure. A crowd stands beside its plates, to leave them wide."""
    if count <= _ONE_ROW:
        cuts = (cell.cut_bottom(_PLATE_HEIGHT) for cell in area.columns(count, 16, 340))
        return [(plate, figure.moved(0, 4)) for plate, figure in cuts]
    cells = area.cut_bottom(3 * _PLATE_HEIGHT + 20)[0].grid(count, 4, 10)
    return [cell.middle(h=_PLATE_HEIGHT).cut_right(cell.w - 84) for cell in cells]


def _draw_plate(ui: Screen, box: Box, name: str, seat: int) -> None:
    ui.panel(box.moved(0, 4), theme.INK, radius=10)
    ui.panel(box, seat_colour(seat), radius=10)
    paper = box.cut_left(16)[1]
    ui.panel(paper, theme.PAPER, radius=10)
    room = paper.inset(12, 0)
    ui.text(name, room, _NAME if ui.width_of(name, _NAME) < room.w else _NAME.sized(28), "centre")


class Players:
    """There are fields only while names are typed, so that letters are otherwise keys."""

    def __init__(self, part: LobbyPart, names: Sequence[str], attention: Attention) -> None:
        self._part, self._attention = part, attention
        self._drafts = [
            Draft(without_controls(name)[:NAME_LETTERS], NAME_LETTERS)
            for name in names[: part.most_players]
        ]
        attention.is_new = False
        self.stop_typing()

    @property
    def names(self) -> list[str]:
        return [name for draft in self._drafts if (name := draft.text.strip())]

    def stop_typing(self) -> None:
        self._drafts = [Draft(name, NAME_LETTERS) for name in self.names]
        self.is_typing, self._attention.focus = False, None

    def _type(self, seat: int) -> None:
        self.is_typing = True
        self._make_room()
        self._attention.go_to(self._drafts[seat])

    def _make_room(self) -> None:
        drafts = self._drafts
        if len(drafts) < self._part.most_players and (not drafts or drafts[-1].text):
            drafts.append(Draft(letters=NAME_LETTERS, is_spare=True))

    def draw(self, ui: Screen, area: Box) -> None:
        if self.is_typing:
            self._make_room()
        has_room = not self.is_typing and len(self._drafts) < self._part.most_players
        count = len(self._drafts) + has_room
        places = _places(area, count)
        draw_table_edge(ui, area.bottom - 130 if count <= _ONE_ROW else area.y)
        for seat, (draft, (plate, figure)) in enumerate(zip(self._drafts, places, strict=False)):
            if draft.text.strip():
                self._part.draw_player(ui, figure, draft.text, seat)
            if self.is_typing:
                ui.field(plate.middle(h=FIELD_HEIGHT), draft, "Anyone else?" if seat else "A name")
            else:
                _draw_plate(ui, plate, draft.text, seat)
                ui.hotspot(plate, Command(f"Rename {draft.text}", partial(self._type, seat)))
        if has_room:
            label = "Add a player" if self._drafts else "Who is playing?"
            add = Command(label, partial(self._type, -1), KEY, "on")
            ui.button(places[-1][0].middle(h=FIELD_HEIGHT + 4), add)
        elif not self.is_typing:
            ui.shortcut(Command("Change the names", partial(self._type, -1), KEY))
