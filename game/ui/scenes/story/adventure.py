"""The story screen: the page and its choices on the left, the sheet and the stakes on the right."""

from functools import partial
from typing import Any

from game.files.settings import save_settings
from game.presentation.places import Backdrop
from game.rules.errors import require
from game.rules.vocabulary import PUBLIC
from game.rules.wording import percent
from game.story.pages import PLAYER, Answer, Option, Page, Prompt, RuleNote
from game.ui.scenes.choice import Choice
from game.ui.scenes.history import LogScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.real_dice import RealDiceScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.story import margins, throws
from game.ui.scenes.story.dial import draw_dial
from game.ui.scenes.story.hero_panel import HeroPanel
from game.ui.scenes.story.options import draw_options, options_height
from game.ui.scenes.story.prose import Prose
from game.ui.scenes.widgets.log import log_panel
from game.ui.toolkit import CONTENT, GAP, Box, Command, Screen, Tally, theme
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
MOVE_SECONDS = 0.55


class AdventureScene(Scene):
    shows_dice = True

    def __init__(
        self, game: OpenGame, hero_panel: HeroPanel[Any], emblem: str, notes: dict[str, RuleNote]
    ) -> None:
        super().__init__(game.shell)
        self.game, self.referee = game, hero_panel.referee
        self.hero_panel, self._emblem, self._notes = hero_panel, emblem, notes
        self._prompt: Prompt | None = None
        self._on_offer: tuple[Option, ...] = ()
        self._picked: int | None = None
        self._will = Tally()
        self._prose = Prose()
        self._turned = Change(0.35)
        self._moved_at = float("-inf")
        self._has_changed = True
        game.table.watchers.append(self._table_changed)
        self.update()

    # The referee's side

    def _table_changed(self) -> None:
        self._has_changed = True

    @property
    def _figures_are_moving(self) -> bool:
        return self.shell.motion.progress(self._moved_at, MOVE_SECONDS) < 1

    def update(self) -> None:
        figures, was_over = self.hero_panel.figures(), self.referee.ending is not None
        while not self._figures_are_moving and self.referee.step():
            if figures and self.hero_panel.figures() and figures != self.hero_panel.figures():
                self._moved_at = self.shell.motion.now
            figures = self.hero_panel.figures()
        if self._has_changed:
            self._has_changed = False
            self._take_prompt()
        if not was_over and (ending := self.referee.ending):
            self.shell.speaker.play(self.game.presenter.ending_sound(ending.mood))
        if self.game.dice_were_called and not self.game.table.tumble:
            self.game.dice_were_called = False
            if self.hero_panel.seen.throw:
                self._enter_dice()

    def _take_prompt(self) -> None:
        """Odds are worked out here, once, and not in every frame."""
        self._prompt, self._on_offer = self.referee.prompt, self.hero_panel.on_offer()
        self._picked, self._prose, self.attention.focus = None, Prose(), None
        if self._prompt and len(self._prompt.options) == 1:
            self._pick(0)

    # The player's side

    @property
    def _option(self) -> Option | None:
        if self._prompt is None or self._picked is None:
            return None
        return self._prompt.options[self._picked]

    def _pick(self, number: int) -> None:
        assert self._prompt
        if number != self._picked:
            self._picked = number
            self._will.reset(self._prompt.options[number].usual_will)
        self.attention.focus = None  # Space now confirms

    def _pick_next(self, by: int) -> None:
        assert self._prompt
        start = self._picked if self._picked is not None else -1 if by > 0 else 0
        self._pick((start + by) % len(self._prompt.options))

    def _step_will(self, by: int) -> None:
        assert self._option
        self._will.step(by, 0, len(self._option.stakes) - 1)

    def _type_will(self, digit: int) -> None:
        assert self._option
        most = len(self._option.stakes) - 1
        require(self._will.type(digit, most), f"You have {most} to put up.")

    def _answer(self, answer: Answer) -> None:
        figures = self.hero_panel.figures()
        self.referee.answer(answer)
        if figures and figures != self.hero_panel.figures():
            self._moved_at = self.shell.motion.now

    def _enter_dice(self) -> None:
        self.shell.push(RealDiceScene(self.game))

    def _switch_notes(self) -> None:
        self.shell.settings.rule_notes = not self.shell.settings.rule_notes
        save_settings(self.shell.settings)

    def _open_menu(self) -> None:
        shell, viewer = self.shell, PLAYER if PLAYER in self.hero_panel.seen.cast else PUBLIC
        commands = [
            Command("The whole log", lambda: shell.push(LogScene(self.game, viewer))),
            Command("Redo", self.referee.redo, "Y"),
            Command("Write a recap", partial(shell.go, "recap")),
            Command("Export a roster", partial(shell.go, "export_roster")),
            Command("Another adventure", partial(shell.go, "adventures")),
            Command("Settings", partial(shell.go, "settings")),
            Command("Leave for the main menu", partial(shell.go, "menu")),
        ]
        shell.push(Choice(shell, "The game is saved as you go", commands))

    def _main_action(self) -> Command:
        prompt, option, will = self._prompt, self._option, self._will.value
        if self.game.table.tumble:
            return Command("Skip", self.game.land_everything)
        if prompt is None:
            return Command("Enter the dice" if self.hero_panel.seen.throw else "Skip", self._hurry)
        if prompt.kind == "end":
            return Command("Another adventure", partial(self.shell.go, "adventures"))
        if prompt.kind == "mistake":
            return Command(prompt.question, self.referee.undo, enabled=self.referee.can_undo)
        if prompt.kind == "read":
            return Command(prompt.question, partial(self._answer, Answer()))
        if option is None:
            last = len(prompt.options)
            return Command(
                f"Pick 1 {'or' if last == 2 else 'to'} {last}", lambda: None, enabled=False
            )
        label = {"bid": f"Bid {will}", "guess": "That's my guess"}.get(prompt.kind, "Do it")
        if option.stakes and (chance := option.stakes[will].chance) is not None:
            label = f"{'Risk it' if option.deadly else 'Roll'} · {percent(chance)}"
            label = "Do it · certain" if chance == 1 else label
        answer = Answer(self._picked or 0, will if option.stakes else 0)
        return Command(label, partial(self._answer, answer))

    def _hurry(self) -> None:
        """Any key has already skipped what was moving."""
        if self.hero_panel.seen.throw:
            self._enter_dice()

    def _commands(self, main: Command | None) -> list[Command]:
        prompt, main = self._prompt, main or self._main_action()
        commands = [
            Command(main.label, main.run, "Space", "main", main.enabled),
            Command(main.label, main.run, "Enter", enabled=main.enabled, on_bar=False),
        ]
        if prompt and prompt.aside:
            commands.append(Command(prompt.aside, partial(self._answer, Answer(aside=True)), "R"))
        if prompt and prompt.kind == "end":
            commands.append(Command("Play it again", partial(self.shell.go, "play_again"), "A"))
        if prompt and len(prompt.options) > 1:
            commands.append(
                Command("Choice above", partial(self._pick_next, -1), "Up", on_bar=False)
            )
            commands.append(
                Command("Choice below", partial(self._pick_next, 1), "Down", on_bar=False)
            )
        notes = "Notes on" if self.shell.settings.rule_notes else "Notes off"
        return [
            *commands,
            Command("Undo", self.referee.undo, "Z", enabled=self.referee.can_undo),
            Command("Redo", self.referee.redo, "Y", on_bar=False),
            Command(notes, self._switch_notes, "N"),
            Command("Rules", partial(self.shell.go, "rules"), "?"),
            Command("Menu", self._open_menu, "Esc"),
        ]

    # Drawing

    def draw(self, ui: Screen) -> None:
        if self._has_changed:
            self.update()
        ui.backdrop(self.hero_panel.mood)
        if self.hero_panel.draw_interlude(ui, CONTENT):
            ui.bar(self._commands(self.hero_panel.interlude_command()))
            return
        page, adventure = self.referee.page, self.referee.adventure
        self.game.story_place = self._backdrop(page)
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
        due = page.notes if self.shell.settings.rule_notes else ()
        notes = [self._notes[key] for key in due if key in self._notes]
        if notes:
            margins.draw_notes(ui, top, notes[:1])
        else:
            margins.draw_cover(ui, top, adventure, self.game.table.system.title, self._emblem)
        stakes = self._option.stakes if self._option else ()
        self.hero_panel.draw_sheet(ui, sheet, stakes[self._will.value] if stakes else None)
        self._draw_stakes(ui, bottom, page, notes[1:])
        if self._figures_are_moving:
            self.shell.redraw()
        ui.bar(self._commands(main))

    @property
    def _is_choosing(self) -> bool:
        return bool(self._prompt and self._prompt.kind in ("choose", "guess"))

    @property
    def _listed(self) -> tuple[Option, ...]:
        return self._prompt.options if self._prompt and self._is_choosing else self._on_offer

    def _draw_options(self, ui: Screen, box: Box) -> None:
        picked, on_pick = (self._picked, self._pick) if self._is_choosing else (None, None)
        draw_options(ui, box, self._listed, picked, self._will.value, on_pick)

    def _is_staged(self, page: Page) -> bool:
        return page.shows_dice and bool(throws.beat_of(page, "deed").text)

    def _draw_page(self, ui: Screen, box: Box, page: Page) -> None:
        beats, view, listed = page.beats, self.hero_panel.seen, self._listed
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
            ui.place(*self._backdrop(page), picture, radius=theme.RADIUS)
        if beats:
            self._prose.draw(ui, paper, beats, view)
        if listed:
            self._draw_options(ui, choices)

    def _backdrop(self, page: Page) -> Backdrop:
        referee = self.referee
        if referee.ending:
            return referee.adventure.backdrop(1, referee.ending)
        scene = referee.scene if page.scenes else None
        return referee.adventure.backdrop(self.hero_panel.hour(), scene)

    def _draw_board(self, ui: Screen, box: Box, page: Page) -> Command | None:
        board, below = box.cut_top(BOARD_HEIGHT, gap=12)
        report, below = below.cut_top(REPORT_HEIGHT, gap=12)
        main = self.hero_panel.draw_board(ui, board, self._prompt, self._answer)
        margins.draw_report(ui, report, self.hero_panel, page)
        if self._listed:
            self._draw_options(ui, below)
        elif self._prompt and self._prompt.kind == "move":
            advice = "Click a lit square, or pick one with the arrow keys and press Space."
            margins.draw_question(ui, below, self._prompt.question, advice)
        return main

    def _draw_stakes(self, ui: Screen, box: Box, page: Page, more_notes: list[RuleNote]) -> None:
        prompt, option, view = self._prompt, self._option, self.hero_panel.seen
        has_dice = page.shows_dice or self.game.table.tumble
        if prompt and option and option.stakes:
            title = f"{prompt.question}: your bid" if prompt.kind == "bid" else "Will to spend"
            pool = view.cast[PLAYER].will or 0
            draw_dial(ui, box, title, option, self._will.value, pool, self._step_will)
            if prompt.kind == "bid":
                ui.digits(self._type_will)
            return
        if len(more_notes) > 1 and not self.game.table.tumble:
            margins.draw_notes(ui, box, more_notes)
            return
        if len(more_notes) == 1:
            note, box = box.cut_top(NOTE_HEIGHT, gap=8)
            margins.draw_notes(ui, note, more_notes)
        if has_dice and not (self._is_staged(page) or self.hero_panel.has_board):
            throws.draw_throw(ui, section(ui, box, "Roll-off"), self.hero_panel, is_settled=True)
        elif prompt and self._is_choosing:
            advice = option.text if option else "Pick a choice by its number, or click it."
            margins.draw_question(ui, box, prompt.question, advice)
        elif self.referee.ending:
            margins.draw_tally(ui, box, self.referee.ending, len(self.referee.adventure.endings))
        elif self.referee.adventure.hero:
            margins.draw_journey(ui, box, page.journey)
        else:
            viewer = PLAYER if PLAYER in view.cast else PUBLIC
            log_panel(ui, box, self.game.lines_for(viewer), view, size=24)
