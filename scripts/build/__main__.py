"""`python -m scripts.build` writes a folder and an archive of it to dist/."""

import shutil
import stat
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from scripts.build import layout
from scripts.build.layout import COMMAND, FOLDER, MOST_MEGABYTES, NAME, PROGRAM, SYSTEM, WORK

_HERE = Path(__file__).parent


def _require_installed() -> None:
    """`wills --version` reads the installed version, so it must be this checkout's."""
    try:
        metadata.version("pyinstaller")
        is_ready = metadata.version(layout.DISTRIBUTION) == layout.VERSION
    except metadata.PackageNotFoundError:
        is_ready = False
    if not is_ready:
        sys.exit('First install this checkout with its build extra: pip install ".[build]"')


def _freeze() -> None:
    from PyInstaller.__main__ import run

    places = ["--distpath", str(WORK / "frozen"), "--workpath", str(WORK)]
    run([str(_HERE / "game.spec"), "--noconfirm", "--log-level", "WARN", *places])


def _gather() -> None:
    FOLDER.parent.mkdir(exist_ok=True)
    if SYSTEM == "macos":
        FOLDER.mkdir()
        shutil.move(WORK / "frozen" / f"{PROGRAM}.app", FOLDER)
        (FOLDER / COMMAND).symlink_to(f"{PROGRAM}.app/Contents/MacOS/{COMMAND}")
    else:
        shutil.move(WORK / "frozen" / PROGRAM, FOLDER)
    shutil.move(WORK / "Licences", FOLDER)
    shutil.copy(_HERE / "Read me.txt", FOLDER)


def _strip() -> None:
    """A Python compiled on this computer carries some 30 MB that only a debugger reads."""
    if SYSTEM == "linux":  # where PyInstaller needs binutils already
        pythons = [*FOLDER.glob("*/libpython*"), *FOLDER.rglob("lib-dynload/*.so")]
        for path in pythons:
            subprocess.run(["strip", "--strip-debug", path], check=True)


def _megabytes(folder: Path) -> float:
    facts = [path.lstat() for path in folder.rglob("*")]
    return sum(each.st_size for each in facts if stat.S_ISREG(each.st_mode)) / 1e6


def main() -> None:
    _require_installed()
    for old in (WORK, FOLDER):
        if old.exists():
            shutil.rmtree(old)
    _freeze()
    _gather()
    _strip()
    subprocess.run([FOLDER / COMMAND, "--version"], check=True)  # so a broken one is never packed
    size = _megabytes(FOLDER)
    if size >= MOST_MEGABYTES:
        sys.exit(f"{FOLDER} is {size:.0f} MB, and must stay under {MOST_MEGABYTES}.")
    kind = "zip" if SYSTEM == "windows" else "gztar"  # a zip would lose links
    archive = Path(shutil.make_archive(str(FOLDER), kind, FOLDER.parent, NAME))
    print(f"{FOLDER} ({size:.0f} MB)\n{archive} ({archive.stat().st_size / 1e6:.0f} MB)")


if __name__ == "__main__":
    main()
