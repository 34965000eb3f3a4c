"""Which phone holds which seat, saved in the data folder so that a shared save gives none away."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.files.places import data_folder
from game.files.writing import write_whole
from game.phones.addresses import HIGHEST_PORT
from game.presentation.question import Claim
from game.table.arrivals import Arrival
from game.table.live import LiveTable


class SeatBinding(Struct, frozen=True):
    who: str
    name: str
    arrival: str = ""  # tells the character from a later one that is given the same id


class OpenClaim(Struct, frozen=True):
    who: str
    made: Claim
    after: str  # the table's last line at the time, to remind the GM
    arrival: str = ""


class Verdict(Struct, frozen=True):
    claim: OpenClaim
    granted_in: int | None  # the step that scored it, if the GM agreed


class SavedSeats(Struct):
    host: str = ""
    port: Annotated[int, Meta(ge=0, le=HIGHEST_PORT)] = 0
    seats: dict[str, SeatBinding] = {}  # by phone
    claims: list[OpenClaim] = []
    verdicts: list[Verdict] = []
    has_seated: bool = False  # whether any phone was ever let in, which the whole room knows
    gm: str = ""  # the GM's phone


def digest(text: str) -> str:
    """A phone goes by the digest of its token, so the file holds nothing that opens a seat."""
    return sha256(text.encode()).hexdigest()


def seating_file(game_id: str) -> Path:
    # The id comes from a save, which anybody may have written, so it is not used as a file name.
    return data_folder() / "phones" / f"{digest(game_id)[:16]}.json"


class Seating:
    """A seat or a claim outlasts its character's absence, since an undo may bring it back."""

    def __init__(self, game_id: str) -> None:
        self._path = seating_file(game_id)
        self.trouble: str | None = None
        self.saved = SavedSeats()
        self._players: Mapping[str, Arrival] = {}
        try:
            self.saved = msgspec.json.decode(self._path.read_bytes(), type=SavedSeats)
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            self.trouble = f"{self._path} cannot be read, so every phone must ask to join again."
        self.saved.has_seated |= bool(self.saved.seats or self.saved.claims)
        self._written = msgspec.json.encode(self.saved)

    def follow(self, players: Mapping[str, Arrival]) -> None:
        """Takes note of who is at the table now."""
        self._players = players
        self._mark_what_went_by_name()

    def _mark_what_went_by_name(self) -> None:
        """Version 0.1 told characters apart by name alone."""
        saved, known = self.saved, dict(self._players)
        for phone, seat in list(saved.seats.items()):
            if seat.arrival:
                continue
            if seat.who in known and seat.name in known[seat.who].names:
                self.seat(phone, seat.who)
            else:
                del saved.seats[phone]
                known.pop(seat.who, None)
        saved.claims = [
            claim if claim.arrival else replace(claim, arrival=known[claim.who].mark)
            for claim in saved.claims
            if claim.arrival or claim.who in known
        ]

    def arrival_of(self, who: str) -> str:
        return self._players[who].mark

    def is_here(self, held: SeatBinding | OpenClaim) -> bool:
        return held.who in self._players and held.arrival == self.arrival_of(held.who)

    def seat(self, phone: str, who: str) -> None:
        player = self._players[who]
        self.saved.seats[phone] = SeatBinding(who, player.names[-1], player.mark)
        self.saved.has_seated = True

    def who_has(self, phone: str) -> str | None:
        seat = self.saved.seats.get(phone)
        return seat.who if seat and self.is_here(seat) else None

    def phone_of(self, who: str) -> str | None:
        return next((phone for phone in self.saved.seats if self.who_has(phone) == who), None)

    def save(self) -> None:
        """Writes whatever has changed."""
        content = msgspec.json.encode(self.saved)
        if content == self._written:
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(self._path, content)
            self._written = content
        except OSError as error:
            self.trouble = f"Phones will have to join again after a restart: {error.strerror}."


def carry_seats(
    finished: LiveTable, table: LiveTable, new_ids: Mapping[str, str] | None = None
) -> None:
    """Phones keep their seats at another game with the same people. Claims stay behind."""
    before, after = Seating(finished.game_id), Seating(table.game_id)
    before.follow(finished.arrivals())
    after.saved = replace(before.saved, seats={}, claims=[], verdicts=[])
    after.follow(table.arrivals())
    for phone in before.saved.seats:
        who = before.who_has(phone)
        if who := who if new_ids is None else new_ids.get(who or ""):
            after.seat(phone, who)
    after.save()
