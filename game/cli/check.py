"""`wills check`: whether a file is sound, and what it holds."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[
        Path,
        typer.Argument(
            help="A .wills save, a .binder, a Universal VTT map, or a .toml roster or pack."
        ),
    ],
    json: Annotated[
        bool, typer.Option("--json", help="For a map: its size, walls and doors.")
    ] = False,
) -> None:
    """Check a save, binder, map, roster or pack, and print what it holds."""
    from game.cli.contents import contents_of, json_of

    # As bytes, so that the locale has no say in it.
    typer.echo((json_of if json else contents_of)(file).encode())
