"""What the oracle draws on, beside the journal: the hero's drives, threads and people."""

from collections.abc import Callable
from functools import partial

from game.rules.limits import NAME_LETTERS
from game.rules.vocabulary import GM
from game.story.oracle import Oracle
from game.story.threads import Kept, Kind, Threads
from game.table.live import JOURNAL
from game.ui.scenes.choice import Choice
from game.ui.scenes.form import ask_text
from game.ui.scenes.notes import glimpse
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Command, Screen, Scroll, theme
from game.ui.toolkit.widgets.headings import section

SIGNS: dict[Kind, str] = {"thread": "+", "person": "@"}
_TITLES: dict[Kind, str] = {"thread": "Threads", "person": "People"}
_HINTS: dict[Kind, str] = {
    "thread": "Start a line with + to keep a loose end. The oracle will bring it back.",
    "person": "Start a line with @ to keep somebody. Alone, @ keeps the last one you met.",
}
_WORDS = theme.BODY.sized(24)
_ROW = 72
_MOST_DRIVES = 3


class Lists:
    def __init__(self, game: OpenGame, oracle: Oracle, keep: Callable[[Kind], None]) -> None:
        self._game, self._oracle, self._keep = game, oracle, keep
        self._threads = Threads(game.table)
        self._scrolls = {kind: Scroll() for kind in SIGNS}

    def _set_open(self, kept: Kept, is_open: bool) -> None:
        self._threads.set_open(kept, is_open)
        if kept.kind == "thread" and not is_open:
            self._game.table.write_note(JOURNAL, f"Thread closed: {kept.text}")

    def _seating(self, kept: Kept) -> list[Command]:
        table, joining = self._game.table, self._oracle.part.npc_joining
        if kept.kind != "person" or joining is None:
            return []
        view, name = table.view(GM), kept.mention[:NAME_LETTERS].strip()

        def seat() -> None:
            table.act(joining(table, view.unused_id("person"), name))

        is_new = all(each.name != name for each in view.cast.values())
        return [Command("Seat at the table, as an NPC", seat, enabled=is_new)]

    def _offer(self, kept: Kept) -> None:
        shell, threads = self._game.shell, self._threads
        close = "Close the thread" if kept.kind == "thread" else "Out of the story"
        rewrite = partial(threads.reword, kept)
        reword = partial(ask_text, shell, "Reword", rewrite, kept.text, is_kept=True)
        commands = [
            Command("Bring into the story now", partial(self._oracle.bring_back, kept)),
            *self._seating(kept),
            Command(
                close if kept.is_open else "Open again",
                partial(self._set_open, kept, not kept.is_open),
            ),
            Command("Reword", reword),
            Command("Take off the list", partial(threads.forget, kept), look="danger"),
        ]
        shell.push(Choice(shell, f"A {kept.kind}", commands, note=glimpse(kept.text, 240)))

    def draw(self, ui: Screen, box: Box) -> None:
        if drives := self._oracle.drives:
            shown = drives[:_MOST_DRIVES]
            top, box = box.cut_top(72 + 60 * len(shown), gap=16)
            more = f" (+{len(drives) - len(shown)})" if drives[_MOST_DRIVES:] else ""
            room = section(ui, top, self._oracle.part.drives_title + more)
            for text, row in zip(shown, room.rows(len(shown)), strict=True):
                ui.text(glimpse(text, 70), row, _WORDS.sized(22).tinted(theme.GOLD_PALE))
        for kind, place in zip(SIGNS, box.rows(len(SIGNS), 16), strict=True):
            self._draw_list(ui, place, kind)

    def _draw_list(self, ui: Screen, box: Box, kind: Kind) -> None:
        room, listed = section(ui, box, _TITLES[kind]), self._threads.of(kind)
        corner = box.inset(16, 12).cut_top(42)[0].cut_right(42)[0]
        ui.round_button(corner, "+", Command(f"Add a {kind}", partial(self._keep, kind)))
        if not listed:
            ui.text(_HINTS[kind], room, theme.SMALL.tinted(ui.mood.muted), level="top")
            return
        for number, row in ui.scrolled(
            room.inset(-12, 0), self._scrolls[kind], len(listed), _ROW, 4
        ):
            kept = listed[number]
            if kept.is_open:
                ui.panel(row, theme.mixed(ui.mood.panel, ui.mood.line, 0.3), radius=10)
            words = glimpse(kept.text if kept.is_open else f"Closed: {kept.text}", 52)
            ui.text(
                words, row.inset(12, 2), _WORDS if kept.is_open else _WORDS.tinted(ui.mood.muted)
            )
            ui.hotspot(row, Command(kept.text, partial(self._offer, kept)))
