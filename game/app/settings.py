"""Settings, which take effect and are remembered as they change."""

from functools import partial

import pygame

from game.app.shell import AppShell
from game.files.settings import save_settings
from game.ui.scenes.form import Form
from game.ui.toolkit.widgets.rows import ChoiceRow, NumberRow, Row, SwitchRow


def _apply(shell: AppShell, name: str, row: Row) -> None:
    setattr(shell.settings, name, row.value)
    if name == "tv_display" and shell.tv:
        shell.displays.open_tv()
    shell.speaker.play("click")
    save_settings(shell.settings)


def open_settings(shell: AppShell) -> None:
    now = shell.settings
    displays = [
        (f"{number + 1}: {width}×{height}", number)
        for number, (width, height) in enumerate(pygame.display.get_desktop_sizes())
    ]
    rows: dict[str, Row] = {
        "volume": NumberRow("Volume", now.volume, 0, 100, 10, "%"),
        "mute": SwitchRow("Mute", now.mute),
        "ambience": SwitchRow("Ambience", now.ambience, help="The quiet sound of the place."),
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
        rows["tv_display"] = ChoiceRow("The TV's display", displays, shell.displays.tv_display())
    for name, row in rows.items():
        row.on_change = partial(_apply, shell, name, row)
    shell.push(
        Form(shell, "Settings", list(rows.values()), lambda: None, submit="Done", cancel=None)
    )
