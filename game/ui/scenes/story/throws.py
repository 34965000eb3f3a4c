"""Dice in the air or at rest, with what was tried and what came of it."""

from itertools import takewhile

from game.rules.vocabulary import View
from game.story.pages import Beat, Page
from game.ui.scenes.story.hero_panel import HeroPanel, Thrown
from game.ui.scenes.story.tones import ON_CLOTH
from game.ui.scenes.widgets.furniture import draw_tray
from game.ui.scenes.widgets.stage import draw_verdict
from game.ui.toolkit import Box, Canvas, theme

STAGED = ("deed", "verdict", "why")  # the beats that go with the dice, not on the paper
_TAUNT = theme.ASIDE.sized(28).tinted(theme.INK)


def beat_of(page: Page, kind: str) -> Beat:
    return next((beat for beat in page.beats if beat.kind == kind), Beat("prose", ""))


def said_before(page: Page) -> list[Beat]:
    """A rival's opening words, which go above the dice."""
    before = takewhile(lambda beat: beat.kind != "verdict", page.beats)
    return [beat for beat in before if beat.kind == "speech"]


def draw_taunt(ui: Canvas, box: Box, words: str, gap: float) -> Box:
    """Returns the room below it."""
    strip, rest = box.cut_top(ui.height_of(words, _TAUNT, box.inset(34, 0).w, 2) + 8, gap)
    ui.card(strip)
    ui.text(words, strip.inset(34, 2), _TAUNT)
    return rest


def draw_throw(ui: Canvas, box: Box, panel: HeroPanel[View], is_settled: bool) -> None:
    game = panel.game
    tumble = game.table.tumble
    if tumble and game.dice_are_flying:
        panel.draw_dice(ui, box, Thrown(tumble.dice, tumble.faces), game.throw_progress())
    elif tumble:  # a tie lies in view for a moment before it is thrown again
        panel.draw_dice(ui, box, panel.tied_throw(), 1)
    elif is_settled:
        panel.draw_dice(ui, box, panel.last_throw(), None)


def draw_stage(ui: Canvas, box: Box, panel: HeroPanel[View], page: Page) -> None:
    deed, verdict = beat_of(page, "deed"), beat_of(page, "verdict")
    tumble, cast = panel.game.table.tumble, panel.seen.cast
    thrown = Thrown(tumble.dice, tumble.faces) if tumble else panel.last_throw()
    felt = draw_tray(ui, box, panel.felt, ruled=False)
    dice, words = felt.inset(20, 4).cut_left(panel.dice_width(thrown), gap=24)
    draw_throw(ui, dice, panel, bool(verdict.text))
    tried = f"{cast[deed.who].label}: {deed.text}" if deed.who in cast else deed.text
    pale = theme.mixed(ON_CLOTH[verdict.tone], theme.CREAM, 0.35)
    colour = theme.GOLD if verdict.tone == "good" else pale
    draw_verdict(ui, words, tried, verdict.text, beat_of(page, "why").text, colour)
