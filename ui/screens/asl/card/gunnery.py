"""A card's Gunnery tab."""

from dataclasses import replace

from tracker.asl.gunnery.table import NO_TABLES
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.views.gun_tables import gunnery_view
from tracker.asl.views.shot import weapon_to_shoot
from ui.nodes.actions import Go, Push
from ui.nodes.nodes import Key, KeyGroup, Node, Text
from ui.screens.asl.routes import AttackedPage, AttackPage, CardPage
from ui.screens.catalogue.card_parts import gun_tables


def gunnery_tab(card: PieceCard, route: CardPage) -> tuple[Node, ...]:
    """The tables of one of the card's vehicles, under the keys that choose it and that lead to its attacks."""
    view = gunnery_view(card, route.gunner)
    chosen = view.chosen
    letters = (
        Key(each.letter, Go(replace(route, gunner=each.id)), selected=each is chosen, name=each.name, widest="WW")
        for each in view.crews
    )
    firing = Push(AttackPage(chosen.id)) if weapon_to_shoot(chosen) else None
    fire = Key("Fire", firing, role="primary", widest="Attacked")
    attacked = Key("Attacked", None if chosen.gone else Push(AttackedPage(chosen.id)), role="primary")
    keys = KeyGroup("", (fire, attacked, *letters), snug=True)
    if not view.tables:
        return keys, Text(NO_TABLES, "aside")
    return keys, *gun_tables(view.tables)
