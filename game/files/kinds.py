"""What kind of file something is, for a drop on the window and for `wills check`."""

import codecs
import re
from pathlib import Path
from typing import Literal

from game.files.errors import BadFile
from game.files.places import BINDER_SUFFIX, MAP_SUFFIXES, ROSTER_SUFFIX, SAVE_SUFFIX, packs_folder
from game.files.reading import read_toml, reading
from game.files.spelling import keyword

# "other" may be a picture, which only reading it can tell.
Kind = Literal["save", "roster", "adventure", "map", "binder", "other"]

_ADVENTURE_KEYS = {"scenes", "endings", "start", "hero", "blurb"}
_SPREADSHEETS = {".csv", ".tsv", ".xls", ".xlsx", ".ods", ".numbers"}
_DOCUMENTS = {".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf"}
_TEXTS = {".txt", ".md", ".json", ".yaml", ".yml"}
_ARCHIVES = {".zip", ".7z", ".rar", ".gz"}
_START_BYTES = 4096
_SAVE_START = re.compile(rb'\s*\{[^\n]*"format"\s*:')
_TOML_START = re.compile(rb"^\s*(system\s*=|\[\[characters\]\])", re.IGNORECASE | re.MULTILINE)
_HOW_TO_TYPE = "A roster is plain text in a .toml file: export one from a game, and edit that."


def kind_of(path: Path) -> Kind:
    """A file that is meant for the game, but is in the wrong form, is refused with advice."""
    with reading(path), path.open("rb") as file:
        start = file.read(_START_BYTES).removeprefix(codecs.BOM_UTF8)
    if path.suffix.lower() in MAP_SUFFIXES:  # which starts just as a save does
        return "map"
    if path.suffix.lower() == BINDER_SUFFIX or (start[:2] == b"PK" and b"binder.json" in start):
        return "binder"  # even if a browser has named it as a zip
    if _SAVE_START.match(start):
        return "save"
    if advice := _wrong_form(path, start):
        raise BadFile(f"{path} {advice}")
    if path.suffix.lower() == ROSTER_SUFFIX:
        return "adventure" if _ADVENTURE_KEYS & set(map(keyword, read_toml(path))) else "roster"
    return "save" if path.suffix.lower() == SAVE_SUFFIX else "other"


def _wrong_form(path: Path, start: bytes) -> str | None:
    suffix, inner = path.suffix.lower(), Path(path.stem).suffix.lower()
    if suffix in _DOCUMENTS or start.startswith(b"{\\rtf"):
        return f"is a formatted document. {_HOW_TO_TYPE}"
    if suffix in _SPREADSHEETS:
        return f"is a spreadsheet. {_HOW_TO_TYPE}"
    if suffix in _ARCHIVES:
        return "is an archive. Unpack it, and use the files that were in it."
    if suffix != ROSTER_SUFFIX and (
        _TOML_START.search(start) or (inner == ROSTER_SUFFIX and suffix in _TEXTS)
    ):
        name = path.stem if inner == ROSTER_SUFFIX else f"{path.stem}{ROSTER_SUFFIX}"
        hidden = f" Your computer may be hiding the {suffix}." if suffix == ".txt" else ""
        return f"is not named as a roster or pack must be. Rename it to {name}.{hidden}"
    if suffix in _TEXTS:
        return f"is text, but not a save, roster or pack. {_HOW_TO_TYPE}"
    return None


def out_of_place(path: Path, kind: Kind) -> BadFile:
    """For a file that has come where it is of no use, saying where it would be."""
    advice = {
        "save": "is a save. Drop it on the window to open it.",
        "roster": "is a roster. Drop it on the New game screen, or on the table itself.",
        "adventure": f"is an adventure. Put it in {packs_folder()}, and choose Play alone.",
        "map": "is a map. Drop it on a table that has a grid in its rules.",
        "binder": "is a binder. Drop it on the window to open it.",
        "other": "is not a .wills save or a .toml roster or pack. Pictures go on the table itself.",
    }
    return BadFile(f"{path} {advice[kind]}")
