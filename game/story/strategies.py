"""Ways to play a hero's adventure. Each is given the question and the will on screen, no more."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from game.story.pages import Answer, Option, Prompt

GOOD_ENOUGH = Fraction(3, 4)
WORTH_A_ROLL = Fraction(1, 2)

Strategy = Callable[[Prompt, int, Random], Answer]


def idle(prompt: Prompt, will: int, rng: Random) -> Answer:
    return Answer(square=prompt.squares[0] if prompt.squares else None)


def hoarder(prompt: Prompt, will: int, rng: Random) -> Answer:
    if prompt.options and (first := prompt.options[0]).can_end and first.stakes:
        return Answer(will=len(first.stakes) - 1)
    return idle(prompt, will, rng)


def at_random(prompt: Prompt, will: int, rng: Random) -> Answer:
    if prompt.squares:
        return Answer(square=rng.choice(prompt.squares))
    place = rng.randrange(len(prompt.options))
    return Answer(place, rng.randrange(len(prompt.options[place].stakes) or 1))


def _paid(option: Option, will: int) -> tuple[Fraction, int]:
    """The chance that it settles for, and its price: half its will at most, until the end."""
    budget = will if option.can_end else will // 2
    chances = [stake.chance or Fraction() for stake in option.stakes[: budget + 1]]
    aim = min(GOOD_ENOUGH, max(chances))
    return next((chance, spend) for spend, chance in enumerate(chances) if chance >= aim)


def _promise(option: Option) -> int:
    return sum((hint.tone == "good") - (hint.tone == "bad") for hint in option.hints)


def careful(prompt: Prompt, will: int, rng: Random) -> Answer:
    """Takes a choice that shows no odds only when no roll is as good as even."""
    if prompt.squares:
        return idle(prompt, will, rng)
    options = prompt.options
    rolls = {at: _paid(option, will) for at, option in enumerate(options) if option.stakes}
    others = [at for at in range(len(options)) if at not in rolls]
    if others and all(chance < WORTH_A_ROLL for chance, _ in rolls.values()):
        return Answer(max(others, key=lambda at: _promise(options[at])))
    best = max(rolls, key=lambda at: (min(rolls[at][0], GOOD_ENOUGH), -rolls[at][1], rolls[at][0]))
    return Answer(best, rolls[best][1])


STRATEGIES: dict[str, Strategy] = {
    "idle": idle,
    "hoarder": hoarder,
    "random": at_random,
    "careful": careful,
}
