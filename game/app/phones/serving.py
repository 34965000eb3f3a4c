"""Opens the port, once the GM has asked, and settles which network and port that is."""

from collections.abc import Callable
from functools import partial

from game.app.phones.host import Host
from game.app.phones.off import PhonesOff, offer_phones_again
from game.phones import addresses
from game.phones.addresses import HIGHEST_PORT, CannotServe, Network, PortBusy
from game.phones.seating import Seating
from game.rules.errors import require
from game.ui.scenes.choice import Choice
from game.ui.scenes.open_game import OpenGame
from game.ui.toolkit import Command

Then = Callable[[Host], None]  # opens the first screen


def host_of(game: OpenGame) -> Host | None:
    return next((each for each in game.add_ons if isinstance(each, Host)), None)


def open_phones(game: OpenGame) -> None:
    if host := host_of(game):
        host.open_door()
    else:
        start_phones(game)


def open_gm_phone(game: OpenGame) -> None:
    """A lost phone can be unpaired without the port being opened to it first."""
    require(not game.is_hosted, "The game is the GM, so no phone may see every secret.")
    start = partial(start_phones, game, Host.open_pairing)
    off = next((each for each in game.add_ons if isinstance(each, PhonesOff)), None)
    if host := host_of(game):
        host.open_pairing()
    elif off and off.is_paired:
        commands = [
            Command("Start phones", start, "Enter", "main"),
            Command("Unpair the GM's phone", off.unpair, "U"),
        ]
        game.shell.push(Choice(game.shell, "A phone is paired, but phones are off", commands))
    else:
        start()


def start_phones(game: OpenGame, then: Then = Host.open_door) -> None:
    """A phone finds its seat again only at the same address, so the last one is tried first."""
    if game.is_alone:
        game.shell.say("Phones are for a group's table; solo play has no secrets to pass round.")
        return
    found, last = _networks(game), Seating(game.table.game_id).saved
    likely = [network for network in found if network.host == last.host][:1] or found
    if len(likely) == 1:
        _serve(game, likely[0], _port(game), then)
    else:
        _choose_network(game, then)


def _networks(game: OpenGame) -> list[Network]:
    return [game.shell.listen.network] if game.shell.listen else addresses.networks()


def _port(game: OpenGame) -> int:
    asked = game.shell.listen.port if game.shell.listen else None
    last = Seating(game.table.game_id).saved.port
    return (last or addresses.USUAL_PORT) if asked is None else asked


def _choose_network(game: OpenGame, then: Then = Host.open_door) -> None:
    port = _port(game)
    commands = [
        Command(f"{network.name} · {network.host}", partial(_serve, game, network, port, then))
        for network in _networks(game)
    ]
    game.shell.push(Choice(game.shell, "Which network are phones on?", commands))


def _serve(game: OpenGame, network: Network, port: int, then: Then) -> None:
    shell = game.shell
    for earlier in [each for each in game.add_ons if isinstance(each, Host | PhonesOff)]:
        earlier.close()
    try:
        then(Host(game, network, port, partial(_choose_network, game)))
    except PortBusy:
        other = port + 1 if port < HIGHEST_PORT else addresses.USUAL_PORT
        commands = [
            Command(f"Use port {other} instead", partial(_serve, game, network, other, then)),
            Command(f"Try port {port} again", partial(_serve, game, network, port, then)),
        ]
        shell.push(Choice(shell, f"Port {port} is already in use", commands))
    except CannotServe as cause:
        shell.say(str(cause))
    if host_of(game) is None:
        offer_phones_again(game)
