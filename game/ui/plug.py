"""What a game gives the window. Shared scenes know a game only through this."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol

from game.table.live import LiveTable
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.scene import Scene

if TYPE_CHECKING:
    from game.ui.sitting import Public, Sitting


class Board(Protocol):
    """The shared table. It is handed only what is public, and may remember it to animate."""

    def draw(self, canvas: Canvas, area: Box, public: "Public") -> None: ...


@dataclass(frozen=True, kw_only=True)
class Plug:
    seat_ready_made: Callable[[LiveTable], None]
    # Opens, over the empty table, whatever lets a group make its own characters.
    make_characters: Callable[["Sitting"], None]
    table_scene: Callable[["Sitting"], Scene]
    board: Callable[[], Board]
    # The sound for a change from one public view to the next, so no secret can be heard.
    sound_for: Callable[[Any, Any], str | None]


def plug_for(system: str) -> Plug:
    plug: Plug = import_module(f"game.ui.scenes.{system}.plug").PLUG
    return plug
