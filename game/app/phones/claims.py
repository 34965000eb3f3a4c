"""The GM hears "that was my Obsession". The way here is the same when nobody has said it."""

from dataclasses import replace
from functools import partial

from game.phones.claims import ClaimBook
from game.phones.seating import OpenClaim
from game.rules.vocabulary import GM, View
from game.ui.scenes.audience import THE_GM
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.toolkit import BUTTON_HEIGHT, GAP, Box, Command, Screen, theme
from game.ui.toolkit.keys import EDIT
from game.ui.toolkit.widgets.headings import nameplate


def counting(command: Command, count: int) -> Command:
    return replace(command, label=f"{command.label}: {count}", look="main") if count else command


class ClaimDesk:
    """The ways to the claims, whether phones are on or off."""

    def __init__(self, game: OpenGame, book: ClaimBook) -> None:
        self._game, self._book = game, book
        self.is_used = game.presenter.grant is not None
        self._command = Command("Claims", self._open, EDIT, f_key="F8")

    def _open(self, then: Command | None = None) -> None:
        self._game.shell.push(ClaimsScene(self._game, self._book, then))

    def holds_finale(self, begin: Command) -> bool:
        """In front of the room it always does, so that holding it back tells nothing."""
        is_private = self._game.shell.audience == THE_GM
        if holds := self.is_used and (bool(self._book.waiting) or not is_private):
            self._open(begin)
        return holds

    def for_room(self) -> list[Command]:
        return [replace(self._command, label="Check for claims")] if self.is_used else []

    def draw_for_gm(self, ui: Screen, side: Box, phones: Command) -> Box:
        """Returns the rest of the side column."""
        claims = counting(self._command, len(self._book.waiting))
        commands = [phones, claims] if self.is_used else [phones]
        row, rest = side.cut_top(BUTTON_HEIGHT - 12, gap=12)
        for place, command in zip(row.columns(len(commands), 12), commands, strict=True):
            ui.button(place, command)
        return rest


class ClaimsScene(PrivateScene):
    """One claim at a time, oldest first. `then` is offered once none is left."""

    def __init__(self, game: OpenGame, book: ClaimBook, then: Command | None) -> None:
        super().__init__(game, GM)
        self._book, self._then = book, then
        self._skipped = 0

    def _skip(self) -> None:
        self._skipped += 1

    def _go_on(self) -> None:
        if self._then:
            self._then.run()
        self.close()

    def draw(self, ui: Screen) -> None:
        claims = self._book.waiting
        if not claims:
            ui.text("No claim is waiting.", self.begin(ui, "Claims"), theme.LEAD, "centre")
            done = Command(self._then.label if self._then else "Done", self._go_on, "Enter", "main")
            ui.bar([done, Command("Not yet", self.close, "Esc", on_bar=bool(self._then))])
            return
        number = self._skipped % len(claims)
        room = self.begin(ui, f"Claim {number + 1} of {len(claims)}")
        self._draw_claim(ui, room.middle(1300, 640), claims[number])
        settle = partial(self._book.settle, claims[number])
        no_bid = Command("Agree, with no bid", partial(settle, agreed=True, silently=True), "Q")
        ui.bar(
            [
                # Not Enter: a claim that arrives just as the GM leaves must not be granted unread.
                Command("Agree", partial(settle, agreed=True), "C", "main"),
                *([] if claims[number].made.is_silent else [no_bid]),
                Command("Not this time", partial(settle, agreed=False), "N"),
                Command("Next claim", self._skip, "Right", enabled=len(claims) > 1),
                Command("Later", self.close, "Esc"),
            ]
        )

    def _draw_claim(self, ui: Screen, paper: Box, claim: OpenClaim) -> None:
        ui.card(paper)
        name, rest = paper.inset(48, 36).cut_top(80, GAP)
        claimant = self.game.view_for(GM, View).cast[claim.who]
        nameplate(ui, name, claimant, theme.TITLE.tinted(theme.INK))
        parts = (
            ("Claims to have completed", claim.made.what, theme.TITLE),
            ("In their words", claim.made.note, theme.LEAD),
            ("When", "" if claim.made.is_silent else "While they had control", theme.LEAD),
            ("Claimed just after", claim.after, theme.LEAD),
        )
        filled = [part for part in parts if part[1]]
        for row, (label, text, style) in zip(rest.rows(len(filled), 12), filled, strict=True):
            caption, words = row.cut_top(34)
            ui.text(label, caption, theme.EYEBROW.tinted(theme.GOLD_DARK))
            ui.text(text, words, style.tinted(theme.INK), level="top")
