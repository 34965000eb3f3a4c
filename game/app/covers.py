"""A row of games to pick from, as cards."""

from collections.abc import Callable, Collection
from functools import partial

from game.systems.registry import MANIFESTS
from game.ui.toolkit import GAP, Box, Command, Screen, theme


def draw_covers(
    ui: Screen, area: Box, systems: Collection[str], verb: str, on_pick: Callable[[str], object]
) -> None:
    places = area.columns(len(systems), GAP + 8, 520)
    for number, (system, box) in enumerate(zip(systems, places, strict=True), 1):
        cover = MANIFESTS[system].cover
        lifted = box.moved(0, -8) if ui.is_hovered(box) else box
        ui.card(lifted)
        emblem, rest = lifted.inset(36, 26).cut_top(200, gap=10)
        title, rest = rest.cut_top(62, gap=4)
        foot, blurb = rest.cut_bottom(48, gap=8)
        ui.art(cover.emblem, emblem)
        ui.text(cover.title, title, theme.TITLE.tinted(theme.INK), "centre")
        ui.text(cover.blurb, blurb, theme.BODY.sized(28).tinted(theme.INK_SOFT), "centre")
        key = foot.middle(ui.width_of(verb, theme.BUTTON) + 64)
        words = ui.key_cap(str(number), key, theme.GOLD_DARK)
        ui.text(verb, words, theme.BUTTON.tinted(theme.GOLD_DARK))
        ui.hotspot(lifted, Command(cover.title, partial(on_pick, system), str(number)))
