"""What can be done at the table of Fight or Persuade."""

from functools import partial

from game.rules.ladder.actions import Allow, CallOff, EndSession, Rest
from game.rules.ladder.view import Challenge, LadderView
from game.rules.vocabulary import PUBLIC
from game.systems.ladder.conflicts import start_conflict
from game.systems.ladder.scenes import dialogs
from game.systems.ladder.scenes.board import LadderBoard
from game.systems.ladder.scenes.cast import Cast
from game.systems.ladder.scenes.challenge_setup import ConflictSetup, ObstacleSetup
from game.systems.ladder.scenes.claim_list import ClaimList, claimants, is_crowded
from game.systems.ladder.scenes.commit import ask_commitments
from game.systems.ladder.scenes.contest import contest_on_show
from game.systems.ladder.scenes.desk import LadderDesk
from game.systems.ladder.scenes.recentre import RecentreScene
from game.ui.scenes.history import LogScene
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.table import TableScene
from game.ui.scenes.waiting import answer_command
from game.ui.toolkit import Box, Command, Screen

_MOST_ON_BAR = 5


class LadderTable(TableScene):
    def __init__(self, game: OpenGame) -> None:
        super().__init__(game, LadderBoard, LadderDesk)
        game.table.watchers.append(self._table_changed)
        self._headcount = len(self._view.characters)
        self._put_away = 0  # the number of the result that the room has done with
        self._is_next_exchange = False

    @property
    def _view(self) -> LadderView:
        return self.game.view_for(PUBLIC, LadderView)

    def _table_changed(self) -> None:
        """A challenge or a newcomer puts the last result away, and no later act brings it back."""
        view = self._view
        if view.challenge or len(view.characters) > self._headcount:
            self._put_result_away()
        self._headcount, self.game.table.reveal_step = len(view.characters), self._put_away

    def _put_result_away(self) -> None:
        result = self._view.result
        self._put_away = self.game.table.reveal_step = result.number if result else 0

    def _ask_commitments(self) -> None:
        ask_commitments(self.game, keeps_claims=self._is_next_exchange)

    def _begin(self, *, is_next_exchange: bool = False) -> None:
        self._is_next_exchange = is_next_exchange
        self._ask_commitments()

    def _fight_on(self, last: Challenge) -> None:
        start_conflict(self.game.table, last.sides, last.about)
        self._begin(is_next_exchange=True)

    def set_obstacle(self, number: int = 0, about: str = "") -> None:
        setup = ObstacleSetup(self.game, self._begin, number)
        setup.about.text = about
        self.shell.push(setup)

    def _set_conflict(self) -> None:
        self.shell.push(ConflictSetup(self.game, self._begin))

    def _recentre(self) -> None:
        self.shell.push(RecentreScene(self.game))

    def _show_cast(self, first: str | None = None) -> None:
        self.shell.push(Cast(self.game, first))

    def _show_log(self) -> None:
        self.shell.push(LogScene(self.game, PUBLIC))

    def _show_claims(self) -> None:
        self.shell.push(ClaimList(self.game))

    def _challenge_commands(self) -> list[Command]:
        view, here = self._view, self.game.waiting_here()
        call_off = Command("Call it off", partial(self.act, CallOff()), "K")
        if view.checking:
            strike = partial(dialogs.pick_claim_to_disallow, self.game)
            allow = Command("They fit: throw", partial(self.act, Allow()), "Space", "main")
            return [allow, Command("Disallow a claim", strike, "D"), call_off]
        if not view.waiting:
            return []
        has_begun = any(sheet.has_committed for sheet in view.characters.values())
        label = "Go on committing" if has_begun else "Start committing"
        return [
            answer_command(label, self._ask_commitments, is_owed_here=bool(here)),
            call_off,
        ]

    def _calm_commands(self) -> list[Command]:
        view = self._view
        if not view.characters:
            return [Command("Make characters", self._show_cast, "Space", "main")]
        contest = contest_on_show(self.game.public())
        is_news = contest is not None
        main = Command("Obstacle", self.set_obstacle, "Space", "main")
        if is_news:
            main = Command("Continue", self._put_result_away, "Space", "main")
        can_recentre = not all(map(view.recentre_refusal, view.characters))
        has_fought = is_news and view.result is not None and view.result.kind == "conflict"
        is_bar_full = has_fought and contest is not None and is_crowded(contest)
        again = [
            Command("Another exchange", partial(self._fight_on, last), "A", on_bar=has_fought)
            for last in filter(None, [view.last_conflict])
        ]
        return [
            main,
            *again,
            Command("Obstacle", self.set_obstacle, "O", on_bar=is_news and not has_fought),
            Command("Conflict", self._set_conflict, "C", on_bar=not is_bar_full),
            Command("Recentre", self._recentre, "R", on_bar=can_recentre),
            Command("Rest", partial(self.act, Rest()), "S"),
            Command("End the session", partial(self.act, EndSession()), on_bar=False, menu_key="9"),
        ]

    def commands(self) -> list[Command]:
        own = self._challenge_commands() if self._view.challenge else self._calm_commands()
        if (contest := contest_on_show(self.game.public())) and claimants(contest):
            own.append(Command("Claims", self._show_claims, "L", on_bar=is_crowded(contest)))
        room = 0 if self.is_console else _MOST_ON_BAR - sum(each.on_bar for each in own)
        return [
            *own,
            Command("Sheets", self._show_cast, "M", on_bar=room > 0),
            Command("Add NPC", partial(dialogs.add_npc, self.game), "N", on_bar=room > 1),
        ]

    def draw(self, ui: Screen) -> None:
        super().draw(ui)
        if self._view.challenge is None:
            ui.digits(lambda digit: self.set_obstacle(digit or 10))

    def draw_controls(self, ui: Screen, area: Box) -> None:
        public, board, cast = self.game.public(), self.board, self._view.characters
        assert isinstance(board, LadderBoard)
        if public.picture or public.poster:
            return
        contest = contest_on_show(public)
        claiming = claimants(contest)
        for who, place in board.cards.items():
            command = Command(f"{cast[who].label}'s sheet", partial(self._show_cast, who))
            if contest and who in claiming:
                command = Command(f"{cast[who].label}'s claims", self._show_claims)
                if (who,) in contest.sides:  # alone, so they are on a note above the plate
                    place = place.cut_bottom(place.bottom - area.y)[0]
            ui.hotspot(place, command)
        if board.log:
            ui.hotspot(board.log, Command("The whole log", self._show_log))
