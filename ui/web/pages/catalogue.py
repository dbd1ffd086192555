"""The searchable list of types, for adding vehicles."""

from collections.abc import Iterator
from functools import partial

from cards_data import listing
from cards_data.base import dotted
from cards_data.catalogue import of_nation
from cards_data.classes import GROUPS, group_of
from cards_data.nations import NATIONS, by_camp, nation_of
from cards_data.schema import VehicleType
from cards_data.search import search
from tracker.asl.model import force
from tracker.asl.views import menus
from ui.web.pages.nodes import Child, Node, box, button, chooser, colors, group, key, small, strong, text
from ui.web.pages.scene import Scene, go

_SHOWN = 60
_FIELD = {"type": "search", "placeholder": "Search: pz4h, firefly, t34 85", "maxlength": "100", "data-place": "search"}
_UNAIDED = {"autocomplete": "off", "autocorrect": "off", "autocapitalize": "off", "spellcheck": "false"}


def catalogue_page(scene: Scene) -> Iterator[Child]:
    place, when, pool = scene.place, force.scenario(scene.sight), scene.own.now.with_catalogue()
    nation = place.nation if place.nation in NATIONS else None
    national = of_nation(nation, pool) if nation else pool
    found = search(place.search, (card for card in national if place.group in ("", group_of(card))), when)
    nations = scene.opens("nations", partial(_nations, nation))
    yield box(
        "searching",
        box("", tag="input", name="Search", attributes={**_FIELD, **_UNAIDED}),
        key(nation_of(nation).name if nation else "Nation…", nations, bool(nation), name="Nation"),
        key("Clear", go(search="", nation="", group="")),
    )
    yield box("keys", (key(name, go(group=name * (name != place.group)), name == place.group) for name in GROUPS))
    yield text("No vehicle matches." * (not found), "muted")
    for card in found[:_SHOWN]:
        yield button(
            "entry edged",
            scene.opens(card.id, partial(_counts, scene, card, nation)),
            strong(dotted(card.title, "mine" * card.is_own)),
            small(listing.list_facts(card, listing.list_warning(card, when, nation))),
            name=f"Add {nation_of(card.nation).name} {card.title}",
            style=colors(card.nation),
        )
    yield small(f"Search or choose a nation to see the other {len(found) - _SHOWN}." * (len(found) > _SHOWN))


def _counts(scene: Scene, card: VehicleType, nation: str | None) -> Node:
    return chooser(f"{card.title}: how many?", scene.groups(menus.add_choices(scene.sight, card, nation)))


def _nations(chosen: str | None) -> Node:
    camps = (
        group(title, [key(name, go(nation=nation), nation == chosen) for nation, name in names.items()])
        for title, names in by_camp().items()
    )
    return chooser("Nation", [group("", [key("All nations", go(nation=""), not chosen)]), *camps])
