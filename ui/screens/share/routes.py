"""What the keys of the Share page ask for."""

from ui.nodes.actions import Request, request


@request("sharing")
class StartSharing(Request):
    host: str = ""
    """One of this device's addresses. With none, the likeliest."""


@request("sharing")
class StopSharing(Request):
    pass


@request("sharing")
class RenewAddress(Request):
    place: str


@request("sharing")
class CopyAddress(Request):
    place: str
