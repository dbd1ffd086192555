"""What follows a roll of an attack by infantry or mines."""

from tracker.asl.infantry.arsenal import answer_to
from tracker.asl.infantry.commands import unfinished_assault
from tracker.asl.model import force
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.app.requests.attack import go_on_with_attack
from ui.screens.asl.attack.infantry.routes import AssaultPage, GoOnWithAssault
from ui.screens.asl.attack.routes import GoOnWithAttack


@handle.register
def go_on_with_assault(request: GoOnWithAssault, app: App, client: Client) -> None:
    page = request.page
    vehicle = force.vehicle(app.playing(client).game.seen_by(app.viewer(client)), page.vehicle)
    if unfinished_assault(vehicle):
        client.go(page)
    elif page.assault.kind == "cc" and (answer := answer_to(vehicle, page.assault)):
        client.go(AssaultPage(vehicle.id, answer, answering=True))
    else:
        go_on_with_attack(GoOnWithAttack(page, vehicle.id), app, client)
