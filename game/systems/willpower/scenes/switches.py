"""A switch that has a key of its own, for dialogs with nothing to type."""

from game.ui.toolkit import Box, Command, Screen
from game.ui.toolkit.widgets.rows import SwitchRow


def draw_switch(ui: Screen, box: Box, flip: Command, is_on: bool) -> None:
    assert flip.key
    SwitchRow(flip.label, is_on, on_change=flip.run).draw(ui, ui.key_cap(flip.key, box))
    ui.shortcut(flip)
