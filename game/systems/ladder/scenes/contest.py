"""The two panels beside the ladder during an obstacle or a conflict, and after it."""

from typing import NamedTuple

from game.rules.ladder import words
from game.rules.ladder.effort import Effort
from game.rules.ladder.odds import SUCCEEDS_ON, obstacle_chance
from game.rules.ladder.rungs import APPROACHES
from game.rules.ladder.view import LadderView, Part, Result, Sides
from game.rules.vocabulary import Die
from game.rules.wording import listed, percent
from game.systems.ladder.scenes import trays
from game.systems.ladder.scenes.looks import COLOURS, draw_tray
from game.table.live import Tumble
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.icons import TICK

_HEADLINE = theme.VERDICT.sized(56)
_WHY = theme.BODY.sized(28).tinted(theme.MUTED)
_TAG = theme.STRONG.sized(28)


class Contest(NamedTuple):
    """A challenge at one moment: being committed to, in the air, or settled."""

    view: LadderView
    sides: Sides
    about: str
    needed: int | None
    result: Result | None
    tumble: Tumble | None
    progress: float

    def parts(self, side: int) -> tuple[Part, ...]:
        return self.result.sides[side] if self.result else ()

    def efforts(self, side: int) -> list[Effort]:
        if self.result:
            return [part.effort for part in self.parts(side)]
        sheets = (self.view.characters.get(who) for who in self.sides[side])
        return [sheet.commitment for sheet in sheets if sheet and sheet.commitment]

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

    def waiting(self, side: int) -> list[str]:
        return [
            self.view.characters[w].short_label for w in self.view.waiting if w in self.sides[side]
        ]


def _waiting_for(labels: list[str]) -> str:
    return f"Waiting for {listed(labels) if len(labels) <= 3 else f'{len(labels)} more'}"


def _refresh_note(parts: tuple[Part, ...]) -> str:
    restored = sum(part.refreshed or 0 for part in parts)
    return f"passion restores {restored}" if restored else ""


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
    for place, (who, seat) in zip(box.squares(len(seats), 280), seats.items(), strict=True):
        envelope = place.middle(place.w * 0.9, place.h * 0.6)
        seal = Box.around(envelope.at(0.5, 0.56), envelope.h * 0.5)
        if not contest.view.characters[who].has_committed:
            canvas.panel(envelope, canvas.mood.bar, radius=14, outline=canvas.mood.line)
            canvas.seat_mark(seat, envelope.middle(seal.w, seal.h))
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


def _side_words(contest: Contest, side: int) -> tuple[str, str, bool]:
    """The headline, the reason and whether the side won."""
    result = contest.result
    if contest.tumble:
        return "", "", False
    if result is None:
        if waiting := contest.waiting(side):
            return "Fight or persuade?", _waiting_for(waiting), False
        sure = words.sure_things(contest.efforts(side))
        return (
            "Committed",
            " + ".join(sure) or "Waiting for the dice" * bool(contest.view.throw),
            False,
        )
    parts, total = contest.parts(side), words.successes(result.totals[side])
    has_won = parts[0].who in result.winners
    notes = (
        words.side_sum(parts).capitalize(),
        "talent breaks the tie" if has_won and result.on_talents else "",
        _refresh_note(parts),
    )
    ending = ": wins" if has_won else "" if result.winners else ": stalemate"
    return total + ending, " · ".join(filter(None, notes)), has_won


def draw_side(canvas: Canvas, box: Box, contest: Contest, side: int) -> None:
    headline, why, has_won = _side_words(contest, side)
    draw_tray(canvas, box, lit=has_won)
    top, rest = box.inset(22, 16).cut_top(40)
    foot, pool = rest.cut_bottom(124)
    lines = 1 if canvas.width_of(why, _WHY) <= foot.w else 2
    why = why if lines == 1 else "\n".join(why.split(" · ", 1))
    reason, verdict = foot.cut_bottom(10 + 32 * lines)
    _draw_approaches(canvas, top.inset(6, 0), contest, side)
    _draw_pool(canvas, pool, contest, side)
    style = _HEADLINE.sized(56 if lines == 1 else 44).tinted(theme.GOLD if has_won else theme.CREAM)
    canvas.text(headline, verdict, style, "centre")
    canvas.text(why, reason, _WHY, "centre")


def draw_obstacle_dice(canvas: Canvas, box: Box, contest: Contest) -> None:
    draw_tray(canvas, box)
    top, pool = box.inset(22, 16).cut_top(40, gap=4)
    canvas.text(f"Each {SUCCEEDS_ON}, 5 or 6 is a success", top.inset(6, 0), _WHY)
    _draw_pool(canvas, pool.cut_bottom(16)[1], contest, 0)


def draw_obstacle(canvas: Canvas, box: Box, contest: Contest, filled: float) -> None:
    """`filled` is how far the successes have run along the track."""
    result, needed, efforts = contest.result, contest.needed or 1, contest.efforts(0)
    sure = sum(effort.automatic for effort in efforts)
    successes, colour, headline, why = sure, theme.CREAM, "", ""
    if result:
        successes = sure + round((result.totals[0] - sure) * filled)
        colour = theme.GOLD if result.winners else theme.RED
        headline = words.verdict(result)
        why = f"{words.why(result)}\n{_refresh_note(result.parts).capitalize()}".strip()
    elif not contest.tumble:
        chance = percent(obstacle_chance(needed, [effort.pool for effort in efforts]))
        waiting = contest.waiting(0)
        headline = f"{chance}{' so far' if waiting else ''}" if efforts else f"Reach {needed}"
        why = _waiting_for(waiting) if waiting else "Waiting for the dice"
    draw_tray(canvas, box, lit=bool(result and result.winners))
    top, rest = box.inset(28, 16).cut_top(40, gap=8)
    reason, rest = rest.cut_bottom(80)
    verdict, track = rest.cut_bottom(90, gap=8)
    canvas.text(f"OBSTACLE {needed}", top, _TAG.tinted(theme.GOLD))
    trays.draw_track(canvas, track, needed, successes, sure)
    canvas.text(headline, verdict, theme.VERDICT.sized(68).tinted(colour), "centre")
    canvas.text(why[:1].upper() + why[1:], reason, _WHY.sized(30), "centre", "top")
