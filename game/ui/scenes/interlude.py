"""Stages a session's ending and "Last time" in the board's place, until play goes on."""

from functools import partial
from typing import Any

from game.presentation.interludes import Ending, LastTime, interlude_on_show
from game.presentation.sessions import Sessions
from game.rules.vocabulary import PUBLIC, View
from game.table.live import HANDOUT, NARRATION, PICTURE, TITLE
from game.ui.scenes.add_on import AddOn
from game.ui.scenes.interlude_pages import Stationery, draw_ending, draw_last_time, pages_of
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

    def _show(self, shown: Ending | LastTime | None) -> None:
        before, self._shown = self._shown, shown
        self.poster = self._draw if shown else None
        if shown is None:  # there is nothing to tell
            self._game.table.stage(None)
        if isinstance(shown, Ending) and isinstance(before, Ending):
            self._follow_stamps(before, shown)
        elif shown and not before:
            self._stamped_at.clear()
            self._turn_to(0)

    def _follow_stamps(self, before: Ending, after: Ending) -> None:
        """A new level turns to its page."""
        pages = pages_of(after)
        self._page = min(self._page, len(pages) - 1)
        for number, page in enumerate(pages):
            for who in page:
                if who in before.party and after.party[who].stamp not in (
                    "",
                    before.party[who].stamp,
                ):
                    self._page, self._stamped_at[who] = number, self._game.shell.motion.now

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
        shown = self._shown
        if isinstance(shown, Ending) and self._page + 1 < len(pages_of(shown)):
            return Command("The others", partial(self._turn_to, self._page + 1))
        return Command("Go on", partial(self._game.table.stage, None)) if shown else None
