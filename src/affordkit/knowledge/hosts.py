"""Tells this machine from others."""

import ipaddress


def is_loopback(host: str) -> bool:
    """By spelling alone: what a name resolves to can change between this check and the connection."""
    try:
        return ipaddress.ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
