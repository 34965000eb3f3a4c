"""The `wills` command. A user's mistake becomes one sentence, never a traceback."""

import os
import sys

from game.files.errors import BadFile
from game.files.reading import no_garbage_collection
from game.rules.errors import IllegalAction
from game.systems.registry import MANIFESTS


def _run() -> None:
    # The usual ways in have nothing to parse, and loading typer would slow them by a third.
    match sys.argv[1:]:
        case []:
            with no_garbage_collection():
                from game.app.launch import launch

            launch()
        case ["play", system] if system in MANIFESTS:
            with no_garbage_collection():
                from game.app.launch import launch, play_ready_made

            launch(lambda shell: play_ready_made(shell, system))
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
