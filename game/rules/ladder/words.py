"""Sentences about commitments and results that the log, the screens and the phones all use."""

from collections.abc import Sequence

from game.rules.ladder.effort import PRICE, Effort, Names
from game.rules.ladder.view import Part, Result
from game.rules.wording import counted, listed

RESTED = "Everybody rests, and their will is full again"
REST_EVERY = 6
SUGGESTION = "Three abilities, two passions and one resource make a good start."
MANY_TALENTS = "More than one talent is very rare."


def dice(count: int) -> str:
    return counted(count, "die", "dice")


def successes(count: int) -> str:
    return counted(count, "success", "successes")


def _named(names: Names, one: str, many: str = "") -> list[str]:
    if not names:
        return []
    if None in names:
        return [counted(len(names), one, many)]
    return [f"the {one} “{name}”" for name in names]


def commitment(effort: Effort, price: int = PRICE) -> str:
    """ "Violence with the ability “Boxing” and 2 dice, for 3 will"."""
    things = [
        *_named(effort.talents, "talent"),
        *_named(effort.abilities, "ability", "abilities"),
        *_named(effort.resources, "resource"),
        *([dice(effort.dice)] if effort.dice else []),
        *_named(effort.passions, "passion"),
    ]
    text = listed(things) or "nothing"
    if effort.approach:
        text = f"{effort.approach.title()} with {text}"
    return f"{text}, for {cost} will" if (cost := effort.cost_at(price)) else text


def in_brief(effort: Effort) -> str:
    """ "Violence: 1 + 3d8"."""
    pool = effort.pool
    terms = [str(pool.automatic)] * bool(pool.automatic) + [f"{pool.dice}d{pool.size}"] * bool(
        pool.dice
    )
    total = " + ".join(terms) or "0"
    return f"{effort.approach.title()}: {total}" if effort.approach else total


def sure_things(efforts: Sequence[Effort]) -> list[str]:
    """Where automatic successes come from."""
    abilities = sum(len(effort.abilities) for effort in efforts)
    talents = sum(len(effort.talents) for effort in efforts)
    resources = sum(len(effort.resources) for effort in efforts)
    from_talents = sum(effort.automatic for effort in efforts) - abilities - resources
    worth = f" worth {from_talents}" if from_talents != talents else ""
    sources = (
        (abilities, counted(abilities, "ability", "abilities")),
        (talents, counted(talents, "talent") + worth),
        (resources, counted(resources, "resource")),
    )
    return [text for count, text in sources if count]


def side_sum(side: Sequence[Part]) -> str:
    """ "1 ability + 2 of 3 dice"."""
    terms = sure_things([part.effort for part in side])
    faces = [face for part in side for face in part.faces]
    if faces:
        hits = sum(part.successes - part.effort.automatic for part in side)
        terms.append(f"{hits} of {dice(len(faces))}")
    return " + ".join(terms) or "nothing"


def verdict(result: Result) -> str:
    if result.kind == "obstacle":
        return "Overcome" if result.winners else "Not overcome"
    winners = [part.label for part in result.parts if part.who in result.winners]
    if not winners:
        return "Stalemate"
    return f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}"


def why(result: Result, *, to_loser: bool = False) -> str:
    """The one line under the verdict. Its reader's number comes first."""
    if result.kind == "obstacle":
        return f"{side_sum(result.parts)} = {result.totals[0]}, needed {result.needed}"
    high, low = sorted(result.totals, reverse=True)
    if high > low:
        return f"{successes(low)} to {high}" if to_loser else f"{successes(high)} to {low}"
    talents = "more talents break the tie" if result.on_talents else "no lead in talents"
    return f"{successes(high)} each, and {talents}"


def outcome(result: Result) -> str:
    return f"{verdict(result)}: {why(result)}"
