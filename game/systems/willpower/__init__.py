"""The manifest of Willpower."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.presentation.cover import Cover
from game.presentation.identity import Identity, mood
from game.systems.manifest import Manifest

if TYPE_CHECKING:
    from pathlib import Path

    from msgspec import Struct

    from game.binder.part import BinderPart
    from game.lab.trial import Simulator
    from game.presentation.maps import MapFacts
    from game.presentation.presenter import Presenter
    from game.story.free_play_part import FreePlayPart
    from game.story.part import AdventurePart
    from game.table.live import LiveTable
    from game.ui.scenes.binder.tools import BinderTools
    from game.ui.scenes.game_scenes import GameScenes
    from game.ui.scenes.lab.bench import Bench
    from game.ui.scenes.lobby_part import LobbyPart
    from game.ui.scenes.story.hero_panel import HeroPanel


class Willpower(Manifest):
    key = "willpower"
    cover = Cover(
        "Willpower",
        "One stat, three beliefs, any world. Believe it hard enough and it may come true.",
        emblem="willpower",
        picture="covers/willpower",
        identity=Identity(
            table=mood("24486f 0b162e 111f3b 46658f b6cde6 0c1220"),
            private=mood("203a4a 09131b 0f1d29 3d6273 b4d0d8 081017"),
            curtain=((10, 18, 44), (36, 66, 124)),
            typeface="DM Serif Display",
            ground="grounds/willpower",
            counter="flame",
        ),
    )
    sample = "The toll bridge"
    can_host = True

    def presenter(self) -> Presenter[Any]:
        from game.systems.willpower.presenter import PRESENTER

        return PRESENTER

    def scenes(self) -> type[GameScenes]:
        from game.systems.willpower.scenes.game_scenes import WillpowerScenes

        return WillpowerScenes

    def seat_ready_made(self, table: LiveTable) -> None:
        from game.systems.willpower.content import seat_ready_made

        seat_ready_made(table)

    def lobby(self) -> LobbyPart:
        from game.systems.willpower.scenes.lobby import LOBBY

        return LOBBY

    def adventures(self) -> AdventurePart:
        from game.systems.willpower.story import ADVENTURES

        return ADVENTURES

    def hero_panel(self) -> type[HeroPanel[Any]]:
        from game.systems.willpower.scenes.hero_panel import WillpowerHeroPanel

        return WillpowerHeroPanel

    def free_play(self) -> FreePlayPart:
        from game.systems.willpower.free_play import FREE_PLAY

        return FREE_PLAY

    def simulator(self) -> Simulator:
        from game.systems.willpower.simulation import SIMULATOR

        return SIMULATOR

    def benches(self) -> tuple[type[Bench], ...]:
        from game.systems.willpower.scenes.benches import BENCHES

        return BENCHES

    def odds_command(self) -> Callable[..., None]:
        from game.systems.willpower.odds_command import odds

        return odds

    def map_facts(self, path: Path) -> MapFacts:
        from game.systems.willpower.vtt import map_facts

        return map_facts(path)

    def binder(self) -> BinderPart:
        from game.systems.willpower.binder import WillpowerBinder

        return WillpowerBinder()

    def binder_tools(self) -> type[BinderTools]:
        from game.systems.willpower.scenes.binder_tools import WillpowerTools

        return WillpowerTools

    def content_shape(self) -> type[Struct]:
        from game.systems.willpower.content import WillpowerContent

        return WillpowerContent
