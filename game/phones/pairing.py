"""How one phone becomes the GM's: by a code that is good once, and only while it is on show."""

import secrets

from game.phones.seating import Seating, digest
from game.rules.errors import require

# The same words for a code that is spent, withdrawn or made up.
DEAD_CODE = "That code no longer works. Scan a new one, and keep it on screen until this opens."
PLAYERS_PHONE = "This is a player's phone, so it cannot be the GM's. That code no longer works."


class Pairing:
    """The code lives in memory only. The phone is then known as a player's is, by its digest."""

    def __init__(self, seating: Seating) -> None:
        self._saved = seating.saved
        self.code: str | None = None
        self.was_tried_by_a_player = False

    @property
    def phone(self) -> str:
        """Blank while none is paired."""
        return self._saved.gm

    def offer(self) -> None:
        self.code, self.was_tried_by_a_player = secrets.token_hex(32), False

    def withdraw(self) -> None:
        self.code = None

    def pair(self, phone: str, code: str, *, is_knocking: bool) -> None:
        """A player who has the code could try it in another browser, so that spends it too."""
        is_live = self.code is not None and secrets.compare_digest(digest(code), digest(self.code))
        if phone == self.phone and not is_live:
            return  # its browser has opened the old link again
        require(is_live, DEAD_CODE)
        self.withdraw()
        self.was_tried_by_a_player = is_knocking or phone in self._saved.seats
        require(not self.was_tried_by_a_player, PLAYERS_PHONE)
        self._saved.gm = phone
