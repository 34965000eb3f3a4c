"""What the names typed in the lobby become."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.systems.ladder.content import ladder_content
from game.systems.ladder.scenes.editor import Editor
from game.ui.scenes.lobby_part import InTurn, LobbyPart
from game.ui.scenes.open_game import OpenGame


def _take_ready_made(game: OpenGame, names: Sequence[str]) -> None:
    content, rng = ladder_content(), game.table.stream("ready-made")
    spare = rng.sample(content.characters, len(content.characters))
    game.act_together(
        replace(spare.pop() if spare else content.some_character(rng), name=name).joining(
            f"character{number}"
        )
        for number, name in enumerate(names, 1)
    )


def _make_own(game: OpenGame, names: Sequence[str]) -> None:
    shell = game.shell
    shell.push(InTurn(shell, names, lambda name: shell.push(Editor(game, name=name))))


LOBBY = LobbyPart(place="docks", start=_take_ready_made, start_own=_make_own)
