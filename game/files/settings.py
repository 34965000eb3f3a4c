"""What a person has chosen, remembered between evenings."""

from contextlib import suppress
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.files.errors import BadFile
from game.files.places import settings_file, unused_path
from game.files.reading import read_bytes
from game.files.writing import write_whole


class Settings(Struct):
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    mute: bool = False
    ambience: bool = True
    reduced_motion: bool = False
    animation_speed: Annotated[int, Meta(ge=50, le=300)] = 100
    text_size: Annotated[int, Meta(ge=100, le=130)] = 100
    high_contrast: bool = False
    fullscreen: bool = False
    tv_display: Annotated[int, Meta(ge=0)] | None = None
    rule_notes: bool = True
    # The lobby's answers. One that this version does not know counts as not given.
    players: tuple[str, ...] = ()
    seating: str = "room"
    customs: dict[str, str] = {}  # by game


def load_settings() -> tuple[Settings, str | None]:
    """Damaged settings are set aside rather than overwritten, and the notice says where."""
    path = settings_file()
    if not path.is_file():
        return Settings(), None
    try:
        text = read_bytes(path, 1, "settings").decode("utf-8-sig")
        return msgspec.json.decode(text, type=Settings, strict=False), None
    except (BadFile, ValueError, msgspec.DecodeError, RecursionError) as error:
        with suppress(OSError):
            path = path.rename(unused_path(path.parent, "settings damaged", ".json"))
        return Settings(), f"The settings are damaged ({error}). Using defaults; see {path}."


def save_settings(settings: Settings) -> None:
    path = settings_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise BadFile(f"The settings cannot be saved to {path}: {error.strerror}.") from error
