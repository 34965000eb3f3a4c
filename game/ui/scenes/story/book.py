"""A lone hero's page: words and choices on the left, the sheet and the stakes on the right."""

from typing import Any

from game.rules.vocabulary import PUBLIC
from game.story.pages import PLAYER, Page, RuleNote
from game.ui.scenes.story import margins, throws
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.dial import draw_dial
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.options import draw_options, options_height
from game.ui.scenes.story.prose import Prose
from game.ui.scenes.widgets.log import log_panel
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.motion import Change, eased
from game.ui.toolkit.widgets.headings import heading, section

SIDE_WIDTH = 620
NOTE_HEIGHT = 146
DIAL_HEIGHT = 300
STAGE_HEIGHT = 320
LEAST_PROSE = 290
LEAST_PICTURE = 90
BOARD_HEIGHT = 440
REPORT_HEIGHT = 136


class Book:
    def __init__(
        self,
        hero_panel: HeroPanel[Any],
        deciding: Deciding,
        notes: dict[str, RuleNote],
        prose: Prose,
    ) -> None:
        self.hero_panel, self.game, self.referee = hero_panel, hero_panel.game, hero_panel.referee
        self._deciding, self._notes = deciding, notes
        self._prose = prose
        self._turned = Change(0.35)

    def draw(self, ui: Screen) -> Command | None:
        """Returns the main action, if a board has one."""
        page, adventure = self.referee.page, self.referee.adventure
        self.game.story_place = self.hero_panel.backdrop()
        side, left = CONTENT.cut_right(SIDE_WIDTH, GAP + 6)
        eyebrow = "The end" if self.referee.ending else self.hero_panel.progress()
        left = heading(ui, left, eyebrow or self.game.table.system.title, page.title)
        main = None
        if self.hero_panel.has_board:
            main = self._draw_board(ui, left, page)
        else:
            slide = 1 - eased(self._turned.progress(ui.motion, page.number))
            self._draw_page(ui, left.moved(0, 22 * slide), page)
        top, side = side.cut_top(NOTE_HEIGHT, gap=16)
        bottom, sheet = side.cut_bottom(DIAL_HEIGHT, gap=20)
        due = page.notes if ui.settings.rule_notes else ()
        notes = [self._notes[key] for key in due if key in self._notes]
        if notes:
            margins.draw_notes(ui, top, notes[:1])
        else:
            margins.draw_cover(
                ui, top, adventure, self.game.table.system.title, self.game.cover.emblem
            )
        stakes = self._deciding.option.stakes if self._deciding.option else ()
        self.hero_panel.draw_sheet(ui, sheet, stakes[self._deciding.will.value] if stakes else None)
        self._draw_stakes(ui, bottom, page, notes[1:])
        return main

    def _draw_options(self, ui: Screen, box: Box) -> None:
        picked, on_pick = (
            (self._deciding.picked, self._deciding.pick)
            if self._deciding.is_choosing
            else (None, None)
        )
        draw_options(ui, box, self._deciding.listed, picked, self._deciding.will.value, on_pick)

    def _is_staged(self, page: Page) -> bool:
        return page.shows_dice and bool(throws.beat_of(page, "deed").text)

    def _draw_page(self, ui: Screen, box: Box, page: Page) -> None:
        beats, view, listed = page.beats, self.hero_panel.seen, self._deciding.listed
        if self._is_staged(page):
            stage, box = box.cut_top(STAGE_HEIGHT, GAP)
            throws.draw_stage(ui, stage, self.hero_panel, page)
            beats = tuple(beat for beat in beats if beat.kind not in throws.STAGED)
        if listed:
            needed = options_height(ui, box.cut_top(LEAST_PROSE, GAP)[1], listed)
            choices, box = box.cut_bottom(needed, GAP)
        height = self._prose.height(ui, box, beats, view) if beats else 0
        if listed and box.h - height - GAP < LEAST_PICTURE:
            height = box.h
        # The picture takes whatever room the words leave, and never moves the dice.
        cut = box.cut_top if self._is_staged(page) else box.cut_bottom
        paper, picture = cut(height, 16 if beats else 0)
        if picture.h >= LEAST_PICTURE:
            ui.place(*self.hero_panel.backdrop(), picture, radius=theme.RADIUS)
        if beats:
            self._prose.draw(ui, paper, beats, view)
        if listed:
            self._draw_options(ui, choices)

    def _draw_board(self, ui: Screen, box: Box, page: Page) -> Command | None:
        board, below = box.cut_top(BOARD_HEIGHT, gap=12)
        report, below = below.cut_top(REPORT_HEIGHT, gap=12)
        main = self.hero_panel.draw_board(ui, board, self._deciding.prompt, self._deciding.answer)
        margins.draw_report(ui, report, self.hero_panel, page)
        if self._deciding.listed:
            self._draw_options(ui, below)
        elif self._deciding.prompt and self._deciding.prompt.kind == "move":
            advice = "Click a lit square, or pick one with the arrow keys and press Space."
            margins.draw_question(ui, below, self._deciding.prompt.question, advice)
        return main

    def _draw_stakes(self, ui: Screen, box: Box, page: Page, more_notes: list[RuleNote]) -> None:
        prompt, option, view = self._deciding.prompt, self._deciding.option, self.hero_panel.seen
        has_dice = page.shows_dice or self.game.table.tumble
        if prompt and option and option.stakes:
            title = f"{prompt.question}: your bid" if prompt.kind == "bid" else "Will to spend"
            pool = view.cast[PLAYER].will or 0
            draw_dial(
                ui, box, title, option, self._deciding.will.value, pool, self._deciding.step_will
            )
            if prompt.kind == "bid":
                ui.digits(self._deciding.type_will)
            return
        if len(more_notes) > 1 and not self.game.table.tumble:
            margins.draw_notes(ui, box, more_notes)
            return
        if len(more_notes) == 1:
            note, box = box.cut_top(NOTE_HEIGHT, gap=8)
            margins.draw_notes(ui, note, more_notes)
        if has_dice and not (self._is_staged(page) or self.hero_panel.has_board):
            throws.draw_throw(ui, section(ui, box, "Roll-off"), self.hero_panel, is_settled=True)
        elif prompt and self._deciding.is_choosing:
            advice = option.text if option else "Pick a choice by its number, or click it."
            margins.draw_question(ui, box, prompt.question, advice)
        elif self.referee.ending:
            margins.draw_tally(ui, box, self.referee.ending, len(self.referee.adventure.endings))
        elif self.referee.adventure.hero:
            margins.draw_journey(ui, box, page.journey)
        else:
            viewer = PLAYER if PLAYER in view.cast else PUBLIC
            log_panel(ui, box, self.game.lines_for(viewer), view, size=24)
