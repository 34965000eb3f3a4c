"""The panel under the GM's log: what the scene or card that is up needs, and private notes."""

from functools import partial

from game.binder.format import Page
from game.binder.part import BinderPart
from game.binder.store import page_up
from game.rules.vocabulary import GM
from game.rules.wording import counted
from game.table.live import NOTES
from game.ui.scenes.binder.session import Session
from game.ui.scenes.binder.tools import BinderTools
from game.ui.scenes.notes import NotesScene, glimpse
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import section

_LEAST, _MOST, _LOG = 172, 320, 130  # heights: the panel's, and what it leaves for the log
_LINE_HEIGHT = 31
_LINE_LETTERS = 42


def _show_next_handout(game: OpenGame) -> None:
    session = Session(game, BinderPart(), BinderTools(game.shell.top))
    try:
        session.show_next(session.binder.up)
    finally:
        session.close()


def _of_scene(page: Page) -> list[str]:
    words = page.words.strip()
    return list(filter(None, (page.notes.strip(), words and f"Read aloud: {words}")))


def _glimpses(texts: list[str], lines: int) -> str:
    """Short ones leave their lines to the rest."""
    texts = [glimpse(text, lines * _LINE_LETTERS) for text in texts[:lines]]
    for done, at in enumerate(sorted(range(len(texts)), key=lambda at: len(texts[at]))):
        share = min(lines // (len(texts) - done), len(texts[at]) // _LINE_LETTERS + 1)
        texts[at], lines = glimpse(texts[at], share * _LINE_LETTERS), lines - share
    return "\n".join(texts)


def draw_at_hand(ui: Screen, side: Box, game: OpenGame) -> Box:
    """At the foot of the column. Returns the rest of it."""
    table, notes = game.table, game.table.notes(NOTES, GM)
    prompts = list(game.presenter.gm.at_hand(table))
    if page := None if prompts else page_up(table):
        prompts = _of_scene(page)
    height = max(_LEAST, min(_MOST, side.h - _LOG)) if prompts else _LEAST
    box, rest = side.cut_bottom(height, gap=14)
    room = section(ui, box, counted(len(notes), "private note") if notes else "Private notes")
    texts = [*prompts, *notes[-1:]] if prompts else notes[::-1] or ["Nothing yet."]
    ui.text(_glimpses(texts, int(room.h // _LINE_HEIGHT)), room, theme.BODY.sized(24), level="top")
    cap, heading = box.inset(20, 16).cut_top(38)[0].cut_right(40, gap=10)
    ui.key_cap("Q", cap, theme.LILAC)
    open_notes = Command("Private notes", lambda: game.shell.push(NotesScene(game)), "Q")
    ui.hotspot(cap if page else box, open_notes)
    if page:
        ui.hotspot(room, Command("This scene in the binder", partial(game.shell.go, "scenes")))
    if page and page.handouts:
        show = Command("Handout", partial(_show_next_handout, game))
        ui.button(heading.cut_right(140)[0], show, theme.BUTTON.sized(22))
    return rest
