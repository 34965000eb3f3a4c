"""The GM sets a challenge: its number or its sides, and what is at stake."""

from collections.abc import Callable
from functools import partial

from game.rules.errors import require
from game.rules.ladder.actions import Conflict, Obstacle
from game.rules.ladder.odds import HIGHEST_OBSTACLE
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import listed
from game.systems.ladder.extras import OPEN_CONFLICTS
from game.systems.ladder.scenes.people import People
from game.systems.ladder.scenes.trays import draw_track
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Command, Draft, Screen, theme
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import dialog


class _Setup(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame, on_set: Callable[[], object]) -> None:
        super().__init__(game.shell)
        require(game.view_for(PUBLIC, LadderView).characters, "Add a character first.")
        self.game, self.on_set = game, on_set
        self.about = Draft()
        self._people = People()
        self.attention.is_new = False  # describing is optional, so its field waits for a click

    @property
    def view(self) -> LadderView:
        return self.game.view_for(PUBLIC, LadderView)

    def begin(
        self, ui: Screen, title: str, hint: str, commands: list[Command]
    ) -> tuple[Box, Box, Box]:
        """Returns the room at the top, for the characters, and for the description."""
        room = dialog(ui, 1500, 410 + self._people.height(self.view), title)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=GAP)
        about, room = room.cut_bottom(FIELD_HEIGHT, gap=GAP)
        top, room = room.cut_top(150, gap=16)
        words, people = room.cut_top(48, gap=12)
        ui.text(hint, words, theme.BODY.tinted(ui.mood.muted))
        ui.buttons(buttons, [*commands, Command("Cancel", self.close, "Esc")])
        return top, people, about

    def draw_people(
        self,
        ui: Screen,
        box: Box,
        on_pick: Callable[[str], object],
        chosen: list[str],
        *,
        has_keys: bool = True,
    ) -> None:
        def command_for(who: str) -> Command:
            label, pick = self.view.characters[who].short_label, partial(on_pick, who)
            return Command(label, pick, look="on" if who in chosen else "plain", counts_clicks=True)

        self._people.draw(ui, box, self.view, command_for, has_keys=has_keys)


class ObstacleSetup(_Setup):
    """The first digit is its number, and the next picks who faces it, which starts it."""

    def __init__(self, game: OpenGame, on_set: Callable[[], object], digit: int = 0) -> None:
        super().__init__(game, on_set)
        self._number, self._has_number = digit or 3, bool(digit)
        self._team: list[str] | None = None

    def _set_number(self, number: int) -> None:
        self._number, self._has_number = max(1, min(HIGHEST_OBSTACLE, number)), True

    def _ask_again(self) -> None:
        self._has_number = False

    def _toggle_team(self) -> None:
        self._team = [] if self._team is None else None

    def _start(self, team: list[str]) -> None:
        self.game.act(Obstacle(self._number, tuple(team), self.about.text))
        self.close()
        self.on_set()

    def _pick(self, who: str) -> None:
        if self._team is None:
            self._start([who])
        elif who in self._team:
            self._team.remove(who)
        else:
            self._team.append(who)

    def draw(self, ui: Screen) -> None:
        team, number = self._team, self._number
        commands = [
            Command(
                "Several together", self._toggle_team, "Space", "plain" if team is None else "on"
            )
        ]
        hint = "Pick who faces it. + and − change the number."
        if team is not None:
            commands.insert(0, Command("Begin", partial(self._start, team), "Enter", "main"))
            hint = "Pick everybody who takes part. Their successes add up."
        if not self._has_number:
            hint = "Type how many successes it takes; 0 is ten. Typing it at the table comes here."
            ui.digits(lambda digit: self._set_number(digit or 10))
        ui.shortcut(Command("Type the number again", self._ask_again, "Backspace"))
        top, people, about = self.begin(ui, "An obstacle", hint, commands)
        dial, track = top.cut_left(340, gap=60)
        ui.stepper(dial.middle(h=84), "number", number, (1, HIGHEST_OBSTACLE), self._set_number, "")
        ui.text(str(number), dial.inset(90, 0), theme.HERO, "centre")
        draw_track(ui, track, number, 0, 0)
        for key, by in (("+", 1), ("-", -1)):
            step = partial(self._set_number, number + by)
            ui.shortcut(Command("Harder" if by > 0 else "Easier", step, key, repeats=True))
        self.draw_people(ui, people, self._pick, team or [], has_keys=self._has_number)
        ui.field(about, self.about, "What is in the way? (optional)")


class ConflictSetup(_Setup):
    def __init__(self, game: OpenGame, on_set: Callable[[], object]) -> None:
        super().__init__(game, on_set)
        self._picked: list[str] = []
        self._moved: dict[str, bool] = {}  # whether the GM put them on the right
        self._is_open = bool(game.table.extra(OPEN_CONFLICTS))

    @property
    def _sides(self) -> tuple[list[str], list[str]]:
        """Players face NPCs. With only one kind, the first faces the rest."""
        cast = self.view.characters
        picked = [who for who in self._picked if who in cast]
        npcs = [who for who in picked if cast[who].npc]
        usual = npcs if 0 < len(npcs) < len(picked) else picked[1:]
        right = [who for who in picked if self._moved.get(who, who in usual)]
        return [who for who in picked if who not in right], right

    def _pick(self, who: str) -> None:
        if who not in self._picked:
            self._picked.append(who)
        elif who not in self._moved:
            self._moved[who] = who in self._sides[0]
        else:
            self._picked.remove(who)
            del self._moved[who]

    def _toggle_open(self) -> None:
        self._is_open = not self._is_open
        self.game.table.set_extra(OPEN_CONFLICTS, self._is_open)

    def _start(self) -> None:
        left, right = self._sides
        self.game.act(Conflict((tuple(left), tuple(right)), self.about.text, self._is_open))
        self.close()
        if self._is_open:
            self.on_set()

    def draw(self, ui: Screen) -> None:
        commands = [
            Command("Begin", self._start, "Enter", "main"),
            Command(
                "Commit in the open", self._toggle_open, "O", "on" if self._is_open else "plain"
            ),
        ]
        hint = (
            "Pick who takes part. Pick somebody again to change sides, and once more to drop out."
        )
        top, people, about = self.begin(ui, "A conflict", hint, commands)
        left, against, right = top.spread([600, 160, 600], 16)
        ui.text("against", against, theme.ASIDE, "centre")
        cast = self.view.characters
        for box, side in zip((left, right), self._sides, strict=True):
            ui.panel(box, ui.mood.bar, outline=theme.GOLD if side else ui.mood.line)
            if not side:
                ui.text("Nobody yet", box, theme.ASIDE, "centre")
                continue
            names, faces = box.inset(20, 8).cut_bottom(48)
            for who, place in zip(side, faces.squares(len(side)), strict=True):
                ui.portrait(cast[who], place.inset(2))
            ui.text(listed(cast[who].short_label for who in side), names, theme.HEADING, "centre")
        self.draw_people(ui, people, self._pick, self._picked)
        ui.field(about, self.about, "What is at stake? (optional)")
