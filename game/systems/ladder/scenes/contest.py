"""The two panels beside the ladder during an obstacle or a conflict, and after it."""

from typing import NamedTuple

from game.presentation.headline import Headline
from game.rules.ladder.effort import Effort
from game.rules.ladder.odds import SUCCEEDS_ON
from game.rules.ladder.rungs import APPROACHES, OBSTACLE_DIE
from game.rules.ladder.view import LadderView, Result, Sides
from game.rules.vocabulary import Die
from game.systems.ladder.presenter.headline import efforts_seen, obstacle_headline, side_headline
from game.systems.ladder.scenes import trays
from game.systems.ladder.scenes.looks import COLOURS, draw_tray
from game.table.live import Tumble
from game.ui.scenes.widgets.stage import colour_of
from game.ui.toolkit import Box, Canvas, theme
from game.ui.toolkit.icons import TICK

_HEADLINE = theme.VERDICT.sized(56)
_WHY = theme.BODY.sized(28).tinted(theme.MUTED)
_TAG = theme.STRONG.sized(28)
_SUCCESSES = ", ".join(map(str, range(SUCCEEDS_ON, OBSTACLE_DIE))) + f" or {OBSTACLE_DIE}"


class Contest(NamedTuple):
    """A challenge at one moment: being committed to, in the air, or settled."""

    view: LadderView
    sides: Sides
    about: str
    needed: int | None
    result: Result | None
    tumble: Tumble | None
    progress: float

    def efforts(self, side: int) -> list[Effort]:
        if self.result:
            return [part.effort for part in self.result.sides[side]]
        return efforts_seen(self.view, self.sides[side])

    def dice(self, side: int) -> tuple[list[Die], list[int]]:
        """The side's dice, and their faces if they have any yet."""
        throw = self.tumble or self.result
        if throw is None:
            return [die for effort in self.efforts(side) for die in effort.thrown], []
        own = [at for at, die in enumerate(throw.dice) if die.who in self.sides[side]]
        return [throw.dice[at] for at in own], [throw.faces[at] for at in own]

    def seats(self, side: int) -> dict[str, int]:
        cast = self.view.characters
        return {who: cast[who].seat for who in self.sides[side] if who in cast}


def _draw_pool(canvas: Canvas, box: Box, contest: Contest, side: int) -> None:
    dice, faces = contest.dice(side)
    if faces:
        progress = contest.progress if contest.tumble else 1.0
        trays.draw_thrown(canvas, box, dice, faces, contest.seats(side), progress)
    elif dice:
        trays.draw_unthrown(canvas, box, dice, contest.seats(side))
    elif sure := sum(effort.automatic for effort in contest.efforts(side)):
        trays.draw_sure(canvas, box, sure)
    elif contest.result:
        canvas.text("No dice", box, theme.ASIDE, "centre")
    elif not contest.tumble:
        _draw_envelopes(canvas, box, contest, side)


def _draw_envelopes(canvas: Canvas, box: Box, contest: Contest, side: int) -> None:
    """One for each participant, sealed once its commitment is in."""
    seats = contest.seats(side)
    for place, who in zip(box.squares(len(seats), 280), seats, strict=True):
        envelope = place.middle(place.w * 0.9, place.h * 0.6)
        seal = Box.around(envelope.at(0.5, 0.56), envelope.h * 0.5)
        if not contest.view.characters[who].has_committed:
            canvas.panel(envelope, canvas.mood.bar, radius=14, outline=canvas.mood.line)
            canvas.portrait(contest.view.characters[who], envelope.inset(envelope.h * 0.1))
            continue
        canvas.panel(envelope, theme.PAPER, radius=14)
        for corner in (envelope.at(0.03, 0.06), envelope.at(0.97, 0.06)):
            canvas.line(corner, seal.centre, theme.PAPER_LINE, 4)
        canvas.disc(seal.centre, seal.w / 2, theme.RED_DARK)
        canvas.icon(TICK, seal.inset(seal.w * 0.22), theme.PAPER)


def _draw_approaches(canvas: Canvas, box: Box, contest: Contest, side: int) -> None:
    used: set[str] = {effort.approach or "" for effort in contest.efforts(side)}
    used |= {die.kind for die in contest.dice(side)[0]}
    for approach in APPROACHES:
        if approach in used:
            style = _TAG.tinted(COLOURS[approach])
            box = box.cut_left(canvas.text(approach.upper(), box, style).w + 24)[1]


def draw_side(canvas: Canvas, box: Box, contest: Contest, side: int) -> None:
    said = Headline("") if contest.tumble else side_headline(contest.view, side)
    draw_tray(canvas, box, lit=said.tone == "good")
    top, rest = box.inset(22, 16).cut_top(40)
    foot, pool = rest.cut_bottom(124)
    lines = 1 if canvas.width_of(said.detail, _WHY) <= foot.w else 2
    why = said.detail if lines == 1 else said.detail.replace(" · ", "\n", 1)
    reason, verdict = foot.cut_bottom(10 + 32 * lines)
    _draw_approaches(canvas, top.inset(6, 0), contest, side)
    _draw_pool(canvas, pool, contest, side)
    style = _HEADLINE.sized(56 if lines == 1 else 44).tinted(colour_of(said.tone))
    canvas.text(said.headline, verdict, style, "centre")
    canvas.text(why, reason, _WHY, "centre")


def draw_obstacle_dice(canvas: Canvas, box: Box, contest: Contest) -> None:
    draw_tray(canvas, box)
    top, pool = box.inset(22, 16).cut_top(40, gap=4)
    canvas.text(f"Each {_SUCCESSES} is a success", top.inset(6, 0), _WHY)
    _draw_pool(canvas, pool.cut_bottom(16)[1], contest, 0)


def draw_obstacle(canvas: Canvas, box: Box, contest: Contest, filled: float) -> None:
    """`filled` is how far the successes have run along the track."""
    said = Headline("") if contest.tumble else obstacle_headline(contest.view)
    needed, sure = contest.needed or 1, sum(effort.automatic for effort in contest.efforts(0))
    successes = sure + (round((contest.result.totals[0] - sure) * filled) if contest.result else 0)
    draw_tray(canvas, box, lit=said.tone == "good")
    top, rest = box.inset(28, 16).cut_top(40, gap=8)
    reason, rest = rest.cut_bottom(80)
    verdict, track = rest.cut_bottom(90, gap=8)
    canvas.text(f"OBSTACLE {needed}", top, _TAG.tinted(theme.GOLD))
    trays.draw_track(canvas, track, needed, successes, sure)
    canvas.text(
        said.headline, verdict, theme.VERDICT.sized(68).tinted(colour_of(said.tone)), "centre"
    )
    canvas.text(said.detail, reason, _WHY.sized(30), "centre", "top")
