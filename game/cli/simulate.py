"""`wills simulate`: what happens over many games played by bots."""

from typing import TYPE_CHECKING, Annotated

import typer

from game.rules.house_rules import spoken
from game.rules.registry import system_named
from game.rules.wording import counted
from game.systems.registry import MANIFESTS, manifest_for

if TYPE_CHECKING:
    from game.lab.answers import Answer
    from game.lab.figures import Report
    from game.lab.studies import Rules, Study
    from game.lab.trial import Simulator

SWITCH = {"on": True, "off": False}
_BAR_LETTERS = 40


def command(
    system: Annotated[str, typer.Argument(help=f"One of {', '.join(MANIFESTS)}.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    rule: Annotated[
        list[str] | None,
        typer.Option(metavar="KEY=VALUE", help="A house rule: a number, on or off. Repeatable."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    sweep: Annotated[
        str | None,
        typer.Option(metavar="KEY[=A,B,…]", help="Try one house rule across its values."),
    ] = None,
    figure: Annotated[
        str | None, typer.Option(metavar="KEY", help="What the answer measures.")
    ] = None,
    question: Annotated[
        str | None,
        typer.Option(
            metavar="WORDS", help="A ready question, by its number or a few of its words."
        ),
    ] = None,
) -> None:
    """Let bots play many games, and print how they went."""
    import msgspec
    from rich.console import Console
    from rich.progress import track

    from game.lab.inquiry import Inquiry

    manifest = manifest_for(system)
    simulator = manifest.simulator()
    if simulator is None:
        raise ValueError(f"{manifest.cover.title} has no bots to play it.")
    rules = house_rules_in(rule or [])
    if question is None:
        study = _study(simulator, rules, sweep, figure)
    elif rules or sweep is not None or figure is not None:
        raise ValueError("A --question has its own rules; leave out --rule, --sweep and --figure.")
    else:
        study = _ready_question(simulator, question)
    inquiry = Inquiry(simulator, study, games, seed, [rules])
    for _ in track(range(games), "Playing", console=Console(stderr=True)):
        inquiry.play_one()
    (report,), answer = inquiry.reports(), inquiry.answer()
    if as_json:
        typer.echo(msgspec.json.encode({**msgspec.to_builtins(report), "answer": answer}).decode())
        return
    typer.echo(f"{study.title}\n{answer.sentence}\n" if question else f"{answer.sentence}\n")
    if sweep or question:
        _print_chart(study, answer, report)
    else:
        _print_tables(report, simulator)


def _study(simulator: "Simulator", rules: "Rules", swept: str | None, key: str | None) -> "Study":
    from game.lab.studies import comparison, sweep

    figures = {each.key: each for each in simulator.figures}
    figure = simulator.figures[0] if key is None else figures.get(key.strip().lower())
    if figure is None:
        raise ValueError(f"There is no figure {key!r}; choose from {', '.join(figures)}.")
    if swept is None:
        return comparison(simulator.system, figure, {}, rules)
    rule, has_values, written = (part.strip().lower() for part in swept.partition("="))
    advice = f"Cannot read --sweep {swept!r}; write KEY, or KEY=A,B with numbers or on and off."
    values = [_value(each.strip(), advice) for each in written.split(",")] if has_values else []
    return sweep(simulator.system, figure, rule, values, rules)


def _ready_question(simulator: "Simulator", words: str) -> "Study":
    numbered, wanted = dict(enumerate(simulator.questions, 1)), words.strip().lower()
    found = [s for n, s in numbered.items() if wanted == str(n) or wanted in s.title.lower()]
    if len(found) != 1:
        offered = " ".join(f"({number}) {study.title}" for number, study in numbered.items())
        raise ValueError(f"{words!r} does not pick one question; choose from {offered}")
    return found[0]


def _value(written: str, advice: str) -> bool | int:
    try:
        return SWITCH[written] if written in SWITCH else int(written)
    except ValueError:
        raise ValueError(advice) from None


def house_rules_in(written: list[str]) -> dict[str, bool | int]:
    rules: dict[str, bool | int] = {}
    for each in written:
        key, _, value = (part.strip().lower() for part in each.partition("="))
        advice = f"Cannot read --rule {each!r}; write KEY=VALUE, with a number, on or off."
        meant = _value(value, advice)
        if rules.setdefault(key, meant) != meant:
            raise ValueError(f"The house rule {key} is given twice, with different values.")
    return rules


def _print_chart(study: "Study", answer: "Answer", report: "Report") -> None:
    from game.lab.answers import MARGIN_MEANS, shown, shown_margin

    figure, points = study.figure, answer.points
    highest, width = max(p.value or 0 for p in points), max(len(p.label) for p in points)
    typer.echo(study.chart_title)
    for point in points:
        value = "" if point.value is None else shown(figure, point.value)
        margin = "" if point.margin is None else f"± {shown_margin(figure, point.margin)}"
        bar = "#" * round(_BAR_LETTERS * (point.value or 0) / (highest or 1))
        typer.echo(f"  {point.label:>{width}}  {value:>6} {margin:7} {bar}")
    typer.echo(f"\n{counted(report.games, 'game')} of each, seed {report.seed}. {MARGIN_MEANS}")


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
        f"Games with no winner: {report.no_winner}",
        f"Ran dry{when}: {report.ran_dry:.1%} of characters",
        f"Benched{when}: {report.benched:.1%} of characters",
        "Those two count 0 will only, and miss a bot that is left with a useless 1.",
    )
    Console(highlight=False, markup=False).print("\n".join(lines), tempers, will)
