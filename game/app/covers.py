"""A row of games to pick from, as cards, and the ground that the menu's screens share."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import partial

from game.presentation.cover import Cover
from game.presentation.identity import HOUSE
from game.systems.registry import MANIFESTS
from game.ui.toolkit import GAP, Box, Canvas, Command, Screen, theme
from game.ui.toolkit.drawings import Drawing

_PICTURE_SHAPE = 330 / 520
_BORDER = 12


def draw_menu_ground(ui: Screen) -> None:
    ui.dress(HOUSE._replace(table=HOUSE.private, typeface="Lilita One"))
    ui.place("lake", "night", ui.whole, scrim=True)


@contextmanager
def lettered_as(canvas: Canvas, system: str | None) -> Iterator[None]:
    """Titles take that game's display face, on a screen that is no one game's."""
    worn = canvas.identity
    if system:
        canvas.dress(worn._replace(typeface=MANIFESTS[system].cover.identity.typeface))
    yield
    canvas.dress(worn)


def draw_cover(ui: Screen, box: Box, cover: Cover, least_room: float = 0) -> Box:
    """A card with the game's picture at its head. Returns the room under that."""
    ui.card(box)
    inside = box.inset(_BORDER)
    picture, rest = inside.cut_top(min(inside.w * _PICTURE_SHAPE, inside.h - least_room), gap=8)
    picture = picture.middle(w=picture.h / _PICTURE_SHAPE)
    if cover.picture:
        ui.drawing(Drawing(cover.picture), picture)
    else:
        ui.art(cover.emblem, picture.inset(30))
    return rest.inset(20, 0)


def draw_covers(
    ui: Screen, area: Box, systems: Collection[str], verb: str, on_pick: Callable[[str], object]
) -> None:
    widest = min(560, (area.h - 250) / _PICTURE_SHAPE)
    places = area.columns(len(systems), GAP + 8, widest)
    for number, (system, box) in enumerate(zip(systems, places, strict=True), 1):
        cover = MANIFESTS[system].cover
        lifted = box.moved(0, -8) if ui.is_hovered(box) else box
        title, rest = draw_cover(ui, lifted, cover).cut_top(66)
        foot, blurb = rest.cut_bottom(52, gap=4)
        with lettered_as(ui, system):
            ui.text(cover.title, title, theme.TITLE.sized(48).tinted(theme.INK), "centre")
        ui.text(cover.blurb, blurb, theme.BODY.sized(28).tinted(theme.INK_SOFT), "centre")
        key = foot.middle(ui.width_of(verb, theme.BUTTON) + 64)
        words = ui.key_cap(str(number), key, theme.GOLD_DARK)
        ui.text(verb, words, theme.BUTTON.tinted(theme.GOLD_DARK))
        ui.hotspot(lifted, Command(cover.title, partial(on_pick, system), str(number)))
