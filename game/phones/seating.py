"""Which phone holds which seat, saved in the data folder so that a shared save gives none away."""

from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.files.places import data_folder
from game.phones.addresses import HIGHEST_PORT
from game.presentation.question import Claim


class SeatBinding(Struct, frozen=True):
    who: str
    name: str  # tells the character from a later one that is given the same id


class OpenClaim(Struct, frozen=True):
    who: str
    made: Claim
    after: str  # the table's last line at the time, to remind the GM


class SavedSeats(Struct):
    host: str = ""
    port: Annotated[int, Meta(ge=0, le=HIGHEST_PORT)] = 0
    seats: dict[str, SeatBinding] = {}  # by phone
    claims: list[OpenClaim] = []


def digest(text: str) -> str:
    """A phone goes by the digest of its token, so the file holds nothing that opens a seat."""
    return sha256(text.encode()).hexdigest()


def seating_file(game_id: str) -> Path:
    # The id comes from a save, which anybody may have written, so it is not used as a file name.
    return data_folder() / "phones" / f"{digest(game_id)[:16]}.json"


class Seating:
    def __init__(self, game_id: str) -> None:
        self._path = seating_file(game_id)
        self.trouble: str | None = None
        self.saved = SavedSeats()
        try:
            self.saved = msgspec.json.decode(self._path.read_bytes(), type=SavedSeats)
        except FileNotFoundError:
            pass
        except (OSError, ValueError):
            self.trouble = f"{self._path} cannot be read, so every phone must ask to join again."
        self._written = msgspec.json.encode(self.saved)

    def who_has(self, phone: str) -> str | None:
        seat = self.saved.seats.get(phone)
        return seat.who if seat else None

    def phone_of(self, who: str) -> str | None:
        return next((phone for phone, seat in self.saved.seats.items() if seat.who == who), None)

    def save(self) -> None:
        """Writes whatever has changed."""
        content = msgspec.json.encode(self.saved)
        if content == self._written:
            return
        self._written, draft = content, self._path.with_suffix(".new")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(content)
            draft.replace(self._path)
        except OSError as error:
            self.trouble = f"Phones will have to join again after a restart: {error.strerror}."
