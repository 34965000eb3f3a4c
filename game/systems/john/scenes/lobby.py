"""John's lobby: the way to bid, dealing the Voices, and another game with the same people."""

from collections.abc import Sequence
from functools import partial

from game.rules.john.odds import MOST_VOICES
from game.systems.john.dealing import deal, deal_again
from game.systems.john.scenes.figures import Figure
from game.systems.john.scenes.gathering import Gathering
from game.systems.john.ways import WAYS, set_way, way_of
from game.table.live import LiveTable
from game.ui.scenes.lobby_part import Custom, LobbyPart
from game.ui.scenes.open_game import OpenGame


def _gather(game: OpenGame, *, writes: bool = False) -> None:
    gathering = Gathering(game, writes=writes)
    game.shell.push(gathering)
    gathering.pass_on()


def _start(game: OpenGame, names: Sequence[str], *, writes: bool = False) -> None:
    deal(game.table, names)
    _gather(game, writes=writes)


def _start_on_phones(game: OpenGame, names: Sequence[str]) -> None:
    deal(game.table, names)
    game.shell.push(Gathering(game))


def _carry_over(finished: LiveTable, table: LiveTable) -> None:
    set_way(table, way_of(finished))
    deal_again(finished, table)


LOBBY = LobbyPart(
    place="frozen-lake",
    start=_start,
    start_own=partial(_start, writes=True),
    start_on_phones=_start_on_phones,
    start_label="Deal the Voices",
    own_label="Write our own",
    most_players=MOST_VOICES,
    custom=Custom("How will you bid?", "B", WAYS, "unseen", set_way),
    draw_player=lambda canvas, box, name, seat: Figure(seat).draw(canvas, box, "eager"),
    carry_over=_carry_over,
    begin_again=_gather,
)
