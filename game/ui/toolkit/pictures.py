"""People's pictures at the sizes that screens ask for, decoded and scaled off the frame.

Whatever the last frame drew is kept, however much that is, and a little of what came before.
"""

from collections.abc import Collection
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

import pygame
from msgspec import Struct

from game.files.errors import BadFile
from game.files.reading import read_picture_file
from game.files.svg import is_svg
from game.files.underlay import Bounds, Underlay, cut_out
from game.ui.toolkit import background

if TYPE_CHECKING:
    from PIL.Image import Image

_SPARE_PICTURES = 2
_SPARE_SIZES = 3
_LOOK_SECONDS = 0.5
_SVG_SIZE = (2560, 2560)
_READ_ONLY_BY_SDL = (".xcf", ".lbm", ".iff")  # which saves of version 0.1 may hold

FileStamp = tuple[int, int] | None


class MapPart(NamedTuple):
    underlay: Underlay
    bounds: Bounds
    is_private: bool  # drawing it does not mean that the room has seen the picture


class Fit(NamedTuple):
    room: tuple[int, int]
    stretch: bool
    part: MapPart | None = None

    def size_for(self, size: tuple[int, int]) -> tuple[int, int]:
        if self.stretch:
            return self.room
        share = min(self.room[0] / size[0], self.room[1] / size[1])
        return max(1, round(size[0] * share)), max(1, round(size[1] * share))


class _Picture(Struct):
    stamp: FileStamp
    source: "Image | None" = None
    trouble: str | None = None
    is_being_made: bool = False
    sizes: dict[Fit, pygame.Surface] = {}  # the latest drawn comes last
    rough: set[Fit] = set()  # stand-ins among `sizes`


class _Made(NamedTuple):
    source: "Image"
    sizes: dict[Fit, pygame.Surface]


class Pictures:
    def __init__(self) -> None:
        self._known: dict[Path, _Picture] = {}  # the latest drawn comes last
        self._asked: dict[Path, set[Fit]] = {}  # by the frame being drawn
        self._drawn: dict[Path, set[Fit]] = {}  # by the frame before
        self._seconds_to_look = 0.0

    def get(self, path: Path, fit: Fit) -> pygame.Surface | str | None:
        """The picture, or why there is none, or None while it is on its way."""
        picture = self._known.pop(path) if path in self._known else _Picture(_stamp_of(path))
        self._known[path] = picture
        self._asked.setdefault(path, set()).add(fit)
        if fit in picture.sizes:
            picture.sizes[fit] = picture.sizes.pop(fit)
        elif (
            picture.source
            and not fit.part
            and (whole := [each for size, each in picture.sizes.items() if not size.part])
        ):
            # A quick stand-in, so that it does not blink each time that its size changes.
            widest = max(whole, key=pygame.Surface.get_width)
            picture.sizes[fit] = pygame.transform.scale(widest, fit.size_for(picture.source.size))
            picture.rough.add(fit)
        return picture.sizes.get(fit, picture.trouble)

    @property
    def on_screen(self) -> list[Path]:
        return [
            path
            for path, fits in self._drawn.items()
            if self._known[path].source
            and not all(fit.part and fit.part.is_private for fit in fits)
        ]

    def end_frame(self) -> None:
        """Orders what the frame lacked, and lets go of what it no longer needs."""
        self._drawn, self._asked = self._asked, {}
        _trim(self._known, self._drawn, _SPARE_PICTURES)
        for path, fits in self._drawn.items():
            picture = self._known[path]
            _trim(picture.sizes, fits, _SPARE_SIZES)
            picture.rough &= picture.sizes.keys()
            lacking = [fit for fit in fits if fit in picture.rough or fit not in picture.sizes]
            if lacking and not picture.is_being_made and not picture.trouble:
                picture.is_being_made = True
                work = partial(_make, path, picture.source, lacking)
                background.start(work, partial(_receive, picture))

    def drop_frame(self) -> None:
        """For a frame that no screen showed."""
        self._asked = {}

    def advance(self, seconds: float) -> bool:
        """Whether the file of a picture that could not be shown has since come, or changed."""
        self._seconds_to_look -= seconds
        if self._seconds_to_look > 0:
            return False
        self._seconds_to_look = _LOOK_SECONDS
        changed = [
            path
            for path in self._drawn
            if self._known[path].trouble and _stamp_of(path) != self._known[path].stamp
        ]
        for path in changed:
            self._known[path] = _Picture(_stamp_of(path))
        return bool(changed)

    def forget(self) -> None:
        self._known, self._asked, self._drawn = {}, {}, {}


def _trim(kept: dict[Any, Any], in_use: Collection[Any], spare: int) -> None:
    for key in [key for key in kept if key not in in_use][:-spare]:
        del kept[key]


def _stamp_of(path: Path) -> FileStamp:
    try:
        facts = path.stat()
    except (OSError, ValueError):
        return None
    return facts.st_size, max(facts.st_mtime_ns, facts.st_ctime_ns)


def decode(path: Path) -> "Image":
    from PIL.Image import frombytes

    from game.files.pictures import decoded

    content = read_picture_file(path)
    if is_svg(content):
        drawn = pygame.image.load_sized_svg(BytesIO(content), _SVG_SIZE)
    elif path.suffix in _READ_ONLY_BY_SDL:
        drawn = pygame.image.load(BytesIO(content), path.name)
    else:
        return decoded(content, "This")
    return frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA"))


def _make(path: Path, source: "Image | None", fits: list[Fit]) -> _Made | str:
    try:
        source = source or decode(path)
    except BadFile as refusal:
        return str(refusal) if _stamp_of(path) else "The picture is missing"
    except pygame.error:
        return "This is not a picture this can show."
    sizes = {}
    for fit in fits:
        if fit.part:
            scaled = cut_out(source, fit.part.underlay, fit.part.bounds, fit.room)
        else:
            scaled = source.resize(fit.size_for(source.size), reducing_gap=1)
        layout: Literal["RGBA", "RGB"] = "RGBA" if scaled.mode == "RGBA" else "RGB"
        sizes[fit] = pygame.image.frombuffer(scaled.tobytes(), scaled.size, layout)
    return _Made(source, sizes)


def _receive(picture: _Picture, made: _Made | str) -> None:
    picture.is_being_made = False
    if isinstance(made, str):
        picture.trouble = made
        return
    picture.source = made.source
    for fit, surface in made.sizes.items():
        is_opaque = made.source.mode == "RGB" or fit.part
        picture.sizes[fit] = surface.convert() if is_opaque else surface.convert_alpha()
        picture.rough.discard(fit)


PICTURES = Pictures()
