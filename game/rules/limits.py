"""How big things may be, and the one way that people's text gets in."""

import re

from game.rules.errors import IllegalAction, require

MOST_CHARACTERS = 60
MOST_DICE = 40
MOST_WILL = 1_000_000
NAME_LETTERS = 60
TEXT_LETTERS = 500
NOTE_LETTERS = 20_000

# Control characters but the newline, and the lone surrogates that no file can store.
_UNWANTED = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def without_controls(text: str, *, keep_lines: bool = False) -> str:
    cleaned = _UNWANTED.sub("", text)
    return cleaned if keep_lines else cleaned.replace("\n", "")


def optional_text(
    text: str, what: str, letters: int = TEXT_LETTERS, *, keep_lines: bool = False
) -> str:
    """`what` starts the refusal, as in "An Obsession"."""
    cleaned = without_controls(text, keep_lines=keep_lines)
    if len(cleaned) > letters:
        raise IllegalAction(f"{what} can have at most {letters:,} letters.")
    return cleaned


def required_text(text: str, what: str, letters: int = TEXT_LETTERS) -> str:
    cleaned = optional_text(text, what, letters)
    require(cleaned.strip(), f"{what} cannot be blank.")
    return cleaned


def within(number: int, low: int, high: int, what: str) -> int:
    """Only for bounds that everybody knows, since the refusal states them."""
    if not low <= number <= high:
        raise IllegalAction(f"{what} must be from {low:,} to {high:,}.")
    return number


def checked_will(will: int, what: str = "Will") -> int:
    return within(will, 0, MOST_WILL, what)


def description(text: str) -> str:
    """What a roll or challenge is about."""
    return optional_text(text, "A description")
