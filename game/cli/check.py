"""`wills check`: whether a file is sound, and what it holds."""

from pathlib import Path
from typing import Annotated

import typer


def command(
    file: Annotated[Path, typer.Argument(help="A .wills save, or a .toml roster or pack.")],
) -> None:
    """Check a save, roster or pack, and print what it holds."""
    from game.cli.contents import contents_of

    # As bytes, so that the locale has no say in it.
    typer.echo(contents_of(file).encode())
