"""Two programs in one folder: the one to double-click, and `wills`."""

import re
from pathlib import Path

import pygame
from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game.files.places import BINDER_SUFFIX, SAVE_SUFFIX, asset
from scripts.build import contents
from scripts.build.layout import CHECKOUT, COMMAND, DISTRIBUTION, PROGRAM, SYSTEM, VERSION, WORK
from scripts.build.notices import write_licences

_ENTRIES = {COMMAND: "command", PROGRAM: "desktop"}
# Each is imported by some library if it happens to be installed, and the game needs none.
_UNUSED_MODULES = [
    *("tkinter", "curses", "readline", "setuptools", "pkg_resources", "numpy", "cffi"),
    *("pytest", "hypothesis", "mypy", "IPython", "trio"),
]
_UNUSED_FILES = [
    r"(libstdc\+\+|libgcc_s)\.so\.\d+",  # a desktop's graphics driver needs its own, newer ones
    r"(?i)(api-ms-win-.*|ucrtbase)\.dll",  # part of Windows since 10
    r"freesansbold\.ttf",  # pygame's, and never drawn
    r"direct_url\.json|RECORD",  # pip's notes, which name the folder that was built from
]


def _icon() -> Path:
    """The window's icon, in the form that this system keeps in a program."""
    drawn = pygame.image.load_sized_svg(asset("art", "john.svg"), (1024, 1024))
    path = WORK / ("icon.icns" if SYSTEM == "macos" else "icon.ico")
    Image.frombytes("RGBA", drawn.size, pygame.image.tobytes(drawn, "RGBA")).save(path)
    return path


def _mac_facts() -> dict[str, object]:
    opens = {
        "CFBundleTypeName": f"{PROGRAM} game",
        "CFBundleTypeExtensions": [SAVE_SUFFIX[1:], BINDER_SUFFIX[1:]],
        "CFBundleTypeRole": "Editor",
    }
    return {
        "CFBundleExecutable": PROGRAM,
        "CFBundleDocumentTypes": [opens],  # SDL then reports one as dropped on the window
        "LSBackgroundOnly": False,
        "NSHighResolutionCapable": True,
        "NSLocalNetworkUsageDescription": "Players' phones join the game over your Wi-Fi.",
    }


def freeze() -> None:
    here = Path(__file__).parent
    found = Analysis(
        [str(here / f"{entry}.py") for entry in _ENTRIES.values()],
        pathex=[str(CHECKOUT)],
        hiddenimports=contents.modules(),
        datas=list(contents.data()),
        excludes=_UNUSED_MODULES,
        runtime_hooks=[str(here / "starting.py")],
    )
    files = [
        (name, source, kind)
        for name, source, kind in (*found.binaries, *found.datas)
        if not any(re.fullmatch(unused, Path(name).name) for unused in _UNUSED_FILES)
    ]
    bundled = (*files, *found.pure, *found.scripts)
    sources = {Path(source) for _, source, kind in bundled if kind != "SYMLINK" and source != "-"}
    write_licences(sources, WORK / "Licences")

    code, icon = PYZ(found.pure), None if SYSTEM == "linux" else str(_icon())
    programs = [
        EXE(
            code,
            [each for each in found.scripts if each[0] not in {*_ENTRIES.values()} - {entry}],
            exclude_binaries=True,
            name=name,
            console=name == COMMAND,
            icon=icon,
        )
        for name, entry in _ENTRIES.items()
    ]
    folder = COLLECT(*programs, files, name=PROGRAM)
    if SYSTEM == "macos":
        BUNDLE(
            folder,
            name=f"{PROGRAM}.app",
            icon=icon,
            version=VERSION,
            bundle_identifier=f"app.{DISTRIBUTION}",
            info_plist=_mac_facts(),
        )
