"""Runs obstacles and conflicts, plays the rivals, and keeps count of the neglected die."""

from collections.abc import Collection
from fractions import Fraction

from msgspec.structs import replace

from game.rules.ladder import actions as do
from game.rules.ladder import words
from game.rules.ladder.odds import conflict_odds, obstacle_chance
from game.rules.ladder.rungs import APPROACHES, CENTRE, Approach, die_size, rung_name, toward_centre
from game.rules.ladder.view import LadderView
from game.rules.vocabulary import GM
from game.story.adventures.format import Choice, Person, Result, Trait
from game.story.branching import StoryPosition, StoryReferee, npc_id
from game.story.pages import PLAYER, Answer, Beat, Hint, Option, Prompt, Stake, fair_stake

RIVAL_WILL = 6
RIVAL_WHIMS = (-1, 0, 1)  # dice more or fewer than usual, each as likely
MOST_SPENT = 12


class LadderPosition(StoryPosition, frozen=True, kw_only=True):
    approaches: tuple[Approach, ...] = ()


def _fitting(traits: tuple[Trait, ...], choice: Choice) -> tuple[str, ...]:
    """Talents first, since they cost the same and break ties."""
    fitting = [trait for trait in traits if trait.fits(choice.tags)]
    return tuple(trait.text for trait in sorted(fitting, key=lambda trait: not trait.talent))


def _joining(who: str, person: Person) -> do.Add:
    return do.Add(
        who,
        person.name,
        abilities=tuple(each.text for each in person.abilities if not each.talent),
        talents=tuple(each.text for each in person.abilities if each.talent),
        passions=tuple(each.text for each in person.passions),
        resources=person.resources,
        npc=who != PLAYER,
        will=None if who == PLAYER else person.will or RIVAL_WILL,
    )


class LadderReferee(StoryReferee[LadderPosition]):
    position_type = LadderPosition

    def seen(self, viewer: str = PLAYER) -> LadderView:
        return self.table.seen_by(viewer, LadderView)

    @property
    def facts(self) -> Collection[str]:
        used = self.at.approaches
        lead = used.count("violence") - used.count("persuasion")
        favours_violence = lead > 0 or (lead == 0 and used[-1:] == ("violence",))
        return (*self.at.facts, f"neglected {'persuasion' if favours_violence else 'violence'}")

    @property
    def rival(self) -> str | None:
        """Whom the player faces in this scene, if anybody."""
        here = self.scene.choices if self.at.visited and not self.ending else ()
        facing = (self.choice, *here) if self.at.shows_dice else here
        ids = (npc_id(choice.conflict) for choice in facing if choice.conflict)
        return next((who for who in ids if who in self.seen().characters), None)

    def seat_hero(self) -> None:
        self.queue(_joining(PLAYER, self.hero))
        self.set(facts=tuple(f"has {thing}" for thing in self.hero.resources))
        self.teach("ladder_will", "passion", "ladder")

    def set_the_stage(self) -> None:
        cast, choices = self.seen().characters, self.choices
        for name in dict.fromkeys(choice.conflict for choice in choices if choice.conflict):
            if npc_id(name) not in cast:
                self.queue(_joining(npc_id(name), self.adventure.npcs[name]))
                self.queue(do.Show(npc_id(name)))
        self.teach(
            *["conflict"] * any(choice.conflict for choice in choices),
            *["obstacle"] * any(choice.obstacle for choice in choices),
            *["edge"] * any(map(self.edge_hints, choices)),
            *["recentre"] * (cast[PLAYER].rung != CENTRE),
        )

    # What is on offer.

    def _commitment(self, choice: Choice, will: int) -> do.Commit:
        """Abilities before dice: a sure success never loses to a possible one."""
        abilities = _fitting(self.hero.abilities, choice)[:will]
        passions = _fitting(self.hero.passions, choice)
        return do.Commit(PLAYER, will - len(abilities), abilities, passions, choice.approach)

    def _replies(self, choice: Choice) -> list[do.Commit]:
        """What the rival may commit. None of it depends on what the player does."""
        who, npc = npc_id(choice.conflict), self.adventure.npcs[choice.conflict]
        will = self.seen(who).characters[who].will or 0
        abilities = _fitting(npc.abilities, choice)[:will]
        usual = round((npc.will or RIVAL_WILL) / 3) - self.edge(choice)
        reply = do.Commit(
            who, 0, abilities, _fitting(npc.passions, choice), npc.approach or choice.approach
        )
        return [
            replace(reply, dice=max(0, min(usual + whim, will - len(abilities))))
            for whim in RIVAL_WHIMS
        ]

    def _number(self, choice: Choice) -> int:
        assert choice.obstacle
        return max(1, choice.obstacle - self.edge(choice))

    def rolled_option(self, choice: Choice) -> Option:
        view = self.seen()
        sheet = view.characters[PLAYER]
        if choice.approach:
            rival = view.characters[npc_id(choice.conflict)]
            die = f"{choice.approach.title()} d{die_size(sheet.rung, choice.approach)}"
            test, against = Hint(die, choice.approach), f"{rival.label}, {rival.will} will"
            theirs = [self.seen(GM).preview(reply).pool for reply in self._replies(choice)]
        else:
            test, against, theirs = Hint(f"Obstacle {self._number(choice)}"), "", []
        stakes = []
        for will in range(min(sheet.will or 0, MOST_SPENT) + 1):
            effort = view.preview(self._commitment(choice, will))
            if theirs:
                wins = (conflict_odds([effort.pool], [pool]).win for pool in theirs)
                chance = sum(wins, Fraction()) / len(theirs)
            else:
                chance = obstacle_chance(self._number(choice), [effort.pool])
            terms = words.sure_things([effort])
            terms += [f"{effort.dice}d{effort.size}"] * bool(effort.dice)
            terms += [f"{effort.free_dice}d{effort.size} for passion"] * bool(effort.free_dice)
            stakes.append(Stake(chance, " + ".join(terms) or "Nothing committed"))
        hints = (
            test,
            *(Hint(text, "good") for text in _fitting(self.hero.abilities, choice)),
            *(Hint(text, "will") for text in _fitting(self.hero.passions, choice)),
            *self.edge_hints(choice),
        )
        usual = fair_stake(stakes)
        return Option(choice.text, hints, tuple(stakes), against=against, usual_will=usual)

    def ask_choose(self) -> Prompt:
        view = self.seen()
        sheet, cost = view.characters[PLAYER], view.house_rules.recentre_cost
        can_recentre = sheet.rung != CENTRE and (sheet.will or 0) >= cost
        aside = f"Back to {rung_name(toward_centre(sheet.rung))} for {cost} will"
        return replace(super().ask_choose(), aside=aside if can_recentre else "")

    def hear_choose(self, answer: Answer) -> None:
        if answer.aside:
            self.queue(do.Recentre(PLAYER), PLAYER)
        else:
            super().hear_choose(answer)

    # The challenge.

    def roll(self, choice: Choice, will: int) -> None:
        self.set(stage="settled")
        if not choice.approach:
            self.queue(do.Obstacle(self._number(choice), (PLAYER,), choice.text))
            self.queue(self._commitment(choice, will), PLAYER)
            return
        reply = self.chance("rival").choice(self._replies(choice))
        self.taunt(self.adventure.npcs[choice.conflict], reply.who)
        self.set(approaches=(*self.at.approaches, choice.approach))
        self.queue(do.Conflict(((PLAYER,), (reply.who,)), choice.text))
        self.queue(self._commitment(choice, will), PLAYER)
        self.queue(reply, reply.who)

    def do_settled(self) -> None:
        result = self.seen().result
        assert result
        won, mine = PLAYER in result.winners, result.parts[0]
        is_decided = result.kind == "conflict" and result.winners
        verdict = ("You win" if won else "You lose") if is_decided else words.verdict(result)
        self.say(Beat("verdict", verdict, tone="good" if won else "bad"))
        self.say(Beat("why", words.why(result)))
        is_tie = result.kind == "conflict" and not result.winners
        self.conclude("success" if won else "tie" if is_tie else "failure")
        if mine.refreshed:
            self.say(Beat("news", f"Passion restores {mine.refreshed} will", tone="will"))
            self.teach("refresh")
        if mine.effort.approach and mine.rung_after != mine.rung_before:
            sizes = (f"{way.title()} d{die_size(mine.rung_after, way)}" for way in APPROACHES)
            moved = f"The ladder shifts: {', '.join(sizes)}"
            self.say(Beat("news", moved, tone=mine.effort.approach))
        self.teach(*["talent"] * (is_tie or result.on_talents))

    def take_effect(self, result: Result) -> None:
        held = set(self.seen().characters[PLAYER].held)
        for things, action, word in (
            (result.lose, do.Lose, "Lost"),
            (result.use, do.UseUp, "Used"),
        ):
            for thing in things:
                if thing in held:
                    held.remove(thing)
                    self.queue(action(PLAYER, thing))
                    self.say(Beat("news", f"{word}: {thing}", tone="bad"))
                    self.teach("resource")
        for thing in result.gain:
            if thing not in held:
                held.add(thing)
                self.queue(do.Gain(PLAYER, thing))
                self.say(Beat("news", f"Gained: {thing}", tone="good"))
                self.teach("resource")
        if result.rest:
            self.queue(do.Rest())
            self.say(Beat("news", "Rested: your will is full", tone="will"))
            self.teach("rest")
