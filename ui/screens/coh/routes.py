"""The pages and panels of a Conflict of Heroes game."""

from tracker.coh.attack import Attack
from ui.nodes.routes import GamePage, Popup, route

NO_ANSWERS = Attack()


@route("coh.tracks:tracks_page", guests=True)
class TracksPage(GamePage):
    pass


@route("coh.menus:menu_panel", guests=True)
class MenuPanel(Popup):
    menu: str
    """Its id."""
    turned: bool = False


@route("coh.facing:facing_panel", guests=True)
class FacingChoices(Popup):
    pass


@route("coh.between:checklist_page", guests=True)
class ChecklistPage(GamePage):
    before: int = 0
    """The round that it leads to, even once another device has begun that. With 0, whichever comes next."""


@route("coh.between:initiative_page", guests=True)
class InitiativePage(GamePage):
    pass


@route("coh.attack:attack_page", guests=True)
class AttackHelper(GamePage):
    """One attack. Nothing of it is kept for the next."""

    commander: str
    attack: Attack = NO_ANSWERS
    paid: int = 0
    """The CAPs that were spent on its roll."""
    number: int = 0
    """Which of the commander's paid rolls it is. If he has paid for fewer, the payment has been undone."""


@route("coh.reference:reference_page", guests=True)
class ReferenceTopic(GamePage):
    topic: str = ""


@route("coh.setup:setup_page", guests=True)
class CohSetup(GamePage):
    pass
