"""A lone hero's page, in the scene's place: faces and the sheet on the left, words on the right."""

from typing import Any

from game.story.pages import PLAYER, Page, RuleNote
from game.story.staging import Staging, staging
from game.ui.scenes.story import gauges, margins, throws
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.dial import draw_dial
from game.ui.scenes.story.figures import draw_figures
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.options import draw_options, options_height
from game.ui.scenes.story.prose import Prose
from game.ui.toolkit import CONTENT, Box, Command, Screen, theme
from game.ui.toolkit.motion import Change, eased

ROOM = CONTENT.inset(-28, -9).moved(0, 5)
SIDE_WIDTH = 560
TITLE_HEIGHT, LEAST_TITLE_WIDTH = 92, 640
SHEET_HEIGHT = 410
DIAL_HEIGHT = 92
TRAY_HEIGHT = 336
LEAST_PROSE = 170
BOARD_HEIGHT, REPORT_HEIGHT = 360, 128
ENDING_HEIGHT = 250
GAP = 12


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
        page, staged = self.referee.page, staging(self.referee)
        place = self.game.story_place = self.hero_panel.backdrop()
        ui.place(*place, ui.whole)
        ui.weather(place.weather, ui.whole)
        due = page.notes if ui.settings.rule_notes else ()
        notes = [self._notes[key] for key in due if key in self._notes]
        top, room = ROOM.cut_top(TITLE_HEIGHT, GAP)
        side, column = room.cut_left(SIDE_WIDTH, gap=28)
        self._draw_side(ui, side, page, staged, notes[:1])
        self._draw_top(ui, top, page, staged)
        column = self._draw_foot(ui, column, page, notes[1:])
        if self.hero_panel.has_board:
            return self._draw_board(ui, column, page)
        slide = 1 - eased(self._turned.progress(ui.motion, page.number))
        self._draw_page(ui, column.moved(0, 10 * slide), page)
        return None

    def _draw_top(self, ui: Screen, box: Box, page: Page, staged: Staging) -> None:
        wide = min(box.w - LEAST_TITLE_WIDTH, (gauges.WIDTH + 8) * len(staged.gauges))
        meters, box = box.cut_right(wide, GAP)
        gauges.draw_gauges(ui, meters, staged.gauges)
        progress = "The end" if self.referee.ending else self.hero_panel.progress()
        eyebrow = staged.exchange or progress or self.game.table.system.title
        title = theme.TITLE.sized(46).tinted(theme.INK)
        above = theme.EYEBROW.tinted(theme.GOLD_DARK)
        words = max(ui.width_of(page.title, title), ui.width_of(eyebrow, above))
        plate = box._replace(w=min(box.w, max(SIDE_WIDTH, words + 64)))
        self.hero_panel.draw_paper(ui, plate)
        small, large = plate.inset(28, 4).cut_top(28)
        ui.text(eyebrow, small, above)
        ui.text(page.title, large, title)

    def _draw_side(
        self, ui: Screen, box: Box, page: Page, staged: Staging, notes: list[RuleNote]
    ) -> None:
        panel, option = self.hero_panel, self._deciding.option
        sheet, sky = box.cut_bottom(SHEET_HEIGHT, gap=22)
        if notes:
            note, sky = sky.cut_top(margins.notes_height(ui, sky, notes))
            margins.draw_notes(ui, note, notes)
        if PLAYER not in panel.seen.cast:
            return
        mood = self.referee.ending.mood if self.referee.ending else ""
        draw_figures(ui, sky, panel.seen.cast[PLAYER], staged.faces, page, mood)
        whole = ui.whole
        ground = Box(whole.x, sky.bottom, box.right + 16 - whole.x, whole.bottom - sky.bottom)
        panel.draw_ground(ui, ground)
        ui.fill(ground.cut_right(5)[0].moved(5, 0), ui.mood.bar)
        stakes = option.stakes if option else ()
        panel.draw_sheet(ui, sheet, stakes[self._deciding.will.value] if stakes else None)

    def _draw_foot(self, ui: Screen, box: Box, page: Page, notes: list[RuleNote]) -> Box:
        """Returns the room above it. Further notes lie here until the will has to be chosen."""
        deciding, ending = self._deciding, self.referee.ending
        prompt, option = deciding.prompt, deciding.option
        if ending:
            foot, box = box.cut_bottom(ENDING_HEIGHT, GAP)
            tally, journey = foot.columns(2, GAP)
            margins.draw_tally(ui, tally, ending, self.hero_panel)
            margins.draw_journey(ui, journey, page.journey)
        elif option and option.stakes:
            foot, box = box.cut_bottom(DIAL_HEIGHT, GAP)
            draw_dial(ui, foot, option, deciding.will.value, deciding.step_will)
        elif notes and not self.game.table.tumble:
            foot, box = box.cut_bottom(margins.notes_height(ui, box, notes), GAP)
            margins.draw_notes(ui, foot, notes)
        elif prompt and (deciding.is_choosing or prompt.kind == "move"):
            foot, box = box.cut_bottom(DIAL_HEIGHT, GAP)
            advice = "Pick a choice by its number, or click it."
            if prompt.kind == "move":
                advice = "Click a lit square, or pick one with the arrow keys and press Space."
            elif option:
                advice = "It may end the story." if option.can_end else option.text
            margins.draw_question(ui, foot, prompt.question, advice)
        return box

    def _draw_options(self, ui: Screen, box: Box) -> None:
        deciding = self._deciding
        on_pick = deciding.pick if deciding.is_choosing else None
        draw_options(ui, box, deciding.listed, deciding.picked, deciding.will.value, on_pick)

    def _draw_page(self, ui: Screen, box: Box, page: Page) -> None:
        beats, view, listed = page.beats, self.hero_panel.seen, self._deciding.listed
        if page.shows_dice and throws.beat_of(page, "deed").text:
            tray, box = box.cut_top(TRAY_HEIGHT, 2 * GAP)
            throws.draw_stage(ui, tray, self.hero_panel, page)
            beats = tuple(beat for beat in beats if beat.kind not in throws.STAGED)
        if listed:
            needed = options_height(ui, box.cut_top(LEAST_PROSE, GAP)[1], listed)
            choices, box = box.cut_bottom(needed, GAP)
            self._draw_options(ui, choices)
        if beats:
            paper = box.cut_top(self._prose.height(ui, box, beats, view))[0]
            self._prose.draw(ui, paper, beats, view)

    def _draw_board(self, ui: Screen, box: Box, page: Page) -> Command | None:
        board, below = box.cut_top(BOARD_HEIGHT, GAP)
        report, below = below.cut_top(REPORT_HEIGHT, GAP)
        ui.panel(board, ui.mood.bar)
        main = self.hero_panel.draw_board(ui, board, self._deciding.prompt, self._deciding.answer)
        margins.draw_report(ui, report, self.hero_panel, page)
        if self._deciding.listed:
            self._draw_options(ui, below)
        return main
