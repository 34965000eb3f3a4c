"""What the room can read from the sofa."""

from itertools import combinations

from game.ui.scenes.table import TableScene
from game.ui.toolkit import theme
from game.ui.toolkit.geometry import BAR
from game.ui.toolkit.keys import key_label


def luminance(colour):
    levels = (((level / 255 + 0.055) / 1.055) ** 2.4 for level in colour[:3])
    return sum(w * level for w, level in zip((0.2126, 0.7152, 0.0722), levels, strict=True))


def contrast(*colours):
    """Between the lightest and the darkest."""
    levels = [luminance(colour) for colour in colours]
    return (max(levels) + 0.05) / (min(levels) + 0.05)


def small_print(ui):
    """What is under 28 px: any words at a shared table, and any screen's action bar.

    Key caps and notices are for whoever is at the keyboard.
    """
    top, screen = ui.shell.top, ui.shell.screen
    commands = [each.command for each in screen.controls if each.command]
    caps = {key_label(each.key) for each in commands if each.key}
    labels = {each.label for each in commands}
    is_shared = isinstance(top, TableScene) and not top.is_console
    return [
        text
        for text, box, size, _ in screen.written
        if size < 28
        and len(text) > 1
        and text != ui.shell.notices.text
        and not (text in caps and size < theme.KEY.size + 2)
        and (is_shared or (text in labels and BAR.holds(box.centre)))
    ]


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


def overprinted(ui):
    """Pairs of texts whose letters lie on each other. Dialogs and notices are meant to cover."""
    written = () if ui.shell.top.is_overlay else ui.shell.screen.written
    inked = [
        (each.text, each.box.inset(2, each.size * 0.3))  # without the space between lines
        for each in written
        if each.text != ui.shell.notices.text
    ]
    return [(text, other) for (text, a), (other, b) in combinations(inked, 2) if overlap(a, b)]
