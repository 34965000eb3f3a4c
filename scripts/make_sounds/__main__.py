"""Rewrites the files whose sound has changed, and prints how each measures."""

import sys

import numpy as np

from game.files.places import asset
from scripts.make_sounds.catalogue import RECIPES, render
from scripts.make_sounds.measures import loudness, true_peak
from scripts.make_sounds.ogg import decoded, encoded, encoded_loop
from scripts.make_sounds.waves import RATE


def main(starts: tuple[str, ...]) -> None:
    for name in sorted(name for name in RECIPES if name.startswith(starts)):
        path, is_loop = asset("sounds", f"{name}.ogg"), RECIPES[name].kind == "loop"
        ogg = (encoded_loop if is_loop else encoded)(render(name))
        heard = decoded(ogg)
        # Every Ogg stream gets a random serial number, so equal sounds differ in their bytes.
        if not (path.exists() and np.array_equal(heard, decoded(path.read_bytes()))):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(ogg)
        lufs = loudness(heard, is_loop=is_loop)
        print(f"{name:30}{len(heard) / RATE:5.1f} s {lufs:6.1f} LUFS {true_peak(heard):6.1f} dBTP")


if __name__ == "__main__":
    main(tuple(sys.argv[1:]) or ("",))
