"""An adventure's conditions and bookkeeping, in words that a GM can act on."""

import re
from collections import defaultdict

from game.rules.wording import listed
from game.story.adventures.format import FAILURES, Adventure, Result

_COMPARISON = re.compile(r"(.+?) *(>=|<=|>|<|==?) *(\d+)")
_BOUNDS = {
    ">=": "{} or more",
    "<=": "{} or less",
    ">": "over {}",
    "<": "under {}",
}
_KNOWN = {
    "dead": ("John is dead", "John is alive"),
    "won": ("somebody has won", "nobody has won"),
    "lost": ("nobody has won", "somebody has won"),
    "spent": ("all Willpower is spent", "some Willpower is left"),
    "nightfall": ("night has fallen", "it is still day"),
}


def signed(by: int) -> str:
    return f"{by:+}".replace("-", "−")


def _how(outcome: str) -> str:
    if outcome in FAILURES:
        return "failed at"
    return {"then": "chose", "tie": "tied at", "escape": "fled from"}.get(outcome, "succeeded at")


class Conditions:
    """A fact that comes about in one way is named by that. The GM notes any other down."""

    def __init__(self, adventure: Adventure, numbers: dict[str, int]) -> None:
        self._adventure = adventure
        ways: dict[str, set[str]] = defaultdict(set)
        for key, scene in adventure.scenes.items():
            for choice in scene.ways:
                for outcome in choice.outcomes:
                    deed = f"{_how(outcome)} “{choice.text}” in" if scene.choices else "came to"
                    for fact in choice.written(outcome).set:
                        ways[fact].add(f"they {deed} scene {numbers[key]}")
        self._known = {fact: words for fact, words in _KNOWN.items() if fact not in ways}
        cleared = {fact for result in adventure.every_result() for fact in result.clear}
        self._causes = {
            fact: causes.pop()
            for fact, causes in ways.items()
            if len(causes) == 1 and fact not in cleared
        }
        parts = (*adventure.scenes.values(), *adventure.endings.values())
        asked = (*adventure.every_condition(), *(each for part in parts for each in part.when))
        self._noted = {each.removeprefix("not ") for each in asked} - self._causes.keys()

    def _either_way(self, fact: str) -> tuple[str, str]:
        """That it holds, and that it does not."""
        adventure, (kind, _, thing) = self._adventure, fact.partition(" ")
        if cause := self._causes.get(fact):
            return cause, cause.replace("they ", "they never ", 1)
        if (match := _COMPARISON.fullmatch(fact)) and match[1] in adventure.meters:
            name, bound = adventure.meters[match[1]].name, _BOUNDS.get(match[2], "{}")
            return f"{name} is {bound.format(match[3])}", f"{name} is not {bound.format(match[3])}"
        if kind == "has":
            return f"they have “{thing}”", f"they lack “{thing}”"
        if kind == "believes":
            held = next((each.text for each in adventure.every_belief() if each.id == thing), thing)
            return f"one of them believes “{held}”", f"none of them believes “{held}”"
        if kind == "neglected":
            return f"they have neglected {thing}", f"they have not neglected {thing}"
        return self._known.get(fact, (f"you noted “{fact}”", f"you have not noted “{fact}”"))

    def spoken(self, when: tuple[str, ...]) -> str:
        return listed(
            self._either_way(each.removeprefix("not "))[each.startswith("not ")] for each in when
        )

    def bookkeeping(self, result: Result) -> list[str]:
        meters = self._adventure.meters
        verbs = {
            "Note down": [fact for fact in result.set if fact in self._noted],
            "Strike out": [fact for fact in result.clear if fact in self._noted],
            "They gain": result.gain,
            "They lose": (*result.lose, *result.use),
        }
        flags = {
            f"A {result.wound} wound": result.wound,
            "They rest": result.rest,
            "John is hurt": result.hurt,
            "They gain a level": result.level_up,
        }
        return [
            *(f"{meters[name].name} {signed(by)}" for name, by in result.add.items()),
            *(f"{verb} “{thing}”" for verb, things in verbs.items() for thing in things),
            *(words for words, is_so in flags.items() if is_so),
        ]
