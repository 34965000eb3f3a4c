"""Willpower in an adventure: the heroes, the seven outcomes, and the grid fight."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from game.presentation.portrait_art import Expression
from game.rules.vocabulary import PUBLIC, Die
from game.rules.willpower.beliefs import STARTING_BELIEFS
from game.rules.willpower.grid import square_name
from game.rules.willpower.odds import DIE, SUCCESSES
from game.rules.willpower.view import Result, RollView, Square, WillpowerView
from game.story.choosing import PLEDGING
from game.story.pages import Answer, Prompt, Stake
from game.systems.willpower.presenter.headline import dice_on_show
from game.systems.willpower.scenes.cards import draw_card, draw_chip
from game.systems.willpower.scenes.flames import Flames
from game.systems.willpower.scenes.grid_art import GridArt
from game.systems.willpower.scenes.grid_frame import Frame
from game.systems.willpower.scenes.moments import Moment, Moments, lasting_look
from game.systems.willpower.scenes.outcomes import Track
from game.systems.willpower.scenes.paper import draw_paper
from game.systems.willpower.scenes.staging import pose_in
from game.systems.willpower.story.fighting import exits
from game.systems.willpower.story.position import WillpowerReferee
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.hero_panel import ODDS_HEIGHT, HeroPanel, Thrown
from game.ui.toolkit import Box, Canvas, Command, Point, Screen, theme
from game.ui.toolkit.controls import Pointing

_STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_CHIP_HEIGHT, _TRACK_HEIGHT, _MARKER_ROOM = 54, 88, 34
_FOURTH_BELIEF = 64
_ORDER_WIDTH = 590
_EXIT = (24, 84, 52)


def _thrown(roll: RollView | Result | None) -> Thrown:
    shown = dice_on_show(roll) if roll else {}
    return Thrown(tuple(Die(DIE, who) for who in shown), tuple(shown.values()))


class WillpowerHeroPanel(HeroPanel[WillpowerView]):
    referee: WillpowerReferee
    felt = (22, 36, 72)

    def __init__(self, game: OpenGame, referee: WillpowerReferee) -> None:
        super().__init__(game, referee)
        self._bonus = 0
        self._art, self._track = GridArt(), Track()
        self._flames: defaultdict[str, Flames] = defaultdict(Flames)
        self._moments = Moments()
        self._frame: Frame | None = None
        self._moving: Prompt | None = None
        self._cursor: Square = (0, 0)

    def draw_paper(self, canvas: Canvas, box: Box) -> None:
        draw_paper(canvas, box)

    def last_throw(self) -> Thrown:
        return _thrown(self.seen.result)

    def tied_throw(self) -> Thrown:
        return _thrown(self.seen.roll)

    def lit(self, die: Die, face: int) -> bool | None:
        result = self.seen.result
        assert result
        if result.winners:
            return die.who in result.winners
        return result.outcome in SUCCESSES or None

    def _playing(self, ui: Canvas) -> dict[str, Moment]:
        return self._moments.playing(ui.motion, self.seen, self.game.lines_for(PUBLIC))

    @property
    def _shown(self) -> RollView | Result | None:
        view = self.seen
        return view.roll or (view.result if self.referee.page.shows_dice else None)

    def _draw_chips(self, ui: Canvas, box: Box, figures: Sequence[str], across: int) -> None:
        view, moments = self.seen, self._playing(ui)
        for place, who in zip(box.grid(len(figures), across, 6), figures, strict=True):
            has_turn = bool(view.fight and view.fight.turn == who)
            draw_chip(ui, place, view.characters[who], has_turn=has_turn, moment=moments.get(who))

    def draw_odds(self, ui: Canvas, box: Box, stake: Stake | None) -> Box:
        shown = self._shown
        self._track.follow(ui.motion, self.seen.result)
        if not ((shown and len(shown.sides) == 1) or (stake and stake.bonus is not None)):
            return box
        is_party = len(self.referee.people) > 1  # its track is wide enough for the names
        height = ODDS_HEIGHT - _MARKER_ROOM if is_party else _TRACK_HEIGHT
        strip, rest = box.cut_bottom(height, gap=_MARKER_ROOM)
        if isinstance(shown, Result) and shown.outcome:
            self._track.draw(ui, strip, shown.sides[0].bonus, shown)
        else:
            if self.seen.roll is None:  # while the die is in the air, the odds stay as chosen
                self._bonus = (stake.bonus if stake else 0) or 0
            self._track.draw(ui, strip, self._bonus)
        return rest

    @property
    def sheet_height(self) -> float:
        sheet = self.seen.characters.get(self.hero)
        has_grown = sheet and len(sheet.beliefs or ()) > STARTING_BELIEFS
        return super().sheet_height + _FOURTH_BELIEF * bool(has_grown)

    def draw_sheet(self, ui: Canvas, box: Box, stake: Stake | None) -> None:
        view, shown, hero = self.seen, self._shown, self.hero
        sides = shown.sides if shown else ()
        if foes := [who for who, sheet in view.characters.items() if sheet.npc]:
            across = 1 if len(foes) <= (3 if self.has_board else 1) else 2
            chips, box = box.cut_bottom(_CHIP_HEIGHT * ceil(len(foes) / across), gap=14)
            self._draw_chips(ui, chips, foes, across)
        is_rolling = any(side.who == hero for side in sides)
        draw_card(
            ui,
            self.draw_odds(ui, box, stake),
            view.characters[hero],
            self._flames[hero],
            belief=stake.trait if stake else sides[0].belief if sides else None,
            pose=pose_in(shown, hero) if shown and is_rolling else "calm",
            moment=self._playing(ui).get(hero),
        )

    def draw_standing(self, canvas: Canvas, box: Box, who: str) -> None:
        sheet, at = self.seen.characters[who], self.referee.at
        number, row = box.cut_left(40, gap=2)
        will, offered = sheet.will or 0, at.pledges.get(who, 0) * (at.stage in PLEDGING)
        canvas.text(str(will), number, theme.HEADING.sized(30).tinted(theme.INK))
        row = row.cut_bottom(32)[0]  # so that a second row stays under the name
        self._flames[who].draw(canvas, row, will, sheet.max_will or 0, offered)

    def expression(self, who: str, shared: Expression) -> Expression:
        """In a fight, only whoever is in an exchange takes it to heart."""
        shown = self._shown
        sides = shown.sides if shown and shown.kind == "contest" else ()
        is_apart = self.has_board and all(side.who != who for side in sides)
        return lasting_look(self.seen.characters[who], "calm" if is_apart else shared)

    # The fight

    @property
    def has_board(self) -> bool:
        return self.seen.grid is not None

    def progress(self) -> str:
        fight = self.seen.fight
        return f"Round {fight.round}" if fight and fight.round else super().progress()

    def figures(self) -> object:
        if self.seen.fight is None:
            return None
        return [sheet.square for sheet in self.seen.characters.values() if not sheet.out]

    def place_of(self, square: Square) -> Box:
        assert self._frame
        return self._frame.box_of(square)

    def draw_board(
        self, ui: Canvas, box: Box, prompt: Prompt | None, answer: Callable[[Answer], None]
    ) -> Command | None:
        view = self.seen
        if len(self.referee.people) > 1:
            order, box = box.cut_right(_ORDER_WIDTH)
            self._draw_order(ui, order.inset(12, 10))
        frame = self._frame = Frame.fit(box, view)
        reach = prompt.squares if prompt else ()
        turn = view.fight.turn if view.fight else None
        self._art.draw(ui, frame, view, chosen=turn, reach=reach, moments=self._playing(ui))
        for square in exits(self.referee):
            door = frame.box_of(square)
            ui.frame(door.inset(3), _EXIT, radius=8)
            if all(sheet.square != square for sheet in view.characters.values()):
                style = theme.STRONG.sized(door.w * 0.3).tinted(_EXIT)
                ui.text("EXIT", door, style, "centre")
        if not (prompt and reach and isinstance(ui, Screen)):
            return None
        if prompt is not self._moving:
            self._moving, self._cursor = prompt, reach[0]
        colour = theme.INK if self._cursor in reach else theme.RED_DARK
        ui.frame(frame.box_of(self._cursor), colour, weight=4, radius=10)
        ui.drag_area(frame.window, partial(self._click, frame, answer))
        for key, step in _STEPS.items():
            nudge = partial(self._nudge, frame, step)
            ui.shortcut(Command(f"A square {key.lower()}", nudge, key, repeats=True))
        stays = turn and self._cursor == view.characters[turn].square
        label = "Stay here" if stays else f"Move to {square_name(self._cursor)}"
        move = partial(answer, Answer(square=self._cursor))
        return Command(label, move, enabled=self._cursor in reach)

    def _draw_order(self, ui: Canvas, box: Box) -> None:
        """Those on the grid, in their turns once that has been rolled."""
        view = self.seen
        order = view.fight.order if view.fight and view.fight.round else view.characters
        figures = [who for who in order if view.characters[who].square]
        across = 1 + (len(figures) * _CHIP_HEIGHT > box.h)
        height = min(box.h, (_CHIP_HEIGHT + 6) * ceil(len(figures) / across))
        if figures:
            self._draw_chips(ui, box.middle(h=height), figures, across)

    def _nudge(self, frame: Frame, step: Square) -> None:
        onward = self._cursor[0] + step[0], self._cursor[1] + step[1]
        if frame.grid.holds(onward):
            self._cursor = onward

    def _click(
        self, frame: Frame, answer: Callable[[Answer], None], pointing: Pointing, at: Point
    ) -> None:
        if pointing == "down" and (square := frame.square_at(at)):
            answer(Answer(square=square))
