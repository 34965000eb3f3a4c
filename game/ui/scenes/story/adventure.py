"""The story screen: it keeps the referee going, and turns keys into answers."""

from functools import partial

from game.files.settings import save_settings
from game.rules.vocabulary import PUBLIC
from game.story.pages import PLAYER, Answer, RuleNote
from game.ui.scenes.choice import Choice
from game.ui.scenes.history import StoryLogScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.real_dice import RealDiceScene
from game.ui.scenes.scene import Scene
from game.ui.scenes.story.book import Book
from game.ui.scenes.story.deciding import Deciding, with_keys
from game.ui.scenes.story.hero_cards import PartySheets
from game.ui.scenes.story.hosted import Hosted, NewPanel
from game.ui.scenes.story.prose import Prose
from game.ui.scenes.story.stage import READ_ON_KEY, Stage
from game.ui.scenes.story.writing import Writing
from game.ui.scenes.unseen import SHEET_KEY
from game.ui.scenes.widgets.furniture import draw_games_ground
from game.ui.toolkit import CONTENT, Command, Screen

MOVE_SECONDS = 0.55


class AdventureScene(Scene):
    shows_dice = True

    def __init__(
        self,
        game: OpenGame,
        new_panel: NewPanel,
        notes: dict[str, RuleNote],
        hosted: Hosted | None = None,
    ) -> None:
        super().__init__(game.shell)
        self.game, self.hero_panel = game, new_panel()
        self.referee, self._notes, self._hosted = self.hero_panel.referee, notes, hosted
        self._deciding = Deciding(game, self.referee, self.attention, self._answer)
        has_sheets = self.hero_panel.is_staged or self.referee.adventure.heroes
        self._prose = prose = Prose(key=READ_ON_KEY if has_sheets else "M")
        page = Stage if self.hero_panel.is_staged else Book
        self._page = page(self.hero_panel, self._deciding, notes, prose)
        self._writing: Writing | None = None
        self._moved_at = float("-inf")
        self._followed: object = None  # who could read and answer here, at the last change
        game.table.watchers.append(self._table_changed)
        if hosted:
            hosted.advance = self._advance
            self.new_tv_board = lambda: page(new_panel(), self._deciding, notes, prose)
        self.update()

    # The referee's side

    def _table_changed(self) -> None:
        self._followed = None

    @property
    def _figures_are_moving(self) -> bool:
        return self.shell.motion.progress(self._moved_at, MOVE_SECONDS) < 1

    def _advance(self) -> None:
        figures, was_over = self.hero_panel.figures(), self.referee.ending is not None
        while not self._figures_are_moving and self.referee.step():
            if figures and self.hero_panel.figures() and figures != self.hero_panel.figures():
                self._moved_at = self.shell.motion.now
            figures = self.hero_panel.figures()
        if self.game.recorder:
            self.game.recorder.follow()
        if not was_over and (ending := self.referee.ending):
            self.shell.speaker.play(self.game.presenter.ending_sound(ending.mood))
        reader, here = (self._hosted.reader, self._hosted.here) if self._hosted else (PLAYER, [])
        if self._followed != (reader, here):  # odds are worked out once, and not in every frame
            self._followed = reader, here
            if self._deciding.follow(reader):
                self._prose.leaf = 0
                self.shell.redraw()

    def update(self) -> None:
        self._advance()
        if self.game.dice_were_called and not self.game.table.tumble:
            self.game.dice_were_called = False
            if self.hero_panel.seen.throw:
                self._enter_dice()

    # The players' side

    def takes_unseen(self, key: str, *, is_repeat: bool) -> bool:
        hosted = self._hosted
        return bool(hosted and hosted.takes_unseen(self._deciding, key, is_repeat=is_repeat))

    def _answer(self, answer: Answer, who: str) -> None:
        figures = self.hero_panel.figures()
        prompt, here = self._deciding.prompt, self._hosted.here if self._hosted else []
        is_for_all = prompt and prompt.is_shared and not answer.aside
        agreeing = [each for each in self.referee.asked if is_for_all and each in here]
        self.referee.answer(answer, who, *agreeing)
        if figures and figures != self.hero_panel.figures():
            self._moved_at = self.shell.motion.now

    def _enter_dice(self) -> None:
        self.shell.push(RealDiceScene(self.game))

    def _switch_notes(self) -> None:
        self.shell.settings.rule_notes = not self.shell.settings.rule_notes
        save_settings(self.shell.settings)

    def _undo_commands(self, *, has_redo_button: bool) -> list[Command]:
        referee = self.referee
        if not referee.allows_undo:  # the key only says why not
            return [Command("Undo", referee.undo, "Z", on_bar=False)]
        return [
            Command("Undo", referee.undo, "Z", enabled=referee.can_undo),
            Command("Redo", referee.redo, "Y", on_bar=has_redo_button),
        ]

    def _open_menu(self) -> None:
        shell, reader = self.shell, self._deciding.reader
        viewer = reader if reader in self.hero_panel.seen.cast else PUBLIC
        commands = [
            *(self._hosted.people_commands() if self._hosted else ()),
            Command("The whole log", lambda: shell.push(StoryLogScene(self.game, viewer))),
            *(self._undo_commands(has_redo_button=True) if self.referee.allows_undo else ()),
            Command("Write a recap", partial(shell.go, "recap")),
            Command("Export a roster", partial(shell.go, "export_roster")),
            Command("Another adventure", partial(shell.go, "adventures")),
            Command("Settings", partial(shell.go, "settings")),
            Command("Leave for the main menu", partial(shell.go, "menu")),
        ]
        shell.push(Choice(shell, "The game is saved as you go", commands))

    def _main_action(self) -> Command:
        prompt, hosted = self._deciding.prompt, self._hosted
        if self.game.table.tumble:
            return Command("Skip", self.game.land_everything)
        if prompt is None:
            return Command("Enter the dice" if self.hero_panel.seen.throw else "Skip", self._hurry)
        if prompt.kind == "end" and hosted:
            return Command("What next?", self._open_menu)  # Space is a habit by now
        if prompt.kind == "end":
            return Command("Another adventure", partial(self.shell.go, "adventures"))
        if prompt.kind == "mistake":
            return Command(prompt.question, self.referee.undo, enabled=self.referee.can_undo)
        return (hosted and hosted.main_action(self._deciding)) or self._deciding.confirm()

    def _hurry(self) -> None:
        """Any key has already skipped what was moving."""
        if self.hero_panel.seen.throw:
            self._enter_dice()

    def _commands(self, main: Command | None) -> list[Command]:
        deciding, hosted = self._deciding, self._hosted
        menu = Command("Menu", self._open_menu, "Esc")
        if hosted and hosted.is_bidding(deciding):
            return [*hosted.bidding_commands(deciding), menu]
        commands = with_keys(main or self._main_action())
        commands += [
            *(deciding.will_commands() if self.hero_panel.is_staged else ()),
            *deciding.commands(),
        ]
        if self.referee.adventure.heroes and self.referee.at.stage != "cast":
            sheets = partial(self.shell.push, PartySheets(self.hero_panel))
            commands.append(Command("Sheets", sheets, SHEET_KEY))
        if hosted:
            people = hosted.people_commands(has_room=not deciding.can_spend)
            commands += [*hosted.sheet_commands(deciding), *people]
        if deciding.prompt and deciding.prompt.kind == "end":
            commands.append(Command("Play it again", partial(self.shell.go, "play_again"), "A"))
        notes = "Notes on" if self.shell.settings.rule_notes else "Notes off"
        has_room = sum(each.on_bar for each in commands) < 4
        return [
            *commands,
            *self._undo_commands(has_redo_button=False),
            Command(notes, self._switch_notes, "N", on_bar=has_room),
            Command("Rules", partial(self.shell.go, "rules"), "?"),
            menu,
        ]

    def _follow_writing(self) -> Writing | None:
        prompt, who, writing = self._deciding.prompt, self._deciding.who, self._writing
        if not (prompt and prompt.form and who):
            self._writing = None
        elif not writing or (writing.form, writing.who) != (prompt.form, who):
            self._writing = Writing(prompt.form, who, self._deciding, self.attention)
        return self._writing

    def draw(self, ui: Screen) -> None:
        if self._followed is None:
            self.update()
        ui.backdrop(self.hero_panel.mood)
        if writing := self._follow_writing():
            draw_games_ground(ui)
            writing.draw(ui, self.referee.names[writing.who])
            return
        if self.hero_panel.draw_interlude(ui, CONTENT):
            main = self.hero_panel.interlude_command()
        else:
            main = self._page.draw_page(ui, self.game.public())
        if self._figures_are_moving:
            self.shell.redraw()
        ui.bar(self._commands(main))
