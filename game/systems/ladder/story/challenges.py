"""Runs obstacles and conflicts, plays the rivals, and keeps count of the neglected die."""

from fractions import Fraction
from functools import lru_cache, partial

from msgspec.structs import replace

from game.rules.ladder import actions as do
from game.rules.ladder import words
from game.rules.ladder.effort import PRICE
from game.rules.ladder.odds import Pool, conflict_odds, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, CENTRE, Approach, die_size, rung_name, toward_centre
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import GM
from game.story.adventures.format import Choice, Result
from game.story.adventures.parts import holding
from game.story.adventures.people import Person, Trait
from game.story.branching import Branching, StoryPosition, hero_will, npc_id, taunt
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt, Stake, fair_stake
from game.story.referee import Question, Referee, Stages
from game.story.stakes import counting, edge_hints
from game.systems.ladder.presenter import result_headline

RIVAL_WILL = 6
RIVAL_WHIMS = (-1, 0, 1)  # dice more or fewer than usual, each as likely
MOST_SPENT = 12


class LadderPosition(StoryPosition, frozen=True, kw_only=True):
    GROWING = (*StoryPosition.GROWING, "approaches")

    approaches: tuple[Approach, ...] = ()


LadderReferee = Referee[LadderPosition, LadderView]


def _fitting(traits: tuple[Trait, ...], choice: Choice) -> tuple[str, ...]:
    """Talents first, since they cost the same and break ties."""
    fitting = [trait for trait in traits if trait.fits(choice.tags)]
    return tuple(trait.text for trait in sorted(fitting, key=lambda trait: not trait.talent))


@lru_cache(maxsize=4096)
def _win_chance(mine: Pool, theirs: tuple[Pool, ...]) -> Fraction:
    return sum((conflict_odds([mine], [pool]).win for pool in theirs), Fraction()) / len(theirs)


def joining(who: str, person: Person) -> do.Add:
    return do.Add(
        who,
        person.name,
        abilities=tuple(each.text for each in person.abilities if not each.talent),
        talents=tuple(each.text for each in person.abilities if each.talent),
        passions=tuple(each.text for each in person.passions),
        resources=person.resources,
        npc=who != PLAYER,
        will=None if who == PLAYER else person.will or RIVAL_WILL,
        portrait=person.portrait,
    )


class Challenges:
    def __init__(self, gm: LadderReferee) -> None:
        self.gm = gm
        self.story = Branching(
            gm, self._add_hero, self._prepare_scene, self._option, self._roll, self._take_effect
        )

    def stages(self) -> Stages:
        choose = Question(self._ask_choose, self._hear_choose)
        return self.story.stages() | {"choose": choose, "settled": self._settled}

    def neglected(self) -> tuple[str]:
        used = self.gm.at.approaches
        lead = used.count("violence") - used.count("persuasion")
        favours_violence = lead > 0 or (lead == 0 and used[-1:] == ("violence",))
        return (f"neglected {'persuasion' if favours_violence else 'violence'}",)

    def _add_hero(self) -> None:
        will = hero_will(self.gm, self.gm.seen(GM).house_rules.starting_will)
        self.gm.queue(replace(joining(PLAYER, self.gm.hero), will=will, max_will=will))
        self.gm.set(facts=tuple(f"has {thing}" for thing in self.gm.hero.resources))
        self.gm.teach("ladder_will", "passion", "ladder")

    def _prepare_scene(self) -> None:
        cast, choices = self.gm.seen().characters, self.gm.choices
        for name in dict.fromkeys(choice.conflict for choice in choices if choice.conflict):
            if npc_id(name) not in cast:
                self.gm.queue(joining(npc_id(name), self.gm.adventure.npcs[name]))
                self.gm.queue(do.Show(npc_id(name)))
        self.gm.teach(
            *["conflict"] * any(choice.conflict for choice in choices),
            *["obstacle"] * any(choice.obstacle for choice in choices),
            *["edge"] * any(holding(choice.edges, self.gm.facts) for choice in choices),
            *["recentre"] * (cast[PLAYER].rung != CENTRE),
        )

    # What is on offer.

    def _commitment(self, choice: Choice, will: int) -> do.Commit:
        """Abilities before dice: a sure success never loses to a possible one."""
        abilities = _fitting(self.gm.hero.abilities, choice)[: will // PRICE]
        passions = _fitting(self.gm.hero.passions, choice)
        dice = will // PRICE - len(abilities)
        return do.Commit(PLAYER, dice, abilities, passions, choice.approach)

    def _replies(self, choice: Choice, edge: int) -> list[do.Commit]:
        """What the rival may commit. None of it depends on what the player does."""
        who, npc = npc_id(choice.conflict), self.gm.adventure.npcs[choice.conflict]
        view = self.gm.seen(who)
        abilities = _fitting(npc.abilities, choice)[: (view.cast[who].will or 0) // PRICE]
        usual = round((npc.will or RIVAL_WILL) / 3) - edge
        reply = do.Commit(
            who, 0, abilities, _fitting(npc.passions, choice), npc.approach or choice.approach
        )
        most = view.most_dice(reply)
        return [replace(reply, dice=max(0, min(usual + whim, most))) for whim in RIVAL_WHIMS]

    def _number(self, choice: Choice, edge: int) -> int:
        assert choice.obstacle
        return max(1, choice.obstacle - edge)

    def _option(self, choice: Choice) -> Option:
        view, edge = self.gm.seen(), choice.edge(self.gm.facts)
        sheet = view.characters[PLAYER]
        if choice.approach:
            rival = view.characters[npc_id(choice.conflict)]
            die = f"{choice.approach.title()} d{die_size(sheet.rung, choice.approach)}"
            test, against = Hint(die, choice.approach), f"{rival.label}, {rival.will} will"
            theirs = [self.gm.seen(GM).preview(reply).pool for reply in self._replies(choice, edge)]
        else:
            test, against, theirs = Hint(f"Obstacle {self._number(choice, edge)}"), "", []
        stakes = []
        for will in range(min(sheet.will or 0, MOST_SPENT) + 1):
            effort = view.preview(self._commitment(choice, will))
            if theirs:
                chance = _win_chance(effort.pool, tuple(theirs))
            else:
                chance = obstacle_chance(self._number(choice, edge), [effort.pool])
            terms = words.sure_things([effort])
            terms += [f"{effort.dice}d{effort.size}"] * bool(effort.dice)
            terms += [f"{effort.free_dice}d{effort.size} for passion"] * bool(effort.free_dice)
            stakes.append(Stake(chance, " + ".join(terms) or "Nothing committed"))
        hints = (
            test,
            *(Hint(text, "good") for text in _fitting(self.gm.hero.abilities, choice)),
            *(Hint(text, "will") for text in _fitting(self.gm.hero.passions, choice)),
        )
        earned = holding(choice.edges, self.gm.facts)
        kept = counting(earned, partial(self._replies if choice.approach else self._number, choice))
        return Option(
            choice.text,
            (*hints, *edge_hints(kept)),
            tuple(stakes),
            against=against,
            usual_will=fair_stake(stakes),
            uncapped=() if kept == earned else (*hints, *edge_hints(earned)),
        )

    def _ask_choose(self) -> Prompt:
        view = self.gm.seen()
        sheet, cost = view.characters[PLAYER], view.house_rules.recentre_cost
        if view.recentre_refusal(PLAYER):
            return self.story.ask_choose()
        aside = f"Back to {rung_name(toward_centre(sheet.rung))} for {cost} will"
        return replace(self.story.ask_choose(), aside=aside)

    def _hear_choose(self, answer: Answer) -> None:
        if answer.aside:
            self.gm.queue(do.Recentre(PLAYER), PLAYER)
        else:
            self.story.hear_choose(answer)

    # The challenge.

    def _roll(self, choice: Choice, will: int) -> None:
        self.gm.set(stage="settled")
        edge = choice.edge(self.gm.facts)
        if not choice.approach:
            self.gm.queue(do.Obstacle(self._number(choice, edge), (PLAYER,), choice.text))
            self.gm.queue(self._commitment(choice, will), PLAYER)
            return
        reply = self.gm.chance("rival").choice(self._replies(choice, edge))
        taunt(self.gm, choice.conflict, reply.who)
        self.gm.set(approaches=(*self.gm.at.approaches, choice.approach))
        self.gm.queue(do.Conflict(((PLAYER,), (reply.who,)), choice.text))
        self.gm.queue(self._commitment(choice, will), PLAYER)
        self.gm.queue(reply, reply.who)

    def _settled(self) -> None:
        result = self.gm.seen().result
        assert result
        won, mine = PLAYER in result.winners, result.parts[0]
        self.gm.tell(result_headline(self.gm.seen(), PLAYER))
        is_tie = result.kind == "conflict" and not result.winners
        self.story.conclude("success" if won else "tie" if is_tie else "failure")
        if mine.refreshed:
            self.gm.say("news", f"Passion restores {mine.refreshed} will", tone="will")
            self.gm.teach("refresh")
        if mine.effort.approach and mine.rung_after != mine.rung_before:
            sizes = (f"{way.title()} d{die_size(mine.rung_after, way)}" for way in APPROACHES)
            moved = f"The ladder shifts: {', '.join(sizes)}"
            self.gm.say("news", moved, tone=mine.effort.approach)
        self.gm.teach(*["talent"] * (is_tie or result.on_talents))

    def _take_effect(self, result: Result) -> None:
        held = set(self.gm.seen().characters[PLAYER].held)
        for things, action, word in (
            (result.lose, do.Lose, "Lost"),
            (result.use, do.UseUp, "Used"),
            (result.gain, do.Gain, "Gained"),
        ):
            is_gain = action is do.Gain
            for thing in things:
                if (thing in held) != is_gain:
                    held ^= {thing}
                    self.gm.queue(action(PLAYER, thing))
                    self.gm.say("news", f"{word}: {thing}", tone="good" if is_gain else "bad")
                    self.gm.teach("resource")
        if result.rest:
            self.gm.queue(do.Rest())
            self.gm.say("news", "Rested: your will is full", tone="will")
            self.gm.teach("rest")
