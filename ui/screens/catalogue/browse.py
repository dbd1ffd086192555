"""Looking through the cards, and the way to a player's own types."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cards_data.dates import THEATERS, When, month_name
from cards_data.ordnance.firing import every_way_to_fire
from cards_data.ordnance.schema import CardType
from tracker.asl.gunnery.table import gun_table
from tracker.asl.views.card_type import type_view
from ui.nodes.actions import Go, Open, Push
from ui.nodes.frame import Bar, Pane, Screen
from ui.nodes.nodes import Key, Node, Readout, Text
from ui.screens.bars import page_bar
from ui.screens.catalogue.card_parts import card_head, card_notes, gun_tables
from ui.screens.catalogue.lookup import listed_type
from ui.screens.catalogue.routes import BrowsePage, CopyToOwnTypes, DeleteOwnType, RestoreOwnType
from ui.screens.catalogue.search import chosen_nation, search_pane
from ui.screens.editor.routes import OwnTypeEditor
from ui.screens.printing.routes import PrintCards
from ui.screens.routes import DateChoices
from ui.screens.scene import Draft, Scene


@dataclass
class DeletedTypes(Draft):
    """The own types that Undo can bring back, the last deleted last."""

    page = BrowsePage
    cards: list[CardType]


def browse_page(scene: Scene, route: BrowsePage) -> Screen:
    when, card = When(route.date, route.theater), listed_type(scene.own.now, route.card)
    found = search_pane(
        scene,
        route,
        when,
        "See",
        lambda each: Go(replace(route, card=each.id)),
        lambda each: "picked" if each.id in route.picked else "",
        route.card,
    )
    shown = tuple(_card(scene, route, card, when)) if card else (Text("Tap a type to see its card.", "lead"),)
    return Screen(_bar(scene, route), (replace(found, width="side", upright="half"), Pane(route.card, shown)))


def _bar(scene: Scene, route: BrowsePage) -> Bar:
    dating = Open(DateChoices(route.date, Go(route), "route.date"))
    theaters = list(THEATERS)
    elsewhere = replace(route, theater=theaters[(theaters.index(route.theater) + 1) % len(theaters)])
    keys = [
        Key("Date", dating, month_name(route.date) if route.date else "All years", widest="September 1944"),
        Key("Theater", Go(elsewhere), THEATERS[route.theater]),
        Key("Print", PrintCards(route), f"{len(route.picked)} picked" if route.picked else "", widest="10 picked"),
    ]
    deleted = scene.drafts.get(DeletedTypes)
    if isinstance(deleted, DeletedTypes) and deleted.cards:
        keys.insert(0, Key("Undo", RestoreOwnType(), f"{deleted.cards[-1].title} deleted"))
    return page_bar("Cards", "", *keys)


def _card(scene: Scene, route: BrowsePage, card: CardType, when: When) -> Iterator[Node]:
    view = type_view(card, when, scene.own.now.notes, user=chosen_nation(route.search))
    yield card_head(scene, view, tuple(_tabs(route, card)))
    for figure in view.ammunition:
        yield Readout(figure.caption, figure.value, figure.detail, name="Ammunition")
    yield from card_notes(scene, view)
    yield from gun_tables([gun_table(gun) for gun in every_way_to_fire(card, when, view.nation)])


def _tabs(route: BrowsePage, card: CardType) -> Iterator[Key]:
    if card.is_own:
        yield Key("Edit", Push(OwnTypeEditor(card.id, route.date, route.theater)))
        yield Key("Delete", DeleteOwnType(card.id))
    yield Key("Copy", CopyToOwnTypes(card.id))
    if card.id in route.picked:
        others = tuple(each for each in route.picked if each != card.id)
        yield Key("Picked", Go(replace(route, picked=others)), selected=True)
    else:
        yield Key("Pick", Go(replace(route, picked=(*route.picked, card.id))), widest="Picked")
