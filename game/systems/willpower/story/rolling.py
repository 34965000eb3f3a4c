"""Checks and contests, and the wounds and rests that follow them."""

from functools import cached_property

from msgspec.structs import replace

from game.rules.willpower import actions as do
from game.rules.willpower import words
from game.rules.willpower.odds import NPC_WILL, SUCCESSES, WILL_LOST, Severity
from game.rules.willpower.view import WillpowerView
from game.story.adventures.format import Choice, Person, Result, Trait, belief_fact
from game.story.branching import StoryPosition, StoryReferee, npc_id
from game.story.pages import PLAYER, Beat, Hint, Option
from game.systems.willpower.story import judging


class WillpowerPosition(StoryPosition, frozen=True, kw_only=True):
    foes: dict[str, str] = {}  # noqa: RUF012 - each figure's entry in the adventure's npcs
    has_answered_challenge: bool = False
    has_levelled: bool = False


def _is_check(choice: Choice) -> bool:
    return choice.is_rolled and not (choice.contest or choice.fight)


class Rolling(StoryReferee[WillpowerPosition]):
    position_type = WillpowerPosition

    def seen(self, viewer: str = PLAYER) -> WillpowerView:
        return self.table.seen_by(viewer, WillpowerView)

    @cached_property
    def beliefs(self) -> list[Trait]:
        return self.adventure.every_belief()

    @property
    def will(self) -> int:
        return self.seen().characters[PLAYER].will or 0

    def seat_hero(self) -> None:
        self.queue(do.SetWorld(self.adventure.title, self.adventure.blurb))
        self.queue(do.Add(PLAYER, self.hero.name, tuple(map(judging.as_belief, self.hero.beliefs))))
        self.set(facts=tuple(belief_fact(belief) for belief in self.hero.beliefs if belief.id))
        self.teach("beliefs", "spend")

    def bring_on(self, who: str, npc: Person) -> None:
        beliefs = tuple(map(judging.as_belief, npc.beliefs))
        self.queue(do.Add(who, npc.name, beliefs, npc=True, will=npc.will or NPC_WILL))
        self.queue(do.Show(who))

    def set_the_stage(self) -> None:
        choices = self.choices
        for name in dict.fromkeys(choice.contest for choice in choices if choice.contest):
            self.bring_on(npc_id(name), self.adventure.npcs[name])
        rolled = [choice for choice in choices if choice.is_rolled]
        self.teach(
            *["challenge"] * any(self.footing(choice).side.challenged for choice in rolled),
            *["check"] * any(map(_is_check, choices)),
            *["contest"] * any(choice.contest for choice in rolled),
        )

    def footing(self, choice: Choice, extra: int = 0) -> judging.Footing:
        sheet = self.seen().characters[PLAYER]
        return judging.footing(sheet, self.beliefs, choice, self.edge(choice) + extra)

    def opposition(self, who: str, name: str, choice: Choice) -> do.Contestant:
        will = self.seen(who).characters[who].will or 0
        return judging.opposition(who, self.adventure.npcs[name], will, choice)

    def rolled_option(self, choice: Choice) -> Option:
        footing = self.footing(choice)
        hints = (*footing.hints, *(() if footing.is_dissonant else self.edge_hints(choice)))
        if choice.fight:
            return Option(choice.text, (Hint("A fight on the grid", "violence"), *hints))
        theirs, against = None, ""
        if choice.contest:
            theirs = self.opposition(npc_id(choice.contest), choice.contest, choice)
            hints = (Hint("Contest"), *hints)
            against = self.adventure.npcs[choice.contest].name
        stakes = judging.stakes(self.will, footing.side, theirs)
        return Option(choice.text, hints, stakes, against=against)

    def roll(self, choice: Choice, will: int) -> None:
        mine = self.footing(choice).side
        if choice.contest:
            theirs = self.opposition(npc_id(choice.contest), choice.contest, choice)
            self.taunt(self.adventure.npcs[choice.contest], theirs.who)
            self.contest(mine, will, theirs, choice.text)
        else:
            self.queue(do.Check(PLAYER, mine.belief, mine.modifier, mine.challenged, choice.text))
            self.queue(do.Spend(PLAYER, will), PLAYER)
        self.set(stage="settled")

    def contest(self, mine: do.Contestant, will: int, theirs: do.Contestant, about: str) -> None:
        self.queue(do.Contest((mine, replace(theirs, spend=None)), about))
        self.queue(do.Spend(PLAYER, will), PLAYER)
        self.queue(do.Spend(theirs.who, theirs.spend or 0), theirs.who)

    def tell_contest(self, won: str, lost: str) -> bool:
        result = self.seen().result
        assert result
        is_won = result.winners == (PLAYER,)
        self.say(Beat("verdict", won if is_won else lost, tone="good" if is_won else "bad"))
        self.say(Beat("why", "\nagainst ".join(map(words.spelled_sum, result.sides))))
        return is_won

    def do_settled(self) -> None:
        view = self.seen()
        result = view.result
        assert result
        if result.outcome:
            name, is_success = words.OUTCOME_NAMES[result.outcome], result.outcome in SUCCESSES
            self.say(Beat("verdict", name, tone="good" if is_success else "bad"))
            sum_ = words.spelled_sum(result.sides[0])
            self.say(Beat("why", sum_[0].upper() + sum_[1:]))
            self.teach("outcomes")
            self.conclude(result.outcome)
        else:
            won = self.tell_contest("You win", "You lose")
            self.conclude("success" if won else "failure")

    def wound(self, who: str, severity: Severity) -> bool:
        """Whether it takes them out of the fight."""
        sheet = self.seen(who).characters[who]
        will = sheet.will or 0
        lost = min(will, WILL_LOST[severity])
        self.queue(do.Wound(who, severity))
        told = f"{'You take' if who == PLAYER else f'{sheet.label} takes'} a {severity} wound"
        told += f": −{lost} will" if lost else ""
        self.say(Beat("news", told, who, "bad" if who == PLAYER else "good"))
        self.teach("wound")
        return lost == will

    def take_effect(self, result: Result) -> None:
        if result.wound and not self.seen().characters[PLAYER].out:
            self.wound(PLAYER, result.wound)
        if result.rest:
            self.queue(do.EndSession())
            self.say(Beat("news", "The session ends: your will is restored", tone="will"))
            self.teach("session")
