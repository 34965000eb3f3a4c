from game.rules.willpower.odds import SUCCESSES
from game.rules.willpower.view import WillpowerView
from game.table.live import LiveTable
from game.table.packs.willpower import willpower_pack
from game.ui.plug import Plug
from game.ui.scenes.willpower import forms
from game.ui.scenes.willpower.board import WillpowerBoard
from game.ui.scenes.willpower.table import WillpowerTable
from game.ui.sitting import Sitting


def _seat_ready_made(table: LiveTable) -> None:
    setting = willpower_pack().settings[0]
    table.act(setting.world)
    for number, person in enumerate(setting.party, 1):
        table.act(person.joining(f"player{number}"))


def _make_characters(sitting: Sitting) -> None:
    table = sitting.app.stack.scenes[0]
    assert isinstance(table, WillpowerTable)
    table.open_sheets()
    forms.edit_world(sitting)


def _sound_for(before: WillpowerView, after: WillpowerView) -> str | None:
    result = after.result
    if result and result != before.result:
        if result.outcome == "critical":
            return "fanfare"
        return "failure" if result.outcome and result.outcome not in SUCCESSES else "success"
    if after.session > before.session:
        return "chime"
    pairs = [
        (s, before.characters[w]) for w, s in after.characters.items() if w in before.characters
    ]
    if any(now.will != then.will for now, then in pairs):
        return "coin"
    if any(now.square != then.square for now, then in pairs):
        return "step"
    return "token" if after.fight != before.fight else "card"


PLUG = Plug(
    seat_ready_made=_seat_ready_made,
    make_characters=_make_characters,
    table_scene=WillpowerTable,
    board=WillpowerBoard,
    sound_for=_sound_for,
)
