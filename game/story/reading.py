"""Turns a TOML file into an adventure, or says where it is wrong."""

import re
import unicodedata
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from game.files.errors import BadFile
from game.files.reading import no_garbage_collection, read_toml, reading
from game.files.spelling import as_meant, keyword
from game.rules.limits import without_controls
from game.story.adventures.doubts import doubts
from game.story.adventures.finales import with_finales_laid_out
from game.story.adventures.format import FIXED_WORDS, Adventure, Ending, Meter, Scene
from game.story.adventures.lines import Lines
from game.story.adventures.mistakes import Proofreader
from game.story.adventures.people import Fit, Person
from game.story.adventures.spelling import Mistake
from game.story.part import AdventurePart

T = TypeVar("T")

MOST_MISTAKES_TOLD = 12


@no_garbage_collection()
def read_adventure(
    path: Path, games: Mapping[str, AdventurePart | None], *, is_known_good: bool = False
) -> Adventure:
    parts = {key: part for key, part in games.items() if part}
    try:
        adventure = _typed(_tidied(read_toml(path)), parts)
        adventure = replace(adventure, system=keyword(adventure.system))
        if (key := adventure.system) not in parts:
            cause = f"{key} has no adventures" if key in games else f"Invalid enum value {key!r}"
            raise ValueError(f"top level, system: {cause}; choose from {', '.join(parts)}")
        if not parts[key].checks.dealt_as:
            adventure = with_finales_laid_out(adventure)
    except RecursionError as error:
        raise BadFile(f"{path}: its tables are nested too deeply.") from error
    except (ValueError, msgspec.ValidationError) as error:
        raise BadFile(_told(path, [str(error)])[0]) from error
    adventure, all_checks = parts[key].filled_in(adventure), [p.checks for p in parts.values()]
    if is_known_good:
        return adventure
    if found := Proofreader(adventure, parts[key].checks, all_checks).mistakes():
        raise BadFile("\n".join(_told(path, found)))
    return adventure


def warnings_of(path: Path, adventure: Adventure) -> list[str]:
    found = list(dict.fromkeys(doubts(adventure)))
    return [f"Warning: {line}" for line in _told(path, found)] if found else []


def _told(path: Path, found: Sequence[Mistake]) -> list[str]:
    with reading(path):
        lines = Lines(path.read_text(encoding="utf-8-sig"))
    told = [f"{path}, {lines.before(str(each))}." for each in found[:MOST_MISTAKES_TOLD]]
    if len(found) > len(told):
        told.append(f"There are {len(found) - len(told)} more.")
    return told


def _tidied(data: Any) -> Any:
    """Writers wrap and indent their text as they like; only a blank line starts a paragraph."""
    if isinstance(data, dict):
        return {_tidied(key): _tidied(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_tidied(value) for value in data]
    if isinstance(data, str) and data.isascii() and data.isprintable():
        return " ".join(data.split())  # most of a pack, and far quicker
    if isinstance(data, str):
        text = unicodedata.normalize("NFC", data)  # or ids that look alike would not match
        paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text))
        return "\n".join(filter(None, map(without_controls, paragraphs)))
    return data


def _typed(data: dict[str, Any], systems: Collection[str]) -> Adventure:
    with suppress(msgspec.ValidationError):
        return msgspec.convert(data, Adventure)  # respelling is slow, and seldom needed
    data = as_meant(data, Adventure)
    # One by one first, because msgspec's errors leave out a table's key.
    for key, word, shape in (
        ("scenes", "scene", Scene),
        ("endings", "ending", Ending),
        ("npcs", "npc", Person),
        ("counters", "counter", Meter),
        ("clocks", "clock", Meter),
        ("fits", "fit", Fit),
    ):
        if isinstance(data.get(key), dict):
            for name, part in data[key].items():
                _convert(part, shape, f"{word} “{name}”")
    if isinstance(data.get("heroes"), list):
        for number, part in enumerate(data["heroes"], 1):
            _convert(part, Person, f"hero {number}")
    return _convert(data, Adventure, "top level", systems)


def _convert(data: Any, shape: type[T], place: str, systems: Collection[str] = ()) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        cause, _, inside = str(error).partition(" - at `$.")
        inside = re.sub(r"\[(\d+)\]", lambda at: f" {int(at[1]) + 1}", inside.rstrip("`"))
        steps = inside.replace("[...]", "").replace("choices ", "choice ").split(".")
        if words := systems if inside == "system" else get_args(FIXED_WORDS.get(steps[-1])):
            cause += f"; choose from {', '.join(words)}"
        if later := re.fullmatch(r"exchanges (\d+)", steps[0]):  # the scene itself is the first
            place, steps = f"{place[:-1]}, exchange {int(later[1]) + 1}”", steps[1:]
        raise ValueError(f"{', '.join(filter(None, [place, *steps]))}: {cause}") from error
