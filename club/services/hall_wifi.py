"""Letting phones and tablets on the hall's wifi reach a laptop, once its owner has allowed that."""

import socket
import threading
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

from club.services.private_files import read_private, store_private

FILE = "hall_wifi"
USUAL_AT_HOME = IPv4Network("192.168.0.0/16")
WIRELESS_NAMES = ("wi-fi", "wifi", "wl", "draadloos", "draadloze", "wireless")
# Adapters of virtual machines, containers and VPNs, which no phone in the hall is on.
VIRTUAL_NAMES = ("veth", "virtual", "vmware", "vmnet", "vbox", "virbr", "docker", "br-", "vpn", "tun", "tap")


@dataclass(frozen=True)
class Network:
    adapter: str
    number: str


@dataclass(frozen=True)
class WifiAddress:
    adapter: str
    url: str


class HallWifi:
    """Keeps the server listening on the laptop's present networks, or on none."""

    def __init__(self, port: int, listen_on: Callable[[list[str]], list[str]]) -> None:
        """`listen_on` is given the numbers to listen on from now on, and returns those on which that succeeded."""
        self.port = port
        self.addresses: list[WifiAddress] = []
        self.refused: list[Network] = []
        """Where the port could not be had."""
        self.trouble = ""
        """Why the networks could not be listed."""
        self._listen_on = listen_on
        self._lock = threading.Lock()

    def refresh(self) -> None:
        with self._lock:
            try:
                networks, self.trouble = local_networks() if is_allowed() else [], ""
            except (ImportError, OSError, RuntimeError) as error:
                # Windows can fail at this while an adapter comes or goes. That is no reason to throw the phones out.
                self.trouble = str(error)
                return
            opened = self._listen_on([each.number for each in networks])
            self.addresses = [
                WifiAddress(each.adapter, f"http://{each.number}:{self.port}")
                for each in networks
                if each.number in opened
            ]
            self.refused = [each for each in networks if each.number not in opened]


# The command `start` sets this. A server has none.
current: HallWifi | None = None


def wifi_address() -> str:
    """Such as `http://192.168.1.5:8000`. Empty unless phones are let in, and the laptop is on a network."""
    return next((each.url for each in current.addresses), "") if current else ""


def is_allowed() -> bool:
    return read_private(FILE).get("allowed") is True


def set_allowed(allowed: bool) -> None:
    _store(allowed=allowed)


def prefer(adapter: str) -> None:
    """The adapter is remembered and not its number, which the router may change."""
    _store(adapter=adapter)


def _store(**changes: object) -> None:
    store_private(FILE, read_private(FILE) | changes)
    if current:
        current.refresh()


def local_networks() -> list[Network]:
    """The one that the hall is likeliest to be on comes first. Nothing is sent to find them."""
    return likeliest_first(_adapters_in_use(), preferred=read_private(FILE).get("adapter"))


def _adapters_in_use() -> list[Network]:
    import psutil

    switched_off = {adapter for adapter, state in psutil.net_if_stats().items() if not state.isup}
    return [
        Network(adapter, address.address)
        for adapter, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and adapter not in switched_off
    ]


def likeliest_first(networks: list[Network], preferred: object) -> list[Network]:
    def order(network: Network) -> tuple[bool, ...]:
        name = network.adapter.lower()
        return (
            network.adapter != preferred,
            any(word in name for word in VIRTUAL_NAMES),
            not name.startswith(WIRELESS_NAMES),
            IPv4Address(network.number) not in USUAL_AT_HOME,
        )

    return sorted(filter(_is_behind_a_router, networks), key=order)


def _is_behind_a_router(network: Network) -> bool:
    """A public number is open to the whole internet. An adapter gives itself a link-local one for want of a router."""
    number = IPv4Address(network.number)
    return number.is_private and not (number.is_loopback or number.is_link_local or number.is_unspecified)
