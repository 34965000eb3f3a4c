"""Solo Willpower: the hero's beliefs, the seven outcomes, and the grid fight."""

from collections.abc import Callable
from functools import partial
from math import ceil

from game.rules.vocabulary import PUBLIC, Die
from game.rules.willpower.grid import square_name
from game.rules.willpower.odds import DIE, SUCCESSES
from game.rules.willpower.view import Side, Square, WillpowerView
from game.story.pages import PLAYER, Answer, Prompt, Stake
from game.systems.willpower.scenes.cards import draw_card, draw_chip
from game.systems.willpower.scenes.flames import Flames
from game.systems.willpower.scenes.grid_art import GridArt
from game.systems.willpower.scenes.grid_frame import Frame
from game.systems.willpower.scenes.moments import Moment, Moments
from game.systems.willpower.scenes.outcomes import Track
from game.systems.willpower.scenes.paper import draw_paper
from game.systems.willpower.scenes.staging import pose_in
from game.systems.willpower.story.fighting import exits
from game.systems.willpower.story.rolling import WillpowerReferee
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.story.hero_panel import HeroPanel, Thrown
from game.ui.toolkit import Box, Canvas, Command, Point, Screen, theme
from game.ui.toolkit.controls import Pointing

_STEPS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_CHIP_HEIGHT = 54
_EXIT = (24, 84, 52)


def _thrown(sides: tuple[Side, ...]) -> Thrown:
    thrown = [side for side in sides if side.faces]
    return Thrown(tuple(Die(DIE, s.who) for s in thrown), tuple(s.faces[-1] for s in thrown))


class WillpowerHeroPanel(HeroPanel[WillpowerView]):
    referee: WillpowerReferee
    felt = (22, 36, 72)

    def __init__(self, game: OpenGame, referee: WillpowerReferee) -> None:
        super().__init__(game, referee)
        self._bonus = 0
        self._art, self._track = GridArt(), Track()
        self._flames, self._moments = Flames(), Moments()
        self._frame: Frame | None = None
        self._moving: Prompt | None = None
        self._cursor: Square = (0, 0)

    def draw_paper(self, canvas: Canvas, box: Box) -> None:
        draw_paper(canvas, box)

    def last_throw(self) -> Thrown:
        return _thrown(self.seen.result.sides if self.seen.result else ())

    def tied_throw(self) -> Thrown:
        return _thrown(self.seen.roll.sides if self.seen.roll else ())

    def lit(self, die: Die, face: int) -> bool | None:
        result = self.seen.result
        assert result
        if result.winners:
            return die.who in result.winners
        return result.outcome in SUCCESSES or None

    def _playing(self, ui: Canvas) -> dict[str, Moment]:
        return self._moments.playing(ui.motion, self.seen, self.game.lines_for(PUBLIC))

    def draw_sheet(self, ui: Canvas, box: Box, stake: Stake | None) -> None:
        view, moments = self.seen, self._playing(ui)
        foes = [who for who in view.characters if who != PLAYER]
        result = view.result if self.referee.page.shows_dice else None
        shown = view.roll or result
        sides = shown.sides if shown else ()
        if foes:
            across = 1 if len(foes) <= (3 if self.has_board else 1) else 2
            chips, box = box.cut_bottom(_CHIP_HEIGHT * ceil(len(foes) / across), gap=14)
            for place, who in zip(chips.grid(len(foes), across, 6), foes, strict=True):
                has_turn = bool(view.fight and view.fight.turn == who)
                draw_chip(
                    ui, place, view.characters[who], has_turn=has_turn, moment=moments.get(who)
                )
        if len(sides) == 1 or (stake and stake.bonus is not None):
            strip, box = box.cut_bottom(88, gap=34)
            if view.roll is None and result and result.outcome:
                self._track.draw(ui, strip, sides[0].bonus, result)
            else:
                if view.roll is None:  # while the die is in the air, the odds stay as chosen
                    self._bonus = (stake.bonus if stake else 0) or 0
                self._track.draw(ui, strip, self._bonus)
        is_rolling = any(side.who == PLAYER for side in sides)
        draw_card(
            ui,
            box,
            view.characters[PLAYER],
            self._flames,
            belief=sides[0].belief if sides else None,
            pose=pose_in(shown, PLAYER) if shown and is_rolling else "calm",
            moment=moments.get(PLAYER),
        )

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
        stays = self._cursor == view.characters[PLAYER].square
        label = "Stay here" if stays else f"Move to {square_name(self._cursor)}"
        move = partial(answer, Answer(square=self._cursor))
        return Command(label, move, enabled=self._cursor in reach)

    def _nudge(self, frame: Frame, step: Square) -> None:
        onward = self._cursor[0] + step[0], self._cursor[1] + step[1]
        if frame.grid.holds(onward):
            self._cursor = onward

    def _click(
        self, frame: Frame, answer: Callable[[Answer], None], pointing: Pointing, at: Point
    ) -> None:
        if pointing == "down" and (square := frame.square_at(at)):
            answer(Answer(square=square))
