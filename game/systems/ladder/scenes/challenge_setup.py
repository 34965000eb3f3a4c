"""The GM sets a challenge: its number or its sides, and what is at stake."""

from collections.abc import Callable, Sequence
from functools import partial

from game.rules.errors import require
from game.rules.ladder.actions import Obstacle
from game.rules.ladder.odds import HIGHEST_OBSTACLE
from game.rules.ladder.view import Challenge, LadderView
from game.rules.vocabulary import PUBLIC
from game.rules.wording import listed
from game.systems.ladder.conflicts import start_conflict
from game.systems.ladder.extras import CHECKED_CONFLICTS, OPEN_CONFLICTS
from game.systems.ladder.presenter.headline import labels_of
from game.systems.ladder.scenes.people import People
from game.systems.ladder.scenes.trays import draw_track
from game.table.extras import Extra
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
        self,
        ui: Screen,
        title: str,
        hint: str,
        commands: list[Command],
        picks: Sequence[Command] = (),
    ) -> tuple[Box, Box, Box]:
        """Returns the room at the top, for the characters, and for the description."""
        room = dialog(ui, 1500, 424 + self._people.height(self.view), title)
        buttons, room = room.cut_bottom(BUTTON_HEIGHT, gap=GAP)
        about, room = room.cut_bottom(FIELD_HEIGHT, gap=GAP)
        top, room = room.cut_top(150, gap=16)
        words, people = room.cut_top(BUTTON_HEIGHT, gap=12)
        if picks:
            quick, words = words.cut_right(720, gap=8)
            ui.buttons(quick, picks, align=1)
        ui.text(hint, words, theme.BODY.sized(28).tinted(ui.mood.muted))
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
            label, pick = self.view.characters[who].label_within(28), partial(on_pick, who)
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

    def _pick_all(self, *, npcs_only: bool = False) -> None:
        cast = self.view.characters
        self._picked += [
            w for w in cast if w not in self._picked and (cast[w].npc or not npcs_only)
        ]

    def _pick_as(self, last: Challenge) -> None:
        self._picked, self.about.text = list(last.participants), last.about
        self._moved = {who: who in last.sides[1] for who in self._picked}

    def _switch(self, label: str, key: str, extra: Extra[bool]) -> Command:
        is_on = bool(self.game.table.extra(extra))
        flip = partial(self.game.table.set_extra, extra, not is_on)
        return Command(label, flip, key, "on" if is_on else "plain")

    def _start(self) -> None:
        left, right = self._sides
        start_conflict(self.game.table, (left, right), self.about.text)
        self.close()
        self.on_set()

    def _quick_picks(self) -> list[Command]:
        picks = [Command("Everybody", self._pick_all, "E")]
        if any(sheet.npc for sheet in self.view.characters.values()):
            picks.append(Command("Every NPC", partial(self._pick_all, npcs_only=True), "N"))
        if last := self.view.last_conflict:
            picks.append(Command("As last time", partial(self._pick_as, last), "A"))
        return picks

    def draw(self, ui: Screen) -> None:
        commands = [
            Command("Begin", self._start, "Enter", "main"),
            self._switch("Commit in the open", "O", OPEN_CONFLICTS),
            self._switch("The GM checks claims first", "D", CHECKED_CONFLICTS),
        ]
        hint = "Pick again to change sides, and again to drop out."
        top, people, about = self.begin(
            ui, "A conflict: pick who takes part", hint, commands, self._quick_picks()
        )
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
            ui.text(listed(labels_of([cast[who] for who in side])), names, theme.HEADING, "centre")
        self.draw_people(ui, people, self._pick, self._picked)
        ui.field(about, self.about, "What is at stake? (optional)")
