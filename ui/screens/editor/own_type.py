"""Changing a type of the player's own. Each change is saved as it is made."""

from dataclasses import dataclass
from functools import partial

from cards_data.dates import When
from cards_data.ordnance.schema import CardType
from ui.nodes.frame import Panel, Screen
from ui.nodes.nodes import Key
from ui.screens.bars import page_bar
from ui.screens.catalogue.lookup import own_type
from ui.screens.editor.form import TITLE, CardForm
from ui.screens.editor.routes import ChangeOwnType, OwnFieldChoices, OwnTypeEditor, UndoOwnChange
from ui.screens.scene import Draft, Scene


@dataclass
class OwnChanges(Draft):
    """What Undo can take back, oldest first: each change's label, and the type before it."""

    page = OwnTypeEditor
    earlier: list[tuple[str, CardType]]


def own_type_page(scene: Scene, route: OwnTypeEditor) -> Screen:
    changes, undo = scene.drafts.get(OwnChanges), Key("Undo", None)
    if isinstance(changes, OwnChanges) and changes.earlier:
        undo = Key("Undo", UndoOwnChange(), changes.earlier[-1][0])
    pane = _form(scene, route.card).pane(scene, When(route.date, route.theater))
    return Screen(page_bar(TITLE, "Your own type, for any game", undo=undo), (pane,))


def own_field_panel(scene: Scene, route: OwnFieldChoices) -> Panel:
    return _form(scene, route.card).panel(route.field)


def _form(scene: Scene, card_id: str) -> CardForm:
    return CardForm(
        card=own_type(scene.own.now, card_id),
        listed=None,
        change=partial(ChangeOwnType, card_id),
        text_field="text",
        choices=partial(OwnFieldChoices, card_id),
    )
