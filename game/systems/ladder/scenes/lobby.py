"""What the names typed in the lobby become."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.presentation.portraits import portrait_unlike
from game.rules.ladder.actions import Add
from game.systems.ladder.content import ladder_content
from game.systems.ladder.scenes.editor import Editor
from game.ui.scenes.lobby_part import InTurn, LobbyPart
from game.ui.scenes.open_game import OpenGame


def _take_ready_made(game: OpenGame, names: Sequence[str]) -> None:
    content, rng = ladder_content(), game.table.stream("ready-made")
    spare = rng.sample(content.characters, len(content.characters))
    party: list[Add] = []
    for number, name in enumerate(names, 1):
        person = replace(spare.pop() if spare else content.some_character(rng), name=name)
        portrait = portrait_unlike(name, (each.portrait for each in party))
        party.append(replace(person.joining(f"character{number}"), portrait=portrait))
    game.act_together(party)


def _make_own(game: OpenGame, names: Sequence[str]) -> None:
    shell = game.shell
    shell.push(InTurn(shell, names, lambda name: shell.push(Editor(game, name=name))))


LOBBY = LobbyPart(place="docks", start=_take_ready_made, start_own=_make_own)
