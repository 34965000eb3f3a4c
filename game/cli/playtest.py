"""`wills playtest`: how an adventure goes for several kinds of player."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from game.files.errors import BadFile
from game.files.spelling import keyword
from game.rules.wording import counted

if TYPE_CHECKING:
    from game.story.adventures.format import Adventure

MOST_GAMES = 100_000


def command(
    pack: Annotated[str, typer.Argument(help="A .toml file, or a shipped adventure's name.")],
    games: Annotated[int, typer.Option(help="How many games each strategy plays.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed plays the same games.")] = 1,
    difficulty: Annotated[str, typer.Option(help="easy, normal or hard.")] = "normal",
    players: Annotated[int, typer.Option(help="How many heroes, in a party's pack.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Play an adventure with several strategies, and print how each fares."""
    import msgspec

    from game.story.party import DIFFICULTIES
    from game.systems.playtest import playtest

    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"--games takes 1 to {MOST_GAMES:,}, not {games}.")
    level = next((each for each in DIFFICULTIES if each == keyword(difficulty)), None)
    if level is None:
        raise ValueError(f"There is no difficulty {difficulty!r}; try {', '.join(DIFFICULTIES)}.")
    adventure = _adventure(pack)
    about = {"title": adventure.title, "games": games, "seed": seed, "difficulty": level}
    about |= {"players": players} if adventure.heroes else {}
    report = playtest(adventure, games, seed, level, players)
    if as_json:
        typer.echo(msgspec.json.encode(about | report))
    else:
        title = f"“{adventure.title}”: {counted(games, 'game')} each, seed {seed}, {level}"
        title += f", {counted(players, 'player')}" * bool(adventure.heroes)
        typer.echo("\n".join([title, *_table(report)]).encode())  # whatever the locale


def _adventure(pack: str) -> "Adventure":
    from game.files.kinds import kind_of, out_of_place
    from game.files.places import asset
    from game.systems.solo import every_shipped_adventure, load_adventure

    path, files = Path(pack), sorted(asset("adventures").glob("*.toml"))
    if path.is_file():
        if (kind := kind_of(path)) != "adventure":
            raise out_of_place(path, kind)
        return load_adventure(path)
    for file in files:
        if keyword(pack) in (keyword(file.stem), keyword(file.name)):
            return load_adventure(file)
    for adventure in every_shipped_adventure():
        if keyword(pack) == keyword(adventure.title):
            return adventure
    shipped = ", ".join(file.stem for file in files)
    raise BadFile(f"{pack} is neither a file nor a shipped adventure ({shipped}).")


def _table(report: Mapping[str, Any]) -> list[str]:
    """A column for each strategy, and then a line for each of the game's own figures."""
    columns = {name: _flat(shares) for name, shares in report["strategies"].items()}
    labels = list(next(iter(columns.values())))
    width = max(map(len, labels))
    lines = ["", " " * width + "".join(f"{name:>11}" for name in columns)]
    for label in labels:
        cells = (f"{column[label]:>11.1%}" for column in columns.values())
        lines.append(label.ljust(width) + "".join(cells))
    others = _flat({key: value for key, value in report.items() if key != "strategies"})
    return lines + [""] * bool(others) + [f"{key}: {share:.1%}" for key, share in others.items()]


def _flat(shares: Mapping[str, Any]) -> dict[str, float]:
    flat: dict[str, float] = {}
    for key, value in shares.items():
        label = key.replace("_", " ").removesuffix("s" * isinstance(value, dict))
        inner = value if isinstance(value, dict) else {"": value}
        flat |= {f"{label} {name}".strip(): share for name, share in inner.items()}
    return flat
