"""Waking John, somewhere new each time."""

from game.rules.john.actions import Wake
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.content import john_content
from game.table.live import TITLE
from game.ui.scenes.open_game import OpenGame


def wake_john(game: OpenGame) -> None:
    table = game.table
    game.act(Wake())
    titles, places = table.notes(TITLE, PUBLIC), list(john_content().places)
    table.stream("places").shuffle(places)
    is_gms_own = len(titles) == 1 and titles[0] not in ("", *places)
    if not (is_gms_own and game.view_for(PUBLIC, JohnView).result is None):
        game.set_title(places[len(titles) % len(places)])
