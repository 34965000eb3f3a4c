"""`wills odds john`."""

from typing import Annotated

import typer

from game.lab.odds_output import Json, Spend, show_odds
from game.rules.house_rules import changed
from game.rules.john import odds as john_odds
from game.rules.limits import MOST_WILL, within


def odds(
    skilled: Annotated[bool, typer.Option("--skilled", help="A Skill fits.")] = False,
    spend: Spend = 0,
    as_json: Json = False,
    needs: Annotated[
        int | None, typer.Option(help="The total needed, if a house rule has changed it.")
    ] = None,
) -> None:
    """The chance that John succeeds."""
    within(spend, 0, MOST_WILL, "The spend")
    rules = john_odds.AUTHORS_RULES
    if needs is not None:
        rules = changed(rules, {"skilled_on" if skilled else "unskilled_on": needs})
    show_odds({"success": john_odds.success_chance(skilled, spend, rules)}, as_json)
