"""A table's main action while answers are owed."""

from collections.abc import Callable

from game.ui.toolkit import Command


def answer_command(label: str, ask: Callable[[], object], *, is_owed_here: bool) -> Command:
    """It can only wait while everyone who owes an answer is on a phone or is a bot."""
    shown = label if is_owed_here else "Waiting for answers"
    return Command(shown, ask, "Space", "main", is_owed_here)
