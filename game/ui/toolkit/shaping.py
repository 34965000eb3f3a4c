"""Cuts a line into runs that one font can shape, in the order in which they are seen."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby
from string import digits
from typing import NamedTuple

from game.rules.limits import without_controls
from game.ui.toolkit.typefaces import LATIN, LATIN_LETTERS, Typeface, typeface_with

_MISSING = "\N{REPLACEMENT CHARACTER}"
_INVISIBLE = re.compile(
    "[\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f]"
)  # but they guide shaping
# Text that has no marks and no emoji, as all of ours, needs no library loaded.
_PLAIN = re.compile("[\x00-\u02ff\u200a\u2010-\u2027\u2212]*")
_OUR_OWN_WORD = re.compile(r"(^|\s)[a-z]")
# Invisible marks, which stay with the letter before them: ten digits and two brackets.
_MARKS, _OPEN, _CLOSE = "".join(map(chr, range(0xE0100, 0xE010A))), "\U000e010a", "\U000e010b"
_TO_MARKS, _TO_DIGITS = str.maketrans(digits, _MARKS), str.maketrans(_MARKS, digits)
_TAGGED = re.compile(f".{_OPEN}([{_MARKS}]+){_CLOSE}|{_CLOSE}([{_MARKS}]+){_OPEN}.|(.)")
# Letters of these scripts join or change places, but only if the font is told the script.
_SCRIPT_CODES = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MONGOLIAN": "Mong",
    "MYANMAR": "Mymr",
    "NKO": "Nkoo",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}


class Writing(NamedTuple):
    typeface: Typeface = LATIN
    script: str | None = None
    is_right_to_left: bool = False


def letters_of(text: str) -> list[str]:
    """Letters as a reader counts them: each with its marks, and a joined emoji as one."""
    if _PLAIN.fullmatch(text):
        return list(text)
    import regex

    return regex.findall(r"\X", text)


def _is_right_to_left(letter: str) -> bool:
    return unicodedata.bidirectional(letter[0]) in ("R", "AL")


def _is_emoji(letter: str) -> bool:
    import regex

    return bool(regex.search(r"\p{Emoji_Presentation}|\ufe0f", letter))


def _as_seen(letters: list[str]) -> list[str]:
    """From left to right, with brackets turned to face what they hold."""
    if not any(map(_is_right_to_left, letters)):
        return letters
    from bidi import get_display
    from bidi.mirror import MIRRORED

    # A sentence of ours reads from the left, even when it starts with a Hebrew name.
    base = "L" if _OUR_OWN_WORD.search("".join(letters)) else None
    # get_display neither mirrors nor keeps marks after their letter. A letter that needs either
    # goes in bare, with a tag that spells its place and comes out backward if it was reversed.
    tagged = "".join(
        letter[0] + _tag(place) if letter[1:] or letter in MIRRORED else letter
        for place, letter in enumerate(letters)
    )
    seen = []
    for forward, backward, plain in _TAGGED.findall(str(get_display(tagged, base_dir=base))):
        letter = plain or letters[int((forward or backward[::-1]).translate(_TO_DIGITS))]
        seen.append(MIRRORED.get(letter, letter) if backward else letter)
    return seen


def _tag(place: int) -> str:
    return _OPEN + str(place).translate(_TO_MARKS) + _CLOSE


@lru_cache(maxsize=4096)
def _written(letter: str) -> tuple[Writing, str]:
    visible = _INVISIBLE.sub("", letter)
    if not visible:
        return Writing(), ""
    is_emoji = not _PLAIN.fullmatch(letter) and _is_emoji(letter)
    typeface = typeface_with(visible, is_emoji)
    if not typeface:  # better without its marks than not at all
        return _written(visible[0]) if len(visible) > 1 else (Writing(), _MISSING)
    script = _SCRIPT_CODES.get(unicodedata.name(visible[0], "?").split()[0])
    writing = Writing(typeface, script, _is_right_to_left(visible))
    return writing, letter if script or is_emoji else visible


@lru_cache(maxsize=4096)
def runs_of(text: str) -> list[tuple[Writing, str]]:
    """The runs go from left to right, and the letters within each as they were typed."""
    if LATIN_LETTERS.issuperset(text):
        return [(Writing(), text)]
    # The Latin font has no minus sign, and its dash looks more like one than any other font's.
    text = unicodedata.normalize("NFC", without_controls(text).replace("−", "–"))
    text = "".join(c for c in text if unicodedata.category(c) != "Cf" or _INVISIBLE.match(c))
    runs = []
    for writing, run in groupby(
        map(_written, _as_seen(letters_of(text))), key=lambda pair: pair[0]
    ):
        letters = [letter for _, letter in run]
        runs.append((writing, "".join(reversed(letters) if writing.is_right_to_left else letters)))
    return runs
