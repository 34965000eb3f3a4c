"""A scene arranges widgets and turns input into actions. It holds no rule."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal, Protocol

from game.files.settings import Settings
from game.phones.addresses import Listen
from game.presentation.seating import Seating
from game.ui.scenes.audience import EVERYONE, Audience
from game.ui.scenes.public import Board
from game.ui.scenes.tv import Television
from game.ui.toolkit import Screen
from game.ui.toolkit.motion import Motion
from game.ui.toolkit.screen import Attention
from game.ui.toolkit.sound import Speaker

Place = Literal[
    "menu",
    "settings",
    "saves",
    "samples",
    "adventures",
    "free_play",
    "lab",
    "binders",
    # Of the open game
    "rules",
    "screens_menu",
    "saving_menu",
    "phones",
    "gm_phone",
    "recap",
    "scenes",
    "export_binder",
    "export_roster",
    "import_roster",
    "play_again",
    "bring_hero",
]


class Shell(Protocol):
    settings: Settings
    motion: Motion
    speaker: Speaker
    listen: Listen | None
    seconds: float  # real time, which no setting or skip affects

    @property
    def tv(self) -> Television | None: ...

    @property
    def seating(self) -> Seating: ...

    @property
    def gm_holds_screen(self) -> bool:
        """Whether what is nobody's in particular is now the GM's, with every secret."""

    def turn_screen(self, *, to_room: bool) -> None:
        """While it faces the GM: shows the public table for a while, or the console again."""

    @property
    def is_presenting(self) -> bool:
        """One mirrored screen, which the whole room can see."""

    @property
    def audience(self) -> Audience:
        """Whoever may be looking at the scene in view."""

    @property
    def top(self) -> "Scene":
        """The scene that takes input: the curtain, while that is down."""

    def push(self, scene: "Scene") -> None: ...

    def close(self, scene: "Scene", *, alone: bool = False) -> None:
        """Whatever lies over it goes too, unless it goes `alone`. The bottom scene stays."""

    def back_to_table(self) -> None:
        """Closes every scene but the bottom one."""

    def say(self, text: str) -> None:
        """A passing message on this screen only. A curtain wipes it."""

    def unsay(self, text: str) -> None:
        """Takes that message away, if it is the one showing."""

    def go(self, place: Place) -> None: ...

    def hand_over(self, path: Path, *, to: "Scene") -> None:
        """A file that was dropped or picked. Saves and binders open, whatever the scene."""

    def redraw(self) -> None: ...


class Scene:
    audience = EVERYONE
    is_overlay = False  # drawn over the scene below, for the same audience
    faces_room = False  # players look or type here, so the GM's console gives way to it
    is_seamless = False  # it looks like the scene below, so neither slides off the other
    keeps_files_private = False  # so a file dropped on its curtain may be handed to it
    shows_dice = False  # thrown dice fly only while a scene like this, or the TV, is up

    new_tv_board: Callable[[], Board] | None = None  # a game's first scene may replace the table's

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.attention = Attention()

    @property
    def way_back(self) -> str:
        """A GM who reads "the table" may turn the screen to the room."""
        return "To the console" if self.shell.gm_holds_screen else "To the table"

    def draw(self, ui: Screen) -> None:
        """Paints the scene and declares its controls. Runs only when something has changed."""
        raise NotImplementedError

    def update(self) -> None:
        """Runs about 30 times a second while the scene is on top, even behind a curtain."""

    def takes_unseen(self, key: str, *, is_repeat: bool) -> bool:
        """Whether the key ends here, where it skips nothing, stirs nothing and draws nothing."""
        return False

    def take_file(self, path: Path) -> bool:
        """Whether the scene made use of a file dropped on it."""
        return False

    def keep_what_is_typed(self) -> None:
        """Also runs before a game is left, while a failure to save it can still be mended."""

    def leave(self) -> None:
        """Runs once the scene is gone, however it went."""
        self.keep_what_is_typed()

    def close(self) -> None:
        self.shell.close(self)
