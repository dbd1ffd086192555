"""A shot's route, read against the game as it stands."""

from dataclasses import replace

from cards_data.frozen import frozen
from cards_data.gunnery.guns import Gun
from tracker.asl.gunnery.last_shot import current_aim, last_shot, recalled_aim, shots_tried
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shot import gun_named
from tracker.asl.gunnery.waiting_hit import waiting_hit
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.views.shot import usable
from ui.screens.asl.attack.answer import owed_roll
from ui.screens.asl.attack.routes import VehicleShot
from ui.screens.asl.forces import forces
from ui.screens.scene import Scene


@frozen
class ShotState:
    page: VehicleShot
    """The route that shows just this."""
    firer: Piece
    gun: Gun
    enemies: tuple[Vehicle, ...]
    """In play or not."""
    target: Vehicle | None
    waiting: bool
    """Whether the firer has a hit that awaits its roll. The aim is then that hit's."""

    @property
    def aim(self) -> Aim:
        return self.page.aim

    def page_for(self, aim: Aim) -> VehicleShot:
        """The page with another aim. Any roll that the target owes is left for later."""
        chosen = self.page.round if aim.weapon == self.aim.weapon else ""
        return VehicleShot(aim, shots_tried(self.firer, aim.weapon), chosen)


def shot_state(scene: Scene, route: VehicleShot) -> ShotState:
    """Raises GameError if the firer or its weapon has left the game."""
    firer = pieces.piece(scene.sight, route.aim.firer)
    everyone = (each for card in forces(scene).sheets for each in card.vehicles)
    enemies = tuple(each for each in everyone if each.played_by != firer.played_by)
    hit, owed = waiting_hit(firer), owed_roll(scene, route.follow_up)
    if hit and any(gun.weapon.id == hit.aim.weapon for gun in usable(firer)):
        aim, chosen = hit.aim, hit.round
        gun = gun_named(firer, aim.weapon)
    else:
        gun = gun_named(firer, route.aim.weapon)
        if owed and (last := last_shot(firer, gun.weapon.id)):
            aim, chosen = current_aim(firer, gun, enemies, last.aim), ""
        elif route.shots == shots_tried(firer, gun.weapon.id):
            aim, chosen = current_aim(firer, gun, enemies, route.aim), route.round
        else:
            aim, chosen = recalled_aim(firer, gun, [each for each in enemies if each.in_play]), ""
    shots = route.shots if hit or owed else shots_tried(firer, aim.weapon)
    target = next((each for each in enemies if each.id == aim.target), None)
    page = replace(route, aim=aim, shots=shots, round=chosen, follow_up=owed)
    return ShotState(page, firer, gun, enemies, target, hit is not None)
