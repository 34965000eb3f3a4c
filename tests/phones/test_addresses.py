import pytest
from ifaddr import IP, Adapter

from game.phones.addresses import THIS_COMPUTER, local_name, networks


def adapter(name, *addresses):
    return Adapter(name, name, [IP(address, 24, name) for address in addresses])


def test_the_home_network_comes_before_containers_and_vpns():
    found = networks(
        [
            adapter("lo", "127.0.0.1"),
            adapter("docker0", "172.17.0.1"),
            adapter("tun0", "10.8.0.2"),
            adapter("Wi-Fi", "192.168.1.20", ("fe80::1", 0, 3)),
        ]
    )
    assert [(each.name, each.host) for each in found] == [
        ("Wi-Fi", "192.168.1.20"),
        ("tun0", "10.8.0.2"),
        ("docker0", "172.17.0.1"),
    ]


def test_an_iphones_hotspot_comes_before_a_virtual_machine_and_a_vpn():
    others = [adapter("Ethernet 2", "192.168.56.1"), adapter("utun3", "10.8.0.2")]
    assert networks([*others, adapter("en0", "172.20.10.3")])[0].name == "en0"


def test_with_no_network_there_is_still_this_computer():
    unplugged = [adapter("lo", "127.0.0.1"), adapter("Ethernet", "169.254.7.7")]
    assert networks(unplugged) == networks([]) == [THIS_COMPUTER]
    assert THIS_COMPUTER.host == "127.0.0.1"


@pytest.mark.parametrize(
    ("called", "name"),
    [
        ("Anns-MacBook-Air.local", "anns-macbook-air.local"),
        ("DESKTOP-4F2K", "desktop-4f2k.local"),
        ("attic.example.org", "attic.local"),
        *[(unfit, None) for unfit in ("localhost", "", "Ann's PC", "büro", "a;b", "x" * 64)],
    ],
)
def test_the_local_name_is_read_and_never_looked_up(monkeypatch, called, name):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr("socket.gethostname", lambda: called)
    for asking in ("socket", "getaddrinfo", "gethostbyname", "gethostbyaddr", "getfqdn"):
        monkeypatch.delattr(f"socket.{asking}")
    assert local_name() == name


def test_a_mac_that_a_router_has_renamed_keeps_its_own_name(monkeypatch):
    monkeypatch.setattr("sys.platform", "darwin")
    monkeypatch.setattr("socket.gethostname", lambda: "dhcp-17.lan")
    monkeypatch.setattr("subprocess.check_output", lambda *_, **__: "Anns-Air\n")
    assert local_name() == "anns-air.local"
