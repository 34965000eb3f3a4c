"""Gathers the commands, and turns a user's mistake into one sentence."""

import os
import sys

import typer

from game.cli import check, odds, play, recap, simulate
from game.files.errors import BadFile
from game.rules.errors import IllegalAction

app = typer.Typer(
    help="Battle of Wills: a table for three small role-playing games. Alone, it opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(play.menu)
app.command("play")(play.play)
app.command("open")(play.open_save)
app.add_typer(odds.command, name="odds")
app.command("simulate")(simulate.command)
app.command("recap")(recap.command)
app.command("check")(check.command)


def run() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        sys.exit(app(prog_name="wills", standalone_mode=False))
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        sys.exit(2)
    except (BadFile, IllegalAction, ValueError) as error:
        sys.exit(str(error))
    except (KeyboardInterrupt, typer.Abort):
        sys.exit(130)
