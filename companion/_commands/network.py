"""Where on the local network this computer is, and the QR code that leads a phone there."""

import io
from ipaddress import IPv4Address, IPv4Network
from typing import TextIO

import ifaddr
import segno

# The likeliest Wi-Fi first. Without a router, devices give themselves addresses from the last.
_LOCAL = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")))
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg", "hyper-v", "virtualbox")


def local_addresses() -> list[str]:
    """This computer's private addresses, the likeliest to be the Wi-Fi first. No packet is sent."""
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), rank, one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        for rank, network in enumerate(_LOCAL)
        if isinstance(one.ip, str) and IPv4Address(one.ip) in network
    ]
    return [address for *_order, address in sorted(found)]


def print_code(link: str, out: TextIO) -> None:
    try:
        "█▀▄".encode(out.encoding or "ascii")
    except UnicodeEncodeError:
        segno.make_qr(link).terminal(out, border=2)
        return
    drawn = io.StringIO()
    segno.make_qr(link).terminal(drawn, border=2, compact=True)
    for line in drawn.getvalue().splitlines():
        # White on black whatever the terminal's own colours, since not every camera reads a negative.
        print(f"\x1b[97;40m{line}\x1b[0m" if out.isatty() else line, file=out)
