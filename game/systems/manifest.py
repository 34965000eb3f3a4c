"""All that the rest of the program knows of a game, beside its rules."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from game.files.places import asset
from game.files.reading import load_own_toml
from game.presentation.reference import Section

if TYPE_CHECKING:
    from pathlib import Path

    from msgspec import Struct

    from game.binder.part import BinderPart
    from game.lab.trial import Simulator
    from game.presentation.cover import Cover
    from game.presentation.maps import MapFacts
    from game.presentation.presenter import Presenter
    from game.story.free_play_part import FreePlayPart
    from game.story.part import AdventurePart
    from game.table.extras import Extra
    from game.table.live import LiveTable
    from game.ui.scenes.binder.tools import BinderTools
    from game.ui.scenes.game_scenes import GameScenes
    from game.ui.scenes.lab.bench import Bench
    from game.ui.scenes.lobby_part import LobbyPart
    from game.ui.scenes.story.hero_panel import HeroPanel


class Manifest(ABC):
    """Each method imports its part when called, so that a launch loads only what it shows."""

    key: str  # the same as in the rules' registry
    cover: Cover
    sample: str | None = None  # the name of the game in progress in saves/KEY.wills
    can_host = False  # its `adventures` have a `hosting`, which a lobby offers without loading

    @abstractmethod
    def presenter(self) -> Presenter[Any]: ...

    @abstractmethod
    def scenes(self) -> type[GameScenes]: ...

    @abstractmethod
    def seat_ready_made(self, table: LiveTable) -> None: ...

    def reference(self) -> tuple[Section, ...]:
        path = asset("content", "reference", f"{self.key}.toml")
        return load_own_toml(path, dict[str, tuple[Section, ...]])["sections"]

    # A feature leaves out any game that does not give its part.

    def lobby(self) -> LobbyPart | None:
        """Without it, the lobby asks for no names."""
        return None

    def adventures(self) -> AdventurePart | None:
        return None

    def hero_panel(self) -> type[HeroPanel[Any]] | None:
        """Goes with `adventures`, which is also used without a window."""
        return None

    def free_play(self) -> FreePlayPart:
        from game.story.free_play_part import FreePlayPart

        return FreePlayPart()

    def simulator(self) -> Simulator | None:
        return None

    def benches(self) -> tuple[type[Bench], ...]:
        """The lab's pages of exact odds."""
        return ()

    def odds_command(self) -> Callable[..., None] | None:
        """`wills odds KEY`. Its parameters are the flags."""
        return None

    def ways_to_bid(self) -> Mapping[str, Callable[[LiveTable], None]]:
        """The choices of `--bids`, each with what makes it a table's way."""
        return {}

    def map_facts(self, path: Path) -> MapFacts | None:
        """What a map file holds, for `wills check`."""
        return None

    def binder(self) -> BinderPart:
        from game.binder.part import BinderPart

        return BinderPart()

    def binder_tools(self) -> type[BinderTools]:
        """Goes with `binder`, which is also used without a window."""
        from game.ui.scenes.binder.tools import BinderTools

        return BinderTools

    def content_shape(self) -> type[Struct] | None:
        """Of its file in assets/content, for `wills check`."""
        return None

    def extras(self) -> tuple[Extra[Any], ...]:
        """What it stores in a save outside undo, for `wills check`."""
        return ()
