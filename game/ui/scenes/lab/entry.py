from typing import TYPE_CHECKING

from game.ui.scenes.lab.scene import Lab

if TYPE_CHECKING:
    from game.ui.app import App


def open_lab(app: "App") -> None:
    app.push(Lab(app))
