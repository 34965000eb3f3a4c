"""The stages of a branching story with one hero: scene, choice, result, and on to the next."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from msgspec.structs import replace

from game.story.adventures.format import CHOICES_OPEN, FAILURES, SUCCESSES, Choice, Result
from game.story.adventures.paths import NO_GOTO, wrong_count
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt, Tone
from game.story.referee import Position, Question, Referee, Stages
from game.story.stakes import Stakes, Standing

WILL_BY_DIFFICULTY = {"easy": 4, "normal": 0, "hard": -3}  # more or less for the hero


class StoryPosition(Position, frozen=True, kw_only=True):
    GROWING = (*Position.GROWING, "taunted")

    outcome: str = ""
    next_scene: str = ""
    taunted: tuple[str, ...] = ()
    counts: dict[str, int] = {}  # noqa: RUF012 - of the counters and clocks that are on show
    filled: tuple[str, ...] = ()  # by the last result


StoryReferee = Referee[Any, Any]  # its position is a StoryPosition


def npc_id(name: str) -> str:
    return f"npc-{name}"


def hero_will(gm: StoryReferee, usual: int) -> int | None:
    """None leaves it to the rules."""
    more = WILL_BY_DIFFICULTY[gm.party.difficulty]
    return max(1, usual + more) if more else None


def _sure_option(choice: Choice) -> Option:
    """What it costs is shown. What it leads to is the story's to tell."""
    result = choice.result("then")
    hints = (
        *(Hint(f"Costs: {thing}", "bad") for thing in result.lose + result.use),
        *[Hint(f"A {result.wound} wound", "bad")] * bool(result.wound),
        *[Hint("Restores your will")] * result.rest,
    )
    return Option(choice.text, hints)


@dataclass
class Branching:
    gm: StoryReferee
    add_hero: Callable[[], None]
    prepare_scene: Callable[[], None]  # brings on whoever the choices involve, and teaches rules
    rolled_option: Callable[[Choice], Option]
    roll: Callable[[Choice, int], None]  # queues it, and names a stage that will `conclude`
    take_effect: Callable[[Result], None]
    _asked: tuple[Position, Prompt] | None = field(default=None, init=False)

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.gm.adventure)

    @property
    def _standing(self) -> Standing:
        return Standing(self.gm.facts, self.gm.at.counts, self.gm.at.filled)

    def stages(self) -> Stages:
        choose = Question(self.ask_choose, self.hear_choose)
        return {"begin": self._begin, "enter": self._enter, "choose": choose, "onward": self.onward}

    def _begin(self) -> None:
        self.add_hero()
        self.gm.set(facts=tuple(sorted(self.stakes.meters.facts({}, self.gm.at.facts))))
        self.gm.open_story()
        self.gm.narrate(self.gm.hero.about)
        self.gm.set(next_scene=self.gm.adventure.start)
        self.gm.pause("enter", "Begin")

    def _enter(self) -> None:
        name = self.gm.at.next_scene
        if name in self.gm.adventure.endings:
            self.gm.describe(self.gm.adventure.endings[name])
            self.gm.set(ending=name, stage="end")
            return
        self.gm.set(visited=(*self.gm.at.visited, name), stage="choose")
        self.gm.set(counts=self.stakes.in_play(self.gm.at.counts, self.gm.scene))
        if not self.gm.scene.choices:
            self.gm.describe(self.gm.scene)
            self.gm.set(choice=0)
            self.conclude("then")
            return
        if (count := len(self.gm.choices)) not in CHOICES_OPEN:
            self.gm.stop_at_mistake(f"scene “{name}”", wrong_count(count))
            return
        self.gm.describe(self.gm.scene)
        self.prepare_scene()

    def ask_choose(self) -> Prompt:
        """Odds are slow to work out, and are asked for again to check the answer."""
        if not (self._asked and self._asked[0] is self.gm.at):
            options = tuple(map(self._option, self.gm.choices))
            self._asked = self.gm.at, Prompt("choose", "What do you do?", options)
        return self._asked[1]

    def _option(self, choice: Choice) -> Option:
        option = self.rolled_option(choice) if choice.is_rolled else _sure_option(choice)
        hints = (*option.hints, *self.stakes.hints(self.gm.at.counts, choice))
        return replace(option, hints=hints, can_end=self.can_end(choice))

    def can_end(self, choice: Choice) -> bool:
        return self.stakes.can_end(self._standing, self.gm.scene, choice)

    def hear_choose(self, answer: Answer) -> None:
        choice = self.gm.choices[answer.option]
        self.gm.turn_page()
        self.gm.say("deed", choice.text, PLAYER)
        self.gm.set(choice=self.gm.scene.choices.index(choice), shows_dice=choice.is_rolled)
        if choice.is_rolled:
            self.roll(choice, answer.will)
        else:
            self.conclude("then")

    def conclude(self, outcome: str) -> None:
        gm, result = self.gm, self.gm.choice.result(outcome)
        tone: Tone = "good" if outcome in SUCCESSES else "bad" if outcome in FAILURES else "plain"
        gm.set(outcome=outcome, journey=(*gm.at.journey, Hint(gm.scene.title, tone)))
        gm.narrate(result.text)
        self.take_effect(result)
        for change in self.stakes.changes(gm.at.counts, result):
            gm.say("news", change.text, tone=change.tone)
        facts, counts, filled = self.stakes.after(Standing(gm.at.facts, gm.at.counts), result)
        gm.set(facts=tuple(sorted(facts)), counts=counts, filled=filled)
        gm.pause("onward")

    def onward(self) -> None:
        gm, choice = self.gm, self.gm.choice
        if way := self.stakes.way_on(
            self._standing, gm.scene, choice, choice.result(gm.at.outcome)
        ):
            gm.set(next_scene=way, stage="enter")
        else:
            which = f", choice {gm.at.choice + 1}, {gm.at.outcome}" * bool(gm.scene.choices)
            gm.stop_at_mistake(f"scene “{gm.at.visited[-1]}”{which}", NO_GOTO)


def taunt(gm: StoryReferee, npc: str, who: str) -> None:
    fresh = [line for line in gm.adventure.npcs[npc].taunts if line not in gm.at.taunted]
    if fresh:
        gm.say("speech", fresh[0], who)
        gm.set(taunted=(*gm.at.taunted, fresh[0]))
