"""What can be done at John's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.errors import require
from game.rules.john import actions as do
from game.rules.john.odds import certain_spend, success_chance
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC, Action
from game.rules.wording import percent
from game.systems.john.guests import guests
from game.systems.john.presenter.choosing import still_choosing
from game.systems.john.presenter.finale import REVEAL
from game.systems.john.scenes.bidding import Bidding
from game.systems.john.scenes.board import JohnBoard, lay_out
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.desk import JohnDesk
from game.systems.john.scenes.finale import draw_rulings, finale_commands, next_step
from game.systems.john.scenes.gathering import Gathering
from game.systems.john.scenes.guests import offer_guests
from game.systems.john.scenes.hand import open_own_sheet
from game.systems.john.scenes.prompt import Prompter
from game.systems.john.scenes.shown import ShownScene, shown_in
from game.systems.john.scenes.story_card import story_card_command
from game.systems.john.scenes.voice_screens import SheetScene, WillScene
from game.systems.john.waking import wake_john
from game.ui.scenes.choice import Choice, pick_character
from game.ui.scenes.form import ask_text
from game.ui.scenes.history import LogScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import pass_round
from game.ui.scenes.table import TableScene
from game.ui.scenes.waiting import answer_command
from game.ui.toolkit import Box, Command, Screen, Tally

# The shared screen cannot stop at a Voice's real Willpower without giving it away.
_MOST_SPEND = 99


class JohnTable(TableScene):
    def __init__(
        self,
        game: OpenGame,
        new_board: Callable[[], JohnBoard],
        clock: DullClock,
        prompter: Prompter,
    ) -> None:
        super().__init__(game, new_board, JohnDesk)
        self.clock, self._prompter = clock, prompter
        self._bidding = Bidding(game, self.board, prompter)
        self._companions = None
        if game.is_alone:
            from game.systems.john.scenes.free_play import Companions

            self._companions = Companions(game)
        self._prefers_board = game.is_alone  # the console shows the bots' secrets
        self._skilled, self._spend = False, Tally()
        self._moment = self._moment_now()
        game.table.watchers.append(self._table_changed)

    @property
    def _view(self) -> JohnView:
        return self.game.view_for(PUBLIC, JohnView)

    def _moment_now(self) -> object:
        """Changes with rolls and bids, and never with a secret."""
        view = self._view
        return view.phase, view.controller, view.result and view.result.number

    def _table_changed(self) -> None:
        if self._moment != self._moment_now():
            self._moment = self._moment_now()
            self._skilled, self._prompter.attempt = False, ""
            self._spend.reset()
            self.clock.restart()

    def update(self) -> None:
        super().update()
        if self._companions:
            self._companions.seat()

    # Doing

    def open_gm_screen(self) -> None:
        if self._companions:
            look = Command("Look anyway", super().open_gm_screen, "Enter")
            self.shell.push(Choice(self.shell, "This shows the bots' secrets", [look]))
        else:
            super().open_gm_screen()

    def _roll(self) -> None:
        if self._view.house_rules.quiet_rolls or self._is_rolled_elsewhere():
            self.act(do.CallRoll(self._skilled, self._prompter.attempt))
            self._ask()
        else:
            self.act(do.Attempt(self._skilled, self._spend.value, self._prompter.attempt))

    def _is_rolled_elsewhere(self) -> bool:
        return self.game.answers_elsewhere(self._view.controller or "")

    def _ask(self) -> None:
        pass_round(self.game, partial(WillScene, self.game))

    def _toggle_skill(self) -> None:
        self._skilled = not self._skilled

    def describe(self, about: str) -> None:
        require(self._view.phase == "playing", "John can try it once a Voice has control.")
        self._prompter.attempt = about
        self.shell.redraw()

    def _describe(self) -> None:
        ask_text(
            self.shell,
            "What does John try?",
            self.describe,
            self._prompter.attempt,
            "Always optional",
        )

    def _toggle_pause(self) -> None:
        self.clock.is_paused = not self.clock.is_paused

    def _look(self, who: str) -> None:
        is_hidden = self._companions and who in guests(self.game.table)
        require(not is_hidden, "A bot keeps its sheet until the reveal.")
        if self._view.characters[who].is_choosing:
            open_own_sheet(self.game, who)
        else:
            self.shell.push(SheetScene(self.game, who))

    # Offering

    def _doing(self, label: str, action: Action, key: str | None, on_bar: bool = False) -> Command:
        return Command(label, partial(self.act, action), key, on_bar=on_bar)

    @property
    def _takes_a_spend(self) -> bool:
        view = self._view
        is_open = not view.house_rules.quiet_rolls and not self._is_rolled_elsewhere()
        return view.phase == "playing" and not view.roll and not view.throw and is_open

    def _roll_commands(self) -> list[Command]:
        spend, clock, is_dull = self._spend.value, self.clock, self.clock.has_run_out
        rules = self._view.house_rules
        odds = percent(success_chance(self._skilled, spend, rules))
        is_certain = spend >= certain_spend(self._skilled, rules)
        label = "Do it · certain" if is_certain else f"Roll · {odds}"
        roll = Command(label if self._takes_a_spend else "Call a roll", self._roll, "Space", "main")
        skill = Command("Skill", self._toggle_skill, "S", "on" if self._skilled else "plain")
        more = partial(self._spend.step, 1, 0, _MOST_SPEND)
        less = partial(self._spend.step, -1, 0, _MOST_SPEND)
        spending = [
            Command(f"Spend {spend}", more, "+", "on" if spend else "plain", repeats=True),
            Command("Less", less, "-", on_bar=spend > 0, repeats=True),
        ]
        pause = "Run the sleep clock" if clock.is_paused else "Pause the sleep clock"
        rolling = [roll, skill]
        if turn := self._companions and self._companions.bots_turn(self._view):
            by_hand = replace(roll, key="R", look="plain", on_bar=False)
            rolling = [turn, by_hand, replace(skill, on_bar=False)]
        return [
            *rolling,
            *(spending if self._takes_a_spend else []),
            self._doing("Sleep?" if is_dull else "Check for sleep", do.Lull(), "L", is_dull),
            self._doing("Hurt", do.Hurt(), "H", on_bar=True),
            self._doing("Call a bid", do.CallBid(), "B"),
            Command("Describe the attempt", self._describe, "D", on_bar=False),
            Command("Restart the sleep clock", clock.restart, "N", on_bar=False),
            Command(pause, self._toggle_pause, "P", on_bar=False),
        ]

    def _spend_commands(self, who: str) -> list[Command]:
        """Alone, nobody answers for another: a bot's spend is not the player's to make."""
        is_owed_here = bool(self.game.waiting_here())
        ask = answer_command("Ask for the spend", self._ask, is_owed_here=is_owed_here)
        no_spend = self._doing("Roll with no spend", do.Spend(who, 0), "W", True)
        return [ask] if self._companions else [ask, no_spend]

    def _phase_commands(self) -> list[Command]:
        view = self._view
        rouse = partial(wake_john, self.game.table)
        wake = Command("Wake John", rouse, "Space", "main")
        if view.phase == "setup" and not self._companions:
            gather = Command("Make Voices", lambda: self.shell.push(Gathering(self.game)), "N")
            if view.characters and not still_choosing(view):
                return [wake, gather]
            return [replace(gather, key="Space", look="main"), replace(gather, on_bar=False)]
        if view.phase in ("setup", "asleep"):
            return [wake]
        if view.phase == "over":
            return [
                Command(
                    REVEAL, partial(self.game.begin_finale, REVEAL, do.Reveal()), "Space", "main"
                )
            ]
        if view.phase == "bidding":
            return self._bidding.commands()
        if view.roll and view.waiting:
            return self._spend_commands(view.roll.who)
        return [] if view.throw else self._roll_commands()

    def commands(self) -> list[Command]:
        view, companions, go = self._view, self._companions, self.shell.go
        if next_step(self.game):
            return finale_commands(self.game)
        if view.phase == "revealed":
            recap = Command("Keep the story, every bid included", partial(go, "recap"), "R")
            leave = Command("Back to the menu", partial(go, "menu"))
            if companions:
                return [replace(leave, key="Enter", look="main"), recap]
            return [
                Command("Again!", partial(go, "play_again"), "Enter", "main"),
                recap,
                leave,
                *finale_commands(self.game),
            ]
        if only := companions and companions.only_command(view):
            return [only]
        commands = self._phase_commands()
        if view.characters and not companions:
            pick = partial(
                pick_character, self.shell, "Whose sheet?", view, self._look, faces_room=True
            )
            commands.append(Command("My sheet, guesses", pick, "M"))
        if view.phase != "over" and not companions:
            commands.append(story_card_command(self.game, on_bar=self.is_console))
        if view.phase != "setup" and not view.dead:
            commands.append(self._doing("John dies", do.Kill(), "K"))
        if view.phase != "over":
            seat_bot = partial(offer_guests, self.game)
            commands.append(
                Command("Seat a bot Voice", seat_bot, on_bar=False, group="People", menu_key="8")
            )
        if view.phase not in ("setup", "over"):
            commands.append(replace(self._doing("End the game", do.End(), None), menu_key="9"))
        if view.phase != "setup" and companions and companions.player:
            commands.append(self._doing("I score", do.Complete(companions.player), "C", True))
        return commands

    def draw_controls(self, ui: Screen, area: Box) -> None:
        view, public = self._view, self.game.public()
        if self._takes_a_spend:
            ui.digits(lambda digit: self._spend.type(digit, 19))
        if view.phase == "revealed":
            draw_rulings(ui, area, self.game)
        elif not public.picture and not public.poster:
            at, push = lay_out(area, view), self.shell.push
            for who, seat in at.seats.items():
                look = Command(f"{view.cast[who].label}'s sheet", partial(self._look, who))
                ui.hotspot(seat.box, look)
            if shown_in(view):
                ui.hotspot(at.shown, Command("What is shown", lambda: push(ShownScene(self.game))))
            ui.hotspot(at.log, Command("So far", lambda: push(LogScene(self.game, PUBLIC))))
