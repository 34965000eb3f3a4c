"""What each game adds to the story screen: the player's sheet, its dice, and any board."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from game.presentation.places import Backdrop
from game.presentation.portrait_art import Expression
from game.presentation.seats import seat_colour
from game.rules.vocabulary import PUBLIC, Die, View
from game.story.heroes import lead_of
from game.story.pages import PLAYER, Answer, Prompt, Stake
from game.story.referee import Referee
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.widgets.furniture import draw_table_edge
from game.ui.scenes.widgets.stage import draw_dice
from game.ui.toolkit import Box, Canvas, Command, theme
from game.ui.toolkit.widgets.counters import Counters
from game.ui.toolkit.widgets.headings import nameplate

USUAL_SCENES = 10
SHEET_HEIGHT = 410
ODDS_HEIGHT = 150  # the most that `draw_odds` takes

V = TypeVar("V", bound=View)


class Thrown(NamedTuple):
    dice: tuple[Die, ...]
    faces: tuple[int, ...]


class Cast(NamedTuple):
    edge: float  # where the table begins
    figures: Mapping[str, Box]  # where each character stands
    draw_leaps: Callable[[], None] = lambda: None  # whatever flies over the page


class HeroPanel(Generic[V]):
    """The player's side of the table. It is drawn from the player's own view."""

    mood = theme.FELT
    felt = (20, 62, 56)  # of the dice tray
    is_staged = False  # it has secrets, and a page on which `draw_cast` draws everybody

    def __init__(self, game: OpenGame, referee: Referee[Any, V]) -> None:
        self.game = game
        self.referee = referee
        self._purses: defaultdict[str, Counters] = defaultdict(Counters)

    @property
    def seen(self) -> V:
        return self.game.view_for(self.viewer, self.referee.view_type)

    @property
    def viewer(self) -> str:
        return PLAYER if PLAYER in self.game.view_for(PUBLIC, View).cast else PUBLIC

    @property
    def hero(self) -> str:
        """Whose sheet `draw_sheet` draws, when there is only one."""
        return lead_of(self.referee)

    @property
    def sheet_height(self) -> float:
        return SHEET_HEIGHT

    def draw_sheet(self, ui: Canvas, box: Box, stake: Stake | None) -> None:
        raise NotImplementedError

    def draw_odds(self, ui: Canvas, box: Box, stake: Stake | None) -> Box:
        """A party has no sheet to show them on, so they go under its words. Returns the rest."""
        return box

    def draw_ground(self, canvas: Canvas, box: Box) -> None:
        """What a lone hero's sheet lies on. It runs to the window's corner."""
        with canvas.clipped(box.inset(0, -12)):
            draw_table_edge(canvas, box.y)

    def draw_backing(self, canvas: Canvas, box: Box, who: str) -> None:
        """What one of a party stands in front of."""
        canvas.fill(box, theme.mixed(seat_colour(self.seen.cast[who].seat), canvas.mood.bar, 0.72))

    def draw_standing(self, canvas: Canvas, box: Box, who: str) -> None:
        """Under the name of one of a party, on paper."""
        number, coins = box.cut_left(44, gap=4)
        will = self.seen.cast[who].will or 0
        canvas.text(str(will), number, theme.HEADING.sized(30).tinted(theme.INK))
        self._purses[who].draw(canvas, coins.middle(h=28), will)

    def draw_badge(self, canvas: Canvas, box: Box, who: str) -> None:
        """A strip beside one of a party, for whatever else the room should see at a glance."""

    def expression(self, who: str, shared: Expression) -> Expression:
        return shared

    def draw_paper(self, canvas: Canvas, box: Box) -> None:
        canvas.card(box)

    def last_throw(self) -> Thrown:
        raise NotImplementedError

    def tied_throw(self) -> Thrown:
        """Dice that have tied and are about to be thrown again, if any."""
        return Thrown((), ())

    @property
    def holds_the_news(self) -> bool:
        """Whether the cast, as just drawn, is still acting out what the page would give away."""
        return False

    def why_thrown(self) -> str:
        """On the tray, for dice that are nobody's deed."""
        return "Roll-off"

    def dice_width(self, thrown: Thrown) -> float:
        return 250 if len(thrown.dice) < 2 else 420

    def draw_dice(self, ui: Canvas, box: Box, thrown: Thrown, progress: float | None) -> None:
        """`progress` is None once the result is in."""
        draw_dice(
            ui,
            box,
            *thrown,
            progress=1 if progress is None else progress,
            lit=self.lit if progress is None else lambda die, face: None,
            owners=self.seen if len(thrown.dice) > 1 else None,
            largest=220,
        )
        if not thrown.dice and progress is None:  # will alone made it certain
            ui.glow(box.centre, 110, theme.GOLD, 70)
            ui.art("coin", box.middle(150, 150))

    def lit(self, die: Die, face: int) -> bool | None:
        """Whether a die at rest glows or fades."""
        return None

    def progress(self) -> str:
        scenes = self.referee.page.scenes
        return f"Scene {scenes}" if scenes else ""

    def hour(self) -> float:
        """Roughly how far through the adventure this is, from 0 to 1."""
        return min(1.0, self.referee.page.scenes / USUAL_SCENES)

    def backdrop(self) -> Backdrop:
        referee = self.referee
        if referee.ending:
            return referee.adventure.backdrop(1, referee.ending)
        return referee.adventure.backdrop(
            self.hour(), referee.scene if referee.at.visited else None
        )

    def draw_cast(self, canvas: Canvas, reader: str, lit: Mapping[str, str]) -> Cast:
        """A staged page's people, and the sheet of its `reader` unless that is the public."""
        raise NotImplementedError

    def draw_unseen_bid(self, canvas: Canvas, box: Box, who: str, title: str) -> None:
        """A staged page's card for somebody who is typing with the keys covered."""
        raise NotImplementedError

    @property
    def has_board(self) -> bool:
        return False

    def draw_board(
        self, ui: Canvas, box: Box, prompt: Prompt | None, answer: Callable[[Answer], None]
    ) -> Command | None:
        """Returns the main action, if the board has one. The TV's has no `prompt`."""
        raise NotImplementedError

    def figures(self) -> object:
        """When this changes, the referee waits a moment for the player to see it."""
        return None

    def draw_interlude(self, canvas: Canvas, box: Box) -> bool:
        """Takes the whole screen for a while, if it returns True."""
        return False

    def interlude_command(self) -> Command | None:
        return None

    def draw_name_and_will(self, ui: Canvas, box: Box, maximum: int = 0) -> Box:
        """The top of the player's card. Returns the rest of it."""
        me = self.seen.cast[self.hero]
        ui.card(box)
        top, rest = box.inset(26, 12).cut_top(46, gap=2)
        number, name = top.cut_right(130)
        nameplate(ui, name, me, theme.HEADING.sized(30).tinted(theme.INK))
        ui.text(f"{me.will} will", number, theme.STRONG.tinted(theme.INK), "right")
        coins, rest = rest.cut_top(32, gap=4)
        self._purses[self.hero].draw(ui, coins, me.will or 0, maximum)
        return rest
