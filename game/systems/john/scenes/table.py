"""What can be done at John's table."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.rules.john import actions as do
from game.rules.john.odds import certain_spend, success_chance
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC, Action
from game.rules.wording import percent
from game.systems.john.content import john_content
from game.systems.john.scenes import finale
from game.systems.john.scenes.board import CHECK_CLAIMS, JohnBoard, card_places
from game.systems.john.scenes.clock import DullClock
from game.systems.john.scenes.creation import Gathering
from game.systems.john.scenes.desk import JohnDesk
from game.systems.john.scenes.guests import offer_guests
from game.systems.john.scenes.paper import PaperBids
from game.systems.john.scenes.voice_screens import BidScene, SheetScene, SpendScene
from game.table.live import TITLE
from game.ui.scenes.choice import pick_character
from game.ui.scenes.form import ask_text
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import pass_round
from game.ui.scenes.table import TableScene
from game.ui.scenes.waiting import answer_command
from game.ui.toolkit.controls import Command, Tally
from game.ui.toolkit.geometry import Box
from game.ui.toolkit.screen import Screen

# The shared screen cannot stop at a Voice's real Willpower without giving it away.
_MOST_SPEND = 99


class JohnTable(TableScene):
    def __init__(self, game: OpenGame, clock: DullClock) -> None:
        super().__init__(game, partial(JohnBoard, clock), JohnDesk)
        self.clock = clock
        self._skilled, self._spend, self._about = False, Tally(), ""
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
            self._skilled, self._about = False, ""
            self._spend.reset()
            self.clock.restart()
            if self._view.phase == "over" and self.game.public().takes_claims and self.is_console:
                self.shell.say(CHECK_CLAIMS)

    # Doing

    def _wake(self) -> None:
        table = self.game.table
        self.act(do.Wake())
        titles, places = table.notes(TITLE, PUBLIC), list(john_content().places)
        table.stream("places").shuffle(places)
        is_gms_own = len(titles) == 1 and titles[0] not in ("", *places)
        if not (is_gms_own and self._view.result is None):
            table.write_note(TITLE, places[len(titles) % len(places)])

    def _roll(self) -> None:
        if self._view.house_rules.quiet_rolls or self._is_rolled_elsewhere():
            self.act(do.CallRoll(self._skilled, self._about))
            self._ask_spend()
        else:
            self.act(do.Attempt(self._skilled, self._spend.value, self._about))

    def _is_rolled_elsewhere(self) -> bool:
        return self.game.answers_elsewhere(self._view.controller or "")

    def _ask_spend(self) -> None:
        pass_round(self.game, partial(SpendScene, self.game))

    def _ask_bids(self) -> None:
        pass_round(self.game, partial(BidScene, self.game))

    def _toggle_skill(self) -> None:
        self._skilled = not self._skilled

    def _step_spend(self, by: int) -> None:
        self._spend.step(by, 0, _MOST_SPEND)

    def _type_spend(self, digit: int) -> None:
        self._spend.type(digit, 19)

    def _describe(self) -> None:
        def keep(text: str) -> None:
            self._about = text

        ask_text(self.shell, "What does John try?", keep, self._about, "Always optional")

    def _toggle_pause(self) -> None:
        self.clock.is_paused = not self.clock.is_paused

    def _look(self, who: str) -> None:
        self.shell.push(SheetScene(self.game, who))

    def _reveal_next(self) -> None:
        self.game.table.reveal_next()
        self.shell.speaker.play(finale.sound_of(self._view, self.game.table.reveal_step))

    def _gather(self) -> None:
        self.shell.push(Gathering(self.game))

    # Offering

    def _doing(self, label: str, action: Action, key: str | None, on_bar: bool = False) -> Command:
        return Command(label, partial(self.act, action), key, on_bar=on_bar)

    @property
    def _takes_a_spend(self) -> bool:
        view = self._view
        is_open = not view.house_rules.quiet_rolls and not self._is_rolled_elsewhere()
        return view.phase == "playing" and not view.roll and not view.throw and is_open

    def _roll_commands(self) -> list[Command]:
        spend, clock = self._spend.value, self.clock
        odds = percent(success_chance(self._skilled, spend))
        label = "Do it · certain" if spend >= certain_spend(self._skilled) else f"Roll · {odds}"
        roll = Command(label if self._takes_a_spend else "Call a roll", self._roll, "Space", "main")
        skill = Command("Skill", self._toggle_skill, "S", "on" if self._skilled else "plain")
        more = partial(self._step_spend, 1)
        spending = [
            Command(f"Spend {spend}", more, "+", "on" if spend else "plain", repeats=True),
            Command("Less", partial(self._step_spend, -1), "-", on_bar=spend > 0, repeats=True),
        ]
        return [
            roll,
            skill,
            *(spending if self._takes_a_spend else []),
            self._doing(
                "Sleep?" if clock.has_run_out else "Check for sleep",
                do.Lull(),
                "L",
                clock.has_run_out,
            ),
            self._doing("Hurt", do.Hurt(), "H", on_bar=True),
            self._doing("Call a bid", do.CallBid(), "B"),
            Command("Describe the attempt", self._describe, "D", on_bar=False),
            Command("Something happened", clock.restart, "N", on_bar=False),
            Command(
                "Run the clock" if clock.is_paused else "Pause the clock",
                self._toggle_pause,
                "P",
                on_bar=False,
            ),
        ]

    def _waiting_command(self, label: str, ask: Callable[[], None]) -> Command:
        return answer_command(label, ask, is_owed_here=bool(self.game.waiting_here()))

    def _phase_commands(self) -> list[Command]:
        view = self._view
        if view.phase == "setup":
            wake = Command("Wake John", self._wake, "Space", "main")
            gather = Command("Make Voices", self._gather, "N")
            return (
                [wake, gather] if view.characters else [replace(gather, key="Space", look="main")]
            )
        if view.phase == "asleep":
            return [Command("Wake John", self._wake, "Space", "main")]
        if view.phase == "over":
            return [
                Command("Reveal the Obsessions", partial(self.act, do.Reveal()), "Space", "main")
            ]
        if view.phase == "bidding":
            has_begun = any(voice.has_bid for voice in view.characters.values())
            paper = Command("Bids on paper", lambda: self.shell.push(PaperBids(self.game)), "W")
            return [
                self._waiting_command(
                    "Go on bidding" if has_begun else "Start the bids", self._ask_bids
                ),
                *([paper] if view.waiting else []),
            ]
        if view.roll and view.waiting:
            no_spend = self._doing(
                "Roll with no spend", do.Spend(view.roll.who, 0), "W", on_bar=True
            )
            return [self._waiting_command("Ask for the spend", self._ask_spend), no_spend]
        return [] if view.throw else self._roll_commands()

    def commands(self) -> list[Command]:
        view = self._view
        if view.phase == "revealed":
            coming = finale.stages(view)[self.game.table.reveal_step :]
            if coming:
                return [Command(coming[0], self._reveal_next, "Space", "main")]
            leave = partial(self.shell.go, "menu")
            recap = Command(
                "Keep the story, every bid included", partial(self.shell.go, "recap"), "R"
            )
            return [Command("Back to the menu", leave, "Enter", "main"), recap]
        commands = self._phase_commands()
        if view.characters:
            pick = partial(pick_character, self.shell, "Whose sheet?", view, self._look)
            commands.append(Command("My sheet", pick, "M"))
        if view.phase != "setup" and not view.dead:
            commands.append(self._doing("John dies", do.Kill(), "K"))
        if view.phase != "over":
            commands.append(
                Command("Seat a bot Voice", partial(offer_guests, self.game), on_bar=False)
            )
        if view.phase not in ("setup", "over"):
            commands.append(self._doing("End the game", do.End(), None))
        return commands

    def draw_controls(self, ui: Screen, area: Box) -> None:
        view, public = self._view, self.game.public()
        if self._takes_a_spend:
            ui.digits(self._type_spend)
        if view.phase != "revealed" and not public.picture and not public.poster:
            _, places = card_places(area, len(view.characters))
            for place, (who, voice) in zip(places, view.characters.items(), strict=True):
                ui.hotspot(place, Command(f"{voice.label}'s sheet", partial(self._look, who)))
