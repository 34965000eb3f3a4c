from game.table.live import LiveTable
from tests.rules.john.games import do, seat


def test_the_whole_log_cuts_and_shrinks_nothing(ui):
    table = LiveTable.new("john", seed=1)
    for number in range(12):
        seat(table, f"v{number}", None, f"Hum tune {number} to every stranger on the night bus")
    ui.open_game(do(do(table, "wake"), "end")).press(*["Space"] * 16).settle()
    longest = max((line.text for line in table.lines("public")), key=len)
    ui.press("Esc").click("The whole log")
    rows = ui.shell.screen.written[ui.texts.index("The log, newest first") + 1 :]
    assert len(longest) > 600 and longest in " ".join(each.text for each in rows)
    assert all(each.size >= 28 for each in rows if "Hum" in each.text)
    assert ui.press("PgDn", "PgDn", "PgDn").sees("V0 moves into John")
