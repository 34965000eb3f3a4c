"""`wills odds`: exact chances, as fractions."""

import json
import re
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

import typer

from game.rules.john import odds as john_odds
from game.rules.ladder import odds as ladder_odds
from game.rules.ladder.rungs import RUNGS, die_size
from game.rules.limits import MOST_DICE, MOST_WILL, within
from game.rules.registry import SYSTEM_KEYS
from game.rules.willpower import odds as willpower_odds
from game.rules.willpower.beliefs import MOST_MODIFIER
from game.rules.willpower.words import OUTCOME_NAMES
from game.rules.wording import percent

command = typer.Typer(help="Work out the exact odds of a roll.", rich_markup_mode=None)


@command.callback(invoke_without_command=True)
def _needs_a_game(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        raise ValueError(f"Say which game: {', '.join(SYSTEM_KEYS)}.")


Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Spend = Annotated[int, typer.Option(help="Will spent before the throw.")]

MOST_SUCCESSES = 9_999
SIZES = sorted(die_size(rung, "violence") for rung in RUNGS)
POOL = re.compile(r"\s*(\d{0,9})\s*d\s*(\d{1,9})\s*(?:\+\s*(\d{1,9})\s*)?", re.IGNORECASE)


@command.command()
def john(
    skilled: Annotated[bool, typer.Option("--skilled", help="A Skill fits.")] = False,
    spend: Spend = 0,
    as_json: Json = False,
) -> None:
    """The chance that John succeeds."""
    within(spend, 0, MOST_WILL, "The spend")
    _show({"success": john_odds.success_chance(skilled, spend)}, as_json)


@command.command()
def ladder(
    obstacle: Annotated[int | None, typer.Option(help="The number to reach.")] = None,
    abilities: Annotated[int | None, typer.Option(help="Abilities activated.")] = None,
    dice: Annotated[int | None, typer.Option(help="Dice thrown, free ones too.")] = None,
    conflict: Annotated[
        tuple[str, str] | None,
        typer.Option(metavar="OURS THEIRS", help="3d12+1 is three dice and one sure success."),
    ] = None,
    as_json: Json = False,
) -> None:
    """The odds of an obstacle or a conflict in Fight or Persuade."""
    if obstacle is not None and conflict is None:
        pool = ladder_odds.Pool(
            dice=within(dice or 0, 0, MOST_DICE, "The number of dice"),
            automatic=within(abilities or 0, 0, MOST_SUCCESSES, "The number of abilities"),
        )
        within(obstacle, 1, MOST_SUCCESSES, "An obstacle")
        _show({"success": ladder_odds.obstacle_chance(obstacle, [pool])}, as_json)
    elif conflict is not None and obstacle is None:
        if abilities is not None or dice is not None:
            raise ValueError("--abilities and --dice are for an obstacle; write a side as 3d12+1.")
        odds = ladder_odds.conflict_odds([_pool(conflict[0])], [_pool(conflict[1])])
        _show({"win": odds.win, "tie": odds.tie, "lose": odds.lose}, as_json)
    else:
        raise ValueError("Give either --obstacle N or --conflict with two sides, as in 3d12+1 2d8.")


@command.command()
def willpower(
    modifier: Annotated[int, typer.Option(help="The GM's modifier, from -2 to 2.")] = 0,
    spend: Spend = 0,
    as_json: Json = False,
) -> None:
    """The chance of each outcome of a check in Willpower."""
    within(modifier, -MOST_MODIFIER, MOST_MODIFIER, "The modifier")
    within(spend, 0, willpower_odds.MOST_SPEND, "The spend")
    odds = willpower_odds.check_odds(modifier, spend)
    _show({key if as_json else OUTCOME_NAMES[key]: odds[key] for key in odds}, as_json)


def _pool(text: str) -> ladder_odds.Pool:
    written = POOL.fullmatch(text)
    if not written:
        raise ValueError(f"{text!r} is not a side; write dice and sure successes, as in 3d12+1.")
    dice, size, automatic = int(written[1] or 1), int(written[2]), int(written[3] or 0)
    if size not in SIZES:
        known = ", ".join(f"d{each}" for each in SIZES)
        raise ValueError(f"The ladder has no d{size}; choose from {known}.")
    within(dice, 0, MOST_DICE, "The number of dice")
    within(automatic, 0, MOST_SUCCESSES, "The number of sure successes")
    return ladder_odds.Pool(dice, size, automatic)


def _show(chances: Mapping[str, Fraction], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps({name: str(chance) for name, chance in chances.items()}))
        return
    width = max(map(len, chances))
    for name, chance in chances.items():
        typer.echo(f"{name.capitalize():{width}}  {percent(chance):>4}  {chance}")
