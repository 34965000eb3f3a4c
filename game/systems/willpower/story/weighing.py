"""What a choice is worth to whoever leads it, and what the others' help would add."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.presentation.headline import Headline
from game.rules.vocabulary import PUBLIC
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import MOST_MODIFIER
from game.rules.willpower.view import SheetView
from game.rules.willpower.words import signed
from game.story.adventures.format import Choice
from game.story.adventures.parts import holding
from game.story.adventures.people import Trait
from game.story.branching import npc_id
from game.story.choosing import Pledges
from game.story.heroes import helpers_of, hero_of, lead_of
from game.story.pages import Hint, Option, Stake
from game.story.stakes import counting, edge_hints
from game.systems.willpower.presenter.headline import result_headline
from game.systems.willpower.story import judging
from game.systems.willpower.story.position import WillpowerReferee

HELP, HELP_PRICE = 1, 1  # what one helper adds to the GM's modifier, and the will that it takes
CROWD = 3  # against so many heroes, a rival's belief is worth all that it can be
_FIGHT = Hint("A fight on the grid", "violence")


class Weighing:
    def __init__(self, gm: WillpowerReferee) -> None:
        self.gm = gm
        self._written = {trait.text: trait for trait in gm.adventure.every_belief()}

    def sheet(self, who: str) -> SheetView:
        return self.gm.seen(PUBLIC).characters[who]

    def will(self, who: str) -> int:
        return self.sheet(who).will or 0

    def traits(self, who: str) -> list[Trait]:
        """What that hero now believes, in the sheet's order, with the tags that each fits."""
        own = hero_of(self.gm, who).beliefs if self.gm.adventure.heroes else ()
        written = self._written | {trait.text: trait for trait in own}
        held = self.sheet(who).beliefs or ()
        return [written.get(each.text) or Trait(text=each.text) for each in held]

    def footing(self, choice: Choice, who: str, extra: int = 0) -> judging.Footing:
        edge = choice.edge(self.gm.facts) + extra
        return judging.footing(who, self.sheet(who), self.traits(who), choice, edge)

    def result(self, who: str) -> Headline:
        """Of that hero's roll, in the terms of its tags."""
        view, choice = self.gm.seen(PUBLIC), self.gm.choice
        assert view.result
        side, edge = view.result.sides[0], choice.edge(self.gm.facts)
        causes = judging.causes(side, self.sheet(who), self.traits(who), choice, edge)
        rivals = judging.rivals_causes(view.result.sides[-1], self._rivals_fit)
        return result_headline(view, who, causes=causes, rivals=rivals if choice.contest else None)

    def opposition(self, who: str, name: str, choice: Choice) -> do.Contestant:
        will = self.gm.seen(who).characters[who].will or 0
        return judging.opposition(who, self.gm.adventure.npcs[name], will, choice)

    @property
    def _rivals_fit(self) -> int:
        return MOST_MODIFIER if len(self.gm.people) >= CROWD else judging.NPC_FIT

    def rival(self, choice: Choice, extra: int = 0) -> do.Contestant | None:
        """In a party's pack, it loses whatever edges and help the lead has no room for."""
        if not choice.contest:
            return None
        side = self.opposition(npc_id(choice.contest), choice.contest, choice)
        if not self.gm.adventure.heroes:
            return side
        lead, edge = lead_of(self.gm), choice.edge(self.gm.facts)
        bare, aided = (self.footing(choice, lead, by).side.modifier for by in (-edge, extra))
        spare = max(0, edge + extra - (aided - bare))
        fit = self._rivals_fit if side.belief else 0
        return replace(side, modifier=max(-MOST_MODIFIER, fit - spare))

    def _lead_by(self, choice: Choice, extra: int) -> int:
        """The lead's modifier, less any rival's."""
        mine, theirs = self.footing(choice, lead_of(self.gm), extra).side, self.rival(choice, extra)
        return mine.modifier - (theirs.modifier if theirs else 0)

    def helped(self, choice: Choice, helpers: int) -> judging.Footing:
        return self.footing(choice, lead_of(self.gm), HELP * helpers)

    def who_counts(self, choice: Choice, pledges: Pledges) -> list[str]:
        """Of those who offer help, as many as the limits on the modifiers have room for."""
        helpers = helpers_of(self.gm)
        offering = [who for who in pledges if who in helpers and pledges[who]]
        able = [who for who in offering if self.will(who) >= HELP_PRICE and not choice.fight]
        worth = [self._lead_by(choice, HELP * count) for count in range(len(able) + 1)]
        return able[: worth.index(worth[-1])]

    def usual_help(self, choice: Choice) -> Pledges:
        """From those who can best afford it."""
        helpers = sorted(helpers_of(self.gm), key=self.will, reverse=True)
        counted = self.who_counts(choice, dict.fromkeys(helpers, HELP_PRICE))
        return dict.fromkeys(counted, HELP_PRICE)

    def _stakes(self, choice: Choice, helpers: int) -> tuple[Stake, ...]:
        side = self.helped(choice, helpers).side
        return judging.stakes(self.will(side.who), side, self.rival(choice, HELP * helpers))

    def _helping(self, choice: Choice, who: str, pledges: Pledges) -> tuple[Stake, ...]:
        """Without their help, and with it if it would count."""
        spend, offers = pledges.get(lead_of(self.gm), 0), (pledges, {**pledges, who: HELP_PRICE})
        counts = dict.fromkeys(len(self.who_counts(choice, each)) for each in offers)
        without, *helped = (self._stakes(choice, count)[: spend + 1][-1] for count in counts)
        if not helped:
            return (replace(without, why=self._why_no_help(choice, who)),)
        does = f"Adds {HELP}"
        if len({self.helped(choice, count).side.modifier for count in counts}) == 1:
            does = f"Takes {HELP} off {self.sheet(npc_id(choice.contest)).label}"
        return replace(without, why="Stays out"), replace(helped[0], why=does)

    def _why_no_help(self, choice: Choice, who: str) -> str:
        if self.will(who) < HELP_PRICE:
            return "Has no will to give"
        if choice.contest:
            return "Help can do no more to either side"
        if self.helped(choice, 0).is_dissonant:
            return "Nobody can help a shaken belief"
        most = self.helped(choice, len(self.gm.people)).side.modifier
        stopped = "The bonus" if most == MOST_MODIFIER else "A general belief"
        return f"{stopped} stops at {signed(most)}, so help adds nothing"

    def _everybodys_footing(self, choice: Choice) -> Iterator[Hint]:
        for who in self.gm.people:
            if by := self.footing(choice, who).side.modifier:
                yield Hint(
                    f"{self.sheet(who).short_label} {signed(by)}", "good" if by > 0 else "bad"
                )

    def option(self, choice: Choice, who: str, pledges: Pledges) -> Option:
        gm, lead = self.gm, lead_of(self.gm)
        if choice.fight and helpers_of(gm):
            return Option(choice.text, (_FIGHT, *self._everybodys_footing(choice)))
        footing, edge = self.footing(choice, lead), choice.edge(gm.facts)
        hints, helpers = footing.hints, self.who_counts(choice, pledges)
        if choice.fight:
            hints = (_FIGHT, *hints)
        elif choice.contest:
            hints = (Hint("Contest"), *hints)
        is_moot = footing.is_dissonant and not (choice.contest and gm.adventure.heroes)
        earned = [] if is_moot else holding(choice.edges, gm.facts)
        kept = counting(earned, lambda total: self._lead_by(choice, total - edge))
        aid = [Hint(f"{self.sheet(each).short_label} {signed(HELP)}", "good") for each in helpers]
        stakes: tuple[Stake, ...] = ()
        if not choice.fight:
            is_lead = who == lead
            stakes = (
                self._stakes(choice, len(helpers))
                if is_lead
                else self._helping(choice, who, pledges)
            )
        return Option(
            choice.text,
            (*hints, *edge_hints(kept), *aid),
            stakes,
            against=gm.adventure.npcs[choice.contest].name if choice.contest else "",
            usual_will=judging.worth_showing(stakes) if gm.adventure.heroes else 0,
            uncapped=() if kept == earned else (*hints, *edge_hints(earned), *aid),
            warnings=judging.hidden_wounds(choice),
        )
