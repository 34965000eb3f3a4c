"""A referee for a branching story with one hero: scene, choice, result, and on to the next."""

from abc import abstractmethod
from typing import TypeVar

from game.story.adventures.format import FAILURES, SUCCESSES, Choice, Person, Result, holding
from game.story.pages import PLAYER, Answer, Beat, Hint, Option, Prompt, Tone
from game.story.referee import Position, Referee


class StoryPosition(Position, frozen=True, kw_only=True):
    outcome: str = ""
    next_scene: str = ""
    taunted: tuple[str, ...] = ()


P = TypeVar("P", bound=StoryPosition)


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


class StoryReferee(Referee[P]):
    @property
    def hero(self) -> Person:
        assert self.adventure.hero
        return self.adventure.hero

    @property
    def result(self) -> Result:
        return self.choice.result(self.at.outcome)

    @abstractmethod
    def seat_hero(self) -> None: ...

    @abstractmethod
    def set_the_stage(self) -> None:
        """Brings on whoever the open choices involve, and teaches their rules."""

    @abstractmethod
    def rolled_option(self, choice: Choice) -> Option: ...

    @abstractmethod
    def roll(self, choice: Choice, will: int) -> None:
        """Queues the roll, and names the stage that will read it and `conclude`."""

    @abstractmethod
    def take_effect(self, result: Result) -> None: ...

    def do_begin(self) -> None:
        self.seat_hero()
        self.turn_page(self.adventure.title)
        self.narrate(self.adventure.opening or self.adventure.blurb)
        self.narrate(self.hero.about)
        self.set(next_scene=self.adventure.start)
        self.pause("enter", "Begin")

    def do_enter(self) -> None:
        name = self.at.next_scene
        if name in self.adventure.endings:
            self.describe(self.adventure.endings[name])
            self.set(ending=name, stage="end")
            return
        self.set(visited=(*self.at.visited, name), stage="choose")
        self.describe(self.scene)
        self.set_the_stage()

    def ask_choose(self) -> Prompt:
        options = (
            self.rolled_option(choice) if choice.is_rolled else _sure_option(choice)
            for choice in self.choices
        )
        return Prompt("choose", "What do you do?", tuple(options))

    def hear_choose(self, answer: Answer) -> None:
        choice = self.choices[answer.option]
        self.turn_page()
        self.say(Beat("deed", choice.text, PLAYER))
        self.set(choice=self.scene.choices.index(choice), shows_dice=choice.is_rolled)
        if choice.is_rolled:
            self.roll(choice, answer.will)
        else:
            self.conclude("then")

    def conclude(self, outcome: str) -> None:
        tone: Tone = "good" if outcome in SUCCESSES else "bad" if outcome in FAILURES else "plain"
        self.set(outcome=outcome, journey=(*self.at.journey, Hint(self.scene.title, tone)))
        result = self.result
        self.narrate(result.text)
        self.take_effect(result)
        self.set(facts=tuple(sorted(result.changed(self.at.facts))))
        self.pause("onward")

    def do_onward(self) -> None:
        way = self.scene.way_on(self.choice, self.result, self.facts)
        self.set(next_scene=way, stage="enter")

    def edge(self, choice: Choice) -> int:
        return sum(edge.by for edge in holding(choice.edges, self.facts))

    def edge_hints(self, choice: Choice) -> list[Hint]:
        return [
            Hint(f"{edge.why} {edge.by:+}".replace(" -", " −"), "good" if edge.by > 0 else "bad")
            for edge in holding(choice.edges, self.facts)
        ]

    def taunt(self, npc: Person, who: str) -> None:
        fresh = [line for line in npc.taunts if line not in self.at.taunted]
        if fresh:
            self.say(Beat("speech", fresh[0], who))
            self.set(taunted=(*self.at.taunted, fresh[0]))
