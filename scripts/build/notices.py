"""The Licences folder. The build stops rather than bundle a file whose licence it cannot find."""

import re
import shutil
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path

from scripts.build.layout import CHECKOUT, DISTRIBUTION, WORK
from scripts.build.owners import Owner, owner_of, python, wheel

_HERE = Path(__file__).parent
_KEPT = tomllib.loads((_HERE / "libraries.toml").read_text("utf-8"))
_OURS = (CHECKOUT / "game", CHECKOUT / "assets", CHECKOUT / "saves", _HERE, WORK)
_LIBRARY = re.compile(r".*\.(dll|dylib)|lib.*\.so(\..*)?", re.IGNORECASE)
_PREFACE = """\
Battle of Wills is built with the works below. Each one's licence is in the folder of its name.
Their native libraries are separate files, which you may replace with your own builds.
The source of a Python package is published under its name and version on the Python Package Index.
"""


def _kept(library: Path) -> Owner | None:
    name = library.name.lower().removeprefix("lib")
    for start, entry in _KEPT["libraries"].items():
        if name.startswith(start):
            texts = tuple(_HERE / "licences" / f"{text}.txt" for text in entry["texts"])
            return Owner(f"lib{start.rstrip('.')}", f"from {entry['source']}", texts)
    return None


def _owners_of(path: Path) -> list[Owner | None]:
    owner = owner_of(path)
    if not (owner and _LIBRARY.fullmatch(path.name)) or owner.name in _KEPT["complete"]:
        return [owner]
    kept = _kept(path)
    return [owner, kept] if owner.is_wheel or (kept and owner.name == "python") else [owner]


def _credits() -> str:
    readme = (CHECKOUT / "README.md").read_text("utf-8")
    found = re.search(r"^## Credits\n(.*?)(?=^## |\Z)", readme, re.DOTALL | re.MULTILINE)
    if not found:
        sys.exit("The README has no Credits section, which the games' licences require.")
    return found[1].strip() + "\n"


def write_licences(bundled: Iterable[Path], folder: Path) -> None:
    owners, unknown = {python(), wheel("pyinstaller")}, []
    for path in bundled:
        if not any(path.is_relative_to(ours) for ours in _OURS):
            found = _owners_of(path)
            if found[0] and found[0].name == DISTRIBUTION:  # the record of our own version
                continue
            owners.update(filter(None, found))
            if not all(owner and owner.texts for owner in found):
                unknown.append(str(path))
    if unknown:
        advice = "No licence was found for these. Name a library in scripts/build/libraries.toml."
        sys.exit("\n".join([advice, *sorted(unknown)]))

    for owner in owners:
        (folder / owner.name).mkdir(parents=True, exist_ok=True)
        names = [text.name for text in owner.texts]
        for number, text in enumerate(owner.texts, 1):
            name = text.name if names.count(text.name) == 1 else f"{number} {text.name}"
            shutil.copyfile(text, folder / owner.name / name)
    listed = sorted({f"{owner.name} {owner.version}" for owner in owners}, key=str.lower)
    (folder / "Contents.txt").write_text("\n".join([_PREFACE, *listed, ""]), "utf-8")
    (folder / "Credits.txt").write_text(_credits(), "utf-8")
