"""The GM sets a challenge: its number or its sides, and what is at stake."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.rules.errors import require
from game.rules.ladder.actions import Conflict, Obstacle
from game.rules.ladder.odds import HIGHEST_OBSTACLE
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import listed
from game.systems.ladder.extras import OPEN_CONFLICTS
from game.systems.ladder.scenes.trays import draw_track
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.scene import Scene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Command, Draft, Screen, Scroll, Tally, theme
from game.ui.toolkit.controls import PICK_KEYS, Look
from game.ui.toolkit.screen import FIELD_HEIGHT
from game.ui.toolkit.widgets.headings import dialog

# Digits are taken by an obstacle's number.
LETTER_KEYS = "ABCDEFGHIJKLMNOQRSTUW"
_ACROSS, _MOST_ROWS = 3, 5


class _Setup(Scene):
    is_overlay = True

    def __init__(self, game: OpenGame, on_set: Callable[[], object]) -> None:
        super().__init__(game.shell)
        require(game.view_for(PUBLIC, LadderView).characters, "Add a character first.")
        self.game, self.on_set = game, on_set
        self.about = Draft()
        self._scroll = Scroll()
        self.attention.is_new = False  # describing is optional, so its field waits for a click

    @property
    def view(self) -> LadderView:
        return self.game.view_for(PUBLIC, LadderView)

    def begin(
        self, ui: Screen, title: str, hint: str, commands: list[Command]
    ) -> tuple[Box, Box, Box]:
        """Returns the room at the top, for the characters, and for the description."""
        rows = min(_MOST_ROWS, ceil(len(self.view.characters) / _ACROSS))
        room = dialog(ui, 1500, 410 + rows * (BUTTON_HEIGHT + 12), title)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=GAP)
        about, room = room.cut_bottom(FIELD_HEIGHT, gap=GAP)
        top, room = room.cut_top(150, gap=16)
        words, people = room.cut_top(48, gap=12)
        ui.text(hint, words, theme.BODY.tinted(ui.mood.muted))
        ui.buttons(buttons, [*commands, Command("Cancel", self.close, "Esc")])
        return top, people, about

    def draw_people(
        self, ui: Screen, box: Box, keys: str, on_pick: Callable[[str], object], chosen: list[str]
    ) -> None:
        cast = list(self.view.characters.items())
        rows = ui.scrolled(box, self._scroll, ceil(len(cast) / _ACROSS), BUTTON_HEIGHT, 12)
        for row, line in rows:
            for number, cell in enumerate(line.columns(_ACROSS, GAP), row * _ACROSS):
                if number < len(cast):
                    who, sheet = cast[number]
                    mark, place = cell.cut_left(44, gap=12)
                    ui.portrait(sheet, mark)
                    key, pick = keys[number : number + 1] or None, partial(on_pick, who)
                    look: Look = "on" if who in chosen else "plain"
                    ui.button(
                        place, Command(sheet.short_label, pick, key, look, counts_clicks=True)
                    )


class ObstacleSetup(_Setup):
    """Picking one character starts it, unless several are going at it together."""

    def __init__(self, game: OpenGame, on_set: Callable[[], object], digit: int = 0) -> None:
        super().__init__(game, on_set)
        self._number = Tally(3)
        self._team: list[str] | None = None
        if digit:
            self._type(digit)

    def _type(self, digit: int) -> None:
        self._number.type(digit, 99)

    def _toggle_team(self) -> None:
        self._team = [] if self._team is None else None

    def _start(self, team: list[str]) -> None:
        self.game.act(Obstacle(self._number.value, tuple(team), self.about.text))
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
        hint = "Pick who faces it. Typing a number at the table comes straight here."
        if team is not None:
            commands.insert(0, Command("Begin", partial(self._start, team), "Enter", "main"))
            hint = "Pick everybody who takes part. Their successes add up."
        top, people, about = self.begin(
            ui, "An obstacle: type the successes it takes", hint, commands
        )
        dial, track = top.cut_left(340, gap=60)
        ui.stepper(
            dial.middle(h=84), "number", number.value, (1, HIGHEST_OBSTACLE), number.reset, ""
        )
        ui.text(str(number.value), dial.inset(90, 0), theme.HERO, "centre")
        draw_track(ui, track, number.value, 0, 0)
        ui.digits(self._type)
        for key, by in (("+", 1), ("-", -1)):
            step = partial(number.step, by, 1, HIGHEST_OBSTACLE)
            ui.shortcut(Command("Harder" if by > 0 else "Easier", step, key, repeats=True))
        self.draw_people(ui, people, LETTER_KEYS, self._pick, team or [])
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
        self.draw_people(ui, people, PICK_KEYS, self._pick, self._picked)
        ui.field(about, self.about, "What is at stake? (optional)")
