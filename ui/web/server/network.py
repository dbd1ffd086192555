"""This device's own addresses. They are read from its adapters: nothing is sent to find them."""

import os
from ipaddress import IPv4Address

import ifaddr

SETTING = "AFVCARDS_SHARE_HOST"


def local_addresses() -> list[str]:
    """Where a tablet may reach this device, the likeliest first: home networks before those of VPNs and containers."""
    if chosen := os.environ.get(SETTING):
        return [chosen]
    found = {IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    local = (each for each in found if not (each.is_loopback or each.is_link_local or each.is_global))
    return [str(each) for each in sorted(local, key=lambda each: (each.packed[0] != 192, each))]


def address(host: str, port: int, token: str) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}:{port}/{token}/"
