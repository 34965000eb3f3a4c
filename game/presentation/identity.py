"""A game's colours and display face, which the window, phones and the recap all wear."""

from typing import NamedTuple

Colour = tuple[int, int, int]


class Mood(NamedTuple):
    """The ground behind a scene, and the panels that go with it."""

    centre: Colour
    edge: Colour
    panel: Colour
    line: Colour
    muted: Colour
    bar: Colour


class Identity(NamedTuple):
    table: Mood
    private: Mood
    curtain: tuple[Colour, Colour]  # in its folds, and in the light
    typeface: str = ""  # of titles and verdicts; see `files.places.typeface_file`
    counter: str = "coin"  # what will is counted in: a name in assets/art
    ground: str = ""  # likewise, what lies behind pages of words; dark all over
    figures: str = ""  # likewise, the parts that `Presenter.figure` names

    def as_css(self, typeface_url: str, ground_url: str) -> str:
        """A variable for each colour and for the ground, and the font family "Display"."""
        colours = "".join(
            f"--{kind}{name}:#{bytes(rgb).hex()};"
            for kind, mood in (("", self.table), ("secret-", self.private))
            for name, rgb in mood._asdict().items()
        )
        ground = f"url({ground_url})" if self.ground else "none"
        face = f"@font-face{{font-family:Display;src:url({typeface_url});font-weight:100 900}}"
        return f":root{{{colours}--ground:{ground}}}{face if self.typeface else ''}"


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def mood(colours: str) -> Mood:
    """From six colours in hexadecimal."""
    parts = map(bytes.fromhex, colours.split())
    return Mood(*((red, green, blue) for red, green, blue in parts))


HOUSE = Identity(
    table=mood("1f4c45 0d2321 0f2523 3c6c64 aac4bc 0a1917"),
    private=mood("2e2754 0f0d1d 17142b 3e3668 c4bce4 0d0b19"),
    curtain=((24, 12, 34), (84, 36, 84)),
)
