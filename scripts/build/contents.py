"""What PyInstaller cannot find by following imports. Found by rule, so new files need no entry."""

import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from scripts.build.layout import CHECKOUT, PROJECT

Data = tuple[str, str]  # a file, and its folder in the build

_FONTS = (".ttf", ".otf", ".ttc")
_MYPYC = re.compile(r"\w+__mypyc\.")


def _files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return sorted(path for path in found if path.is_file() and not path.name.startswith("."))


def _dependencies_files() -> Iterator[metadata.PackagePath]:
    for requirement in PROJECT["project"]["dependencies"]:
        yield from metadata.files(re.split(r"[^\w.-]", requirement)[0]) or []


def _fonts() -> list[metadata.PackagePath]:
    """pygame's own are for its examples and its manual."""
    fonts = (file for file in _dependencies_files() if file.suffix in _FONTS)
    return [font for font in fonts if font.parts[0] != "pygame"]


def modules() -> list[str]:
    """Ours, some of which are imported by name, and the packages that fonts are looked up in."""
    ours = [path.relative_to(CHECKOUT) for path in _files_in(CHECKOUT / "game")]
    named = {".".join(path.with_suffix("").parts) for path in ours if path.suffix == ".py"}
    # A package compiled by mypyc imports its shared part from C.
    named |= {file.name.split(".")[0] for file in _dependencies_files() if _MYPYC.match(str(file))}
    for font in _fonts():
        packages = (
            folder
            for folder in font.parents
            if Path(str(font.dist.locate_file(folder / "__init__.py"))).exists()
        )
        named |= {".".join(folder.parts) for folder in packages}
    return sorted(name.removesuffix(".__init__") for name in named - {"game.__main__"})


def data() -> Iterator[Data]:
    """What a wheel would hold besides code, and the fonts."""
    shipped = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    for source, target in {"game": "game", **shipped}.items():
        for path in _files_in(CHECKOUT / source):
            if path.suffix not in (".py", ".lock"):
                inside = path.parent.relative_to(CHECKOUT / source).parts
                yield str(path), str(PurePosixPath(target, *inside))
    for font in _fonts():
        yield str(font.locate()), str(font.parent)
