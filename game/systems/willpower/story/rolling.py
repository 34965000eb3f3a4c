"""Checks and contests, and the wounds and rests that follow them."""

from collections.abc import Callable

from msgspec.structs import replace

from game.rules.vocabulary import GM, Remove
from game.rules.willpower import actions as do
from game.rules.willpower.beliefs import STARTING_BELIEFS
from game.rules.willpower.odds import NPC_WILL, Severity, harm
from game.rules.willpower.view import SheetView, WillpowerView
from game.story.adventures.format import Choice, Fight, Result
from game.story.adventures.parts import holding
from game.story.adventures.people import Person, Trait
from game.story.branching import Branching, StoryPosition, npc_id, taunt
from game.story.choosing import Pledges
from game.story.heroes import Sheets, hero_will
from game.story.pages import PLAYER, Hint, Option
from game.story.referee import Referee, Stages
from game.story.stakes import counting, edge_hints
from game.systems.willpower.presenter.headline import result_headline
from game.systems.willpower.story import judging


class WillpowerPosition(StoryPosition, frozen=True, kw_only=True):
    foes: dict[str, str] = {}  # noqa: RUF012 - each figure's key in the adventure's npcs
    has_answered_challenge: bool = False
    has_levelled: bool = False


WillpowerReferee = Referee[WillpowerPosition, WillpowerView]


def _is_check(choice: Choice) -> bool:
    return choice.is_rolled and not (choice.contest or choice.fight)


def _joining(gm: WillpowerReferee, who: str, hero: Person) -> do.Add:
    beliefs = tuple(map(judging.as_belief, hero.beliefs))
    will = hero_will(gm, gm.seen(GM).house_rules.starting_will)
    return do.Add(who, hero.name, beliefs, will=will, portrait=hero.portrait)


def _rewriting(who: str, hero: Person) -> do.Edit:
    return do.Edit(who, hero.name, tuple(map(judging.as_belief, hero.beliefs)))


def _as_hero(sheet: SheetView) -> Person:
    beliefs = tuple(Trait(text=each.text, general=each.general) for each in sheet.beliefs or ())
    return Person(name=sheet.name, beliefs=beliefs, portrait=sheet.portrait or "")


SHEETS = Sheets(
    joining=_joining,
    rewriting=_rewriting,
    as_hero=_as_hero,
    traits=range(STARTING_BELIEFS, STARTING_BELIEFS + 1),
)


class Rolling:
    def __init__(self, gm: WillpowerReferee, start_fight: Callable[[Fight], None]) -> None:
        self.gm, self._start_fight = gm, start_fight
        self._beliefs = gm.adventure.every_belief()
        self.story = Branching(
            gm=gm,
            sheets=SHEETS,
            begin=self._begin,
            prepare_scene=self._prepare_scene,
            rolled_option=self._option,
            roll=self._roll,
            take_effect=self._take_effect,
        )

    def stages(self) -> Stages:
        return self.story.stages() | {"settled": self._settled}

    @property
    def will(self) -> int:
        return self.gm.seen().characters[PLAYER].will or 0

    def _begin(self) -> None:
        self.gm.queue(do.SetWorld(self.gm.adventure.title, self.gm.adventure.blurb))
        self.gm.teach("beliefs", "spend")

    def bring_on(self, who: str, npc: Person) -> None:
        beliefs = tuple(map(judging.as_belief, npc.beliefs))
        will = npc.will or NPC_WILL
        self.gm.queue(do.Add(who, npc.name, beliefs, npc=True, will=will, portrait=npc.portrait))
        self.gm.queue(do.Show(who))

    def _prepare_scene(self) -> None:
        choices = self.gm.choices
        for name in dict.fromkeys(choice.contest for choice in choices if choice.contest):
            self.bring_on(npc_id(name), self.gm.adventure.npcs[name])
        rolled = [choice for choice in choices if choice.is_rolled]
        self.gm.teach(
            *["challenge"] * any(self.footing(choice).side.challenged for choice in rolled),
            *["check"] * any(map(_is_check, choices)),
            *["contest"] * any(choice.contest for choice in rolled),
        )

    def clear_scene(self) -> None:
        view = self.gm.seen(GM)
        if view.grid:
            self.gm.queue(do.ClearGrid())
        if view.characters[PLAYER].out:
            self.gm.queue(do.SetOut(PLAYER, out=False))
        for who, sheet in view.characters.items():
            if sheet.npc:
                self.gm.queue(Remove(who))
        self.gm.set(foes={})

    def footing(self, choice: Choice, extra: int = 0) -> judging.Footing:
        sheet = self.gm.seen().characters[PLAYER]
        return judging.footing(sheet, self._beliefs, choice, choice.edge(self.gm.facts) + extra)

    def opposition(self, who: str, name: str, choice: Choice) -> do.Contestant:
        will = self.gm.seen(who).characters[who].will or 0
        return judging.opposition(who, self.gm.adventure.npcs[name], will, choice)

    def _option(self, choice: Choice, who: str, pledges: Pledges) -> Option:
        footing, edge = self.footing(choice), choice.edge(self.gm.facts)
        hints, theirs, against = footing.hints, None, ""
        if choice.fight:
            hints = (Hint("A fight on the grid", "violence"), *hints)
        elif choice.contest:
            theirs = self.opposition(npc_id(choice.contest), choice.contest, choice)
            hints = (Hint("Contest"), *hints)
            against = self.gm.adventure.npcs[choice.contest].name
        earned = [] if footing.is_dissonant else holding(choice.edges, self.gm.facts)
        kept = counting(earned, lambda total: self.footing(choice, total - edge).side.modifier)
        return Option(
            choice.text,
            (*hints, *edge_hints(kept)),
            () if choice.fight else judging.stakes(self.will, footing.side, theirs),
            against=against,
            uncapped=() if kept == earned else (*hints, *edge_hints(earned)),
        )

    def _roll(self, choice: Choice, will: int, helping: Pledges) -> None:
        if choice.fight:
            self._start_fight(choice.fight)
            return
        mine = self.footing(choice).side
        if choice.contest:
            theirs = self.opposition(npc_id(choice.contest), choice.contest, choice)
            taunt(self.gm, choice.contest, theirs.who)
            self.contest(mine, will, theirs, choice.text)
        else:
            self.gm.queue(
                do.Check(PLAYER, mine.belief, mine.modifier, mine.challenged, choice.text)
            )
            self.gm.queue(do.Spend(PLAYER, will), PLAYER)
        self.gm.set(stage="settled")

    def contest(self, mine: do.Contestant, will: int, theirs: do.Contestant, about: str) -> None:
        self.gm.queue(do.Contest((mine, replace(theirs, spend=None)), about))
        self.gm.queue(do.Spend(PLAYER, will), PLAYER)
        self.gm.queue(do.Spend(theirs.who, theirs.spend or 0), theirs.who)

    def _settled(self) -> None:
        view = self.gm.seen()
        assert view.result
        self.gm.tell(result_headline(view, PLAYER))
        self.gm.teach(*["outcomes"] * bool(view.result.outcome))
        won = view.result.winners == (PLAYER,)
        self.story.conclude(view.result.outcome or ("success" if won else "failure"))

    def wound(self, who: str, severity: Severity) -> bool:
        """Whether it takes them out of the fight."""
        sheet = self.gm.seen(who).characters[who]
        lost, is_out = harm(severity, sheet.will or 0)
        self.gm.queue(do.Wound(who, severity, can_fall=bool(self.gm.at.foes)))
        told = f"{'You take' if who == PLAYER else f'{sheet.label} takes'} a {severity} wound"
        told += f": −{lost} will" if lost else ""
        self.gm.say("news", told, who, "bad" if who == PLAYER else "good")
        self.gm.teach("wound")
        return is_out

    def _take_effect(self, result: Result) -> None:
        if result.wound and not self.gm.seen().characters[PLAYER].out:
            self.wound(PLAYER, result.wound)
        if result.rest:
            self.gm.queue(do.EndSession())
            self.gm.say("news", "The session ends: your will is restored", tone="will")
            self.gm.teach("session")
