"""The manifest of Everyone is John."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING, Any

from game.presentation.cover import Cover
from game.presentation.identity import Identity, mood
from game.systems.manifest import Manifest

if TYPE_CHECKING:
    from msgspec import Struct

    from game.binder.part import BinderPart
    from game.lab.trial import Simulator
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


class John(Manifest):
    key = "john"
    cover = Cover(
        "Everyone is John",
        "You are the Voices in one man's head. Bid in secret to steer him toward your Obsession.",
        emblem="john",
        picture="covers/john",
        identity=Identity(
            table=mood("4e2f72 1c1338 261843 6a529c d2c4ec 1a1024"),
            private=mood("35235e 120c26 1d1438 54428a cbbfe8 120b1c"),
            curtain=((30, 12, 44), (104, 44, 116)),
            typeface="Lilita One",
            ground="grounds/john",
            figures="john/voice",
        ),
    )
    sample = "The State Fair"
    can_host = True

    def presenter(self) -> Presenter[Any]:
        from game.systems.john.presenter import PRESENTER

        return PRESENTER

    def scenes(self) -> type[GameScenes]:
        from game.systems.john.scenes.game_scenes import JohnScenes

        return JohnScenes

    def seat_ready_made(self, table: LiveTable) -> None:
        from game.systems.john.content import seat_ready_made

        seat_ready_made(table)

    def lobby(self) -> LobbyPart:
        from game.systems.john.scenes.lobby import LOBBY

        return LOBBY

    def adventures(self) -> AdventurePart:
        from game.systems.john.story import ADVENTURES

        return ADVENTURES

    def hero_panel(self) -> type[HeroPanel[Any]]:
        from game.systems.john.scenes.hero_panel import JohnHeroPanel

        return JohnHeroPanel

    def free_play(self) -> FreePlayPart:
        from game.systems.john.free_play import FREE_PLAY

        return FREE_PLAY

    def simulator(self) -> Simulator:
        from game.systems.john.simulation import SIMULATOR

        return SIMULATOR

    def benches(self) -> tuple[type[Bench], ...]:
        from game.systems.john.scenes.benches import BENCHES

        return BENCHES

    def odds_command(self) -> Callable[..., None]:
        from game.systems.john.odds_command import odds

        return odds

    def ways_to_bid(self) -> Mapping[str, Callable[[LiveTable], None]]:
        from game.systems.john.ways import WAYS, set_way

        return {way: partial(set_way, way=way) for way in WAYS}

    def binder(self) -> BinderPart:
        from game.systems.john.binder import JohnBinder

        return JohnBinder()

    def binder_tools(self) -> type[BinderTools]:
        from game.systems.john.scenes.binder_tools import JohnTools

        return JohnTools

    def content_shape(self) -> type[Struct]:
        from game.systems.john.content import JohnContent

        return JohnContent

    def extras(self) -> tuple[Extra[Any], ...]:
        from game.systems.john.dealing import JUST_REVEALED
        from game.systems.john.deck.dealing import DEALT
        from game.systems.john.guests import BOTS
        from game.systems.john.story.seating import SEATS
        from game.systems.john.ways import WAY

        return BOTS, DEALT, JUST_REVEALED, SEATS, WAY
