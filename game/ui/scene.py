"""A scene arranges widgets and turns input into actions. It holds no rule."""

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from game.rules.vocabulary import GM, PUBLIC, View
from game.ui.screen import Attention, Screen

if TYPE_CHECKING:
    from game.ui.app import App


class Audience(NamedTuple):
    """Whose eyes a scene is for. The app draws a curtain whenever that changes."""

    viewer: str
    label: str
    seat: int | None = None

    @classmethod
    def of(cls, view: View, who: str) -> "Audience":
        return cls(who, view.cast[who].short_label, view.cast[who].seat)


EVERYONE = Audience(PUBLIC, "the table")
THE_GM = Audience(GM, "the GM")


class Scene:
    audience = EVERYONE
    is_overlay = False  # drawn over the scene below, for the same audience
    shows_dice = False  # thrown dice wait in the air until a scene like this, or the TV, is up

    def __init__(self, app: "App") -> None:
        self.app = app
        self.attention = Attention()

    def draw(self, ui: Screen) -> None:
        """Paints the scene and declares its controls. Runs only when something has changed."""
        raise NotImplementedError

    def update(self) -> None:
        """Runs about 30 times a second while the scene is on top, even behind a curtain."""

    def take_file(self, path: Path) -> bool:
        """Whether the scene made use of a file dropped on the window."""
        return False

    def leave(self) -> None:
        """Runs once the scene is gone, however it went."""

    def close(self) -> None:
        self.app.remove(self)
