"""Read the Guns of an ASL game from what a viewer sees. `pieces` reads them together with the vehicles."""

from functools import cached_property
from typing import ClassVar

from cards_data import wording
from cards_data.frozen import frozen
from cards_data.ordnance.resolve import ResolvedGun, resolve_gun
from cards_data.ordnance.schema import GunType
from tracker.asl.model import force
from tracker.asl.model.card_copies import gun_card_of
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.gun_tracks import BORE_SIGHTED, EMPLACED, GUN_FATE, GUN_PIN, IN_TOW, MANNED, gun_tracks
from tracker.asl.model.statuses import BROKEN
from tracker.asl.model.table_cards import PieceCard, seated
from tracker.asl.model.track_type import Track, Value
from tracker.core.command import Write
from tracker.core.state import TABLE, Sight
from tracker.errors import GameError

_FATE_IN_TOW = {"wreck": "eliminated", "burning": "eliminated"}


@frozen
class GunInPlay(Piece):
    """One Gun counter, with the infantry that man it."""

    kind: ClassVar[str] = "gun"
    card: GunType

    @cached_property
    def today(self) -> ResolvedGun:
        """Its figures as it stands: an LF Gun's are those of its limbered side while it is limbered."""
        limbered = self.parts.get("track.carriage") in ("limbered", *IN_TOW) and self.card.limbering != "QSU"
        return resolve_gun(self.card, self.when, limbered, self.parts.get("track.alternate") == "yes")

    @cached_property
    def _possible(self) -> dict[str, Track]:
        return {track.key: track for track in gun_tracks(self.card, self.when)}

    def value(self, track: Track) -> Value:
        """With its weapon lost for good it is eliminated (C2.28), and in tow it shares its vehicle's fate (C10.1)."""
        if track.key != GUN_FATE.key:
            return super().value(track)
        own = super().value(GUN_FATE)
        if own.tone == "gone":
            return own
        key = own.key
        if self.parts.get("track.ma") == "disabled":
            key = "eliminated"
        elif self.towed_by:
            key = self.towed_by.state(GUN_FATE.key)
        return GUN_FATE.value(_FATE_IN_TOW.get(key, key)) or own

    @property
    def short_name(self) -> str:
        """Such as "75L A", for where its name is too long."""
        return f"{wording.weapon_label(self.card.weapon)} {self.letter}"

    @property
    def in_tow(self) -> bool:
        """Whether it is hooked up or en portee, to a vehicle of the game or to something else."""
        return self.parts.get("track.carriage") in IN_TOW

    @cached_property
    def towed_by(self) -> Vehicle | None:
        """The vehicle that it is hooked up to or carried on, if the viewer knows of one."""
        key = self.parts.get("tow")
        if not (key and self.in_tow and self.sight.get(f"vehicle:{key}", "place") is not None):
            return None
        return force.vehicle(self.sight, key)

    @property
    def entry_turn(self) -> int | None:
        return self.towed_by.entry_turn if self.towed_by else super().entry_turn

    @property
    def emplaced(self) -> bool:
        """Whether it has the +2 TEM just now, which is no use to a squad (C11.2)."""
        return self.state(EMPLACED.key) == "yes" and not self.in_tow and self.state(MANNED.key) != "squad"

    @property
    def shields_crew(self) -> bool:
        """Whether its gunshield protects those who man it, as it does only an unbroken crew (C11.5)."""
        crewed = self.state(MANNED.key) == "crew" and self.state("broken") == "no"
        return self.card.gunshield and crewed and not self.in_tow

    def setting(self, track: Track, value: str, audience: str) -> list[Write]:
        """Set a track, with what cannot be otherwise once it is so: a Gun in tow, for one, is not Emplaced."""
        writes = super().setting(track, value, audience)
        if track.key == "carriage" and value != self.state(track.key):
            writes += self._changing_carriage(value, audience)
        elif track.key == GUN_FATE.key and value == "offboard":
            writes += self.leaving_position(audience)
        elif track.key == GUN_FATE.key and value == "in-play" and self.state("ma") == "disabled":
            writes += super().setting(self._possible["ma"], "ok", audience)
        elif track.key in (MANNED.key, "crew_lost", "captured") and value != self.state(track.key):
            writes += self._changing_hands(track.key, value, audience)
        return writes

    def _changing_hands(self, key: str, value: str, audience: str) -> list[Write]:
        """Whoever mans it next is neither broken nor pinned."""
        writes = []
        for track in (track for track in (BROKEN, GUN_PIN) if track.part in self.parts):
            writes += super().setting(track, track.values[0].key, audience)
        if key == "crew_lost" and self.state("captured") == "no":
            before, after = ("crew", "none") if value == "yes" else ("none", "crew")
            if self.state(MANNED.key) == before:
                writes += super().setting(MANNED, after, audience)
        return writes

    def _changing_carriage(self, value: str, audience: str) -> list[Write]:
        writes = [] if value in IN_TOW else [Write(self.owner, "tow", None, audience)]
        if self.towed_by and self.towed_by.in_play and self.parts.get(GUN_FATE.part) == "offboard":
            writes += super().setting(GUN_FATE, "in-play", audience)  # It came on behind its vehicle.
        if value in (*IN_TOW, "dismantled"):
            return [*writes, *self.leaving_position(audience)]
        return [*writes, *self._losing_bore_sight(audience)]

    def leaving_position(self, audience: str) -> list[Write]:
        """What moving costs it: Emplacement, its bore sight and its acquisition (C11.3, C6.43, C6.5)."""
        writes = [*self._losing_bore_sight(audience), *self.losing_acquisition(["ma"], audience)]
        if self.track(EMPLACED.key):
            writes += super().setting(EMPLACED, "no", audience)
        return writes

    def _losing_bore_sight(self, audience: str) -> list[Write]:
        """A public cause clears the secret too, whether or not the actor knows of it."""
        if audience == TABLE:
            return [Write(self.owner, BORE_SIGHTED.part, None)]
        return super().setting(BORE_SIGHTED, "no", audience)


def gun(sight: Sight, gun_id: str) -> GunInPlay:
    """The Gun with this id. Raises GameError if the viewer sees none."""
    parts = sight.parts_of(f"gun:{gun_id}")
    if "place" not in parts:
        raise GameError("That Gun is no longer in the game.")
    return GunInPlay(sight, gun_id, gun_card_of(sight, parts["card"]), parts["side"], parts["letter"])


def guns(sight: Sight) -> list[GunInPlay]:
    """Every Gun, in the order that they joined the game."""
    return [gun(sight, key) for key in sight.ids("gun")]


def gun_in_tow(vehicle: Vehicle) -> GunInPlay | None:
    """The Gun of the game that a vehicle tows or carries."""
    return gun(vehicle.sight, vehicle.tows) if vehicle.tows else None


@frozen
class GunCard(PieceCard):
    """One card on the table: up to six Guns of one type and one side."""

    card: GunType
    guns: tuple[GunInPlay, ...]

    @property
    def pieces(self) -> tuple[GunInPlay, ...]:
        return self.guns


def gun_cards(sight: Sight) -> list[GunCard]:
    """The cards of Guns by side, as `vehicle_cards` gives those of vehicles."""
    return [GunCard(side, rows[0].card, number, of, rows) for side, number, of, rows in seated(sight, guns(sight))]
