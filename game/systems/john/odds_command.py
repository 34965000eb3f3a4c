"""`wills odds john`."""

from typing import Annotated

import typer

from game.lab.odds_output import Json, Spend, show_odds
from game.rules.john import odds as john_odds
from game.rules.limits import MOST_WILL, within


def odds(
    skilled: Annotated[bool, typer.Option("--skilled", help="A Skill fits.")] = False,
    spend: Spend = 0,
    as_json: Json = False,
) -> None:
    """The chance that John succeeds."""
    within(spend, 0, MOST_WILL, "The spend")
    show_odds({"success": john_odds.success_chance(skilled, spend)}, as_json)
