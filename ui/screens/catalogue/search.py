"""The searchable list of types, for adding vehicles and Guns, browsing and matching an import's names."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cards_data import listing
from cards_data.base import dotted
from cards_data.catalogue import of_nation
from cards_data.classes import GROUPS, ORDNANCE, group_of
from cards_data.dates import When
from cards_data.nations import NATIONS, by_camp, nation_of
from cards_data.ordnance.schema import CardType, GunType
from cards_data.search import search
from ui.nodes.actions import Action, Go, Open
from ui.nodes.fields import field_of, with_field
from ui.nodes.frame import Pane, Panel
from ui.nodes.nodes import Entry, Key, KeyGroup, LongList, Node, SearchField, Text
from ui.nodes.routes import Page
from ui.screens.catalogue.routes import OWN_TYPES, NationChoices, TypeSearch
from ui.screens.scene import Scene

_MY_OWN = "My own types"
_GROUP_LABELS = {"Guns": "SP guns"}
_SENT_TO_A_GUEST = 60
"""Until he chooses a nation. The whole list is some 400 kB."""
_LONGEST_TITLE = 36
"""With its nickname."""


def search_pane(
    scene: Scene,
    page: Page,
    when: When,
    verb: str,
    pick: Callable[[CardType], Action],
    remark: Callable[[CardType], str] = lambda card: "",
    selected: str = "",
) -> Pane:
    """The search field, the filters and the types found, for a page that has a field `search: TypeSearch`.

    A type's row does `pick`, is named like "Add German PzKpfw IVH" after `verb`, and has `remark` after its title.
    The caller sets the pane's width and height with `replace`.
    """
    wanted: TypeSearch = field_of(page, "search")
    nation, cards = chosen_nation(wanted), found_types(scene, wanted, when)
    shown = cards[:_SENT_TO_A_GUEST] if scene.guest and not nation else cards
    rows: list[Node] = []
    for card in shown:
        warning = listing.list_warning(card, when, nation)
        rows.append(
            Entry(
                dotted(_title(card), remark(card)),
                listing.list_facts(card, warning),
                action=pick(card),
                alarm=bool(warning),
                nation=card.nation,
                selected=card.id == selected,
                name=f"{verb} {nation_of(card.nation).name} {card.title}",
            )
        )
    if more := len(cards) - len(shown):
        rows.append(Text(f"Search or choose a nation to see the other {more}.", "aside"))
    found = LongList(tuple(rows)) if rows else Text(_why_none(scene, wanted), "aside")
    key = f"types {wanted.nation} {wanted.group} {wanted.text}"
    return Pane(key, (found,), tuple(_head(page, wanted)), sheet=False)


def chosen_nation(wanted: TypeSearch) -> str | None:
    """The key of the nation that the list is narrowed to, if it is."""
    return wanted.nation if wanted.nation in NATIONS else None


def found_types(scene: Scene, wanted: TypeSearch, when: When) -> list[CardType]:
    """What the list shows, the best match first."""
    own = scene.own.now
    pool = list(own.types_and_guns if wanted.nation == OWN_TYPES else own.every_type())
    if nation := chosen_nation(wanted):
        pool = list(of_nation(nation, pool))
    return search(wanted.text, (card for card in pool if wanted.group in ("", group_of(card))), when)


def _title(card: CardType) -> str:
    words = [card.title]
    nicknames = card.aliases
    if isinstance(card, GunType):  # Most of a Gun's are only its name, shortened.
        nicknames = tuple(each for each in nicknames if not all(word in card.name for word in each.split()))
    if nicknames and len(nicknames[0] + card.title) < _LONGEST_TITLE:
        words.append(nicknames[0])
    if card.is_own:
        words.append("mine")
    return dotted(*words)


def _why_none(scene: Scene, wanted: TypeSearch) -> str:
    if wanted.nation == OWN_TYPES and not scene.own.now.types_and_guns:
        return "You have no types of your own yet. Browse to a card, and tap Copy."
    if wanted.nation or wanted.group:
        return "No vehicle matches with these filters. Tap Clear to drop them."
    return "No vehicle matches."


def _head(page: Page, wanted: TypeSearch) -> Iterator[Node]:
    def showing(other: TypeSearch) -> Go:
        return Go(with_field(page, "search", other))

    if nation := chosen_nation(wanted):
        label = nation_of(nation).name
    else:
        label = _MY_OWN if wanted.nation == OWN_TYPES else "Nation…"
    nations = Key(label, Open(NationChoices(page)), selected=bool(wanted.nation), name="Nation", widest=_MY_OWN)
    keys = (nations, Key("Clear", showing(TypeSearch())))
    yield SearchField(wanted.text, showing(wanted), "route.search.text", "Search: pz4h, t34 85, pak 40", keys)
    filters = []
    for group in (*GROUPS, ORDNANCE):
        on = group == wanted.group
        toggled = replace(wanted, group="" if on else group)
        filters.append(Key(_GROUP_LABELS.get(group, group), showing(toggled), selected=on, name=f"Filter: {group}"))
    yield KeyGroup("", tuple(filters))


def nation_panel(scene: Scene, route: NationChoices) -> Panel:
    def keys(names: dict[str, str]) -> tuple[Key, ...]:
        now = field_of(route.page, "search.nation")
        return tuple(
            Key(name, Go(with_field(route.page, "search.nation", key)), selected=key == now)
            for key, name in names.items()
        )

    general = {"": "All nations"}
    if not scene.guest:
        general[OWN_TYPES] = _MY_OWN
    camps = (KeyGroup(title, keys(names)) for title, names in by_camp().items())
    return Panel("Nation", (KeyGroup("", keys(general)), *camps))
