"""Starts the built programs with nothing from this environment but a display."""

import os
import subprocess
import sys

PATIENCE = 180
_WINE = ("PATH", "LC_ALL", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES")


class Built:
    def __init__(self, folder, home, started):
        self.folder, self._home, self._started = folder, home, started
        self._suffix = ".exe" if (folder / "wills.exe").exists() else ""
        self.is_under_wine = bool(self._suffix) and sys.platform != "win32"

    def _word(self, word):
        is_path = isinstance(word, os.PathLike)
        return f"Z:{word}" if is_path and self.is_under_wine else str(word)

    def start(self, program, *words):
        kept = ("DISPLAY", "SYSTEMROOT", *(_WINE if self.is_under_wine else ()))
        environment = {key: os.environ[key] for key in kept if key in os.environ}
        command = [self.folder / f"{program}{self._suffix}", *map(self._word, words)]
        process = subprocess.Popen(
            ["wine", *command] if self.is_under_wine else command,
            env=environment | {"WILLS_HOME": self._word(self._home)},
            cwd=self._home.parent,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
        )
        self._started.enter_context(process)
        self._started.callback(process.kill)
        return process

    def wills(self, *words):
        """What the command prints, if it succeeds."""
        process = self.start("wills", *words)
        out, err = process.communicate(timeout=PATIENCE)
        assert process.returncode == 0, err
        return out
