"""What is written down after an unexpected error."""

import traceback
from datetime import datetime
from pathlib import Path

from game.files.places import logs_folder, unused_path


def write_log(error: Exception) -> Path | None:
    """Only the kind of error and the lines of code: its message could quote a secret."""
    path = unused_path(logs_folder(), f"error {datetime.now():%Y-%m-%d %H.%M.%S}", ".log")
    report = [f"{type(error).__name__}\n", *traceback.format_tb(error.__traceback__)]
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(report), encoding="utf-8")
    except OSError:
        return None
    return path
