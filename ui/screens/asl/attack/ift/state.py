"""An IFT attack's route, read against the game as it stands."""

from cards_data.frozen import frozen
from tracker.asl.ift.aiming import aimed_attack
from tracker.asl.ift.attack import IftAttack
from tracker.asl.ift.recall import attacks_made, fitted, recalled
from tracker.asl.ift.records import IftAim
from tracker.asl.ift.waiting import last_attack, waiting_attack
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from ui.nodes.actions import Action, Go
from ui.screens.asl.attack.answer import owed_roll
from ui.screens.asl.attack.ift.routes import IftPage
from ui.screens.scene import Scene


@frozen
class IftState:
    page: IftPage
    """The route that shows just this."""
    holder: Piece
    attack: IftAttack
    waiting: bool
    """Whether the holder has an attack that awaits a roll."""

    def choosing(self, aim: IftAim | None) -> Action | None:
        """Nothing can be chosen while an attack awaits a roll. Any roll that the target owes is left for later."""
        return Go(IftPage(aim, attacks_made(self.holder))) if aim and not self.waiting else None


def ift_state(scene: Scene, route: IftPage) -> IftState:
    """Raises GameError if the attacker or its weapon has left the game."""
    sight, aim = scene.sight, route.aim
    holder, owed = pieces.piece(sight, aim.holder), owed_roll(scene, route.follow_up)
    waiting, last = waiting_attack(holder), last_attack(holder) if aim.firer else None
    if waiting and waiting.aim.holder == holder.id:
        aim = waiting.aim
    elif last and owed:
        aim = last.aim
    elif aim.firer and route.made != attacks_made(holder):
        aim = recalled(holder, aim)
    attack = aimed_attack(sight, fitted(sight, aim))
    if waiting or owed:
        return IftState(IftPage(route.aim, route.made, owed), holder, attack, waiting is not None)
    return IftState(IftPage(attack.aim, attacks_made(holder)), holder, attack, False)
