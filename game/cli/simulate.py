"""`wills simulate`: what happens over many games played by bots."""

from typing import Annotated

import typer

from game.rules.registry import SYSTEM_KEYS

SWITCH = {"on": True, "off": False}


def command(
    system: Annotated[str, typer.Argument(help=f"One of {', '.join(SYSTEM_KEYS)}.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A house rule: a number, on or off. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Let bots play many games, and print how they went."""
    raise ValueError("Simulation is being written.")


def house_rules_in(written: list[str]) -> dict[str, bool | int]:
    rules: dict[str, bool | int] = {}
    for each in written:
        key, _, value = (part.strip().lower() for part in each.partition("="))
        try:
            meant = SWITCH[value] if value in SWITCH else int(value)
        except ValueError:
            raise ValueError(
                f"Cannot read --rule {each!r}; write KEY=VALUE, with a number, on or off."
            ) from None
        if rules.setdefault(key, meant) != meant:
            raise ValueError(f"The house rule {key} is given twice, with different values.")
    return rules
