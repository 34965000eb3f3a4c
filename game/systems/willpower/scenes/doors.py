"""Opening and shutting a door, and looking through one that has fog behind it."""

from functools import partial

from game.rules.vocabulary import GM
from game.rules.willpower.actions import SetDoor, SetFog
from game.rules.willpower.battle_map import Door
from game.rules.willpower.fog import fog_behind, room_at
from game.rules.willpower.view import WillpowerView
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command


def work_door(game: OpenGame, door: Door) -> None:
    """It asks before lifting fog, since an undo cannot take back what the room has seen."""
    grid, swing = game.view_for(GM, WillpowerView).grid, SetDoor(door.line, not door.open)
    assert grid
    if door.open or not (behind := fog_behind(grid, door.line)):
        game.act(swing)
        return

    def look_through() -> None:
        room = {square for start in behind for square in room_at(grid, start)}
        game.table.act_together([swing, SetFog(tuple(room), fog=False)])

    commands = [
        Command("Open it, and lift the fog", look_through, "Space", "main"),
        Command("Only open it", partial(game.act, swing), "O"),
    ]
    game.shell.push(Choice(game.shell, "There is fog behind this door", commands))
