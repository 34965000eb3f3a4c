"""What players have told the GM quietly, and the GM's verdicts. It needs no server."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.phones.seating import OpenClaim, Seating, Verdict
from game.presentation.presenter import Presenter
from game.presentation.question import Claim
from game.presentation.sheet import SheetEntry
from game.rules.errors import require
from game.rules.vocabulary import PUBLIC
from game.table.live import LiveTable

MOST_CLAIMS = 5
VERDICTS_SHOWN = 3


def _in_words(verdict: Verdict) -> SheetEntry:
    about = f"“{verdict.claim.made.note}”: " if verdict.claim.made.note else "Your claim: "
    if verdict.granted_in is None:
        return SheetEntry(f"{about}not this time.", "quiet")
    return SheetEntry(f"{about}the GM agreed.", "good")


class ClaimBook:
    """An agreed claim waits again if the step that scored it is undone."""

    def __init__(
        self,
        table: LiveTable,
        presenter: Presenter[Any],
        seating: Seating,
        on_verdict: Callable[[Verdict], None] = lambda verdict: None,
    ) -> None:
        self._table, self._grant, self._seating = table, presenter.grant, seating
        self._saved, self._on_verdict = seating.saved, on_verdict
        self._undone: list[Verdict] = []

    def follow(self) -> None:
        """Takes note of what has been undone and redone."""
        steps = {None, *self._table.steps_in_force()} if self._saved.verdicts else set()
        self._undone = [each for each in self._saved.verdicts if each.granted_in not in steps]

    @property
    def waiting(self) -> list[OpenClaim]:
        claims = [*(verdict.claim for verdict in self._undone), *self._saved.claims]
        return list(filter(self._seating.is_here, claims))

    def count_for(self, who: str) -> int:
        return sum(claim.who == who for claim in self.waiting)

    def verdicts_for(self, who: str) -> tuple[SheetEntry, ...]:
        """The latest few, newest first."""
        own = [
            each
            for each in reversed(self._saved.verdicts)
            if each.claim.who == who
            and self._seating.is_here(each.claim)
            and each not in self._undone
        ]
        return tuple(map(_in_words, own[:VERDICTS_SHOWN]))

    def add(self, who: str, made: Claim) -> None:
        require(self.count_for(who) < MOST_CLAIMS, "The GM has yet to see your others.")
        after = "".join(self._table.log(PUBLIC, last=1))
        self._saved.claims.append(OpenClaim(who, made, after, self._seating.arrival_of(who)))

    def settle(self, claim: OpenClaim, *, agreed: bool, silently: bool = False) -> None:
        """Raises IllegalAction, and keeps the claim, if the rules cannot grant it just now."""
        require(claim in self.waiting, "That claim is already settled.")
        step = None
        if agreed and self._grant:
            made = replace(claim.made, is_silent=True) if silently else claim.made
            self._table.act(self._grant(self._table.view(claim.who), claim.who, made))
            step = self._table.steps_in_force()[-1]
        if earlier := next((each for each in self._undone if each.claim == claim), None):
            self._saved.verdicts.remove(earlier)
        else:
            self._saved.claims.remove(claim)
        self._saved.verdicts.append(verdict := Verdict(claim, step))
        self.follow()
        self._seating.save()
        self._on_verdict(verdict)
