"""The program to double-click. It has no console, so whatever stops it goes in a dialog."""

import multiprocessing
import sys
from collections.abc import Sequence
from contextlib import suppress

import pygame

from game.files.errors import BadFile
from game.files.logs import write_log


def _play(dropped: Sequence[str]) -> None:
    """A file dropped on the program is treated as one dropped on its window."""
    from game.app.launch import launch

    def drop(_: object) -> None:
        for path in dropped:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=path))

    launch(drop)


def _explain(error: Exception) -> str:
    """The message of any other kind of error could quote a secret."""
    is_about_the_computer = isinstance(error, BadFile | OSError | ImportError | pygame.error)
    is_plain = is_about_the_computer or not pygame.display.get_init()
    lines = [f"{type(error).__name__}: {error}" if is_plain else type(error).__name__]
    if isinstance(error, FileNotFoundError | ImportError):
        lines.append("A part of the game may be missing. Unpack its whole archive again.")
    if log := write_log(error):
        lines.append(f"A log without any secrets is at {log}")
    return "\n\n".join(lines)


def main() -> None:
    try:
        _play(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
    except Exception as error:
        words = _explain(error)
        print(words, file=sys.stderr)
        pygame.quit()  # or a fullscreen window could cover the dialog
        with suppress(pygame.error):  # there is no display
            pygame.display.message_box("Battle of Wills has stopped", words, "error")
        sys.exit(1)


if __name__ == "__main__":
    multiprocessing.freeze_support()  # the lab's process starts here too
    main()
