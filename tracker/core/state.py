"""The frozen state of a game, and what one viewer may see of it.

Parts lie in layers: one that the whole table sees, and one of secrets for each side. A side's secret
covers the public part of the same name. Whoever reads a game is handed only the layers he may see, so no
view, label or refusal can depend on the others.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from functools import cached_property
from types import MappingProxyType
from typing import Any, Literal

from cards_data.frozen import frozen
from tracker.core.parts import GAME

TABLE = "table"
"""The audience of public parts, and the viewer who sees nothing else."""
EVERYTHING = "everything"
"""The viewer who sees both sides' secrets."""

Kind = Literal["asl", "coh", "waterloo"]
Layer = Mapping[str, Mapping[str, Any]]
_NOTHING: Mapping[str, Any] = MappingProxyType({})


def may_see(viewer: str, audience: str) -> bool:
    """Whether a viewer may see what is meant for this audience."""
    return audience in (TABLE, viewer) or viewer == EVERYTHING


def as_dict(layer: Layer) -> dict[str, Mapping[str, Any]]:
    """A copy of the layer. `dict` would take many times as long over a read-only one, key by key."""
    return layer.copy() if isinstance(layer, MappingProxyType) else dict(layer)


@frozen
class Change:
    """One part before and after a step. None means that the part is absent."""

    seen_by: str
    owner: str
    part: str
    before: Any
    after: Any


@frozen
class Game:
    id: str
    kind: Kind
    layers: Mapping[str, Layer] = field(default_factory=lambda: _NOTHING)

    def value(self, seen_by: str, owner: str, part: str) -> Any:
        """The part in exactly this layer, or None."""
        return self.layers.get(seen_by, _NOTHING).get(owner, _NOTHING).get(part)

    def parts(self) -> Iterator[tuple[str, str, str, Any]]:
        """Every part, as (seen by, owner, name, value)."""
        for seen_by, layer in self.layers.items():
            for owner, parts in layer.items():
                for name, value in parts.items():
                    yield seen_by, owner, name, value

    def changed(self, changes: Iterable[Change]) -> "Game":
        """The game with each change's `after` set. Its `before` is not checked."""
        return self.with_parts((c.seen_by, c.owner, c.part, c.after) for c in changes)

    def with_parts(self, parts: Iterable[tuple[str, str, str, Any]]) -> "Game":
        """The game with these parts set, or removed where the value is None. The rest is shared."""
        touched: dict[str, dict[str, Mapping[str, Any]]] = {}
        places_stay = True
        for seen_by, owner, name, value in parts:
            places_stay = places_stay and name != "place"
            if seen_by not in touched:
                touched[seen_by] = as_dict(self.layers.get(seen_by, _NOTHING))
            layer = touched[seen_by]
            owned = {**layer.get(owner, _NOTHING), name: value}
            if value is None:
                del owned[name]
            layer[owner] = MappingProxyType(owned)
            if not owned:
                del layer[owner]
        layers = {**self.layers, **{seen_by: MappingProxyType(layer) for seen_by, layer in touched.items()}}
        game = Game(self.id, self.kind, MappingProxyType({key: layer for key, layer in layers.items() if layer}))
        if places_stay:
            vars(game)["_ids"] = self._ids
        return game

    def seen_by(self, viewer: str) -> "Sight":
        """The layers that a viewer may see. He is a side's id, TABLE or EVERYTHING."""
        if viewer not in self._sights:
            secret = (key for key in sorted(self.layers) if key != TABLE and may_see(viewer, key))
            layers = {key: self.layers.get(key, _NOTHING) for key in (*secret, TABLE)}
            self._sights[viewer] = Sight(self.kind, viewer, layers)
            vars(self._sights[viewer])["_ids"] = self._ids.setdefault(viewer, {})
        return self._sights[viewer]

    @cached_property
    def _sights(self) -> dict[str, "Sight"]:
        return {}

    @cached_property
    def _ids(self) -> dict[str, dict[str, list[str]]]:
        """What `Sight.ids` has found, by viewer. It reads every owner, so states with the same places share it."""
        return {}


@frozen
class Sight:
    """A game as one viewer sees it. Commands and views read this and never the game itself."""

    kind: Kind
    viewer: str
    layers: Mapping[str, Layer]
    """By audience: the secrets that the viewer may see, then the public layer."""

    def narrowed(self, viewer: str) -> "Sight":
        """As much of this as another viewer may see."""
        return Sight(self.kind, viewer, {key: layer for key, layer in self.layers.items() if may_see(viewer, key)})

    def get(self, owner: str, part: str, default: Any = None) -> Any:
        """A part's value: the secret one if the viewer sees any, else the public one, else `default`."""
        for layer in self.layers.values():
            if (value := layer.get(owner, _NOTHING).get(part)) is not None:
                return value
        return default

    def public(self, owner: str, part: str) -> Any:
        """A part's value as the table sees it, or None."""
        return self.layers[TABLE].get(owner, _NOTHING).get(part)

    def audience_of(self, owner: str, part: str) -> str:
        """The side whose secret this part is, or TABLE."""
        for audience, layer in self.layers.items():
            if part in layer.get(owner, _NOTHING):
                return audience
        return TABLE

    def parts_of(self, owner: str) -> dict[str, Any]:
        """An owner's parts by name, with secret values in place of public ones."""
        layers = reversed([*self.layers.values()])
        return {name: value for layer in layers for name, value in layer.get(owner, _NOTHING).items()}

    def ids(self, kind: str) -> list[str]:
        """The ids of the sides, vehicles or commanders, in their places.

        An owner exists while it has a place: undoing an addition can leave a later secret behind.
        """
        if kind not in self._ids:
            self._ids[kind] = self._placed(f"{kind}:")
        return [*self._ids[kind]]

    @cached_property
    def _ids(self) -> dict[str, list[str]]:
        return {}

    def _placed(self, prefix: str) -> list[str]:
        placed = {
            owner.removeprefix(prefix): parts["place"]
            for layer in reversed([*self.layers.values()])
            for owner, parts in layer.items()
            if owner.startswith(prefix) and "place" in parts
        }
        return sorted(placed, key=lambda key: (placed[key], key))

    def next_place(self, kind: str) -> int:
        """The place that puts a new owner of this kind after all that the viewer sees."""
        ids = self.ids(kind)
        return int(self.get(f"{kind}:{ids[-1]}", "place")) + 1 if ids else 0

    @property
    def name(self) -> str:
        return str(self.get(GAME, "name", "Game"))
