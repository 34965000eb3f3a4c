"""The names by which scenes know keys, whatever the keyboard's layout."""

import pygame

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
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_SLASH: "?",
    **{getattr(pygame, f"K_F{number}"): f"F{number}" for number in range(1, 13)},
    **{getattr(pygame, f"K_KP{digit}"): str(digit) for digit in range(10)},
}
_BY_PLACE = {
    **{getattr(pygame, f"KSCAN_{letter}"): letter for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ"},
    **{getattr(pygame, f"KSCAN_{digit}"): digit for digit in "0123456789"},
}


def key_name(event: pygame.Event) -> str | None:
    """None for Shift and the like, and for chords that belong to the desktop."""
    by_place = _BY_PLACE.get(getattr(event, "scancode", 0))
    if by_place and by_place.isdigit():
        name: str | None = by_place  # on a French keyboard the digits are shifted
    elif event.key in _NAMED:
        name = _NAMED[event.key]
    elif 32 < event.key < 127:
        name = chr(event.key).upper()
    else:
        name = by_place  # a Russian keyboard has no Latin letters
    mods = getattr(event, "mod", 0)
    if mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
        is_redo = name == "Y" or (name == "Z" and mods & pygame.KMOD_SHIFT)
        return "Y" if is_redo else "Z" if name == "Z" else None
    return None if mods & pygame.KMOD_LALT else name


def is_function_key(name: str | None) -> bool:
    return bool(name and name[0] == "F" and name[1:].isdigit())
