"""Commitments that are still being chosen, for one character or several at once."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.rules.errors import require
from game.rules.ladder import words
from game.rules.ladder.actions import Commit
from game.rules.ladder.effort import Effort
from game.rules.ladder.rungs import Approach
from game.rules.ladder.view import LadderView, SheetView
from game.systems.ladder.presenter import questions
from game.systems.ladder.presenter.sheet import GROUPS, Trait
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Tally


@dataclass
class _Pledge:
    approach: Approach
    ticked: set[Trait] = field(default_factory=set)
    dice: int = 0
    has_named_dice: bool = False


class Pledges:
    """Every choice is made for all who are `selected`."""

    def __init__(self, game: OpenGame, members: Sequence[str]) -> None:
        self._game, self._typed = game, Tally()
        self.selected = list(members)
        self._pledges = {
            who: _Pledge("violence" if self.sheet(who).rung > 0 else "persuasion")
            for who in members
        }

    def view(self, who: str) -> LadderView:
        # Not the GM's, even for an NPC: that would put the other side's commitments in the odds.
        return self._game.view_for(who, LadderView)

    def sheet(self, who: str) -> SheetView:
        return self.view(who).characters[who]

    def select(self, members: Sequence[str]) -> None:
        self.selected = list(members)
        self._typed.reset()

    def keep_last_claims(self) -> None:
        """What fitted the last exchange fits the next, while there is will for it."""
        for who, pledge in self._pledges.items():
            view = self.view(who)
            parts = view.result.parts if view.result else ()
            for last in (part.effort for part in parts if part.who == who and part.effort.approach):
                pledge.approach = last.approach or pledge.approach
                for trait in questions.offered(view, who):
                    if trait.text in last.claims and not view.commit_refusal(
                        self.commit(who, trait)
                    ):
                        pledge.ticked.add(trait)

    # Reading

    def commit(self, who: str, also: Trait | None = None) -> Commit:
        pledge = self._pledges[who]
        chosen = [t for t in questions.offered(self.view(who), who) if t in {*pledge.ticked, also}]
        abilities, passions, resources = (
            tuple(t.text for t in chosen if t.kind in kinds) for kinds in GROUPS.values()
        )
        return Commit(who, pledge.dice, abilities, passions, pledge.approach, resources)

    def effort(self, who: str) -> Effort:
        return self.view(who).preview(self.commit(who))

    @property
    def offered(self) -> list[Trait]:
        offers = (questions.offered(self.view(who), who) for who in self.selected)
        return list(dict.fromkeys(trait for offer in offers for trait in offer))

    def owners(self, trait: Trait) -> list[str]:
        return [who for who in self.selected if trait in questions.offered(self.view(who), who)]

    def is_ticked(self, trait: Trait) -> bool:
        return all(trait in self._pledges[who].ticked for who in self.owners(trait))

    @property
    def approach(self) -> Approach | None:
        """None while they differ."""
        chosen = {self._pledges[who].approach for who in self.selected}
        return chosen.pop() if len(chosen) == 1 else None

    @property
    def dice(self) -> int:
        return max(self._pledges[who].dice for who in self.selected)

    @property
    def has_named_dice(self) -> bool:
        """Even as 0. Whoever can afford none need not."""
        return all(
            self._pledges[who].has_named_dice or not self._most_dice(who) for who in self.selected
        )

    # Choosing

    def toggle(self, trait: Trait) -> None:
        owners = self.owners(trait)
        if self.is_ticked(trait):
            for who in owners:
                self._pledges[who].ticked.remove(trait)
            return
        for who in owners:
            refusal = self.view(who).commit_refusal(self.commit(who, trait))
            require(not refusal, refusal)
        for who in owners:
            self._pledges[who].ticked.add(trait)

    def choose(self, approach: Approach) -> None:
        for who in self.selected:
            self._pledges[who].approach = approach

    def _most_dice(self, who: str) -> int:
        return self.view(who).most_dice(self.commit(who))

    def _buy(self, dice: int) -> None:
        """Whoever cannot afford so many buys what it can."""
        for who in self.selected:
            self._pledges[who].dice = max(0, min(dice, self._most_dice(who)))
            self._pledges[who].has_named_dice = True

    def type(self, digit: int) -> None:
        most = max(map(self._most_dice, self.selected))
        require(self._typed.type(digit, most), f"You can buy at most {words.dice(most)}.")
        self._buy(self._typed.value)

    def step(self, by: int) -> None:
        self._typed.reset()
        self._buy(self.dice + by)
