"""Where John wakes."""

from collections.abc import Callable

from game.rules.john.actions import Wake
from game.rules.john.view import JohnView
from game.rules.vocabulary import PUBLIC
from game.systems.john.content import john_content
from game.systems.john.deck.dealing import Deck
from game.table.live import TITLE, LiveTable


def wake_john(table: LiveTable, set_title: Callable[[str], None]) -> None:
    """Somewhere new each time, unless the GM has written the opening scene."""
    table.act(Wake())
    if table.memo:  # a scene of the binder is up, so the GM says where he wakes
        return
    titles, places = table.notes(TITLE, PUBLIC), list(john_content().places)
    table.stream("places").shuffle(places)
    is_gms_own = len(titles) == 1 and titles[0] not in ("", *places)
    if not (is_gms_own and table.seen_by(PUBLIC, JohnView).result is None):
        set_title(places[len(titles) % len(places)])
        Deck(table).clear_table()
