"""Gathers the commands."""

import sys

import typer

from game.cli import check, odds, play, playtest, recap, simulate

app = typer.Typer(
    help="Battle of Wills: a table for three small role-playing games. Alone, it opens the menu.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(play.menu)
app.command("play")(play.play)
app.command("open")(play.open_save)
app.add_typer(odds.command(), name="odds")
app.command("simulate")(simulate.command)
app.command("playtest")(playtest.command)
app.command("recap")(recap.command)
app.command("check")(check.command)


def run() -> None:
    try:
        sys.exit(app(prog_name="wills", standalone_mode=False, windows_expand_args=False))
    except typer.TyperException as error:
        print(error.format_message(), file=sys.stderr)
        sys.exit(2)
