"""The GM hears "that was my Obsession". The way here is the same when nobody has said it."""

from functools import partial

from game.phones.phones import Phones
from game.phones.seating import OpenClaim
from game.rules.vocabulary import GM, View
from game.ui.scenes.open_game import OpenGame
from game.ui.scenes.private import PrivateScene
from game.ui.toolkit import GAP, Box, Command, Screen, theme
from game.ui.toolkit.widgets.headings import nameplate


class ClaimsScene(PrivateScene):
    """One claim at a time, oldest first."""

    def __init__(self, game: OpenGame, phones: Phones) -> None:
        super().__init__(game, GM)
        self._phones = phones
        self._skipped = 0

    def _skip(self) -> None:
        self._skipped += 1

    def draw(self, ui: Screen) -> None:
        claims = self._phones.claims
        if not claims:
            ui.text("No claim is waiting.", self.begin(ui, "Claims"), theme.LEAD, "centre")
            done = Command("Done", self.close, "Enter", "main")
            ui.bar([done, Command("Done", self.close, "Esc", on_bar=False)])
            return
        number = self._skipped % len(claims)
        room = self.begin(ui, f"Claim {number + 1} of {len(claims)}")
        self._draw_claim(ui, room.middle(1300, 640), claims[number])
        settle = partial(self._phones.settle, claims[number])
        ui.bar(
            [
                # Not Enter: a claim that arrives just as the GM leaves must not be granted unread.
                Command("Agree", partial(settle, agreed=True), "C", "main"),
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
            ("Just after", claim.after, theme.LEAD),
        )
        filled = [part for part in parts if part[1]]
        for row, (label, text, style) in zip(rest.rows(len(filled), 12), filled, strict=True):
            caption, words = row.cut_top(34)
            ui.text(label, caption, theme.EYEBROW.tinted(theme.GOLD_DARK))
            ui.text(text, words, style.tinted(theme.INK), level="top")
