"""The obstacle's side of the table: its number, its track and the verdict."""

from collections.abc import Sequence

from game.presentation.headline import Headline
from game.rules.ladder import words
from game.rules.vocabulary import Line
from game.systems.ladder.presenter.headline import obstacle_headline
from game.systems.ladder.scenes import trays
from game.systems.ladder.scenes.contest import Contest
from game.systems.ladder.scenes.looks import NIGHT, draw_verdict
from game.systems.ladder.scenes.strips import STRIP_HEIGHT, draw_latest
from game.ui.toolkit import Box, Canvas, theme

_NUMBER = theme.VERDICT.sized(42).tinted(theme.CREAM)


def draw_obstacle(
    canvas: Canvas, column: Box, contest: Contest, lines: Sequence[Line]
) -> Box | None:
    """Returns where the log lies. It waits for a commitment, and gives way to the verdict."""
    tray, stage = column.cut_bottom(trays.USUAL_HEIGHT, gap=12)
    is_counting = bool(contest.result and not contest.stamped)
    said = Headline("") if contest.tumble or is_counting else obstacle_headline(contest.view)
    name = f"It takes {words.successes(contest.needed or 1)}".upper()
    banner, peak = stage.cut_bottom(76)
    banner = banner.middle(canvas.width_of(name, _NUMBER) + 64)
    canvas.panel(banner, NIGHT, radius=10, outline=theme.CREAM, weight=4)
    canvas.text(name, banner.inset(16, 4), _NUMBER, "centre")
    felt = trays.draw_inked_tray(canvas, tray)
    track = trays.draw_caption(canvas, felt, "" if contest.result else said.headline, said.detail)
    sure = contest.sure(0)
    trays.draw_track(canvas, track, contest.needed or 1, max(sure, contest.counted(0)), sure)
    if contest.result:
        draw_verdict(canvas, peak.cut_bottom(170)[0].middle(560, 104), said, contest.stamped)
    elif contest.efforts(0):
        log = peak.cut_bottom(16)[1].cut_bottom(STRIP_HEIGHT)[0]
        draw_latest(canvas, log, lines, contest.view)
        return log
    return None
