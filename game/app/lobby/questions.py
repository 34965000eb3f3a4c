"""The lobby's questions, as cards to pick from."""

from collections.abc import Callable
from functools import partial

from game.presentation.seating import SEATINGS, Seating
from game.ui.scenes.lobby_part import Custom
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.drawings import Drawing

_SEATING_KEYS: dict[Seating, str] = {"room": "E", "gm": "G", "tv": "T"}
_LINE = theme.BODY.sized(28)


def _ask(ui: Screen, box: Box, question: str, key: str = "") -> Box:
    ui.panel(box, ui.mood.bar)
    title, room = box.inset(18, 12).cut_top(46, gap=6)
    words = ui.text(question, title.inset(6, 0), theme.HEADING.tinted(theme.GOLD))
    if key:
        ui.key_cap(key, title._replace(x=words.right + 16), theme.CREAM)
    return room.cut_bottom(6)[1]


def _card(ui: Screen, box: Box, *, is_chosen: bool) -> theme.Colour:
    """Returns the ink that reads on it."""
    if is_chosen:
        ui.panel(box, theme.PAPER, radius=14, outline=theme.GOLD, weight=5)
        return theme.INK
    ui.panel(box, theme.PANEL_LIGHT, radius=14)
    return theme.CREAM


def ask_seating(
    ui: Screen, box: Box, chosen: Seating, on_choose: Callable[[Seating], object]
) -> None:
    room = _ask(ui, box, "Who can see this screen?")
    for card, seating in zip(room.columns(len(SEATINGS), 12), SEATINGS, strict=True):
        (name, line), key = SEATINGS[seating], _SEATING_KEYS[seating]
        ink = _card(ui, card, is_chosen=seating == chosen)
        words, top = card.inset(14, 10).cut_bottom(112)
        if top.h > 200:
            title, picture = top.cut_bottom(60)
        else:
            picture, title = top.cut_left(top.h * 1.25, gap=10)
        ui.drawing(Drawing(f"lobby/{seating}"), picture)
        cap, title = title.cut_right(ui.key_cap_width(key), gap=4)
        ui.key_cap(key, cap, ink)
        ui.text(name, title, theme.HEADING.sized(32).tinted(ink))
        ui.text(line, words, _LINE.tinted(ink), level="top")
        ui.hotspot(card, Command(name, partial(on_choose, seating), key))


def ask_custom(
    ui: Screen, box: Box, custom: Custom, chosen: str, on_choose: Callable[[str], object]
) -> None:
    room, answers = _ask(ui, box, custom.question, custom.key), list(custom.answers)
    for row, answer in zip(room.rows(len(answers), 6), answers, strict=True):
        name, line = custom.answers[answer]
        ink = _card(ui, row, is_chosen=answer == chosen)
        title, words = row.inset(18, 0).cut_left(160)
        ui.text(name, title, theme.HEADING.sized(32).tinted(ink))
        ui.text(line, words, _LINE.tinted(ink))
        ui.hotspot(row, Command(name, partial(on_choose, answer)))
    following = answers[(answers.index(chosen) + 1) % len(answers)]
    ui.shortcut(Command(custom.question, partial(on_choose, following), custom.key))
