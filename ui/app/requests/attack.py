"""What follows a roll on an attack page."""

from dataclasses import replace

from tracker.asl.gunnery.last_shot import may_fire_again
from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.waiting_hit import waiting_hit
from tracker.asl.ift.recall import goes_on
from tracker.asl.model import guns, pieces
from tracker.asl.rules.due import follow_up
from tracker.core.state import may_see
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.asl.attack.ift.routes import IftPage
from ui.screens.asl.attack.infantry.routes import AssaultPage
from ui.screens.asl.attack.routes import AimNewGun, GoOnWithAttack, ThreatHit, VehicleShot


@handle.register
def aim_new_gun(request: AimNewGun, app: App, client: Client) -> None:
    page, sight = request.page, app.playing(client).game.seen_by(app.viewer(client))
    alike = [each for each in guns.guns(sight) if each.card.id == page.threat and not each.hidden]
    if alike:
        aim = Aim(firer=alike[-1].id, target=page.vehicle, hexes=page.hexes, facing=page.facing)
        client.go(VehicleShot(aim, 0, page.round))


@handle.register
def go_on_with_attack(request: GoOnWithAttack, app: App, client: Client) -> None:
    page, game, viewer = request.page, app.playing(client), app.viewer(client)
    if not isinstance(page, VehicleShot | ThreatHit | AssaultPage | IftPage):
        return
    sight = game.game.seen_by(viewer)
    step = game.next_step("undo", viewer)
    # What the target owed before this roll stays on the Due list.
    owner = pieces.owner_of(sight, request.target)
    struck = step and any(each.owner == owner and may_see(viewer, each.seen_by) for each in step.changes)
    owed = follow_up(pieces.piece(sight, request.target), request.after) if struck and not request.later else None
    fires_on = False
    if isinstance(page, VehicleShot):
        firer = pieces.piece(sight, page.aim.firer)
        fires_on = waiting_hit(firer) is not None or may_fire_again(firer, page.aim.weapon)
    if isinstance(page, IftPage):
        fires_on = goes_on(sight, page.aim)
    if owed or fires_on:
        client.go(replace(page, follow_up=owed))
        return
    client.back()
    if step:
        client.tell(step.story_for(viewer))
