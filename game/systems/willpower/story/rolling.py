"""Checks and contests, and the wounds and rests that follow them."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.vocabulary import GM, PUBLIC, Remove, SetWill
from game.rules.willpower import actions as do
from game.rules.willpower.odds import NPC_WILL, WILL_LOST, Severity, harm
from game.rules.wording import listed
from game.story.adventures.format import Choice, Result
from game.story.adventures.people import Person
from game.story.branching import Branching, npc_id, taunt
from game.story.casting import yet_to_pick
from game.story.choosing import Pledges
from game.story.heroes import helpers_of, lead_of
from game.story.pages import PLAYER
from game.story.questions import Stages
from game.systems.willpower.story.position import WillpowerReferee
from game.systems.willpower.story.sheets import SHEETS, npc_joining
from game.systems.willpower.story.weighing import HELP, HELP_PRICE, Weighing

_OWN_POLLS = ("order", "move", "strike", "exchange", "level_up")


def _is_check(choice: Choice) -> bool:
    return choice.is_rolled and not (choice.contest or choice.fight)


class Rolling:
    def __init__(self, gm: WillpowerReferee, start_fight: Callable[[], None]) -> None:
        self.gm, self._start_fight = gm, start_fight
        self.weighing = Weighing(gm)
        self.story = Branching(
            gm=gm,
            sheets=SHEETS,
            begin=self._begin,
            prepare_scene=self._prepare_scene,
            rolled_option=self.weighing.option,
            roll=self._roll,
            take_effect=self._take_effect,
            usual_help=self.weighing.usual_help,
            regroup=self._regroup,
        )

    def stages(self) -> Stages:
        return self.story.stages() | {"settled": self._settled}

    def name(self, who: str, you: str, other: str) -> str:
        """Somebody alone is spoken to. `other` has a blank for anybody else's name."""
        return you if who == PLAYER else other.format(self.weighing.sheet(who).label)

    def _begin(self) -> None:
        self.gm.queue(do.SetWorld(self.gm.adventure.title, self.gm.adventure.blurb))
        self.gm.teach("beliefs", "spend")

    def bring_on(self, who: str, npc: Person, more_will: int = 0) -> None:
        self.gm.queue(npc_joining(who, npc, (npc.will or NPC_WILL) + more_will))
        self.gm.queue(do.Show(who))

    def _bring_rival(self, name: str) -> None:
        """Will is the rules' measure of an NPC, so it grows with the party."""
        self.bring_on(npc_id(name), self.gm.adventure.npcs[name], len(helpers_of(self.gm)))

    def _prepare_scene(self) -> None:
        choices, lead = self.gm.choices, lead_of(self.gm)
        for name in dict.fromkeys(choice.contest for choice in choices if choice.contest):
            self._bring_rival(name)
        rolled = [choice for choice in choices if choice.is_rolled]
        sides = (self.weighing.footing(choice, lead).side for choice in rolled)
        self.gm.teach(
            *["challenge"] * any(side.challenged for side in sides),
            *["check"] * any(map(_is_check, choices)),
            *["contest"] * any(choice.contest for choice in rolled),
        )

    def ask_everybody(self, stage: str) -> None:
        """A newcomer picks a hero first."""
        if yet_to_pick(self.gm):
            self.gm.set(stage="cast", after_casting=stage, answers={})
        else:
            self.gm.set(stage=stage)

    def light_next(self, *answered: object) -> None:
        """While everybody is asked in turn, the spotlight shows who is next."""
        waited_for = (who for who in self.gm.people if who not in self.gm.at.answers)
        self.gm.set(spotlight=next(waited_for, lead_of(self.gm)))

    def _regroup(self) -> None:
        gm, cast = self.gm, self.gm.seen(GM).characters
        if gm.at.stage in _OWN_POLLS:
            self.ask_everybody(gm.at.stage)
        elif gm.at.stage != "read":  # or else the contest is over
            for name in (name for name in gm.adventure.npcs if npc_id(name) in cast):
                gm.queue(Remove(npc_id(name)))
                self._bring_rival(name)

    def clear_scene(self) -> None:
        view = self.gm.seen(GM)
        if view.grid:
            self.gm.queue(do.ClearGrid())
        for who, sheet in view.characters.items():
            if sheet.npc:
                self.gm.queue(Remove(who))
            elif sheet.out:
                self.gm.queue(do.SetOut(who, out=False))
        self.gm.set(foes={}, escaped=())

    def _roll(self, choice: Choice, will: int, helping: Pledges) -> None:
        gm, weighing = self.gm, self.weighing
        gm.set(roller=lead_of(gm))
        if choice.fight:
            self._start_fight()
            return
        helpers = weighing.who_counts(choice, helping)
        mine = weighing.helped(choice, len(helpers)).side
        for who in helpers:
            gm.queue(SetWill(who, weighing.will(who) - HELP_PRICE))
        if helpers:
            names = listed(weighing.sheet(who).short_label for who in helpers)
            price = f"{HELP_PRICE} will{' each' * (len(helpers) > 1)}"
            gm.say("news", f"Help from {names}, for {price}", tone="will")
        if theirs := weighing.rival(choice, HELP * len(helpers)):
            taunt(gm, choice.contest, theirs.who)
            self.contest(mine, will, theirs, choice.text)
        else:
            gm.queue(do.Check(mine.who, mine.belief, mine.modifier, mine.challenged, choice.text))
            gm.queue(do.Spend(mine.who, will), mine.who)
        gm.set(stage="settled")

    def contest(self, mine: do.Contestant, will: int, theirs: do.Contestant, about: str) -> None:
        self.gm.queue(do.Contest((mine, replace(theirs, spend=None)), about))
        self.gm.queue(do.Spend(mine.who, will), mine.who)
        self.gm.queue(do.Spend(theirs.who, theirs.spend or 0), theirs.who)

    def _settled(self) -> None:
        who, view = self.gm.at.roller, self.gm.seen(PUBLIC)
        assert view.result
        outcome, won = view.result.outcome, view.result.winners == (who,)
        verdict = self.name(who, "", "{} wins" if won else "{} loses")
        self.gm.tell(self.weighing.result(who), "" if outcome else verdict)
        self.gm.teach(*["outcomes"] * bool(outcome))
        self.story.conclude(outcome or ("success" if won else "failure"))

    def wound(self, who: str, severity: Severity) -> bool:
        """Whether it takes them out of the fight."""
        sheet = self.gm.seen(who).characters[who]
        lost, is_out = harm(severity, sheet.will or 0)
        self.gm.queue(do.Wound(who, severity, can_fall=bool(self.gm.at.foes)))
        told = f"{self.name(who, 'You take', '{} takes')} a {severity} wound"
        told += f": −{lost} will" if lost else ""
        told += ", all that was left" * (0 < lost < WILL_LOST[severity])
        self.gm.say("news", told, who, "good" if sheet.npc else "bad")
        self.gm.teach("wound")
        return is_out

    def _take_effect(self, result: Result) -> None:
        lead = lead_of(self.gm)
        if result.wound and not self.weighing.sheet(lead).out:
            self.wound(lead, result.wound)
        if result.rest:
            self.gm.queue(do.EndSession())
            self.gm.say("news", "The session ends: your will is restored", tone="will")
            self.gm.teach("session")
