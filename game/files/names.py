"""File names that Windows takes for something else: a device, or a hidden part of another file."""

import os
import re
from pathlib import Path

from game.files.errors import BadFile

_SIGNS = '/\\:*?"<>|'
_DEVICE = re.compile(r"(CON|PRN|AUX|NUL|CONIN\$|CONOUT\$|(COM|LPT)[1-9¹²³]) *(\.|$)", re.IGNORECASE)


def fault_in(name: str) -> str | None:
    if not set(name).isdisjoint(_SIGNS):
        return f"A name cannot hold any of {' '.join(_SIGNS)}"
    if device := _DEVICE.match(name):
        return f"A name cannot be “{device[1]}”, which Windows keeps for a device."
    return None


def require_portable(path: Path) -> None:
    """For a name typed in the window, so that the file can be carried to any computer."""
    if fault := fault_in(path.name):
        raise BadFile(f"“{path.name}” cannot be used. {fault}")


def require_possible(path: Path) -> None:
    """Scripts on other systems may use what names they like."""
    if os.name == "nt":
        require_portable(path)
