"""The `wills` command. A user's mistake becomes one sentence, never a traceback."""

import gc
import os
import sys

from game.files.errors import BadFile
from game.files.reading import no_garbage_collection
from game.rules.errors import IllegalAction
from game.systems.registry import MANIFESTS


def _open(system: str | None) -> None:
    with no_garbage_collection():
        from game.app.launch import play_ready_made
        from game.app.loop import App

        app = App()
        if system:
            play_ready_made(app.shell, system)
        gc.freeze()  # or the first frame would begin by walking all that has been loaded
    app.run()


def _run() -> None:
    # The usual ways in have nothing to parse, and loading typer would slow them by a third.
    match sys.argv[1:]:
        case []:
            _open(None)
        case ["play", system] if system in MANIFESTS:
            _open(system)
        case _:
            from game.cli.app import run

            run()


def main() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        _run()
    except (BadFile, IllegalAction, ValueError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)
