"""The commands that open a window. pygame is imported only once one is wanted."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from game.phones.addresses import Listen
from game.rules.registry import system_named
from game.systems.registry import MANIFESTS

Tv = Annotated[bool, typer.Option("--tv", help="Also open the public table on a second screen.")]
Phones = Annotated[bool, typer.Option("--phones", help="Let players join by phone.")]


class Viewers(StrEnum):
    ROOM = "room"
    GM = "gm"


Screen = Annotated[
    Viewers, typer.Option(help="Who can see this screen. With gm, it shows every secret.")
]


def _faces_gm(screen: Viewers, *, tv: bool) -> bool:
    """With a TV, the screen is the GM's already."""
    return screen is Viewers.GM and not tv


Bids = Annotated[
    str | None,
    typer.Option(help="In a game with bids for control: curtain, unseen, fingers or paper."),
]


def _check_bids(system: str, bids: str, *, solo: bool) -> None:
    ways = list(MANIFESTS[system].ways_to_bid())
    if not ways:
        raise ValueError(f"Nobody bids in {system_named(system).title}; leave out --bids.")
    if solo:
        raise ValueError("Alone, there is nobody to hide a bid from; leave out --solo or --bids.")
    if bids not in ways:
        raise ValueError(f"--bids must be one of {', '.join(ways)}, not “{bids}”.")


def _people(
    system: str, players: int | None, *, solo: bool, screen: Viewers, bids: str | None
) -> int:
    from game.systems.solo import hosting_for

    if solo:
        raise ValueError("--solo is for one person and --hosted for a party; leave one out.")
    if screen is Viewers.GM:
        raise ValueError("The game is the GM; leave out --hosted or --screen gm.")
    if bids not in (None, "unseen"):
        raise ValueError("Bids are unseen when the game is the GM; leave out --hosted or --bids.")
    people = hosting_for(system).usual_people if players is None else players
    hosting_for(system, people)
    return people


ListenAt = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS[:PORT]", help="Where phones are served, once they are asked for."
    ),
]


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        typer.echo(f"Battle of Wills {version('battle-of-wills')}")
        raise typer.Exit


Version = Annotated[
    bool,
    typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version."),
]


def _where(context: typer.Context, listen: str | None) -> Listen | None:
    """The flag may also come before the command's name."""
    typed = context.find_root().params["listen"] if listen is None else listen
    return None if typed is None else Listen.typed(typed)


def menu(
    context: typer.Context, tv: Tv = False, listen: ListenAt = None, version: Version = False
) -> None:
    if context.invoked_subcommand is None:
        where = _where(context, listen)
        from game.app.launch import launch

        launch(tv=tv, listen=where)


def play(
    context: typer.Context,
    system: Annotated[str, typer.Argument(help=f"One of {', '.join(MANIFESTS)}.")],
    solo: Annotated[bool, typer.Option("--solo", help="Play an adventure alone.")] = False,
    tv: Tv = False,
    phones: Phones = False,
    seed: Annotated[int | None, typer.Option(help="The same seed throws the same dice.")] = None,
    screen: Screen = Viewers.ROOM,
    listen: ListenAt = None,
    bids: Bids = None,
    hosted: Annotated[bool, typer.Option("--hosted", help="The game is the GM.")] = False,
    players: Annotated[int | None, typer.Option(help="How many people, with --hosted.")] = None,
) -> None:
    """Go straight to a table with ready-made characters."""
    system_named(system)
    where = _where(context, listen)
    if solo and phones:
        raise ValueError("A solo game has no seats for phones; leave out --solo or --phones.")
    if solo and screen is Viewers.GM:
        raise ValueError("A solo game has no GM; leave out --solo or --screen gm.")
    people = _people(system, players, solo=solo, screen=screen, bids=bids) if hosted else None
    if players is not None and not hosted:
        raise ValueError("--players goes with --hosted.")
    if bids is not None:
        _check_bids(system, bids, solo=solo)
    from game.app.launch import launch, play_alone, play_hosted, play_ready_made

    begin = play_alone if solo else partial(play_ready_made, bids=bids)
    if people:
        begin = partial(play_hosted, people=people)
    launch(
        lambda shell: begin(shell, system, seed),
        tv=tv,
        phones=phones,
        faces_gm=_faces_gm(screen, tv=tv),
        listen=where,
    )


def open_save(
    context: typer.Context,
    save: Annotated[Path, typer.Argument(help="A .wills file.")],
    tv: Tv = False,
    phones: Phones = False,
    screen: Screen = Viewers.ROOM,
    listen: ListenAt = None,
) -> None:
    """Carry on with a saved game."""
    from game.app.library.opening import open_to_play

    where = _where(context, listen)
    with open_to_play(save) as table:
        from game.app.launch import launch

        launch(
            lambda shell: shell.resume(table),
            tv=tv,
            phones=phones,
            faces_gm=_faces_gm(screen, tv=tv),
            listen=where,
        )
