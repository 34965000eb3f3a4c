"""The ways into free play."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.rules.registry import system_named
from game.solo.oracle import Oracle, begin_free_play
from game.ui.controls import Command
from game.ui.scene import Scene
from game.ui.scenes import navigation
from game.ui.scenes.free_play import john
from game.ui.scenes.free_play.start import Start
from game.ui.scenes.free_play.story import Story
from game.ui.sitting import Sitting

if TYPE_CHECKING:
    from game.ui.app import App


@dataclass(frozen=True)
class _Manner:
    """A game is played as a group plays it, unless it needs more to be played alone."""

    table_scene: Callable[[Sitting], Scene] = lambda sitting: sitting.plug.table_scene(sitting)
    make_hero: Callable[[Sitting], None] = lambda sitting: sitting.plug.make_characters(sitting)


_MANNERS = {"john": _Manner(john.TableWithBots, john.make_voice)}


def start_free_play(app: "App") -> None:
    app.push(Start(app, begin))


def begin(app: "App", system: str, seed: int | None = None) -> None:
    table = navigation.new_table(system, seed, name=f"{system_named(system).title} free play")
    begin_free_play(table)
    _MANNERS.get(system, _Manner()).make_hero(navigation.sit_down(app, table))


def resume_free_play(sitting: Sitting) -> Scene:
    oracle = Oracle(sitting.table)
    sitting.is_alone = True
    sitting.extra_commands.append(
        Command("Story", lambda: sitting.app.push(Story(sitting, oracle)), "J", "on")
    )
    return _MANNERS.get(sitting.table.system.key, _Manner()).table_scene(sitting)
