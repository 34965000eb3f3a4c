"""Whose work a bundled file is, according to whatever installed it."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from functools import cache
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

_LICENCE = re.compile(r"licen[cs]e|copying|notice|^l?gpl|^ofl", re.IGNORECASE)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.-]*\w")


class Owner(NamedTuple):
    name: str
    version: str
    texts: tuple[Path, ...]
    is_wheel: bool = False  # which may carry other people's libraries


def _key(path: object) -> str:
    return os.path.normcase(os.path.normpath(str(path)))


def _existing(paths: Iterable[Path]) -> tuple[Path, ...]:
    return tuple(sorted({path for path in paths if path.is_file()}))


def wheel(name: str) -> Owner:
    return _wheel(metadata.distribution(name))


def _wheel(package: metadata.Distribution) -> Owner:
    texts = (
        Path(file.locate())
        for file in package.files or []
        if ("licenses" in file.parts or _LICENCE.search(file.name))
        and file.suffix not in (".py", ".pyc")
    )
    return Owner(package.name, package.version, _existing(texts), is_wheel=True)


@cache
def _installed() -> dict[str, Owner]:
    """By file, for everything that conda or pip installed."""
    owners: dict[str, Owner] = {}
    for path in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        record = json.loads(path.read_text("utf-8"))
        about = Path(record["extracted_package_dir"], "info")
        # A package in the public domain has no text, only its recipe's word for that.
        texts = _existing((about / "licenses").rglob("*")) or _existing([about / "about.json"])
        owner = Owner(record["name"], record["version"], texts)
        owners |= {_key(Path(sys.base_prefix, file)): owner for file in record["files"]}
    for package in metadata.distributions():
        owner = _wheel(package)
        owners |= {_key(file.locate()): owner for file in package.files or []}
    return owners


def python() -> Owner:
    folders = Path(sys.base_prefix), Path(sysconfig.get_path("stdlib"))
    texts = _existing(path for folder in folders for path in folder.glob("LICENSE*.txt"))
    return Owner("python", sys.version.split()[0], texts)


def _dpkg(*words: str) -> str:
    return subprocess.run(["dpkg-query", *words], capture_output=True, text=True).stdout


def _debian(path: Path) -> Owner | None:
    if not shutil.which("dpkg-query"):
        return None
    real = str(path.resolve())
    # A package may have recorded /lib for what is now in /usr/lib.
    if not (found := _dpkg("--search", real) or _dpkg("--search", real.removeprefix("/usr"))):
        return None
    package = found.split(": ")[0].split(", ")[0]
    name = package.split(":")[0]
    own = _existing([Path("/usr/share/doc", name, "copyright")])
    cited = [
        Path(each) for text in own for each in _COMMON_LICENCE.findall(text.read_text("utf-8"))
    ]
    return Owner(name, _dpkg("--show", "--showformat=${Version}", package), own + _existing(cited))


def owner_of(path: Path) -> Owner | None:
    if known := _installed().get(_key(path)):
        return known
    homes = [Path(sysconfig.get_path("stdlib"))]
    if sys.base_prefix != "/usr":  # where the whole system's libraries are too
        homes.append(Path(sys.base_prefix))
    is_pythons = any(path.resolve().is_relative_to(home.resolve()) for home in homes)
    return python() if is_pythons and "site-packages" not in path.parts else _debian(path)
