"""What the build is called, and where it goes."""

import platform
import sys
import tomllib
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
DISTRIBUTION: str = PROJECT["project"]["name"]
VERSION: str = PROJECT["project"]["version"]

PROGRAM, COMMAND = "Battle of Wills", "wills"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"{DISTRIBUTION}-{VERSION}-{SYSTEM}-{platform.machine().lower()}"

WORK = CHECKOUT / "build" / NAME
FOLDER = CHECKOUT / "dist" / NAME
MOST_MEGABYTES = 180
