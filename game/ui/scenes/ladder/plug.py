from game.rules.ladder.view import LadderView
from game.table.live import LiveTable
from game.table.packs.ladder import ladder_pack
from game.ui.plug import Plug
from game.ui.scenes.ladder.board import LadderBoard
from game.ui.scenes.ladder.cast import Cast
from game.ui.scenes.ladder.table import LadderTable

_READY_MADE = 4


def _seat_ready_made(table: LiveTable) -> None:
    for person in table.stream("ready-made").sample(ladder_pack().characters, _READY_MADE):
        table.act(person.joining(table.view().unused_id("character")))


def _sound_for(before: LadderView, after: LadderView) -> str | None:
    if after.result and after.result_is_news and before.challenge and not after.challenge:
        return "success" if after.result.winners else "failure"
    if before.challenge and len(after.waiting) < len(before.waiting):
        return "seal"
    both = [
        (was, after.characters[who])
        for who, was in before.characters.items()
        if who in after.characters
    ]
    if any(was.rung != now.rung for was, now in both):
        return "step"
    return "coin" if any(was.will != now.will for was, now in both) else "card"


PLUG = Plug(
    seat_ready_made=_seat_ready_made,
    make_characters=lambda sitting: sitting.app.push(Cast(sitting)),
    table_scene=LadderTable,
    board=LadderBoard,
    sound_for=_sound_for,
)
