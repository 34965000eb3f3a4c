"""What can be done at Willpower's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.rules.vocabulary import GM, PUBLIC, Throw
from game.rules.willpower.actions import EndSession
from game.rules.willpower.view import WillpowerView
from game.systems.willpower.presenter.sheet import COMBAT_RAISES, challenged, only_the_maximum_rose
from game.systems.willpower.scenes import forms
from game.systems.willpower.scenes.board import WillpowerBoard
from game.systems.willpower.scenes.cards import belief_rows
from game.systems.willpower.scenes.desk import WillpowerDesk
from game.systems.willpower.scenes.dials import draw_dials
from game.systems.willpower.scenes.fighting import Fighting
from game.systems.willpower.scenes.focus import Planner
from game.systems.willpower.scenes.grid_files import take_map
from game.systems.willpower.scenes.grid_input import GridInput
from game.systems.willpower.scenes.layout import lay_out
from game.systems.willpower.scenes.npc_picker import pick_npcs
from game.systems.willpower.scenes.roll_call import declare_pick_keys, pick_keys
from game.systems.willpower.scenes.rolling import Rolling, keys_of_beliefs
from game.systems.willpower.scenes.sheets import Sheets
from game.systems.willpower.scenes.stage import shows_the_world
from game.systems.willpower.scenes.stage_plan import plan_stage
from game.systems.willpower.scenes.staging import sides_on_show, staging_of
from game.ui.scenes.choice import pick_character
from game.ui.scenes.console import GmScreen
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.table import TableScene
from game.ui.toolkit import Box, Command, Point, Screen, theme


def _draw_key(ui: Screen, key: str, at: Point) -> None:
    cap = Box.around(at, 30)
    ui.panel(cap, theme.BAR, radius=8, outline=theme.MUTED, weight=2)
    ui.text(key, cap, theme.KEY, "centre")


class WillpowerTable(TableScene):
    phones_key = None  # its letter starts a fight here

    def __init__(
        self, game: OpenGame, new_board: Callable[[], WillpowerBoard], planner: Planner
    ) -> None:
        self.planner = planner
        super().__init__(game, new_board, partial(WillpowerDesk, planner=planner, alone=False))
        self._new_board, self._was_away = new_board, False
        self.board = self._board = new_board()
        self._grid_input = GridInput(game, planner, PUBLIC, free=False)
        self._seen = game.view_for(PUBLIC, WillpowerView)
        game.table.watchers.append(self._explain_combat)

    def _explain_combat(self) -> None:
        """However it is switched on, or unhurt people would seem to have lost half their will."""
        before, self._seen = self._seen, self.game.view_for(PUBLIC, WillpowerView)
        if only_the_maximum_rose(before, self._seen):
            self.shell.say(f"{COMBAT_RAISES}; nobody has lost any.")

    @property
    def _viewer(self) -> str:
        return GM if self.is_console else PUBLIC

    @property
    def _view(self) -> WillpowerView:
        return self.game.view_for(self._viewer, WillpowerView)

    def _after_secret_rolls(self, run: Callable[[], object]) -> None:
        """Asking the room for a hidden figure's real die would give it away, so we throw it."""
        game = self.game
        if not game.view_for(PUBLIC, WillpowerView).roll:
            while game.view_for(GM, WillpowerView).throw:
                game.act(Throw())
        run()

    def open_gm_screen(self) -> None:
        desk = WillpowerDesk(self.game, self.planner, alone=True)
        self.shell.push(GmScreen(self.game, desk))

    def open_sheets(self) -> None:
        self.shell.push(Sheets(self.game, self.planner))

    def take_file(self, path: Path) -> bool:
        return take_map(self.game, path) or super().take_file(path)

    def _level_up(self) -> None:
        cast = self._view.characters
        party = [who for who, sheet in cast.items() if not sheet.npc]

        def ask(who: str) -> None:
            forms.level_up(self.game, who, cast[who])

        pick_character(self.shell, "Who gains a level?", self._view, ask, party)

    def _sheet_commands(self, *, on_bar: bool) -> list[Command]:
        """The console's desk has its own keys for levels and exchanges."""
        view, game, commands = self._view, self.game, []
        exchanges = [
            partial(forms.exchange, game, who, belief)
            for who, sheet in view.characters.items()
            for belief in challenged(sheet)
        ]
        if not self.shows_desk:
            if exchanges:
                commands.append(Command("New belief?", exchanges[0], "E", "on", on_bar=on_bar))
            is_due = on_bar and view.between_sessions
            commands.append(Command("Level up", self._level_up, "L", on_bar=is_due))
        has_room = on_bar and not (view.between_sessions or exchanges or view.fight)
        return [
            *commands,
            Command("NPC", partial(pick_npcs, game, self._viewer), "P", on_bar=has_room),
            Command(
                "Sheets",
                self.open_sheets,
                "M",
                on_bar=on_bar and not (exchanges or (view.grid and (view.fight or has_room))),
            ),
            Command("End the session", partial(self.act, EndSession()), on_bar=False, menu_key="9"),
        ]

    def commands(self) -> list[Command]:
        game, planner, viewer = self.game, self.planner, self._viewer
        if viewer != GM:
            planner.put_secrets_away()
        if not self._view.characters:
            return [Command("Make characters", self.open_sheets, "Space", "main")]
        commands = Rolling(game, planner, viewer).commands()
        is_idle = not self._view.roll and not planner.plan.is_begun
        if not self._view.roll:
            commands += Fighting(game, planner, viewer).commands(on_bar=is_idle)
        commands += self._sheet_commands(on_bar=is_idle)
        if viewer == GM:
            return commands
        return [replace(each, run=partial(self._after_secret_rolls, each.run)) for each in commands]

    def draw(self, ui: Screen) -> None:
        if self._was_away and not self.shows_desk:  # or it would act out all that it has missed
            self.board = self._board = self._new_board()
        self._was_away = self.shows_desk
        self._board.is_only_watched, self._board.has_dials = self.shell.is_presenting, True
        super().draw(ui)

    def draw_controls(self, ui: Screen, area: Box) -> None:
        view, public, planner = self._view, self.game.public(), self.planner
        declare_pick_keys(ui, view, planner)
        for command in Rolling(self.game, planner, PUBLIC).belief_keys():
            ui.shortcut(command)
        if public.picture or public.poster:
            return
        focus = planner.focus
        layout, sides = self._board.filled or lay_out(area, view, focus), sides_on_show(view, focus)
        keys = pick_keys(view)
        shows_keys = not self.shell.is_presenting
        for who, box in (*layout.chips.items(), *layout.cards.items()):
            ui.hotspot(
                box, Command(f"Select {view.characters[who].label}", partial(planner.take_up, who))
            )
            if shows_keys and who in keys:
                # A chip's key hangs low, clear of the phones' code above the strip.
                is_chip = box is layout.chips.get(who)
                _draw_key(ui, keys[who], (box.x + 4, box.bottom - 12 if is_chip else box.y + 2))
        for who, card in () if view.roll else layout.cards.items():
            sheet = view.characters[who]
            belief_keys = keys_of_beliefs(sheet, planner.terms.belief)
            chosen = sides[who].belief if who in sides else None
            for belief, row in belief_rows(ui, card, sheet, chosen):
                ui.hotspot(row, Command(belief.text, partial(planner.lean_on, who, belief.text)))
                if shows_keys and who == focus.who and belief.text in belief_keys:
                    _draw_key(ui, belief_keys[belief.text], (card.x - 2, row.centre[1]))
        now = staging_of(view, focus, public.tumble)
        is_preparing = bool(focus.roll and not view.roll and not public.tumble)
        plan = plan_stage(layout, now.kind, len(now.actors), is_preparing=is_preparing)
        if plan.dials:
            draw_dials(ui, plan.dials, planner, PUBLIC)
        if now.kind == "world" and not self._board.filled and shows_the_world(public):
            ui.hotspot(plan.page, Command("Read about the world", self.open_sheets))
        if layout.frame:
            self._grid_input.draw(ui, layout.frame)
