"""Battle of Wills. These three names are the whole public Python interface."""

from typing import TYPE_CHECKING

from game.files.errors import BadFile
from game.rules.errors import IllegalAction

if TYPE_CHECKING:
    from game.table.table import Table
else:

    def __getattr__(name: str) -> type:
        """The window loads a table's modules itself, with the collector off, which is quicker."""
        if name != "Table":
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        from game.table.table import Table

        return Table

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = ["BadFile", "IllegalAction", "Table"]
