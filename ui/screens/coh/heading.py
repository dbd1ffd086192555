"""The heading of a page that the tracks lead to."""

from ui.nodes.actions import Back
from ui.nodes.nodes import Entry, Key


def heading(title: str, detail: str = "", *keys: Key) -> Entry:
    """The way back is in the page and not in the bar, so that it turns with the page for the far player."""
    return Entry(
        title, detail, (*keys, Key("‹ Tracks", Back(), role="primary", name="Tracks")), name="Title", heading=True
    )
