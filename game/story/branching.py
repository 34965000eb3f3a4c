"""The stages of a branching story with one hero: scene, choice, result, and on to the next."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from game.story.adventures.format import CHOICES_OPEN, FAILURES, SUCCESSES, Choice, Result, holding
from game.story.adventures.paths import NO_GOTO, wrong_count
from game.story.pages import PLAYER, Answer, Hint, Option, Prompt, Tone
from game.story.referee import Position, Question, Referee, Stages


class StoryPosition(Position, frozen=True, kw_only=True):
    GROWING = (*Position.GROWING, "taunted")

    outcome: str = ""
    next_scene: str = ""
    taunted: tuple[str, ...] = ()


StoryReferee = Referee[Any, Any]  # its position is a StoryPosition


def npc_id(name: str) -> str:
    return f"npc-{name}"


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

    def stages(self) -> Stages:
        choose = Question(self.ask_choose, self.hear_choose)
        return {"begin": self._begin, "enter": self._enter, "choose": choose, "onward": self.onward}

    def _begin(self) -> None:
        self.add_hero()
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
        if (count := len(self.gm.choices)) not in CHOICES_OPEN:
            self.gm.stop_at_mistake(f"scene “{name}”", wrong_count(count))
            return
        self.gm.describe(self.gm.scene)
        self.prepare_scene()

    def ask_choose(self) -> Prompt:
        options = (
            self.rolled_option(choice) if choice.is_rolled else _sure_option(choice)
            for choice in self.gm.choices
        )
        return Prompt("choose", "What do you do?", tuple(options))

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
        gm.set(facts=tuple(sorted(result.changed(gm.at.facts))))
        gm.pause("onward")

    def onward(self) -> None:
        gm, choice = self.gm, self.gm.choice
        if way := gm.scene.way_on(choice, choice.result(gm.at.outcome), gm.facts):
            gm.set(next_scene=way, stage="enter")
        else:
            place = f"scene “{gm.at.visited[-1]}”, choice {gm.at.choice + 1}, {gm.at.outcome}"
            gm.stop_at_mistake(place, NO_GOTO)


def edge_hints(choice: Choice, facts: Collection[str]) -> list[Hint]:
    return [
        Hint(f"{edge.why} {edge.by:+}".replace(" -", " −"), "good" if edge.by > 0 else "bad")
        for edge in holding(choice.edges, facts)
    ]


def taunt(gm: StoryReferee, npc: str, who: str) -> None:
    fresh = [line for line in gm.adventure.npcs[npc].taunts if line not in gm.at.taunted]
    if fresh:
        gm.say("speech", fresh[0], who)
        gm.set(taunted=(*gm.at.taunted, fresh[0]))
