"""The heroes' page, in the scene's place: faces and sheets on the left, words on the right."""

from collections.abc import Mapping
from typing import Any

from game.presentation.headline import names
from game.story.choosing import PLEDGING
from game.story.pages import Option, Page, RuleNote, Stake
from game.story.staging import Staging, staging
from game.ui.scenes.public import Public
from game.ui.scenes.story import gauges, margins, throws
from game.ui.scenes.story.deciding import Deciding
from game.ui.scenes.story.dial import draw_dial
from game.ui.scenes.story.figures import draw_figures, looks
from game.ui.scenes.story.hero_cards import draw_ready_made
from game.ui.scenes.story.hero_panel import ODDS_HEIGHT, HeroPanel
from game.ui.scenes.story.options import draw_options, options_height
from game.ui.scenes.story.pledges import HELPER_HEIGHT, draw_pledges, pledges_height
from game.ui.scenes.story.prose import Prose, spoken
from game.ui.scenes.story.troupe import draw_troupe, troupe_height
from game.ui.toolkit import CONTENT, Box, Canvas, Command, Screen, theme
from game.ui.toolkit.motion import Change, eased

ROOM = CONTENT.inset(-28, -9).moved(0, 5)
SIDE_WIDTH = 560
TITLE_HEIGHT, LEAST_TITLE_WIDTH = 92, 640
CORNER_HEIGHT = 124
DIAL_HEIGHT = 92
TRAY_HEIGHT = 336
LEAST_PROSE = 170
BOARD_HEIGHT = 360
REPORT_HEIGHTS = 128, 176  # the least and the most
ENDING_HEIGHT = 250
GAP = 12


def _draw_corners(ui: Canvas, box: Box, public: Public) -> Box:
    """The way in for phones, at the right. Returns the rest."""
    if not public.corners:
        return box
    plate, rest = box.cut_right(SIDE_WIDTH, GAP)
    plate = plate._replace(h=CORNER_HEIGHT)
    ui.panel(plate, ui.mood.bar, radius=14)
    room = plate.inset(10, 0)._replace(y=plate.y + 2, h=plate.h - 24)
    for draw_corner in public.corners:
        room = draw_corner(ui, room)
    return rest


class Book:
    """The window and the TV each have one."""

    def __init__(
        self,
        hero_panel: HeroPanel[Any],
        deciding: Deciding,
        notes: Mapping[str, RuleNote],
        prose: Prose,
    ) -> None:
        self.hero_panel, self.game, self.referee = hero_panel, hero_panel.game, hero_panel.referee
        self._deciding, self._notes = deciding, notes
        self._prose = prose
        self._turned = Change(0.35)

    def draw_surroundings(self, canvas: Canvas, page: Box, public: Public) -> Box:
        return page

    def draw(self, canvas: Canvas, area: Box, public: Public) -> None:
        self.draw_page(canvas, public)

    def draw_page(self, ui: Canvas, public: Public) -> Command | None:
        """Returns the main action, if a board has one."""
        page, staged = self.referee.page, staging(self.referee)
        place = self.game.story_place = self.hero_panel.backdrop()
        ui.place(*place, ui.whole)
        ui.weather(place.weather, ui.whole)
        due = page.notes if ui.settings.rule_notes else ()
        notes = [self._notes[key] for key in due if key in self._notes]
        top, room = ROOM.cut_top(TITLE_HEIGHT, GAP)
        if self.referee.at.stage == "cast":
            self._draw_casting(ui, _draw_corners(ui, top, public), room)
            return None
        side, column = room.cut_left(SIDE_WIDTH, gap=28)
        # A party leaves little room for a note, but a board leaves less.
        beside = int(len(staged.party) <= 1 or self.hero_panel.has_board)
        if public.corners and (not page.scenes or self._is_wanted_at_the_door):
            corner, side = side.cut_top(CORNER_HEIGHT)
            _draw_corners(ui, corner, public)
        self._draw_side(ui, side, page, staged, notes[:beside])
        self._draw_top(ui, top, page, staged)
        column = self._draw_foot(ui, column, page, notes[beside:])
        if self.hero_panel.has_board:
            return self._draw_board(ui, column, page)
        slide = 1 - eased(self._turned.progress(ui.motion, page.number))
        self._draw_words(ui, column.moved(0, 10 * slide), page)
        return None

    @property
    def _is_wanted_at_the_door(self) -> bool:
        """Once the story has begun, the scene's people need the corner's room."""
        return any(each.has_news for each in self.game.add_ons)

    def _asking(self, question: str) -> str:
        """With the name of whoever has to answer, if there is any doubt."""
        prompt, who, referee = self._deciding.prompt, self._deciding.who, self.referee
        if not who or len(referee.people) == 1 or (prompt and prompt.is_shared):
            return question
        hero = self.hero_panel.seen.cast[who]
        is_named = question.startswith(f"{hero.label} ")
        return question if is_named else f"{hero.short_label}: {question}"

    @property
    def _waiting(self) -> str:
        return f"Waiting for {names(self.hero_panel.seen, self.referee.asked)}"

    def _draw_casting(self, ui: Canvas, top: Box, room: Box) -> None:
        title = self._asking("Who will you be?") if self._deciding.who else self._waiting
        self._draw_title(ui, top, self.referee.adventure.title, title)
        draw_ready_made(ui, room, self.hero_panel, self._deciding)

    def _draw_top(self, ui: Canvas, box: Box, page: Page, staged: Staging) -> None:
        wide = min(box.w - LEAST_TITLE_WIDTH, (gauges.WIDTH + 8) * len(staged.gauges))
        meters, box = box.cut_right(wide, GAP)
        shell, shown = self.game.shell, staged.gauges
        gauges.draw_gauges(ui, meters, shown, lambda: shell.push(gauges.GaugesScene(shell, shown)))
        progress = "The end" if self.referee.ending else self.hero_panel.progress()
        eyebrow = staged.exchange or progress or self.game.table.system.title
        self._draw_title(ui, box, eyebrow, page.title)

    def _draw_title(self, ui: Canvas, box: Box, eyebrow: str, text: str) -> None:
        title = theme.TITLE.sized(46).tinted(theme.INK)
        above = theme.EYEBROW.tinted(theme.GOLD_DARK)
        words = max(ui.width_of(text, title), ui.width_of(eyebrow, above))
        plate = box.inset(0, -5)._replace(w=min(box.w, max(SIDE_WIDTH, words + 64)))
        self.hero_panel.draw_paper(ui, plate)
        small, large = plate.inset(28, 9).moved(0, 2).cut_top(28)
        ui.text(eyebrow, small, above)
        ui.text(text, large, title)

    def _draw_side(
        self, ui: Canvas, box: Box, page: Page, staged: Staging, notes: list[RuleNote]
    ) -> None:
        panel, option = self.hero_panel, self._deciding.option
        is_party = len(staged.party) > 1
        height = troupe_height(ui, box, staged) if is_party else panel.sheet_height
        sheet, sky = box.cut_bottom(height, gap=22)
        if notes:
            note, sky = sky.cut_top(margins.notes_height(ui, sky, notes))
            margins.draw_notes(ui, note, notes)
        if any(who not in panel.seen.cast for who in self.referee.people):
            return
        mood = self.referee.ending.mood if self.referee.ending else ""
        draw_figures(
            ui, sky, None if is_party else panel.seen.cast[panel.hero], staged.faces, page, mood
        )
        whole = ui.whole
        ground = Box(whole.x, sky.bottom, box.right + 16 - whole.x, whole.bottom - sky.bottom)
        panel.draw_ground(ui, ground)
        ui.fill(ground.cut_right(5)[0].moved(5, 0), ui.mood.bar)
        if is_party:
            draw_troupe(ui, sheet, panel, staged, looks(page, mood)[0])
            return
        stakes = option.stakes if option else ()
        panel.draw_sheet(ui, sheet, stakes[self._deciding.will.value] if stakes else None)

    def _draw_foot(self, ui: Canvas, box: Box, page: Page, notes: list[RuleNote]) -> Box:
        """Returns the room above it. Further notes lie here until the will has to be chosen."""
        deciding, ending = self._deciding, self.referee.ending
        prompt, option = deciding.prompt, deciding.option
        if ending:
            foot, box = box.cut_bottom(ENDING_HEIGHT, GAP)
            tally, journey = foot.columns(2, GAP)
            margins.draw_tally(ui, tally, ending, self.hero_panel)
            margins.draw_journey(ui, journey, page.journey)
        elif option and deciding.can_spend and deciding.who:
            foot, box = box.cut_bottom(DIAL_HEIGHT, GAP)
            label = "Will to spend"
            if len(self.referee.people) > 1:
                label = f"{self.hero_panel.seen.cast[deciding.who].label_within(18)} spends"
            draw_dial(ui, foot, label, option, deciding.will.value, deciding.step_will)
            if notes and self._is_pledging:
                foot, box = box.cut_bottom(margins.notes_height(ui, box, notes), GAP)
                margins.draw_notes(ui, foot, notes)
        elif notes and not self.game.table.tumble:
            foot, box = box.cut_bottom(margins.notes_height(ui, box, notes), GAP)
            margins.draw_notes(ui, foot, notes)
        elif prompt and prompt.is_shared and deciding.who and self._is_full(ui, box, page):
            return box  # the bar asks the question too
        elif prompt and (deciding.is_choosing or prompt.kind == "move"):
            foot, box = box.cut_bottom(DIAL_HEIGHT, GAP)
            advice = "Pick a choice by its number, or click it."
            if not deciding.who:
                advice = self._waiting
            elif prompt.is_shared and not option:
                advice = "Talk it over, and then press its number."
            elif prompt.kind == "move":
                advice = "Click a lit square, or pick one with the arrow keys and press Space."
            elif option:
                advice = "It may end the story." if option.can_end else option.text
            margins.draw_question(ui, foot, self._asking(prompt.question), advice)
        return box

    def _is_full(self, ui: Canvas, box: Box, page: Page) -> bool:
        prose = self._prose.height(ui, box, page.beats, self.hero_panel.seen)
        return prose + options_height(ui, box, self._listed) + DIAL_HEIGHT + 2 * GAP > box.h

    def _draw_options(self, ui: Canvas, box: Box) -> None:
        deciding = self._deciding
        are_numbered = deciding.is_choosing and not self._is_pledging
        on_pick = deciding.press if are_numbered and deciding.who else None
        picked, will = (deciding.picked, deciding.will.value) if deciding.who else (None, 0)
        if self._is_pledging and deciding.who != self.hero_panel.hero:
            picked = None
        draw_options(ui, box, self._listed, picked, will, on_pick, are_numbered=are_numbered)

    @property
    def _is_pledging(self) -> bool:
        return self.referee.at.stage in PLEDGING and bool(self.referee.asked)

    @property
    def _listed(self) -> tuple[Option, ...]:
        """While helpers decide, it is still the lead's roll."""
        deciding = self._deciding
        return deciding.on_offer if self._is_pledging else deciding.listed

    @property
    def _leads_stake(self) -> Stake | None:
        deciding, lead = self._deciding, self.hero_panel.hero
        if not self._is_pledging:
            return None
        return self.referee.on_offer(lead)[0].stakes[deciding.will.value * (deciding.who == lead)]

    def _draw_words(self, ui: Canvas, box: Box, page: Page) -> None:
        beats, view, listed = page.beats, self.hero_panel.seen, self._listed
        if page.shows_dice and throws.beat_of(page, "deed").text:
            taunts = throws.said_before(page)
            for taunt in taunts:
                box = throws.draw_taunt(ui, box, spoken(taunt, view), GAP)
            tray, box = box.cut_top(TRAY_HEIGHT, 2 * GAP)
            throws.draw_stage(ui, tray, self.hero_panel, page)
            beats = tuple(b for b in beats if b.kind not in throws.STAGED and b not in taunts)
        helpers = len(self.referee.people) - 1
        pledges: float = helpers * HELPER_HEIGHT
        if self._is_pledging:
            pledges = pledges_height(ui, box, self.hero_panel, self._deciding)
        taken = pledges + options_height(ui, box, listed) if listed else 0
        if helpers and box.h - taken >= LEAST_PROSE + ODDS_HEIGHT:
            box = self.hero_panel.draw_odds(ui, box, self._leads_stake)
        if self._is_pledging:
            rows, box = box.cut_bottom(pledges)
            draw_pledges(ui, rows, self.hero_panel, self._deciding)
        if listed:
            needed = options_height(ui, box.cut_top(LEAST_PROSE, GAP)[1], listed)
            choices, box = box.cut_bottom(needed, GAP)
            self._draw_options(ui, choices)
        if beats:
            paper = box.cut_top(self._prose.height(ui, box, beats, view))[0]
            self._prose.draw(ui, paper, beats, view)

    def _draw_board(self, ui: Canvas, box: Box, page: Page) -> Command | None:
        board, below = box.cut_top(BOARD_HEIGHT, GAP)
        listed = self._deciding.listed
        spare = below.h - GAP - (options_height(ui, below, listed) if listed else 0)
        report, below = below.cut_top(min(max(spare, REPORT_HEIGHTS[0]), REPORT_HEIGHTS[1]), GAP)
        prompt = self._deciding.prompt if self._deciding.who and isinstance(ui, Screen) else None
        main = self.hero_panel.draw_board(ui, board, prompt, self._deciding.answer)
        margins.draw_report(ui, report, self.hero_panel, page)
        if listed:
            self._draw_options(ui, below)
        return main
