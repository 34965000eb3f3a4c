"""Whole adventures played by bots, with no screen."""

from random import Random

from msgspec import Struct

from game.lab.habits import Habit
from game.story.adventures.format import Adventure
from game.story.pages import Answer, Option, Prompt
from game.story.party import ALONE
from game.systems.solo import begin_at, resume, rules_for
from game.table.live import LiveTable

MOST_ANSWERS = 5_000
SPENDING = Habit(aim=(0.4, 0.85))


class Playthrough(Struct, frozen=True):
    scenes: tuple[str, ...]
    ending: str


def begin(adventure, seed=None, path=None, bots=None, party=ALONE):
    rules = rules_for(adventure, {}, party)
    table = LiveTable.new(adventure.system, seed=seed, house_rules=rules, path=path)
    begin_at(table, adventure, bots, party)
    return resume(table)


def play_through(adventure: Adventure, seed: int, party=ALONE) -> Playthrough:
    """The same game for the same seed. A stand-in makes the player's decisions."""
    referee = begin(adventure, seed, party=party)
    rng = referee.table.stream("stand-in")
    for _ in range(MOST_ANSWERS):
        referee.run()
        prompt = referee.prompt
        assert prompt
        if prompt.kind == "end":
            return Playthrough(referee.at.visited, referee.at.ending)
        referee.answer(stand_in(prompt, rng))
    raise ValueError(f"“{adventure.title}” had not ended after {MOST_ANSWERS:,} answers.")


def stand_in(prompt: Prompt, rng: Random) -> Answer:
    """A curious player: tries anything, leans to what fits, and pays for fair odds."""
    if prompt.kind == "read":
        return Answer()
    if prompt.kind == "cast":
        return Answer(rng.randrange(len(prompt.options)))
    if prompt.kind == "write":
        return Answer(aside=True)
    if prompt.kind == "move":
        return Answer(square=prompt.squares[:2][-1] if rng.random() < 0.25 else prompt.squares[0])
    if prompt.kind == "bid":
        return Answer(will=min(rng.choice((0, 0, 1, 2, 3)), len(prompt.options[0].stakes) - 1))
    if prompt.aside and not prompt.is_aside_about_option and rng.random() < 0.1:
        return Answer(aside=True)
    places = range(len(prompt.options))
    (place,) = rng.choices(places, [_appeal(option) for option in prompt.options])
    option = prompt.options[place]
    is_unskilled = option.stakes and all(hint.tone != "good" for hint in option.hints)
    if prompt.aside and prompt.is_aside_about_option and is_unskilled and rng.random() < 0.3:
        return Answer(place, aside=True)
    chances = [float(stake.chance or 0) for stake in prompt.options[place].stakes]
    return Answer(place, SPENDING.spend(chances, len(chances), rng) if chances else 0)


def _appeal(option: Option) -> float:
    fits = any(hint.tone in ("good", "will") for hint in option.hints)
    return (2 if fits else 1) * (0.3 if option.deadly else 1)
