"""People's names, in any script."""

import subprocess
import sys

import pygame
import pytest

from game.systems.registry import MANIFESTS
from game.table.live import TITLE
from game.ui.toolkit import fonts, theme, typefaces
from game.ui.toolkit.fonts import Face, render_line
from game.ui.toolkit.lettering import wrapped
from game.ui.toolkit.shaping import runs_of

FACE = Face(60)
pytestmark = pytest.mark.usefixtures("ui")


def ink(text, face=FACE):
    return pygame.mask.from_surface(render_line(text, face, (0, 0, 0)))


def drawn(text):
    return pygame.image.tobytes(render_line(text, FACE, (0, 0, 0)), "RGBA")


def needs_font(name):
    if not pygame.font.match_font(name):
        pytest.skip(f"needs the font {name}")


def where(part, whole):
    """How far along the whole the part's shape is best found, from 0 to 1."""
    part, whole = ink(part), ink(whole)
    room = whole.get_size()[0] - part.get_size()[0]
    return max(range(room + 1), key=lambda x: whole.overlap_area(part, (x, 0))) / room


def test_a_hindi_vowel_sign_stands_before_its_letter():
    assert where("क", "कि") > 0.8 and where("क", "की") < 0.2


def test_thai_names_are_told_apart_at_the_table(ui):
    ui.play("john")
    pictures = {ui.press("T").type(name).press("Enter").settle().pixels() for name in ("มานี", "ปิติ")}
    assert len(pictures) == 2 and ui.table.latest_note(TITLE) == "ปิติ"
    assert ink("ปิ").get_size()[0] == ink("ป").get_size()[0]  # the vowel is over its letter


def test_a_line_never_breaks_between_a_letter_and_its_marks():
    assert set(wrapped("ที่" * 5, FACE, 50, 9)) == {"ที่"}


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("غرفة ١٢٣", ["١٢٣", " ", "غرفة"]),
        ("שלום (עולם)", ["(", "עולם", ") ", "שלום"]),
        ("שלום [Bob] 12.5!", ["!12.5 [Bob] ", "שלום"]),
        ("Pass to דנה (כהן)", ["Pass to (", "כהן", ") ", "דנה"]),
        ("דנה beats יוסי", ["דנה", " beats ", "יוסי"]),
        ("שָׁלוֹם 1", ["1 ", "שָׁלוֹם"]),
    ],
)
def test_right_to_left_text_is_in_the_unicode_order(typed, seen):
    assert [run for _, run in runs_of(typed)] == seen


def test_arabic_digits_are_drawn_from_the_left():
    assert where("٣", "١٢٣") > 0.8


def test_an_emoji_is_never_drawn_as_nothing():
    assert ink("🐸").count() > 100


@pytest.mark.skipif(sys.platform == "win32", reason="SDL cannot draw Noto's emoji on Windows")
def test_emoji_use_the_computers_font_at_the_size_of_the_text():
    needs_font("notocoloremoji")
    frog = render_line("🐸", Face(30), (0, 0, 0))
    red, green, blue, _ = pygame.transform.average_color(frog, consider_alpha=True)
    assert green > max(red, blue) and 25 < frog.width < 45
    assert ink("👩\u200d🚀").get_size() == ink("🐸").get_size()


def test_other_scripts_use_the_computers_font_and_are_shaped():
    needs_font("lohittamil")
    assert drawn("க") != drawn("த") and where("க", "கெ") > 0.8


def test_a_letter_that_no_font_has_is_a_placeholder():
    assert drawn("\U000d0000") == drawn("\N{REPLACEMENT CHARACTER}")


@pytest.mark.sweep
def test_the_launch_looks_for_no_font_and_loads_no_text_library():
    script = (
        "import sys, pygame.sysfont; from tests.ui.driver import Driver\n"
        "Driver().play('john').press('F1', 'Esc', 'Space')\n"
        "sys.exit(pygame.sysfont.is_init or 'bidi' in sys.modules or 'regex' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_our_fonts_have_the_letters_that_they_are_never_asked_about():
    families = [each.cover.identity.typeface for each in MANIFESTS.values()]
    for typeface in (typefaces.LATIN, *map(typefaces.display_face, families)):
        assert typefaces._has(typeface, "".join(typefaces.EVERYDAY_LETTERS))
        assert not typefaces._has(typeface, "字")
    assert typefaces._has(typefaces.LATIN, "".join(typefaces.LATIN_LETTERS))


def test_text_is_the_same_whichever_font_of_its_cut_is_resized_for_it():
    def lines():
        faces = [Face(pixels) for pixels in (*range(20, 32), *range(32, 19, -1))]
        return [pygame.image.tobytes(render_line("Wag", f, theme.INK), "RGBA") for f in faces]

    fonts._cut_in.cache_clear()
    alone = lines()
    for _ in range(fonts.FONTS_A_CUT):
        fonts.open_spare(Face(0))
    assert lines() == alone and len(set(alone)) == 13
