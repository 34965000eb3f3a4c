"""Stages a session's ending and "Last time" in the board's place, until play goes on."""

from typing import Any

from game.presentation.interludes import Ending, LastTime, interlude_on_show, pages_of, way_on
from game.presentation.sessions import Sessions
from game.rules.vocabulary import PUBLIC, View
from game.table.live import HANDOUT, NARRATION, PICTURE, TITLE
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.interlude_pages import Stationery, draw_ending, draw_last_time
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Box, Canvas, Command

_SECONDS = 1.0


class Interludes(AddOn):
    """It follows the public view and notes alone, so no secret act moves it."""

    def __init__(self, game: OpenGame, sessions: Sessions[Any], stationery: Stationery) -> None:
        self._game, self._sessions, self._stationery = game, sessions, stationery
        self._seen, self._notes = self._now()
        self._shown: Ending | LastTime | None = None
        self._page, self._turned_at, self._stamped_at = 0, 0.0, dict[str, float]()
        game.table.interlude = None  # the table outlives its screens after an error
        game.table.watchers.append(self._table_changed)

    def _now(self) -> tuple[View, list[str]]:
        notes = [
            self._game.table.latest_note(kind) for kind in (TITLE, NARRATION, PICTURE, HANDOUT)
        ]
        return self._game.view_for(PUBLIC, View), notes

    def _has_moved_on(self, before: View, now: View) -> bool:
        """An ending outlasts the levels and corrections that follow it. "Last time" does not."""
        sessions = self._sessions
        if self._game.table.interlude == "last_time":
            return now != before
        is_undone = sessions.number(now) < sessions.number(before)
        has_begun = sessions.is_between(before) and not sessions.is_between(now)
        return is_undone or has_begun or sessions.is_mid_roll(now)

    def _table_changed(self) -> None:
        table, before, notes = self._game.table, self._seen, self._notes
        self._seen, self._notes = now, _ = self._now()
        if self._sessions.number(now) > self._sessions.number(before):
            self._shown = None
            table.stage("ending")
        elif notes != self._notes or self._has_moved_on(before, now):
            table.stage(None)
        if table.interlude is None or self._shown is None or now != before:
            self._show(interlude_on_show(table, self._game.presenter))
        if self._shown and self._page != table.interlude_page:
            self._turn_to(table.interlude_page)

    def _show(self, shown: Ending | LastTime | None) -> None:
        before, self._shown = self._shown, shown
        self.poster = self._draw if shown else None
        if shown is None:  # there is nothing to tell
            self._game.table.stage(None)
        elif before is None:
            self._stamped_at.clear()
            self._turn_to(0)
        elif isinstance(shown, Ending) and isinstance(before, Ending):
            self._follow_stamps(before, shown)

    def _follow_stamps(self, before: Ending, after: Ending) -> None:
        """A new level turns to its page."""
        table, pages = self._game.table, pages_of(after)
        wanted = min(table.interlude_page, len(pages) - 1)
        for number, page in enumerate(pages):
            for who in filter(before.party.__contains__, page):
                if after.party[who].stamp not in ("", before.party[who].stamp):
                    wanted, self._stamped_at[who] = number, self._game.shell.motion.now
        table.stage("ending", wanted)

    def _turn_to(self, page: int) -> None:
        shell = self._game.shell
        self._page, self._turned_at = page, shell.motion.now
        shell.motion.idle.stir()
        shell.redraw()

    def _draw(self, canvas: Canvas, area: Box) -> None:
        shown, motion = self._shown, canvas.motion
        sheet = (
            canvas,
            area,
            self._stationery,
            self._seen,
            motion.progress(self._turned_at, _SECONDS),
        )
        if isinstance(shown, Ending):
            stamps = {who: motion.progress(at, _SECONDS) for who, at in self._stamped_at.items()}
            draw_ending(*sheet, shown, self._page, stamps)
        elif shown:
            draw_last_time(*sheet, shown)

    def lead(self) -> Command | None:
        return Command(*way_on(self._game.table, self._shown)) if self._shown else None
