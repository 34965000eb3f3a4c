"""Reads the frozen files, and compares what they recorded with what the game shows today."""

import lzma
import shutil
from functools import cache
from pathlib import Path

import msgspec

FOLDER = Path(__file__).parent / "format1"
SYSTEMS = ("john", "ladder", "willpower")
RECENT_LINES = 6
# Keyed by who is there, so a key more is a secret let out and not a new field.
CLOSED = ("characters", "views", "logs")


def names(folder, suffix):
    """Raises if there are none, since pytest would skip a test with no cases."""
    found = sorted(path.name.split(".")[0] for path in (FOLDER / folder).glob(f"*{suffix}*"))
    assert found, f"{folder} has no {suffix} files"
    return found


@cache
def content(name):
    packed = FOLDER / f"{name}.xz"
    return lzma.decompress(packed.read_bytes()) if packed.exists() else (FOLDER / name).read_bytes()


@cache
def _split(name):
    return content(name).splitlines(keepends=True)


def recorded(name):
    return msgspec.json.decode(content(f"{name}.json"))


def lines_of(name):
    return [msgspec.json.decode(line) for line in _split(f"{name}.wills")]


def copy_of(name, folder, lines=None):
    """The file in `folder`. With `lines`, a save as it was when it had that many."""
    path = folder / Path(name).name
    path.write_bytes(b"".join(_split(name)[:lines]))
    pictures = (FOLDER / name).with_suffix(".pictures")
    if pictures.is_dir():
        shutil.copytree(pictures, path.with_suffix(".pictures"), dirs_exist_ok=True)
    return path


def plain(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def shown(table, last=RECENT_LINES, viewers=None):
    viewers = viewers or ["public", "gm", *table.view("gm").characters]
    return {
        "views": {viewer: plain(table.view(viewer)) for viewer in viewers},
        "logs": {viewer: table.log(viewer, last) for viewer in viewers},
    }


def differences(then, now, place=""):
    """Where `now` lacks or changes something in `then`. Keys that it adds are allowed."""
    if then == now:
        return []
    if isinstance(then, dict) and isinstance(now, dict):
        found = [f"{place}/{key} is gone" for key in then if key not in now]
        if place.rpartition("/")[2] in CLOSED:
            found += [f"{place}/{key} has appeared" for key in now if key not in then]
        pairs = [(key, then[key], now[key]) for key in then if key in now]
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        found, pairs = [], zip(range(len(then)), then, now, strict=True)
    else:
        return [f"{place} was {then!r} and is {now!r}"]
    return found + [each for key, a, b in pairs for each in differences(a, b, f"{place}/{key}")]
