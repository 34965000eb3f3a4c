"""A game's story as a document to keep or share."""

from pathlib import Path

from game.table.live import LiveTable
from game.table.recap.markdown import as_markdown
from game.table.recap.page import as_page
from game.table.recap.story import recap_of


def write_recap(table: LiveTable, suffix: str, *, gm: bool, save: Path | None = None) -> str:
    """`suffix` is "md" or "html". A page takes its pictures from beside `save`."""
    recap = recap_of(table, gm=gm)
    return as_page(recap, save) if suffix == "html" else as_markdown(recap)
