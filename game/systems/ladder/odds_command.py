"""`wills odds ladder`."""

import re
from typing import Annotated

import typer

from game.lab.odds_output import Json, show_odds
from game.rules.ladder import odds as ladder_odds
from game.rules.ladder.rungs import DIE_SIZES
from game.rules.limits import MOST_DICE, within

MOST_SUCCESSES = 9_999
POOL = re.compile(r"\s*(\d{0,9})\s*d\s*(\d{1,9})\s*(?:\+\s*(\d{1,9})\s*)?", re.IGNORECASE)


def odds(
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
        show_odds({"success": ladder_odds.obstacle_chance(obstacle, [pool])}, as_json)
    elif conflict is not None and obstacle is None:
        if abilities is not None or dice is not None:
            raise ValueError("--abilities and --dice are for an obstacle; write a side as 3d12+1.")
        chances = ladder_odds.conflict_odds([_pool(conflict[0])], [_pool(conflict[1])])
        show_odds({"win": chances.win, "tie": chances.tie, "lose": chances.lose}, as_json)
    else:
        raise ValueError("Give either --obstacle N or --conflict with two sides, as in 3d12+1 2d8.")


def _pool(text: str) -> ladder_odds.Pool:
    written = POOL.fullmatch(text)
    if not written:
        raise ValueError(f"{text!r} is not a side; write dice and sure successes, as in 3d12+1.")
    dice, size, automatic = int(written[1] or 1), int(written[2]), int(written[3] or 0)
    if size not in DIE_SIZES:
        known = ", ".join(f"d{each}" for each in DIE_SIZES)
        raise ValueError(f"The ladder has no d{size}; choose from {known}.")
    within(dice, 0, MOST_DICE, "The number of dice")
    within(automatic, 0, MOST_SUCCESSES, "The number of sure successes")
    return ladder_odds.Pool(dice, size, automatic)
