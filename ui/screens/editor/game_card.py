"""Changing a card for one game. Each change is a step."""

from functools import partial

from tracker.asl.actions.card_changes import ChangeCard, RestoreCard
from tracker.asl.model.card_copies import card_holders, listed_type, type_of
from tracker.asl.model.sides import date_and_theater
from ui.nodes.actions import Do
from ui.nodes.frame import Panel, Screen
from ui.nodes.nodes import Key
from ui.screens.bars import page_bar, reverse_keys
from ui.screens.editor.form import TITLE, CardForm
from ui.screens.editor.routes import GameCardEditor, GameFieldChoices
from ui.screens.scene import Scene


def game_card_page(scene: Scene, route: GameCardEditor) -> Screen:
    form = _form(scene, route.card)
    restore = Key("As listed", Do(RestoreCard(card=route.card)) if form.card != form.listed else None)
    bar = page_bar(TITLE, "Changes hold for this game alone", restore, undo=_undo(scene, route.card))
    return Screen(bar, (form.pane(scene, date_and_theater(scene.sight)),))


def game_field_panel(scene: Scene, route: GameFieldChoices) -> Panel:
    return _form(scene, route.card).panel(route.field)


def _form(scene: Scene, card_id: str) -> CardForm:
    return CardForm(
        card=type_of(scene.sight, card_id),
        listed=listed_type(scene.sight, card_id),
        change=lambda field, text: Do(ChangeCard(card=card_id, field=field, text=text)),
        text_field="command.text",
        choices=partial(GameFieldChoices, card_id),
    )


def _undo(scene: Scene, card_id: str) -> Key:
    """It takes back only changes to this card, since an earlier step may have added the card."""
    step, holders = scene.game.undo, card_holders(scene.sight, card_id)
    parts = {change.part for change in step.changes if change.owner in holders} if step else set()
    if "changes" in parts and "type" not in parts:
        return reverse_keys(scene)[0]
    return Key("Undo", None)
