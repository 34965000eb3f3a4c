"""`wills odds willpower`."""

from typing import Annotated

import typer

from game.lab.odds_output import Json, Spend, show_odds
from game.rules.limits import within
from game.rules.willpower import odds as willpower_odds
from game.rules.willpower.beliefs import MOST_MODIFIER
from game.rules.willpower.words import OUTCOME_NAMES


def odds(
    modifier: Annotated[int, typer.Option(help="The GM's modifier, from -2 to 2.")] = 0,
    spend: Spend = 0,
    as_json: Json = False,
) -> None:
    """The chance of each outcome of a check in Willpower."""
    within(modifier, -MOST_MODIFIER, MOST_MODIFIER, "The modifier")
    within(spend, 0, willpower_odds.MOST_SPEND, "The spend")
    chances = willpower_odds.check_odds(modifier, spend)
    show_odds({key if as_json else OUTCOME_NAMES[key]: chances[key] for key in chances}, as_json)
