"""What lives beside the table while a game is open: phones, bots, a clock."""

from game.ui.scenes.public import Poster
from game.ui.toolkit import Box, Canvas, Command, Screen


class AddOn:
    poster: Poster | None = None  # takes the board's place for a while
    waits_for_dice = False  # it stands still while any are in the air
    listens = False  # for input that is none of the window's, so the loop must not doze

    def covers(self, who: str) -> bool:
        """Whether it answers for this seat, away from this screen."""
        return False

    def tick(self, seconds: float) -> None:
        """Runs at every turn of the loop, whatever scene is open."""

    def commands(self) -> list[Command]:
        """Offered at the table, after the game's own."""
        return []

    def lead(self) -> Command | None:
        """What Space does for now, in place of the game's main action."""
        return None

    def holds_finale(self, begin: Command) -> bool:
        """Whether it has something to see to first. It then runs `begin` itself."""
        return False

    @property
    def has_corner(self) -> bool:
        return type(self).draw_corner is not AddOn.draw_corner

    @property
    def has_news(self) -> bool:
        """Whether its corner must be seen even on a page that is short of room."""
        return self.has_corner

    def draw_corner(self, canvas: Canvas, header: Box) -> Box:
        """For the room, at the end of the table's header. Returns the rest of it."""
        return header

    def draw_figure(self, canvas: Canvas, box: Box, who: str) -> bool:
        """On a character's curtain. Whether it has drawn something in place of the portrait."""
        return False

    def draw_for_gm(self, ui: Screen, header: Box, side: Box) -> tuple[Box, Box]:
        """Returns the rest of the desk's header and of its side column."""
        return header, side

    def close(self) -> None:
        """The game is being left."""
