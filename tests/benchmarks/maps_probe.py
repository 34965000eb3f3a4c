"""Times moves on a map, in a process of its own so that its memory can be read."""

import json
import resource
import sys
import time
from statistics import mean

from game.rules.willpower.grid import reachable
from tests.ui.driver import Driver

FULL_HD = (1920, 1080)
MOVES = 40


def seconds_a_move(ui):
    """With its frame, and any work on the picture that it brings on in another thread."""
    start = ui.view().fight.turn
    for number in range(MOVES):
        view = ui.view()
        there_or_back = min if number // 10 % 2 else max
        square = there_or_back(reachable(view, start), key=sum)
        began = time.process_time()
        ui.table.act({"do": "move", "who": start, "square": square})
        ui.wait(1 / 30)
        yield time.process_time() - began
        for _ in view.fight.order:
            ui.table.act({"do": "next_turn"})
        ui.settle()


def main(path):
    ui = Driver(FULL_HD).play("willpower")
    ui.shell.displays.open_tv(FULL_HD)
    if ui.wait(0).is_covered:
        ui.lift()
    ui.table.act({"do": "set_rule", "key": "combat", "value": True})
    ui.wait(0).press("R", "Esc").table.act({"do": "start_fight", "rolled": False})
    empty = list(seconds_a_move(ui.settle()))
    ui.drop(path).table.act(
        {"do": "set_fog", "squares": [(x, y) for x in range(100) for y in range(30)]}
    )
    assert ui.view().grid.width == 100 and ui.view().grid.picture
    large = list(seconds_a_move(ui.settle()))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (
        1e6 if sys.platform == "darwin" else 1e3
    )
    return {
        "empty": mean(empty),
        "large": mean(large),
        "slowest": max(large),
        "megabytes": peak,
    }


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1])))
