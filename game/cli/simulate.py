"""`wills simulate`: what happens over many games played by bots."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.rules.house_rules import spoken
from game.rules.registry import system_named
from game.rules.wording import counted
from game.systems.registry import MANIFESTS, manifest_for

if TYPE_CHECKING:
    from game.lab.figures import Report
    from game.lab.trial import Simulator

SWITCH = {"on": True, "off": False}


def command(
    system: Annotated[str, typer.Argument(help=f"One of {', '.join(MANIFESTS)}.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A house rule: a number, on or off. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Let bots play many games, and print how they went."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from game.lab.simulation import Simulation

    manifest = manifest_for(system)
    simulator = manifest.simulator()
    if simulator is None:
        raise ValueError(f"{manifest.cover.title} has no bots to play it.")
    run = Simulation(simulator, games, seed, house_rules_in(rule or []))
    for _ in track(range(games), "Playing", console=Console(stderr=True)):
        run.play_one()
    if as_json:
        typer.echo(msgspec.json.encode(run.report()).decode())
    else:
        _print_tables(run.report(), run.simulator)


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


def _print_tables(report: "Report", simulator: "Simulator") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    def table(first: str, *numbers: str) -> Table:
        made = Table(first, box=box.SIMPLE_HEAD)
        for title in numbers:
            made.add_column(title, justify="right")
        return made

    tempers = table("Temper", "Played", "Won", "Win rate", "Ran dry", "Benched")
    for name, each in report.tempers.items():
        shares = (f"{share:.1%}" for share in (each.win_rate, each.ran_dry, each.benched))
        tempers.add_row(name, str(each.played), str(each.won), *shares)
    titles = ["Mean will", "Low", "Median", "High", *["Won it"] * bool(report.overcame)]
    will = table(f"After {report.turn}", *titles)
    for turn, left in enumerate(report.will):
        won = [f"{report.overcame[turn - 1]:.1%}"] if turn and report.overcame else []
        marks = map(str, (left.low, left.median, left.high))
        will.add_row(str(turn or "start"), f"{left.mean:.1f}", *marks, *won)
    rules = ", ".join(f"{key}={spoken(value)}" for key, value in report.house_rules.items())
    length, when = report.length, " before the first rest" if simulator.rest_after else ""
    lines = (
        f"{system_named(report.system).title}: {counted(report.games, 'game')}, seed {report.seed}",
        simulator.method,
        f"House rules: {rules}",
        "",
        f"Mean length: {length.mean:.1f} {report.turn}s, mostly {length.low} to {length.high}",
        f"Ran dry{when}: {report.ran_dry:.1%} of characters",
        f"Benched{when}: {report.benched:.1%} of characters",
        f"Games with no winner: {report.no_winner}",
    )
    Console(highlight=False, markup=False).print("\n".join(lines), tempers, will)
