"""Who the table is looking at, and the roll that the GM is preparing."""

from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.vocabulary import GM, PUBLIC, Action
from game.rules.willpower.actions import Check, Contest, Contestant, Spend
from game.rules.willpower.beliefs import MOST_MODIFIER, Belief, best_modifier
from game.rules.willpower.view import RollView, Side, WillpowerView
from game.systems.willpower.free_play import npc_belief
from game.systems.willpower.presenter.questions import most_spend
from game.systems.willpower.scenes.grid_cues import Cueing, Cues
from game.ui.scenes.open_game import OpenGame


class Focus(NamedTuple):
    """What the room is shown of the GM's preparations."""

    who: str | None = None
    roll: RollView | None = None
    cues: Cues = Cues()


@dataclass
class Terms:
    belief: str | None = None
    modifier: int = 0
    challenged: bool = False
    spend: int = 0


@dataclass
class Plan:
    who: str | None = None
    rivals: tuple[str, ...] = ()  # both sides of a contest
    terms: dict[str, Terms] = field(default_factory=dict)
    about: str = ""
    is_begun: bool = False  # until then the last result stays on the table


def in_key_order(view: WillpowerView) -> list[str]:
    """Hidden NPCs come last, so that a digit picks the same character on every screen."""
    cast = view.characters
    return sorted(cast, key=lambda who: (cast[who].npc and cast[who].hidden, cast[who].npc))


class Planner:
    """One for each table. A hidden NPC gets a plan of its own, which leaves the room's alone."""

    def __init__(self, game: OpenGame) -> None:
        self._game = game
        self._open = Plan()
        self.cueing = Cueing(game, self._publish)
        self._secret: Plan | None = None
        self._is_put_away = False
        self._results = self._results_now()
        self._turns: tuple[object, object] = (None, None)
        game.table.watchers.append(self._table_changed)
        self._table_changed()

    def _view(self, viewer: str = GM) -> WillpowerView:
        return self._game.view_for(viewer, WillpowerView)

    @property
    def plan(self) -> Plan:
        return self._secret or self._open

    @property
    def terms(self) -> Terms:
        return self.plan.terms.setdefault(self.plan.who or "", Terms())

    def _belief(self, who: str | None, text: str | None) -> Belief | None:
        sheet = self._view().characters.get(who or "")
        held = (sheet.beliefs or ()) if sheet else ()
        return next((belief for belief in held if belief.text == text), None)

    # Choosing

    def select(self, who: str) -> None:
        if who not in self._view(PUBLIC).characters:
            if self.plan.who != who:
                self._secret = Plan(who)
            return
        self._secret, plan = None, self._open
        if plan.rivals and who not in plan.rivals:
            plan.rivals = plan.rivals[0], who
        elif not plan.rivals and who != plan.who and not self._view(PUBLIC).roll:
            plan.terms, plan.is_begun = {}, False
        plan.who = who
        self._publish()

    def put_secrets_away(self) -> None:
        self._secret, self._is_put_away = None, True

    def take_secrets_out(self) -> None:
        """Back before the GM, a hidden fighter on turn is chosen, unless a roll is under way."""
        was_put_away, self._is_put_away = self._is_put_away, False
        if was_put_away and not (self._secret or self._open.is_begun or self._view().roll):
            fight = self._view().fight
            if fight and fight.turn and fight.turn not in self._view(PUBLIC).characters:
                self._secret = Plan(fight.turn)
                self._game.shell.redraw()

    def lean_on(self, who: str, text: str) -> None:
        """Picks a belief at the most it can earn, or drops it if it was picked."""
        self.select(who)
        terms = self.terms
        terms.belief, terms.challenged = None if terms.belief == text else text, False
        terms.modifier = best_modifier(self._belief(who, text)) if terms.belief else 0
        self._begin()

    def take_up(self, who: str) -> None:
        """A click on somebody who is already chosen starts on their roll."""
        if who == self.plan.who:
            self._begin()
        self.select(who)

    def modifiers(self) -> range:
        belief = self._belief(self.plan.who, self.terms.belief)
        return range(-MOST_MODIFIER, best_modifier(belief, self.terms.challenged) + 1)

    def spends(self, viewer: str) -> range:
        who = self.plan.who or ""
        sheet = self._view(viewer).characters[who]
        return range(1 if self._game.answers_elsewhere(who) else most_spend(sheet) + 1)

    def set_modifier(self, modifier: int) -> None:
        self.terms.modifier = modifier
        self._begin()

    def set_spend(self, spend: int) -> None:
        self.terms.spend = spend
        self._begin()

    def step_modifier(self, by: int) -> None:
        """Going down wraps, so that one button reaches every modifier."""
        allowed, modifier = self.modifiers(), self.terms.modifier + by
        self.set_modifier(modifier if modifier in allowed else allowed[-1])

    def step_spend(self, by: int, viewer: str) -> None:
        """It wraps, so that any spend is one key away."""
        self.set_spend((self.terms.spend + by) % len(self.spends(viewer)))

    def toggle_challenge(self) -> None:
        terms = self.terms
        terms.challenged = not terms.challenged
        terms.modifier = best_modifier(self._belief(self.plan.who, terms.belief), terms.challenged)
        self._begin()

    def oppose(self, rival: str) -> None:
        self.plan.rivals = self.plan.who or "", rival
        self._begin()

    def describe(self, about: str) -> None:
        self.plan.about = about
        self._begin()

    def clear(self) -> None:
        if self._secret:
            self._secret = Plan(self._secret.who)
        else:
            self._open = Plan(self._open.who)
        self._publish()

    def _begin(self) -> None:
        self.plan.is_begun = True
        if not self._secret:
            self._game.table.stage(None)  # the room is to see the odds
        self._publish()

    # Rolling

    def action(self) -> Action:
        def entry(who: str) -> Contestant:
            terms = self.plan.terms.get(who, Terms())
            spend = None if self._game.answers_elsewhere(who) else terms.spend
            return Contestant(who, terms.belief, terms.modifier, terms.challenged, spend)

        if self.plan.rivals:
            return Contest(tuple(map(entry, self.plan.rivals)), self.plan.about)
        one = entry(self.plan.who or "")
        return Check(one.who, one.belief, one.modifier, one.challenged, self.plan.about, one.spend)

    def answer(self, who: str) -> Spend:
        plan = self._secret if self._secret and self._secret.who == who else self._open
        return Spend(who, plan.terms.get(who, Terms()).spend)

    def roll_for(self, viewer: str) -> RollView | None:
        """The pending roll with the spends chosen so far, or else the roll being planned."""
        view, plan = self._view(viewer), self.plan if viewer == GM else self._open
        if view.roll:
            sides = tuple(self._with_spend(side, plan) for side in view.roll.sides)
            return RollView(view.roll.kind, view.roll.about, sides)
        if plan.who is None or not plan.is_begun:
            return None
        sides = tuple(self._side(view, who, plan) for who in plan.rivals or (plan.who,))
        return RollView("contest" if plan.rivals else "check", plan.about, sides)

    def _with_spend(self, side: Side, plan: Plan) -> Side:
        if side.spend is not None or side.who not in plan.terms:
            return side
        return replace(side, spend=plan.terms[side.who].spend)

    def _side(self, view: WillpowerView, who: str, plan: Plan) -> Side:
        sheet, terms = view.characters[who], plan.terms.get(who, Terms())
        is_face_up = sheet.beliefs is not None
        return Side(
            who=who,
            label=sheet.label,
            seat=sheet.seat,
            belief=terms.belief if is_face_up else None,
            challenged=terms.challenged if is_face_up else None,
            modifier=terms.modifier,
            spend=terms.spend,
        )

    # Keeping up with the table

    def _let_bots_lean(self) -> None:
        game, plan = self._game, self._open
        for who in plan.rivals if game.is_alone else ():
            if who not in plan.terms and game.answers_elsewhere(who):
                belief = npc_belief(game.table, who)
                plan.terms[who] = Terms(belief.text, best_modifier(belief)) if belief else Terms()

    def _publish(self) -> None:
        self._let_bots_lean()
        self.cueing.keep_in_view(self._open.who)
        self.focus = Focus(self._open.who, self.roll_for(PUBLIC), self.cueing.now)
        self._game.shell.redraw()

    def _results_now(self) -> list[object]:
        views = self._view(PUBLIC), self._view()
        return [(view.result, view.roll and view.roll.kind, view.session) for view in views]

    def _mend(self, plan: Plan) -> None:
        """A sheet can change under a plan."""
        cast = self._view(PUBLIC if plan is self._open else GM).characters
        if not all(who in cast for who in plan.rivals):
            plan.rivals = ()
        if plan.who not in cast:
            plan.who, plan.is_begun = next(iter(in_key_order(self._view(PUBLIC))), None), False
        for who, terms in list(plan.terms.items()):
            belief = self._belief(who, terms.belief)
            if who not in cast or (terms.belief and not belief):
                del plan.terms[who]
                continue
            terms.challenged &= self._view().house_rules.dissonance
            terms.modifier = min(terms.modifier, best_modifier(belief, terms.challenged))
            terms.spend = min(terms.spend, most_spend(cast[who]))

    def _table_changed(self) -> None:
        public, gm = self._view(PUBLIC), self._view()
        self.cueing.follow_the_table()
        before, self._results = self._results, self._results_now()
        if before[0] != self._results[0]:
            self._open = Plan(self._open.rivals[0] if self._open.rivals else self._open.who)
            rolling = [side.who for side in public.roll.sides] if public.roll else []
            if rolling and self._open.who not in rolling:
                self._open = Plan(rolling[0])
        if self._secret and before[1] != self._results[1]:
            self._secret = Plan(self._secret.who)
        turns, self._turns = self._turns, (_turn_of(public), _turn_of(gm))
        if public.fight and public.fight.turn and turns[0] != self._turns[0]:
            self._open = Plan(public.fight.turn)
        if gm.fight and gm.fight.turn and turns[1] != self._turns[1]:
            self._secret = None if gm.fight.turn in public.characters else Plan(gm.fight.turn)
        if self._secret and self._secret.who in public.characters:
            self._open, self._secret = Plan(self._secret.who), None
        if self._secret and self._secret.who not in gm.characters:
            self._secret = None
        for plan in filter(None, (self._open, self._secret)):
            self._mend(plan)
        self._publish()


def _turn_of(view: WillpowerView) -> object:
    return view.fight and (view.fight.round, view.fight.turn)
