from game.rules.john.actions import Add
from game.rules.john.view import JohnView
from game.table.live import LiveTable
from game.table.packs.john import john_pack
from game.ui.plug import Plug
from game.ui.scenes.john.board import JohnBoard
from game.ui.scenes.john.creation import Gathering
from game.ui.scenes.john.table import JohnTable

_READY_MADE = ("Ann", "Bo", "Cy", "Dee")


def _seat_ready_made(table: LiveTable) -> None:
    pack, rng = john_pack(), table.stream("ready-made")
    obsessions = rng.sample(pack.obsessions, len(_READY_MADE))
    for name, obsession in zip(_READY_MADE, obsessions, strict=True):
        skills = pack.some_skills(rng, rng.choice((2, 3)))
        table.act(Add(name.lower(), name, obsession.text, obsession.value, skills))


def _sound_for(before: JohnView, after: JohnView) -> str | None:
    result = after.result
    if result and result != before.result and result.success is not None:
        return "success" if result.success else "failure"
    if after.dead and not before.dead:
        return "failure"
    if before.phase == "bidding" and after.phase == "playing":
        return "token"
    if after.phase == "bidding":
        return "seal" if before.phase == "bidding" else "card"
    return "coin" if after.phase == "asleep" else "card"


PLUG = Plug(
    seat_ready_made=_seat_ready_made,
    make_characters=lambda sitting: sitting.app.push(Gathering(sitting)),
    table_scene=JohnTable,
    board=JohnBoard,
    sound_for=_sound_for,
)
