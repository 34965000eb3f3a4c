"""Opens the port, once the GM has asked, and settles which network and port that is."""

from functools import partial

from game.phones import addresses
from game.phones.addresses import HIGHEST_PORT, CannotServe, Network, PortBusy
from game.phones.seating import Seating
from game.ui.controls import Command
from game.ui.scenes.choice import Choice
from game.ui.scenes.phones.host import Host
from game.ui.sitting import Sitting

_SOLO_KINDS = ("adventure", "free_play")


def host_of(sitting: Sitting) -> Host | None:
    return next((each for each in sitting.attendants if isinstance(each, Host)), None)


def open_phones(sitting: Sitting) -> None:
    if host := host_of(sitting):
        host.open_door()
    else:
        start_phones(sitting)


def start_phones(sitting: Sitting) -> None:
    """A phone finds its seat again only at the same address, so the last one is tried first."""
    if any(sitting.table.kept(kind) for kind in _SOLO_KINDS):
        sitting.app.say("Phones are for a group's table; solo play has no secrets to pass round.")
        return
    found, last = addresses.networks(), Seating(sitting.table.game_id).kept
    likely = [network for network in found if network.host == last.host][:1] or found
    if len(likely) == 1:
        _serve(sitting, likely[0], last.port or addresses.USUAL_PORT)
    else:
        _choose_network(sitting)


def _choose_network(sitting: Sitting) -> None:
    port = Seating(sitting.table.game_id).kept.port or addresses.USUAL_PORT
    commands = [
        Command(f"{network.name} · {network.host}", partial(_serve, sitting, network, port))
        for network in addresses.networks()
    ]
    sitting.app.push(Choice(sitting.app, "Which network are phones on?", commands))


def _serve(sitting: Sitting, network: Network, port: int) -> None:
    app = sitting.app
    if running := host_of(sitting):
        running.close()
    try:
        Host(sitting, network, port, partial(_choose_network, sitting)).open_door()
    except PortBusy:
        other = port + 1 if port < HIGHEST_PORT else addresses.USUAL_PORT
        commands = [
            Command(f"Use port {other} instead", partial(_serve, sitting, network, other)),
            Command(f"Try port {port} again", partial(_serve, sitting, network, port)),
        ]
        app.push(Choice(app, f"Port {port} is already in use", commands))
    except CannotServe as cause:
        app.say(str(cause))
