"""The stages of a branching story: scene, choice, result, and on to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

from msgspec.structs import replace

from game.rules.vocabulary import PUBLIC
from game.story.adventures.format import CHOICES_OPEN, FAILURES, SUCCESSES, Choice, Result
from game.story.adventures.paths import NO_GOTO, wrong_count
from game.story.adventures.people import belief_fact
from game.story.casting import Casting, Draft, yet_to_pick
from game.story.choosing import ASKING, PLEDGING, Choosing, Pledges
from game.story.heroes import (
    Role,
    Sheets,
    StoryReferee,
    filled_in,
    helpers_of,
    lead_of,
    pass_the_spotlight,
    seat,
)
from game.story.pages import Hint, Option, Tone
from game.story.position import Position
from game.story.questions import Stages
from game.story.stakes import Stakes, Standing, costs, warnings


class StoryPosition(Position, frozen=True, kw_only=True):
    GROWING = (*Position.GROWING, "taunted", "roles")

    outcome: str = ""
    next_scene: str = ""
    taunted: tuple[str, ...] = ()
    counts: dict[str, int] = {}  # noqa: RUF012 - of the counters and clocks that are on show
    filled: tuple[str, ...] = ()  # by the last result
    roles: tuple[Role, ...] = ()  # in a party's pack; somebody's last is the one that counts
    drafts: dict[str, Draft] = {}  # noqa: RUF012 - of people's own characters
    after_casting: str = ""
    lead: str = ""
    pledges: dict[str, int] = {}  # noqa: RUF012 - the will that each puts on this scene's roll
    interrupted: str = ""  # the stage at which somebody came or went


def npc_id(name: str) -> str:
    return f"npc-{name}"


def _sure_option(choice: Choice) -> Option:
    """What it costs is shown. What it leads to is the story's to tell."""
    result = choice.result("then")
    return Option(choice.text, (*costs(result), *[Hint("Restores your will")] * result.rest))


def _on_fewer_lines(changes: list[Hint]) -> list[Hint]:
    tones = dict.fromkeys(change.tone for change in changes)
    return [Hint(" · ".join(c.text for c in changes if c.tone == tone), tone) for tone in tones]


@dataclass(kw_only=True)
class Branching:
    """Who leads, who helps and what each hero is are asked of `story/heroes.py`."""

    gm: StoryReferee
    sheets: Sheets
    begin: Callable[[], None]  # before the heroes join: teaches the first rules
    prepare_scene: Callable[[], None]  # brings on whoever the choices involve, and teaches rules
    # Its stakes go by that hero's own will, when the others put up what they have pledged.
    # A helper who has fewer than two is not asked, and a choice with none goes straight to `roll`.
    rolled_option: Callable[[Choice, str, Pledges], Option]
    # Given the lead's will and the helpers'. It queues it, and names a stage that will `conclude`.
    roll: Callable[[Choice, int, Pledges], None]
    take_effect: Callable[[Result], None]
    usual_help: Callable[[Choice], Pledges] = lambda choice: {}  # what each helper starts from
    aside: Callable[[str], str] = lambda who: ""  # something that they may do before choosing
    hear_aside: Callable[[str], None] = lambda who: None
    # Somebody has come or gone, and the stage is as it was. It may queue actions and change it.
    regroup: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        gm = self.gm
        self._casting = Casting(gm, self.sheets)
        self._choosing = Choosing(
            gm, self._option, self.usual_help, self._take, self.aside, self.hear_aside
        )
        gm.has_one_note_a_page = lambda: bool(gm.at.visited and helpers_of(gm))
        gm.fill_in = partial(filled_in, gm)
        gm.on_offer, gm.side_questions = self._choosing.on_offer, self._choosing.second_thoughts

    @cached_property
    def stakes(self) -> Stakes:
        return Stakes(self.gm.adventure)

    @property
    def _standing(self) -> Standing:
        return Standing(self.gm.facts, self.gm.at.counts, self.gm.at.filled)

    def stages(self) -> Stages:
        own: Stages = {"begin": self._begin, "enter": self._enter, "regroup": self._regroup}
        return own | {"onward": self.onward} | self._casting.stages() | self._choosing.stages()

    def _begin(self) -> None:
        gm, hero = self.gm, self.gm.adventure.hero
        self.begin()
        for who, name in gm.party.founders.items():
            seat(self.sheets, gm, who, name)
        self._casting.unpack()
        facts = [f"has {thing}" for thing in gm.adventure.resources]
        facts += [belief_fact(belief) for belief in hero.beliefs if belief.id] if hero else []
        gm.set(facts=tuple(sorted(self.stakes.meters.facts({}, facts))))
        gm.open_story()
        gm.narrate(hero.about if hero else "")
        gm.set(next_scene=gm.adventure.start)
        gm.pause("enter", "Begin")

    def _enter(self) -> None:
        gm, name = self.gm, self.gm.at.next_scene
        if name in gm.adventure.endings:
            gm.describe(gm.adventure.endings[name])
            gm.set(ending=name, stage="end")
            return
        if yet_to_pick(gm):
            gm.set(stage="cast", after_casting="enter")
            return
        gm.set(visited=(*gm.at.visited, name), pledges={})
        gm.set(counts=self.stakes.in_play(gm.at.counts, gm.scene))
        if not gm.scene.choices:
            gm.describe(gm.scene)
            gm.set(choice=0)
            self.conclude("then")
            return
        if (count := len(gm.choices)) not in CHOICES_OPEN:
            gm.stop_at_mistake(f"scene “{name}”", wrong_count(count))
            return
        pass_the_spotlight(gm)
        gm.describe(gm.scene)
        self._choosing.offer()
        self.prepare_scene()
        gm.teach(*["spotlight"] * bool(helpers_of(gm)))
        # A party reads one note a page, and its scenes have enough, so it learns this at a result.
        gm.teach(*["meters"] * bool(gm.at.counts and not helpers_of(gm)))

    def _regroup(self) -> None:
        gm, stage = self.gm, self.gm.at.interrupted
        if gm.at.lead in gm.at.away:
            pass_the_spotlight(gm)
        if stage in ASKING and yet_to_pick(gm):
            gm.set(stage="cast", after_casting="offer", answers={})
        elif stage in ASKING:
            self._choosing.offer()
            gm.set(answers=gm.at.answers if gm.at.stage == stage else {})
        else:
            gm.set(stage="pledge" if stage in PLEDGING else stage)
        self.regroup()

    def _option(self, choice: Choice, who: str, pledges: Pledges) -> Option:
        others = {other: will for other, will in pledges.items() if other != who}
        option = (
            self.rolled_option(choice, who, others) if choice.is_rolled else _sure_option(choice)
        )
        hints = (*option.hints, *self.stakes.hints(self.gm.at.counts, choice))
        hints = tuple(replace(hint, text=self.gm.fill_in(hint.text)) for hint in hints)
        text = self.gm.fill_in(option.text)
        option = replace(option, warnings=(*warnings(choice), *option.warnings))
        return replace(
            option, text=text, hints=hints, help=sum(others.values()), can_end=self.can_end(choice)
        )

    def can_end(self, choice: Choice) -> bool:
        return self.stakes.can_end(self._standing, self.gm.scene, choice)

    def _take(self, choice: Choice, will: int) -> None:
        gm = self.gm
        helping = {who: gm.at.pledges.get(who, 0) for who in helpers_of(gm)}
        gm.turn_page()
        gm.say("deed", choice.text, lead_of(gm))
        gm.set(choice=gm.scene.choices.index(choice), shows_dice=choice.is_rolled)
        if choice.is_rolled:
            self.roll(replace(choice, text=gm.fill_in(choice.text)), will, helping)
        else:
            gm.log(f"{gm.seen(PUBLIC).cast[lead_of(gm)].label}: {gm.fill_in(choice.text)}")
            self.conclude("then")

    def conclude(self, outcome: str) -> None:
        gm, result = self.gm, self.gm.choice.result(outcome)
        tone: Tone = "good" if outcome in SUCCESSES else "bad" if outcome in FAILURES else "plain"
        gm.set(outcome=outcome, journey=(*gm.at.journey, Hint(gm.fill_in(gm.scene.title), tone)))
        gm.narrate(result.text)
        self.take_effect(result)
        changes = self.stakes.changes(gm.at.counts, result)
        for change in _on_fewer_lines(changes):
            gm.say("news", change.text, tone=change.tone)
        gm.log(" ".join(self.stakes.standings(gm.at.counts, result)))
        gm.teach(*["meters"] * bool(gm.at.counts and helpers_of(gm)))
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
        gm.log(f"{gm.adventure.npcs[npc].name}: “{gm.fill_in(fresh[0])}”")
        gm.set(taunted=(*gm.at.taunted, fresh[0]))
