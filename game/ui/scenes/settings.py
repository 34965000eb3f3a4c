"""Settings, which take effect and are remembered as they change."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.ui.scenes.form import Form
from game.ui.widgets.rows import ChoiceRow, NumberRow, Row, SwitchRow

if TYPE_CHECKING:
    from game.ui.app import App


def _apply(app: "App", name: str, row: Row) -> None:
    setattr(app.settings, name, row.value)
    if name == "tv_display" and app.displays.tv:
        app.displays.open_tv()
    app.speaker.play("click")
    app.save_settings()


def open_settings(app: "App") -> None:
    now = app.settings
    displays = [
        (f"{number + 1}: {width}×{height}", number)
        for number, (width, height) in enumerate(pygame.display.get_desktop_sizes())
    ]
    rows: dict[str, Row] = {
        "volume": NumberRow("Volume", now.volume, 0, 100, 10, "%"),
        "mute": SwitchRow("Mute", now.mute),
        "reduced_motion": SwitchRow(
            "Reduced motion", now.reduced_motion, help="Dice and tokens arrive at once."
        ),
        "animation_speed": NumberRow("Animation speed", now.animation_speed, 50, 300, 25, "%"),
        "text_size": NumberRow(
            "Text size", now.text_size, 100, 130, 10, "%", help="Text grows wherever it has room."
        ),
        "high_contrast": SwitchRow("High contrast", now.high_contrast),
        "rule_notes": SwitchRow(
            "Rule notes", now.rule_notes, help="Solo play explains a rule when it first matters."
        ),
    }
    if len(displays) > 1:
        rows["tv_display"] = ChoiceRow("The TV's display", displays, app.displays.tv_display())
    for name, row in rows.items():
        row.on_change = partial(_apply, app, name, row)
    app.push(Form(app, "Settings", list(rows.values()), lambda: None, submit="Done", cancel=None))
