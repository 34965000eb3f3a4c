"""The names by which scenes know keys, whatever the keyboard's layout."""

import string
import sys

import pygame

from game.ui.toolkit.controls import Draft

PHONES_KEY = "F"
SUBMIT = "Ctrl+Enter"  # what Enter does at the end of a form, from anywhere in it
OPEN = "Ctrl+O"  # the file dialog, wherever a file can be dropped
# In a field a letter is typed, so a form's own keys take Ctrl.
AT_RANDOM = "Ctrl+R"
ANOTHER = "Ctrl+T"
EDIT = "Ctrl+E"
REFUSE = "Ctrl+N"
# So do those that work everywhere. With Cmd, a Mac keeps H, M, Q and W for itself.
RULES = "Ctrl+I"
CURTAIN = "Ctrl+L"
ALL_KEYS = "Ctrl+K"
TV = "Ctrl+D"
PRESENT = "Ctrl+5"
BLANK = "Ctrl+B"
SAVE_ELSEWHERE = "Ctrl+S"
SETTINGS = "Ctrl+,"
FULLSCREEN = "Ctrl+F"
# And those for which a table has no letter left.
PLACE = "Ctrl+P"
CONSOLE = "Ctrl+G"
JOIN = "Ctrl+J"
_EVERYWHERE = (RULES, CURTAIN, ALL_KEYS, TV, PRESENT, BLANK, SAVE_ELSEWHERE, SETTINGS, FULLSCREEN)
_CHORDS = (
    *(SUBMIT, OPEN, AT_RANDOM, ANOTHER, EDIT, REFUSE, "Ctrl+U", "Ctrl+1", "Ctrl+2", "Ctrl+3"),
    *(PLACE, CONSOLE, JOIN, *_EVERYWHERE),
)
_ON_A_MAC = {"Del": "Cmd+Del", "Backspace": "Delete"}
_NAMED = {
    pygame.K_SPACE: "Space",
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_TAB: "Tab",
    pygame.K_BACKSPACE: "Backspace",
    pygame.K_DELETE: "Del",
    pygame.K_UP: "Up",
    pygame.K_DOWN: "Down",
    pygame.K_LEFT: "Left",
    pygame.K_RIGHT: "Right",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
    pygame.K_HOME: "Home",
    pygame.K_END: "End",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_SIGNS = {sign: sign for sign in string.ascii_uppercase + string.digits + "+-?,."} | {"؟": "?"}
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in string.digits}
_LETTER_PLACES = {getattr(pygame, f"KSCAN_{letter}"): letter for letter in string.ascii_uppercase}
# Keys with a sign of ours printed above their own, which they mean even without Shift.
_UPPER_SIGNS = {
    (pygame.KSCAN_EQUALS, pygame.K_EQUALS): "+",
    (pygame.KSCAN_SLASH, pygame.K_SLASH): "?",
}
_BEYOND_LATIN = range(0x370, 0x1E00)


def keys_tell_their_signs() -> bool:
    """Whether the layout is like the American, where no sign has to be read from typed text."""
    # It looks a key up by its place, so filled with the places it tells where each key is.
    place_of = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    usual = (*_UPPER_SIGNS, (pygame.KSCAN_MINUS, pygame.K_MINUS))
    return all(place_of[key] == place for place, key in usual)


def _printed(event: pygame.Event) -> str | None:
    """What the key typed if that is a sign of ours, and otherwise what else is printed on it."""
    key, place = event.key, getattr(event, "scancode", 0)
    return (
        _NAMED.get(key)
        or _SIGNS.get(getattr(event, "unicode", "").upper())
        or _DIGIT_PLACES.get(place)  # on a French keyboard the digits are shifted
        or _UPPER_SIGNS.get((place, key))
        or (_SIGNS.get(chr(key).upper()) if key < 128 else None)
        or (_LETTER_PLACES.get(place) if key in _BEYOND_LATIN else None)  # as on a Russian one
    )


def key_name(event: pygame.Event) -> str | None:
    """None for Shift and the like, and for chords that belong to the desktop."""
    name = _printed(event)
    mods = getattr(event, "mod", 0)
    if mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
        # AltGr arrives as Ctrl and Alt on Windows, and types a letter.
        if f"Ctrl+{name}" in _CHORDS and not mods & pygame.KMOD_ALT:
            return f"Ctrl+{name}"
        if name == "Backspace":
            return "Del"  # a Mac laptop has only the one key
        is_redo = name == "Y" or (name == "Z" and mods & pygame.KMOD_SHIFT)
        return "Y" if is_redo else "Z" if name == "Z" else None
    return None if mods & pygame.KMOD_LALT else name


def key_label(name: str) -> str:
    """As this computer's keyboard has it."""
    if name == "-":
        return "−"
    return _ON_A_MAC.get(name, name.replace("Ctrl+", "Cmd+")) if sys.platform == "darwin" else name


def is_function_key(name: str | None) -> bool:
    return bool(name and name[0] == "F" and name[1:].isdigit())


def is_never_a_slip(name: str | None) -> bool:
    """Nobody presses these just to hurry the dice."""
    return is_function_key(name) or name in _EVERYWHERE


def works_while_typing(name: str | None, draft: Draft) -> bool:
    leaving = ("Tab", "Enter", *_CHORDS, "Esc", "Up", "Down", "PgUp", "PgDn")
    return (name in leaving and name not in draft.keeps) or is_function_key(name)
