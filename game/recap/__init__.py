"""A game's story as a document to keep or share."""

from pathlib import Path
from typing import Any

from game.presentation.cover import Cover
from game.presentation.presenter import Presenter
from game.recap.markdown import as_markdown
from game.recap.page import as_page
from game.recap.story import recap_of
from game.table.live import LiveTable


def write_recap(
    table: LiveTable,
    cover: Cover,
    presenter: Presenter[Any],
    suffix: str,
    *,
    gm: bool,
    save: Path | None = None,
) -> str:
    """`suffix` is "md" or "html". A page takes its pictures from beside `save`."""
    save = save or table.path
    recap = recap_of(table, presenter, gm=gm, save=save)
    return as_page(recap, cover, save) if suffix == "html" else as_markdown(recap)
