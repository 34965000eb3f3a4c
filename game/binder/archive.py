"""A binder as one file: a zip of binder.json and its pictures. No name in it is ever written to."""

import codecs
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from io import BytesIO
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.binder.format import FORMAT, Contents, Npc, Page, Setup
from game.binder.part import BinderPart
from game.binder.staging import Rehearsal
from game.files.errors import BadFile
from game.files.portrait_parts import is_picture
from game.files.reading import MEGABYTE, read_bytes, read_picture_file
from game.files.spelling import keyword
from game.rules.errors import IllegalAction
from game.rules.limits import within, without_controls
from game.table.pictures import ReadyPicture, picture_path, ready_content, store_picture

MEGABYTES = 200  # of the file, and of all that is in it once unpacked
TEXT_MEGABYTES = 20
PICTURE_MEGABYTES = 50
MOST_PICTURES = 300

_TEXT = "binder.json"
_MOST_FILES = 4 * MOST_PICTURES  # zipping a folder on a Mac doubles them
_ZIP_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)

Renamed = Callable[[str], str]


class Opened(NamedTuple):
    """A binder that has passed every check, with nothing of it yet on the disk."""

    contents: Contents
    pictures: dict[str, ReadyPicture]


class _Version(msgspec.Struct):
    format: int


def _npcs_with(npcs: tuple[Npc, ...], renamed: Renamed) -> tuple[Npc, ...]:
    return tuple(
        replace(npc, sheet={**npc.sheet, "portrait": renamed(portrait)})
        if isinstance(portrait := npc.sheet.get("portrait"), str) and is_picture(portrait)
        else npc
        for npc in npcs
    )


def _page_with(page: Page, part: BinderPart, renamed: Renamed) -> Page:
    setup = replace(
        page.setup,
        picture=page.setup.picture and renamed(page.setup.picture),
        npcs=_npcs_with(page.setup.npcs, renamed),
        map=page.setup.map and part.with_map_picture(page.setup.map, renamed),
    )
    handouts = (replace(h, picture=h.picture and renamed(h.picture)) for h in page.handouts)
    return replace(
        page, handouts=tuple(handouts), setup=setup, wings=_npcs_with(page.wings, renamed)
    )


def _with_pictures(
    contents: Contents, part: BinderPart, renamed: Callable[[str, str], str]
) -> Contents:
    """`renamed` is given each picture's name, and where in the binder it is."""

    def at(place: str) -> Renamed:
        return lambda name: renamed(name, place)

    pages = enumerate(contents.scenes, 1)
    scenes = tuple(_page_with(page, part, at(f"scene {number}")) for number, page in pages)
    return replace(contents, scenes=scenes, offstage=_npcs_with(contents.offstage, at("offstage")))


def _require_within(what: str, size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise BadFile(f"{what} is over the limit of {megabytes} MB, unpacked.")


def _require_few(what: object, pictures: int) -> None:
    if pictures > MOST_PICTURES:
        raise BadFile(f"{what} is over the limit of {MOST_PICTURES} pictures.")


# Writing


def packed(contents: Contents, part: BinderPart, save: Path | None) -> bytes:
    """Refuses to make what `read_binder` would refuse for its size."""
    files = {_TEXT: msgspec.json.format(msgspec.json.encode(contents), indent=0)}
    _require_within("The binder's text", len(files[_TEXT]), TEXT_MEGABYTES)

    def gather(name: str, place: str) -> str:
        try:
            content = read_picture_file(picture_path(save or Path("unsaved"), name))
        except BadFile as error:
            raise BadFile(f"A picture of {place} is lost: {error}") from error
        files[f"pictures/{name}"] = content
        _require_within(f"A picture of {place}", len(content), PICTURE_MEGABYTES)
        _require_within("The binder", sum(map(len, files.values())) + MEGABYTE, MEGABYTES)
        return name

    _with_pictures(contents, part, gather)
    _require_few("The binder", len(files) - 1)
    file = BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in files.items():
            squeezed = zipfile.ZIP_DEFLATED if name == _TEXT else zipfile.ZIP_STORED
            archive.writestr(name, content, squeezed)
    return file.getvalue()


def carried(contents: Contents, part: BinderPart, save: Path | None) -> Opened:
    """From one save to another. A picture that is lost is left to show as missing there too."""
    pictures: dict[str, ReadyPicture] = {}

    def gather(name: str, place: str) -> str:
        path = picture_path(save or Path("unsaved"), name)
        with suppress(BadFile):
            pictures[name] = ReadyPicture(path.stem, path.suffix, read_picture_file(path))
        return name

    return Opened(_with_pictures(contents, part, gather), pictures)


# Reading


@contextmanager
def _unzipping(path: Path) -> Iterator[None]:
    try:
        yield
    except _ZIP_DAMAGE as error:
        raise BadFile(
            f"{path} is damaged or cut short, or is not a binder. Get it again."
        ) from error


class _Archive:
    def __init__(self, path: Path) -> None:
        self._path, content = path, read_bytes(path, MEGABYTES, "a binder")
        with _unzipping(path):
            self._zip = zipfile.ZipFile(BytesIO(content))
        entries = self._zip.infolist()
        if len(entries) > _MOST_FILES:
            raise BadFile(f"{path} is over the limit of {_MOST_FILES:,} files.")
        _require_within(str(path), sum(each.file_size for each in entries), MEGABYTES)
        self._files = {PurePosixPath(each.filename.replace("\\", "/")): each for each in entries}
        if any(name.is_absolute() or ".." in name.parts for name in self._files):
            raise BadFile(f"{path} names a file outside itself, which a binder never does.")
        if any(each.flag_bits & 1 for each in entries):
            raise BadFile(f"{path} is locked with a password. Ask for a copy without one.")
        # Other methods unpack all at once, whatever size they declared.
        if {each.compress_type for each in entries} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
            raise BadFile(f"{path} is not packed as an ordinary zip. Export it again.")
        folders = (name.parent for name in self._files if name.name == _TEXT)
        self._folder = min(folders, key=lambda each: len(each.parts), default=PurePosixPath())

    def read(self, name: str, what: str, megabytes: int) -> bytes:
        if (entry := self._files.get(self._folder / name)) is None:
            raise BadFile(f"{self._path}: {what} is missing.")
        _require_within(f"{self._path}: {what}", entry.file_size, megabytes)
        with _unzipping(self._path), self._zip.open(entry) as file:
            return file.read(entry.file_size + 1)


def _tidied(value: Any, key: str = "") -> Any:
    if isinstance(value, str):
        plain = re.sub("\r\n?", "\n", value).replace("\t", " ")
        lines = plain if key in ("words", "notes") else plain.replace("\n", " ")
        return keyword(lines) if key == "system" else without_controls(lines, keep_lines=True)
    if isinstance(value, dict):
        return {
            name: each if name == "map" else _tidied(each, name) for name, each in value.items()
        }
    return [_tidied(each) for each in value] if isinstance(value, list) else value


def _decoded(path: Path, text: bytes) -> Contents:
    try:
        data = msgspec.json.decode(text.removeprefix(codecs.BOM_UTF8))
        if msgspec.convert(data, _Version).format > FORMAT:
            raise BadFile(f"{path} needs a newer Battle of Wills.")
        return msgspec.convert(_tidied(data), Contents)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        cause = re.sub(r"Expected `(array|str)` of length <=", "Over the limit of", str(error))
        raise BadFile(f"{path}: its {_TEXT} cannot be used. {cause}.") from error


def _rehearse(path: Path, contents: Contents, part: BinderPart) -> None:
    """Scenes are named by number, since the room may be reading the refusal."""
    pages = {f"scene {number}": page for number, page in enumerate(contents.scenes, 1)}
    for place, page in {**pages, "offstage": Page(setup=Setup(npcs=contents.offstage))}.items():
        try:
            for obstacle in page.obstacles if (scale := part.scale) else ():
                assert scale
                within(obstacle.number, scale.low, scale.high, "An obstacle's number")
            Rehearsal.of(contents.system, part, page.setup)
            if page.wings:
                Rehearsal.of(contents.system, part, Setup(npcs=page.wings))
        except IllegalAction as refusal:
            raise BadFile(f"{path}, {place}: {refusal}") from refusal


def read_binder(path: Path, parts: Mapping[str, BinderPart]) -> Opened:
    """Slow, and touches no game, so any thread may run it."""
    archive = _Archive(path)
    contents = _decoded(path, archive.read(_TEXT, f"its {_TEXT}", TEXT_MEGABYTES))
    if contents.system not in parts:
        raise BadFile(f"{path} is for a game that is not here: {contents.system!r}.")
    _rehearse(path, contents, parts[contents.system])
    pictures: dict[str, ReadyPicture] = {}

    def ready(name: str, place: str) -> str:
        if name not in pictures:
            _require_few(path, len(pictures) + 1)
            what = f"a picture of {place}"
            content = archive.read(f"pictures/{name}", what, PICTURE_MEGABYTES)
            pictures[name] = ready_content(content, f"{path}: {what}")
            _require_within(str(path), sum(len(p.content) for p in pictures.values()), MEGABYTES)
        return name

    _with_pictures(contents, parts[contents.system], ready)
    return Opened(contents, pictures)


def unpacked(opened: Opened, part: BinderPart, save: Path | None) -> Contents:
    """Its pictures go into the save's own folder, named after what is in them."""
    if not opened.pictures:
        return opened.contents
    if save is None:
        raise BadFile("Save the game somewhere first: its pictures are kept beside it.")
    names = {name: store_picture(save, picture) for name, picture in opened.pictures.items()}
    return _with_pictures(opened.contents, part, lambda name, _: names.get(name, name))
