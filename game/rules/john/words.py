"""Sentences about results that the log, the screens and the phones all use."""

from collections.abc import Iterable, Sequence

from game.rules.john.actions import Part
from game.rules.john.events import BidCause, Ending
from game.rules.john.house_rules import JohnRules
from game.rules.john.odds import MOST_VOICES, starting_will
from game.rules.john.view import Result
from game.rules.wording import listed

NO_ROOM = f"John has room for {MOST_VOICES} Voices at most."
PARTS: dict[Part, str] = {"obsession": "Obsession", "skills": "Skills", "will": "Willpower"}
BID_CAUSES: dict[BidCause, str] = {
    "wake": "John wakes",
    "failure": "Control is up for grabs",
    "waver": "John's mind wavers",
}
ENDINGS: dict[Ending, str] = {
    "spent": "Every Voice is out of Willpower",
    "death": "The game is over",
    "called": "The GM ends the game",
}


def skill_deal(rules: JohnRules) -> str:
    two, three = starting_will(2, rules), starting_will(3, rules)
    return f"Two Skills come with {two} Willpower, three with {three}."


def part_name(part: Part, obsessions: int) -> str:
    return PARTS[part] + "s" * (part == "obsession" and obsessions > 1)


def quoted(texts: Iterable[str]) -> str:
    return listed(f"“{text}”" for text in texts)


def with_skill(skilled: bool) -> str:
    return "with a Skill" if skilled else "without a Skill"


def attempt_sum(face: int | None, spend: int, needed: int, skilled: bool) -> str:
    if face is None:
        return f"{spend} will makes it certain {with_skill(skilled)}"
    thrown = f"{face} + {spend} will = {face + spend}" if spend else f"Threw {face}"
    return f"{thrown}, needed {needed} {with_skill(skilled)}"


def why(result: Result) -> str:
    """The one line under an attempt's or a sleep check's verdict."""
    face = result.faces[0] if result.faces else None
    if result.kind == "lull":
        return f"Threw {face}; he sleeps on {result.needed} or more"
    if result.skilled is None or result.spend is None or result.needed is None:
        return f"The die shows {face}" if face else "No die was needed"
    return attempt_sum(face, result.spend, result.needed, result.skilled)


def verdict(winners: Sequence[str]) -> str:
    if not winners:
        return "Nobody wins"
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}"
