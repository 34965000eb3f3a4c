"""`wills odds`: exact chances, as fractions. Each game brings its own flags."""

import typer

from game.systems.registry import MANIFESTS


def command() -> typer.Typer:
    group = typer.Typer(help="Work out the exact odds of a roll.", rich_markup_mode=None)
    games = {key: odds for key, each in MANIFESTS.items() if (odds := each.odds_command())}

    @group.callback(invoke_without_command=True)
    def needs_a_game(context: typer.Context) -> None:
        if context.invoked_subcommand is None:
            raise ValueError(f"Say which game: {', '.join(games)}.")

    for key, odds in games.items():
        group.command(key)(odds)
    return group
