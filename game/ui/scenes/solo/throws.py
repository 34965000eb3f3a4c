"""Dice in the air or at rest, with what was tried and what came of it."""

from game.solo.pages import Beat, Page
from game.ui import theme
from game.ui.geometry import Box
from game.ui.scenes.solo.seat import Seat, Thrown
from game.ui.scenes.solo.tones import ON_CLOTH
from game.ui.screen import Screen
from game.ui.widgets.stage import draw_dice, draw_verdict

STAGED = ("deed", "verdict", "why")  # the beats that go with the dice, not on the paper


def beat_of(page: Page, kind: str) -> Beat:
    return next((beat for beat in page.beats if beat.kind == kind), Beat("prose", ""))


def draw_throw(ui: Screen, box: Box, seat: Seat, is_settled: bool) -> bool:
    """Whether there were any dice to draw."""
    sitting = seat.sitting
    tumble = sitting.table.tumble
    thrown = tumble or (seat.last_throw() if is_settled else Thrown((), ()))
    # A tie lies in view for a moment before it is thrown again.
    if tumble and not sitting.dice_are_flying:
        thrown = seat.last_throw() if seat.is_tied else Thrown((), ())
    is_shared = len({die.who for die in thrown.dice}) > 1
    draw_dice(
        ui,
        box,
        thrown.dice,
        thrown.faces,
        progress=sitting.throw_progress() if sitting.dice_are_flying else 1,
        look=seat.look,
        lit=(lambda die, face: None) if tumble else seat.lit,
        owners=seat.seen if is_shared else None,
        largest=220,
    )
    return bool(thrown.dice)


def draw_stage(ui: Screen, box: Box, seat: Seat, page: Page) -> None:
    deed, verdict = beat_of(page, "deed"), beat_of(page, "verdict")
    tumble, cast = seat.sitting.table.tumble, seat.seen.cast
    count = len((tumble or seat.last_throw()).dice)
    ui.panel(box, radius=48, outline=ui.mood.line)
    dice, words = box.inset(36, 22).cut_left(250 if count < 2 else 440, gap=32)
    if not draw_throw(ui, dice, seat, bool(verdict.text)) and verdict.text:
        ui.glow(dice.centre, 110, theme.GOLD, 70)
        ui.art("coin", dice.middle(150, 150))
    tried = f"{cast[deed.who].label}: {deed.text}" if deed.who in cast else deed.text
    colour = theme.GOLD if verdict.tone == "good" else ON_CLOTH[verdict.tone]
    draw_verdict(ui, words, tried, verdict.text, beat_of(page, "why").text, colour)
