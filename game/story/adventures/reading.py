"""Turns a TOML file into an adventure, or says where it is wrong."""

import re
from pathlib import Path
from typing import Any, TypeVar, get_args

import msgspec
from msgspec.structs import replace

from game.files.errors import BadFile
from game.files.reading import read_toml
from game.rules.limits import without_controls
from game.story.adventures.format import FIXED_WORDS, Adventure, Ending, Person, Scene, Trait
from game.story.adventures.mistakes import mistakes
from game.story.adventures.paths import broken_paths
from game.systems.john.content import john_content

T = TypeVar("T")

MOST_MISTAKES_TOLD = 12


def load_adventure(path: Path) -> Adventure:
    try:
        adventure = _with_johns_lists(_typed(_tidied(read_toml(path))))
    except RecursionError as error:
        raise BadFile(f"{path}: its tables are nested too deeply.") from error
    except ValueError as error:
        raise BadFile(f"{path}, {error}.") from error
    found = list(dict.fromkeys(mistakes(adventure))) or broken_paths(adventure)
    if found:
        told = [f"{path}, {mistake}." for mistake in found[:MOST_MISTAKES_TOLD]]
        if len(found) > len(told):
            told.append(f"There are {len(found) - len(told)} more.")
        raise BadFile("\n".join(told))
    return adventure


def _tidied(data: Any) -> Any:
    """Writers wrap and indent their text as they like; only a blank line starts a paragraph."""
    if isinstance(data, dict):
        return {_tidied(key): _tidied(value) for key, value in data.items()}
    if isinstance(data, list):
        return [_tidied(value) for value in data]
    if isinstance(data, str):
        paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n", data))
        return "\n".join(filter(None, map(without_controls, paragraphs)))
    return data


def _typed(data: dict[str, Any]) -> Adventure:
    # One by one first, because msgspec's errors leave out a table's key.
    for key, word, shape in (
        ("scenes", "scene", Scene),
        ("endings", "ending", Ending),
        ("npcs", "npc", Person),
    ):
        if isinstance(data.get(key), dict):
            for name, part in data[key].items():
                _convert(part, shape, f"{word} “{name}”")
    return _convert(data, Adventure, "top level")


def _convert(data: Any, shape: type[T], place: str) -> T:
    try:
        return msgspec.convert(data, shape)
    except msgspec.ValidationError as error:
        cause, _, inside = str(error).partition(" - at `$.")
        inside = re.sub(r"\[(\d+)\]", lambda at: f" {int(at[1]) + 1}", inside.rstrip("`"))
        steps = inside.replace("[...]", "").replace("choices ", "choice ").split(".")
        if steps[-1] in FIXED_WORDS:
            cause += f"; choose from {', '.join(get_args(FIXED_WORDS[steps[-1]]))}"
        raise ValueError(f"{', '.join(filter(None, [place, *steps]))}: {cause}") from error


def _with_johns_lists(adventure: Adventure) -> Adventure:
    """Copied in, so that a save holds everything its game needs."""
    if adventure.system != "john":
        return adventure
    return replace(
        adventure,
        obsessions=adventure.obsessions
        or tuple(Trait(text=o.text, tags=o.tags, value=o.value) for o in john_content().obsessions),
        skills=adventure.skills
        or tuple(Trait(text=skill.text, tags=skill.tags) for skill in john_content().skills),
    )
