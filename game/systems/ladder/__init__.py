"""The manifest of Fight or Persuade."""

from __future__ import annotations

from collections.abc import Callable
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


class Ladder(Manifest):
    key = "ladder"
    cover = Cover(
        "Fight or Persuade",
        "Every blow makes the next one easier, and every kind word harder. Choose who you become.",
        emblem="ladder",
        picture="covers/ladder",
        byline="By an unnamed author, with rulings of our own.",
        identity=Identity(
            table=mood("43302f 171215 21181b 7c5a52 e0c9bc 150e10"),
            private=mood("134447 081719 0c2225 2f7272 b5dcd6 071214"),
            curtain=((44, 10, 12), (132, 32, 30)),
            typeface="Alfa Slab One",
            ground="grounds/ladder",
        ),
    )
    sample = "The harbour ledger"
    can_host = True

    def presenter(self) -> Presenter[Any]:
        from game.systems.ladder.presenter import PRESENTER

        return PRESENTER

    def scenes(self) -> type[GameScenes]:
        from game.systems.ladder.scenes.game_scenes import LadderScenes

        return LadderScenes

    def seat_ready_made(self, table: LiveTable) -> None:
        from game.systems.ladder.content import seat_ready_made

        seat_ready_made(table)

    def lobby(self) -> LobbyPart:
        from game.systems.ladder.scenes.lobby import LOBBY

        return LOBBY

    def adventures(self) -> AdventurePart:
        from game.systems.ladder.story import ADVENTURES

        return ADVENTURES

    def hero_panel(self) -> type[HeroPanel[Any]]:
        from game.systems.ladder.scenes.hero_panel import LadderHeroPanel

        return LadderHeroPanel

    def free_play(self) -> FreePlayPart:
        from game.systems.ladder.free_play import FREE_PLAY

        return FREE_PLAY

    def simulator(self) -> Simulator:
        from game.systems.ladder.simulation import SIMULATOR

        return SIMULATOR

    def benches(self) -> tuple[type[Bench], ...]:
        from game.systems.ladder.scenes.benches import BENCHES

        return BENCHES

    def odds_command(self) -> Callable[..., None]:
        from game.systems.ladder.odds_command import odds

        return odds

    def binder(self) -> BinderPart:
        from game.systems.ladder.binder import LadderBinder

        return LadderBinder()

    def binder_tools(self) -> type[BinderTools]:
        from game.systems.ladder.scenes.binder_tools import LadderTools

        return LadderTools

    def content_shape(self) -> type[Struct]:
        from game.systems.ladder.content import LadderContent

        return LadderContent

    def extras(self) -> tuple[Extra[Any], ...]:
        from game.systems.ladder.extras import CHECKED_CONFLICTS, OPEN_CONFLICTS

        return OPEN_CONFLICTS, CHECKED_CONFLICTS
