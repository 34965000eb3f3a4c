"""`wills recap`: a saved game's story, as a document."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.systems.registry import manifest_for


class Format(StrEnum):
    md = "md"
    html = "html"


def command(
    save: Annotated[Path, typer.Argument(help="A .wills file.")],
    gm: Annotated[
        bool, typer.Option("--gm", help="Include every sheet, secret and private note.")
    ] = False,
    written_as: Annotated[
        Format, typer.Option("--format", help="Markdown, or one HTML page with a chart.")
    ] = Format.md,
) -> None:
    """Write a game's story to standard output, in UTF-8."""
    from game.recap import write_recap
    from game.table.live import LiveTable

    table = LiveTable.copy_of(save)
    if table.warning:
        typer.echo(table.warning, err=True)
    manifest = manifest_for(table.system.key)
    text = write_recap(
        table, manifest.cover, manifest.presenter(), written_as.value, gm=gm, save=save
    )
    # As bytes, so that the locale has no say in it.
    typer.echo(text.encode(), nl=False)
