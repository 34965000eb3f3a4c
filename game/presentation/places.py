"""The places that a scene can be set in, and which of them a title suggests."""

import re
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from game.files.places import asset
from game.files.reading import load_own_toml

Hour = Literal["dawn", "day", "dusk", "night"]
Weather = Literal["snow", "rain", "embers", "motes", "none"]
HOURS: tuple[Hour, ...] = get_args(Hour)


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    words: tuple[str, ...]
    eras: frozenset[Literal["today", "olden", "space"]]
    hour: Hour
    focus: int
    weather: Weather = "none"
    ambience: str | None = None
    night_ambience: str | None = None
    indoors: bool = False


class Scenery(Struct, frozen=True, forbid_unknown_fields=True):
    place: str
    hours: tuple[Hour, ...]


class _Catalogue(Struct, frozen=True, forbid_unknown_fields=True):
    scenery: dict[str, Scenery]
    places: dict[str, Place]


class Backdrop(NamedTuple):
    """Where and when a scene is."""

    name: str | Path  # a place's key, or somebody's own picture
    hour: Hour

    @property
    def weather(self) -> Weather:
        return places()[self.name].weather if isinstance(self.name, str) else "none"

    @property
    def ambience(self) -> str | None:
        if not isinstance(self.name, str):
            return None
        place = places()[self.name]
        return (self.hour == "night" and place.night_ambience) or place.ambience


@cache
def _catalogue() -> _Catalogue:
    return load_own_toml(asset("art", "places", "places.toml"), _Catalogue)


def places() -> dict[str, Place]:
    return _catalogue().places


def backdrop_at(key: str, hour: str = "") -> Backdrop:
    """At the place's own hour, unless `hour` is one."""
    return Backdrop(key, next((each for each in HOURS if each == hour), places()[key].hour))


def story_backdrop(scenery: str, key: str, progress: float) -> Backdrop:
    """`progress` runs from 0 at the start of an adventure to 1 at its end."""
    usual = _catalogue().scenery[scenery]
    hour = usual.hours[min(int(progress * len(usual.hours)), len(usual.hours) - 1)]
    return Backdrop(key if key in places() else usual.place, hour)


def suggested_by(title: str, like: str) -> str | None:
    """The one place that a title names, among those that share an era with the place `like`."""
    text, eras = " ".join(["", *re.findall(r"\w+", title.casefold()), ""]), places()[like].eras
    named = {
        (words, key)
        for key, place in places().items()
        for words in place.words
        if f" {words} " in text and place.eras & eras
    }
    # A frozen lake is not also a lake.
    keys = {
        key
        for words, key in named
        if not any(words != more and f" {words} " in f" {more} " for more, _ in named)
    }
    return keys.pop() if len(keys) == 1 else None
