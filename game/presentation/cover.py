"""How a game is shown before it is loaded."""

from typing import NamedTuple

from game.presentation.identity import HOUSE, Identity


class Cover(NamedTuple):
    title: str
    blurb: str
    emblem: str  # its name in assets/art
    identity: Identity = HOUSE
    picture: str = ""  # for its card on the menu, 520×330, in place of the emblem
    byline: str = ""  # for the lobby, in place of the full credit

    @property
    def art(self) -> str:
        return self.picture or self.emblem


NO_COVER = Cover("", "", "coin")
