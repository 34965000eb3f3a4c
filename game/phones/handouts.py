"""The words or picture that the table is being shown, for seated phones."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from game.files.errors import BadFile
from game.files.reading import read_picture_file
from game.table.live import HANDOUT, PICTURE, LiveTable
from game.table.pictures import UNSEEN_PICTURES, picture_path

_PICTURE_SIDE = 1600


class HandoutOnPhone(Struct, frozen=True):
    words: str = ""
    picture: str = ""  # the version of the layer


def handout_at(table: LiveTable) -> HandoutOnPhone | None:
    """A picture that the room has yet to see may have been dropped by mistake."""
    if picture := table.latest_note(PICTURE):
        is_unseen = picture in (table.extra(UNSEEN_PICTURES) or ())
        return None if is_unseen else HandoutOnPhone(picture=picture)
    words = table.latest_note(HANDOUT)
    return HandoutOnPhone(words) if words else None


@dataclass(frozen=True)
class HandoutPicture:
    path: Path

    @cached_property
    def layer(self) -> tuple[bytes, str] | None:
        from game.files.pictures import cleaned

        with suppress(BadFile):
            clean = cleaned(read_picture_file(self.path), self.path.name, _PICTURE_SIDE)
            return clean.content, clean.media_type
        return None


def picture_at(table: LiveTable, before: HandoutPicture | None) -> HandoutPicture | None:
    if not ((shown := handout_at(table)) and shown.picture and table.path):
        return None
    picture = HandoutPicture(picture_path(table.path, shown.picture))
    return before if picture == before else picture
