"""Another game with the same people. The finished one's save stays as it is."""

from game.app.shell import AppShell
from game.rules.errors import require
from game.rules.vocabulary import PUBLIC, View
from game.systems.registry import manifest_for
from game.table import save_files
from game.table.live import LiveTable
from game.ui.scenes.open_game import OpenGame


def again(shell: AppShell, game: OpenGame) -> None:
    from game.app.phones.serving import host_of, start_phones  # slow, for those who never come here
    from game.phones.seating import carry_seats

    finished, part = game.table, manifest_for(game.table.system.key).lobby()
    carry_over = part and part.carry_over
    require(carry_over, "This game goes on from session to session, and has no new round.")
    assert part and carry_over
    was_serving = host_of(game) is not None

    def next_table() -> LiveTable:
        rules = game.view_for(PUBLIC, View).rule_values
        table = save_files.new_table(finished.system.key, None, finished.dice_mode, rules)
        carry_over(finished, table)
        carry_seats(finished, table)
        return table

    def begin(opened: OpenGame) -> None:
        if was_serving:
            start_phones(opened, then=lambda host: None)
        part.begin_again(opened)

    shell.follow_with(next_table, begin)
