"""Where phones can find this computer. The adapters are listed; nothing is sent to find out."""

import errno
import re
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address
from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    import socket

    from ifaddr import Adapter

USUAL_PORT = 8642
HIGHEST_PORT = 65535
_LISTEN_FORM = "an IPv4 address of this computer, such as 192.168.1.20 or 192.168.1.20:8642"
_LABEL = re.compile(r"[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?")
_VIRTUAL = re.compile(r"^(u?tun|tap|wg|docker|virbr|vbox|vmnet)|virtual|vpn|wireguard", re.I)


class CannotServe(Exception):
    """The port could not be opened. The message names the cause."""


class PortBusy(CannotServe):
    pass


class Network(Struct, frozen=True):
    name: str
    host: str


THIS_COMPUTER = Network("This computer only", "127.0.0.1")


class Listen(Struct, frozen=True):
    """The one place where the GM has said that phones may be served."""

    network: Network
    port: int | None

    @classmethod
    def typed(cls, text: str) -> "Listen":
        host, colon, port = text.strip().replace("localhost", THIS_COMPUTER.host).partition(":")
        try:
            address = IPv4Address(host)
        except ValueError:
            raise ValueError(f"--listen takes {_LISTEN_FORM}, not “{text}”.") from None
        if address.is_unspecified:
            raise ValueError(f"Phones cannot be sent to {host}; --listen takes {_LISTEN_FORM}.")
        if colon and not (port.isdecimal() and int(port) <= HIGHEST_PORT):
            raise ValueError(f"A port is a number up to {HIGHEST_PORT}, not “{port}”.")
        name = THIS_COMPUTER.name if address.is_loopback else "As asked"
        return cls(Network(name, host), int(port) if colon else None)


def networks(adapters: Iterable["Adapter"] | None = None) -> list[Network]:
    """The likeliest first. With no network at all, this computer alone."""
    import ifaddr  # slow to load, and every table's launch imports this module

    found = [
        Network(adapter.nice_name, each.ip)
        for adapter in (ifaddr.get_adapters() if adapters is None else adapters)
        for each in adapter.ips
        if isinstance(each.ip, str) and _is_reachable(IPv4Address(each.ip))
    ]
    return sorted(found, key=_unlikeliness) or [THIS_COMPUTER]


def _is_reachable(address: IPv4Address) -> bool:
    # An adapter that got no address from a router gives itself a link-local one.
    return not (address.is_loopback or address.is_link_local or address.is_unspecified)


def _unlikeliness(network: Network) -> tuple[bool, bool, bool, bool]:
    """Routers hand out 192.168 or 10, and an iPhone 172.20.10; containers mostly take the rest."""
    host = network.host
    is_virtual = host.startswith("192.168.56.") or bool(_VIRTUAL.search(network.name))
    is_home = host.startswith(("192.168.", "172.20.10."))
    return is_virtual, not is_home, not host.startswith("10."), not IPv4Address(host).is_private


def local_name() -> str | None:
    """What this computer calls itself to its neighbours, read from its own settings."""
    import socket

    name = socket.gethostname()
    if sys.platform == "darwin" and not name.endswith(".local"):  # a router has renamed it
        with suppress(OSError, subprocess.SubprocessError):
            asking = ["/usr/sbin/scutil", "--get", "LocalHostName"]
            name = subprocess.check_output(asking, text=True, timeout=2)
    label = name.strip().partition(".")[0].lower()
    return f"{label}.local" if _LABEL.fullmatch(label) and label != "localhost" else None


def listen(host: str, port: int) -> "socket.socket":
    import socket

    try:
        return socket.create_server((host, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise PortBusy(f"Another program is using port {port}.") from error
        if error.errno == errno.EADDRNOTAVAIL:
            raise CannotServe(f"This computer does not have the address {host}.") from error
        raise CannotServe(f"Port {port} cannot be opened: {error.strerror}.") from error
