"""The ways into the shot view, and into the page for being shot at."""

from collections.abc import Sequence
from functools import partial

from tracker.asl.gunnery.shot import Aim
from tracker.asl.model.force import Vehicle
from tracker.asl.model.track_type import Track
from tracker.asl.views.shot import first_aim, weapon_to_shoot
from ui.qt.chooser import Group, Key
from ui.qt.screens.asl import AslScreen
from ui.qt.screens.shot_page import ShotPage
from ui.qt.screens.threat_page import ThreatPage


class Shooting:
    def __init__(self, screen: AslScreen) -> None:
        self._screen, self.play, self.desk = screen, screen.play, screen.desk
        self._last_aims: dict[tuple[str, str], Aim] = {}

    def keys(self, vehicle: Vehicle, box: Sequence[Track] | None = None) -> list[Key]:
        keys = []
        if weapon := weapon_to_shoot(vehicle, box):
            keys.append(Key("Shoot at…", partial(self._aim, vehicle, weapon)))
        if box is None and not vehicle.gone:
            keys.append(Key("Shot at by…", partial(self._threaten, vehicle.id)))
        return keys

    def _aim(self, vehicle: Vehicle, weapon: str) -> None:
        aims, key = self._last_aims, (self.play.viewer, vehicle.id)
        aim = first_aim(vehicle, weapon, aims.get(key))
        self.desk.cover(ShotPage(self.desk, self.play, aim, partial(aims.__setitem__, key)))

    def _threaten(self, vehicle_id: str) -> None:
        self.desk.cover(ThreatPage(self.desk, self.play, vehicle_id, self._screen.do))

    def groups(self, vehicle: Vehicle, box: Sequence[Track] | None = None) -> list[Group]:
        keys = self.keys(vehicle, box)
        return [Group("Gunnery", keys)] if keys else []
