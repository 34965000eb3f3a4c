"""What every game's `wills odds` command shares."""

import json
from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated

import typer

from game.rules.wording import percent

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Spend = Annotated[int, typer.Option(help="Will spent before the throw.")]


def show_odds(chances: Mapping[str, Fraction], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps({name: str(chance) for name, chance in chances.items()}))
        return
    width = max(map(len, chances))
    for name, chance in chances.items():
        typer.echo(f"{name.capitalize():{width}}  {percent(chance):>4}  {chance}")
