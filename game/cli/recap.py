"""`wills recap`: a saved game's story, as a document."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from game.files.writing import write_new
from game.systems.registry import manifest_for


class Format(StrEnum):
    md = "md"
    html = "html"


def command(
    context: typer.Context,
    save: Annotated[Path, typer.Argument(help="A .wills file.")],
    gm: Annotated[
        bool, typer.Option("--gm", help="Include every sheet, secret and private note.")
    ] = False,
    written_as: Annotated[
        Format,
        typer.Option(
            "--format", help="Markdown, or one page with a chart, as for an output named .html."
        ),
    ] = Format.md,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write to this new file instead.")
    ] = None,
) -> None:
    """Write a game's story to standard output, in UTF-8."""
    from game.recap import write_recap
    from game.story.party import STILL_SECRET, is_still_secret
    from game.table.live import LiveTable

    is_page = output is not None and output.suffix.lower() in (".html", ".htm")
    source = context.get_parameter_source("written_as")
    if is_page and source and source.name == "DEFAULT":
        written_as = Format.html
    table = LiveTable.copy_of(save)
    if gm and is_still_secret(table):
        raise ValueError(f"{STILL_SECRET} Leave out --gm.")
    if table.warning:
        typer.echo(table.warning, err=True)
    manifest = manifest_for(table.system.key)
    text = write_recap(
        table, manifest.cover, manifest.presenter(), written_as.value, gm=gm, save=save
    )
    if output:
        write_new(output, text)
    else:
        typer.echo(text.encode(), nl=False)  # as bytes, so that the locale has no say in it
