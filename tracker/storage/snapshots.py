"""A library game as the bytes of a file, again and again. Only what is new since the last time is worked out."""

from collections.abc import Mapping
from functools import partial
from itertools import islice
from typing import Any

from cards_data.frozen import frozen
from tracker.core.state import Game
from tracker.formats.afvgame import assemble_from_lines, owner_line, step_line
from tracker.storage.library import LibraryGame
from tracker.storage.work import Work

_STEPS_AT_ONCE, _OWNERS_AT_ONCE = 12, 5
"""About half a millisecond's worth, which is how long a tap may have to wait."""


@frozen
class Snapshot:
    content: bytes
    steps: int


class Snapshots:
    def __init__(self, stored: LibraryGame) -> None:
        self._stored = stored
        self._key = stored.key
        self._steps: list[bytes] = []
        self._owners: dict[tuple[str, str], tuple[Mapping[str, Any], str]] = {}
        """Each owner's parts and their line, by audience and owner. A step leaves other owners the same objects."""

    def take(self, loaded: Game | None = None) -> Work[Snapshot]:
        """The game as the library has it when this begins. `loaded` is that game, if the caller has it in memory."""
        latest = LibraryGame(self._stored.library, self._stored.key)
        if loaded is None or self._stored.is_behind():
            game = latest.load()
        else:
            game, latest.revision = loaded, self._stored.revision
        if self._key != latest.key or len(self._steps) > latest.revision:
            self._key, self._steps = latest.key, []
        while len(self._steps) < latest.revision:
            self._steps += [step_line(step).encode() for step in latest.steps_after(len(self._steps), _STEPS_AT_ONCE)]
            yield None
        known, lines = self._owners, {}
        changed = iter([place for place, parts in _owners_of(game) if known.get(place, [None])[0] is not parts])
        while batch := list(islice(changed, _OWNERS_AT_ONCE)):
            for audience, owner in batch:
                parts = game.layers[audience][owner]
                known[audience, owner] = (parts, owner_line(owner, parts))
            yield None
        for place, _ in _owners_of(game):
            lines[place] = known[place][1]
        content = yield partial(assemble_from_lines, game, self._steps[: latest.revision], lines)
        return Snapshot(content, latest.revision)


def _owners_of(game: Game) -> list[tuple[tuple[str, str], Mapping[str, Any]]]:
    return [((audience, owner), parts) for audience, layer in game.layers.items() for owner, parts in layer.items()]
