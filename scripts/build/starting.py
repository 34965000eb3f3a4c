"""Runs first in both programs."""

import os
import sys

if sys.platform == "linux":
    # A browser opened for a recap must load the computer's libraries, not the bundled ones.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if usual := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = usual
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so the lab's process finds ours again
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
