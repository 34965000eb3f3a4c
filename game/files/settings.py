"""What a person has chosen, remembered between evenings."""

from typing import Annotated

from msgspec import Meta, Struct

from game.files.places import settings_file
from game.files.remembered import recall, remember


class Challenge(Struct, frozen=True):
    difficulty: str = "normal"
    has_undo: bool = True
    has_short_day: bool = False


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
    adventure_undo: bool = True
    short_day: bool = False
    party: Challenge = Challenge()  # those two and `difficulty` are for playing alone
    # The lobby's answers. One that this version does not know counts as not given.
    players: tuple[str, ...] = ()
    seating: str = "room"
    difficulty: str = "normal"
    customs: dict[str, str] = {}  # by game


def load_settings() -> tuple[Settings, str | None]:
    return recall(settings_file(), Settings, "settings", "Using defaults")


def save_settings(settings: Settings) -> None:
    remember(settings_file(), settings, "settings")
