"""Draws a grid from any viewer's view: its floor, reachable squares, figures and the pointer."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from math import ceil, floor
from pathlib import Path

from game.presentation.portrait_art import Expression
from game.rules.willpower.grid import SPEED, column_name, reachable
from game.rules.willpower.view import SheetView, Square, WillpowerView
from game.rules.willpower.walls import middle
from game.systems.willpower.presenter.maps import underlay
from game.systems.willpower.scenes.grid_cues import Cues
from game.systems.willpower.scenes.grid_floor import Floor, Picture
from game.systems.willpower.scenes.grid_frame import Frame
from game.systems.willpower.scenes.moments import Moment
from game.table.live import MAP
from game.table.pictures import picture_path
from game.ui.scenes.public import Public
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.drawings import Drawing
from game.ui.toolkit.motion import Change, Glide, eased

_SHEET = Drawing("willpower/map", rim=44)
_RULER = theme.HEADING.sized(28).tinted(theme.INK_SOFT)
_NAME = theme.STRONG.sized(28)
_LEAST, _LEAST_NAMED = 18, 36  # a figure's width, however small its square


def _draw_rulers(canvas: Canvas, frame: Frame) -> None:
    window, (left, top, right, bottom) = frame.window, frame.bounds
    wide = ceil((42 if right <= 26 else 56) / frame.side)
    for column in range(ceil(floor(left + 0.5) / wide) * wide, ceil(right - 0.5), wide):
        box = Box.around((frame.box_of((column, 0)).centre[0], window.y - 19), 56, 36)
        canvas.text(column_name(column), box, _RULER, "centre")
    tall = ceil(42 / frame.side)
    for row in range(ceil(floor(top + 0.5) / tall) * tall, ceil(bottom - 0.5), tall):
        box = Box.around((window.x - 23, frame.box_of((0, row)).centre[1]), 44, 36)
        canvas.text(str(row + 1), box, _RULER, "centre")


def draw_figure(
    canvas: Canvas, box: Box, sheet: SheetView, *, lit: bool = False, moment: Moment | None = None
) -> None:
    """Players stand on discs and NPCs on red squares; the hidden are dim, the fallen crossed."""
    place, radius = moment.moving(box) if moment else box, box.w * 0.48
    if lit:
        canvas.disc(place.centre, radius * 1.3, theme.INK)
        canvas.disc(place.centre, radius * 1.24, theme.GOLD)
    if sheet.hidden:
        canvas.disc(place.centre, radius, theme.NIGHT_LINE)
        canvas.ring(place.centre, radius, theme.LILAC, 1.5)
    elif sheet.npc and not sheet.out:
        canvas.panel(Box.around(place.centre, radius * 2), theme.RED_DARK, radius=radius / 3)
    else:
        canvas.disc(place.centre, radius, theme.INK)
    face, is_hurt = Box.around(place.centre, radius * 1.86), moment and moment.kind == "wound"
    pose: Expression = "hurt" if is_hurt else "out" if sheet.out else "calm"
    canvas.portrait(sheet, face, pose, dim=sheet.out or sheet.hidden)
    if moment:
        moment.draw_over(canvas, box.inset(-box.w * 0.2))
    elif sheet.out:
        for low, high in ((0.22, 0.78), (0.78, 0.22)):
            canvas.line(box.at(0.22, low), box.at(0.78, high), theme.RED, max(2, box.w / 14))


def _draw_reach(canvas: Canvas, frame: Frame, reach: Collection[Square], *, is_bare: bool) -> None:
    step = Drawing("willpower/step", parts=("tile" if is_bare else "pin",))
    for square in reach:
        canvas.drawing(step, frame.box_of(square).inset(frame.side * 0.05 * is_bare))


def _draw_names(canvas: Canvas, frame: Frame, figures: list[tuple[SheetView, Box]]) -> None:
    """Each beside its figure where it covers no other, nor a door. The first choose first."""
    room, taken = frame.room or frame.window, [box.inset(2) for _, box in figures]
    doors = (Box.around(frame.on_page(middle(door.line)), 24) for door in frame.grid.doors)
    taken += [box for box in doors if room.holds(box.centre)]
    for sheet, box in figures:
        width, (x, y) = canvas.width_of(sheet.short_label, _NAME) + 20, box.centre
        height = canvas.height_of(sheet.short_label, _NAME, width) + 2
        across, down = (box.w + width) / 2 + 4, (box.h + height) / 2
        for at in ((x, y + down), (x + across, y), (x - across, y), (x, y - down)):
            tag = Box.around(at, width, height)
            is_inside = room.holds((tag.x, tag.y)) and room.holds((tag.right, tag.bottom))
            if is_inside and not any(_overlap(tag, other) for other in taken):
                taken.append(tag)
                canvas.panel(tag, theme.RED_DARK if sheet.npc else theme.INK, radius=10)
                canvas.text(sheet.short_label, tag, _NAME, "centre")
                break


def _overlap(one: Box, other: Box) -> bool:
    across = one.x < other.right and other.x < one.right
    return across and one.y < other.bottom and other.y < one.bottom


def shown_reach(view: WillpowerView, who: str | None, *, is_held: bool) -> dict[Square, int]:
    """For a figure that is picked up or has the turn. A face-down sheet is shown the usual move."""
    sheet = view.characters.get(who or "")
    has_turn = view.fight is not None and view.fight.turn == who
    if who is None or sheet is None or sheet.out or view.grid is None or not (is_held or has_turn):
        return {}
    if sheet.steps_left is not None or (view.fight and not has_turn):
        return reachable(view, who)
    return {
        at: cost for at, cost in reachable(view, who, SPEED).items() if not view.grid.is_fogged(at)
    }


def picture_under(view: WillpowerView, public: Public) -> Picture | None:
    under = underlay(view, public.note(MAP))
    return under and Picture(picture_path(public.save or Path("unsaved"), under.name), under)


class GridArt:
    """Remembers where figures stood, so that they slide to their new squares."""

    def __init__(self, *, is_gms: bool = False) -> None:
        self._glides: defaultdict[str, Glide] = defaultdict(lambda: Glide(0.4))
        self._floor, self._flash = Floor(is_gms=is_gms), Change(1.1)

    def draw(
        self,
        canvas: Canvas,
        frame: Frame,
        view: WillpowerView,
        *,
        chosen: str | None = None,
        reach: Collection[Square] = (),
        picture: Picture | None = None,
        moments: Mapping[str, Moment] | None = None,
        cues: Cues | None = None,
        fills: bool = False,
    ) -> None:
        """A grid that `fills` the screen has names in place of a sheet with rulers."""
        window = frame.window
        if not fills:
            canvas.drawing(_SHEET, Box(window.x - 48, window.y - 42, window.w + 64, window.h + 64))
            _draw_rulers(canvas, frame)
        self._floor.draw(canvas, frame, picture)
        with canvas.clipped(window):
            _draw_reach(canvas, frame, reach, is_bare=picture is None)
        # Hidden figures and the fallen lie under whoever shares their square.
        standing = sorted(
            view.characters.items(), key=lambda c: (not (c[1].hidden or c[1].out), c[0] == chosen)
        )
        drawn = []
        for who, sheet in standing:
            if sheet.square:
                box = frame.box_of(self._glides[who].toward(canvas.motion, sheet.square))
                if window.holds(box.centre):
                    moment = moments.get(who) if moments else None
                    box = Box.around(box.centre, max(box.w, _LEAST_NAMED if fills else _LEAST))
                    draw_figure(canvas, box, sheet, lit=who == chosen, moment=moment)
                    drawn.append((sheet, box))
        if cues:
            with canvas.clipped(window):
                self._draw_pointer(canvas, frame, cues)
        if fills:
            _draw_names(canvas, frame, [each for each in reversed(drawn) if not each[0].out])

    def _draw_pointer(self, canvas: Canvas, frame: Frame, cues: Cues) -> None:
        """Rings close in on the square. The last stays, for whoever looks up late."""
        share = self._flash.progress(canvas.motion, cues.flashes)
        if cues.pointer:
            centre, radius = frame.box_of(cues.pointer).centre, max(30, frame.side * 0.7)
            for spread in (0, *((1 - eased(share)) * far for far in (110, 260))):
                canvas.ring(centre, radius + spread + 4, theme.INK, 16)
                canvas.ring(centre, radius + spread, theme.GOLD, 8)
