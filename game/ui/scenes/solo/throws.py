"""Dice in the air or at rest, with what was tried and what came of it."""

from game.rules.vocabulary import View
from game.solo.pages import Beat, Page
from game.ui import theme
from game.ui.geometry import Box
from game.ui.scenes.solo.seat import Seat, Thrown
from game.ui.scenes.solo.tones import ON_CLOTH
from game.ui.screen import Screen
from game.ui.widgets.stage import draw_verdict

STAGED = ("deed", "verdict", "why")  # the beats that go with the dice, not on the paper


def beat_of(page: Page, kind: str) -> Beat:
    return next((beat for beat in page.beats if beat.kind == kind), Beat("prose", ""))


def draw_throw(ui: Screen, box: Box, seat: Seat[View], is_settled: bool) -> None:
    sitting = seat.sitting
    tumble = sitting.table.tumble
    if tumble and sitting.dice_are_flying:
        seat.draw_dice(ui, box, Thrown(tumble.dice, tumble.faces), sitting.throw_progress())
    elif tumble:  # a tie lies in view for a moment before it is thrown again
        seat.draw_dice(ui, box, seat.tied_throw(), 1)
    elif is_settled:
        seat.draw_dice(ui, box, seat.last_throw(), None)


def draw_stage(ui: Screen, box: Box, seat: Seat[View], page: Page) -> None:
    deed, verdict = beat_of(page, "deed"), beat_of(page, "verdict")
    tumble, cast = seat.sitting.table.tumble, seat.seen.cast
    thrown = Thrown(tumble.dice, tumble.faces) if tumble else seat.last_throw()
    ui.panel(box, radius=48, outline=ui.mood.line)
    dice, words = box.inset(36, 22).cut_left(seat.dice_width(thrown), gap=32)
    draw_throw(ui, dice, seat, bool(verdict.text))
    tried = f"{cast[deed.who].label}: {deed.text}" if deed.who in cast else deed.text
    colour = theme.GOLD if verdict.tone == "good" else ON_CLOTH[verdict.tone]
    draw_verdict(ui, words, tried, verdict.text, beat_of(page, "why").text, colour)
