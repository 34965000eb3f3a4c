"""Battle of Wills. These three names are the whole public Python interface."""

from game.files.errors import BadFile
from game.rules.errors import IllegalAction
from game.table.table import Table

__all__ = ["BadFile", "IllegalAction", "Table"]
