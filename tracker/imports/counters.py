"""Which vehicle or Gun a VASL counter is, whose it is, and what it has fitted."""

import re
from collections import Counter
from dataclasses import replace

from cards_data.nations import nation_of, uses
from cards_data.ordnance.schema import CardType, GunType
from tracker.asl.model.pieces import possible_values
from tracker.imports.counter_status import markers_on, status_of, wreck_of
from tracker.imports.naming import Finder, called
from tracker.imports.order import Leader, Order, OrderEntry
from tracker.imports.pictures import folder_of, look_of, stem_of
from tracker.imports.readings import on_card
from tracker.imports.vsav import Save, SavedPiece

HIDDEN_NOTICE = "Hidden and concealed pieces, if there are any, are left out. Their owner adds them by hand."
STATUS_NOTICE = "Status is read from counters and markers. Check any that is unconfirmed against the game in VASL."
GUN_NOTICE = "A save does not say which Guns are in tow or without a crew. They are Emplaced unless marked otherwise."

_RENUMBERED = {
    **{"11340": "1002", "11504": "3896", "11506": "3898", "11524": "4059", "11532": "4065", "7461": "6873"},
    **{"7463": "6873", "12730": "1527", "3b5:7681": "1380", "11479": "7124"},
    **{"adf:6366": "adf:152", "adf:6277": "adf:326"},
}
"""Later gpids, and the earlier ones that the catalogue has."""
_FOLDERS = {
    **{"ge": "german", "ss": "german", "ru": "russian", "am": "american", "br": "british", "fr": "french"},
    **{"it": "italian", "ja": "japanese", "ch": "chinese", "fi": "finnish", "hu": "hungarian"},
    **{"al": "allied-minor", "ax": "axis-minor"},
}
_LENDERS = ("american", "british")
_FRENCH = {"french", "free-french"}
_BUILDERS = {"g": "german", "r": "russian", "a": "american", "b": "british", "f": "french", "i": "italian"}
_RESPELLED = (
    (r"^(Opel|NAG) [0-9]+$", lambda m: {"Opel": "Opel 6700 (Blitz)", "NAG": "Buessing-NAG 4500"}[m[1]]),
    (r"^JgPz", "JgdPz"),
    (r"^StuMr Tiger", "Sturmtiger"),
    (r"^Marmon-H ", "Marmon-Herrington "),
    (r"^Komsomolets", "Komsomolet"),
    (r"^(Lt|Md|Hv) ", lambda m: {"Lt": "Light ", "Md": "Medium ", "Hv": "Heavy "}[m[1]]),
    (r"(?<=[0-9] ton) truck$", ""),
    (r" (SC|AC|ht)$", ""),
)
"""Where VASL's name for a counter is not Chapter H's."""
_ENDINGS = {
    " w/o Trailer": (("trailer", "gone"),),
    " (without pontoons)": (("pontoons", "off"),),
    **dict.fromkeys((" [move]", " limbered"), ()),
    **dict.fromkeys((" [fire]", " unlimbered"), (("mode", "firing"),)),
    " FT": (("bow", "flamethrower"),),
    " HMG": (("ma", "ok"), ("version", "fp4")),
    **dict.fromkeys((" MG", " MMG", " aa"), (("ma", "ok"),)),
}
"""What the end of a name says about a vehicle, for a counter whose picture is not known."""


def order_of(save: Save, finder: Finder) -> Order:
    """Nothing in the result depends on the order of the pieces, which a hidden one could have changed."""
    owners = {owner for piece in save.pieces if piece.colors and (owner := _owner(piece))}
    known = {piece: _entry(finder, piece, owners) for piece in set(save.pieces)}
    found = {place: entry for place, piece in enumerate(save.pieces) if (entry := known[piece])}
    is_gun = {place: _is_gun(entry, save.pieces[place]) for place, entry in found.items()}
    marked = markers_on(save, is_gun)
    entries: Counter[OrderEntry] = Counter()
    for place, entry in found.items():
        readings = status_of(save.pieces[place], is_gun[place], marked[place])
        if entry.card:  # Drop a hatch state that is the card's default, or it would split a type's counters.
            taken, missed = on_card(readings, entry.card, entry.tracks)
            readings = (*taken, *missed)
        entries[replace(entry, readings=readings)] += 1
    places = {card.id: place for place, card in enumerate(finder.cards)}
    listed = sorted(entries, key=lambda each: (places[each.card.id] if each.card else len(places), *_rank(each)))
    leaders = [
        Leader(rating[1], _owner(piece))
        for piece in save.pieces
        if (rating := re.fullmatch(r"(8-1|9-1|9-2|10-2|6\+1) AL", piece.name))
    ]
    return Order(
        ("save",),
        "",
        entries=tuple(replace(entry, count=entries[entry]) for entry in listed),
        leaders=tuple(sorted(leaders, key=lambda leader: (str(leader.nation), leader.rating))),
        remarks=tuple(dict.fromkeys(_remarks(save, listed))),
    )


def _rank(entry: OrderEntry) -> tuple[object, ...]:
    """Of one type, those in good order get the first letters, and wrecks the last."""
    status = [(each.track, each.value, each.confirmed) for each in entry.readings]
    is_wreck = any(each.track == "fate" for each in entry.readings)
    return is_wreck, entry.text, entry.ss, entry.tracks, str(entry.nation), len(status), status


def _remarks(save: Save, entries: list[OrderEntry]) -> list[str]:
    remarks = [HIDDEN_NOTICE, STATUS_NOTICE]
    if any(isinstance(each.card, GunType) for each in entries):
        remarks.append(GUN_NOTICE)
    if save.has_log:
        remarks.append("Of a log file, only the starting position is read.")
    if save.unreadable:
        remarks.append("Some pieces of the save cannot be read, and are left out. Check the counts.")
    for each in entries:
        if each.card and each.nation and not _is_own(each.card, each.nation):
            whose = nation_of(each.nation).name
            remarks.append(f'The {whose} "{each.text}" has no card of its own, and takes the {called(each.card)}.')
    return remarks


def _is_gun(entry: OrderEntry, piece: SavedPiece) -> bool:
    return isinstance(entry.card, GunType) if entry.card else piece.is_gun


def _is_own(card: CardType, nation: str) -> bool:
    """Whether the card is on that nation's list, on one that it shares, or on one that the counter's color covers."""
    return uses(nation, card) or _covers(nation, card)


def _covers(nation: str, card: CardType) -> bool:
    """Whether counters of one color serve several nations, of which the card's is one."""
    return nation in nation_of(card.nation).shares or {nation, card.nation} == _FRENCH


def _owner(piece: SavedPiece) -> str | None:
    """A Lend-Lease counter has its builder's picture and its owner's "?". A minor nation has no "?" of its own."""
    painted, concealed = _FOLDERS.get(folder_of(piece.picture)), _FOLDERS.get(piece.colors)
    if painted in _LENDERS and concealed and nation_of(concealed).camp == "allied":
        return "free-french" if concealed == "french" else concealed
    return painted


def _by_gpid(finder: Finder, gpid: str) -> CardType | None:
    found = [card for number in (gpid, _RENUMBERED.get(gpid, "")) if (card := finder.with_gpid(number))]
    return min(found, key=lambda card: nation_of(card.nation).korea != finder.korea, default=None)


def _entry(finder: Finder, piece: SavedPiece, owners: set[str]) -> OrderEntry | None:
    """None for whatever is neither a vehicle, a wreck nor a Gun."""
    nation, card, wrecked = _owner(piece), _by_gpid(finder, piece.gpid), wreck_of(piece)
    # A layer can change the picture, as that of a Portee does when its Gun is unloaded.
    look = look_of(piece.picture, piece.gpid)
    changed = (
        each.picture for each in piece.layers if (other := look_of(each.picture)) and look and other.card == look.card
    )
    if wrecked is not None:
        entry = _wreck(finder, piece, wrecked, nation, owners)
    elif piece.drives or piece.is_gun or card or look:
        name = piece.name or "A counter with no name"
        entry = counter_entry(finder, name, nation, piece.gpid, next(changed, piece.picture), card, piece.is_gun)
    else:
        return None
    if entry.card and entry.nation and _covers(entry.nation, entry.card) and entry.nation != "free-french":
        entry = replace(entry, nation=entry.card.nation)
    return replace(entry, ss="ss" in (folder_of(piece.picture), piece.colors))


def _wreck(finder: Finder, piece: SavedPiece, name: str, nation: str | None, owners: set[str]) -> OrderEntry:
    """Its picture is its vehicle's with a "b" added. It has no "?", so a Lend-Lease one goes to whoever is present."""
    front = f"{folder_of(piece.picture)}/{stem_of(piece.picture).removesuffix('b')}"
    borrowers = sorted(owners & {"russian", "free-french"}) if nation in _LENDERS and nation not in owners else []
    for user in (*borrowers, nation):
        entry = counter_entry(finder, name, user)
        if not entry.card:
            entry = counter_entry(finder, name, user, picture=front)
        if entry.card and user and uses(user, entry.card):
            break
    return replace(entry, tracks=()) if entry.card else replace(entry, text=piece.name)


def counter_entry(
    finder: Finder,
    name: str,
    nation: str | None,
    gpid: str = "",
    picture: str = "",
    card: CardType | None = None,
    is_gun: bool = False,
) -> OrderEntry:
    """One counter of `card`, or of the type that its picture or its name gives, as `nation` has it."""
    look = look_of(picture, gpid)
    pictured = finder.with_id(look.card) if look else None
    if pictured and nation and not _is_own(pictured, nation):
        card = finder.borrowed(pictured, nation) or card
    card = card or pictured
    ending = next((ending for ending in _ENDINGS if name.endswith(ending)), "")
    named: tuple[CardType, ...] = ()
    if not card or (picture and nation and not _is_own(card, nation)):
        named = _named(finder, name.removesuffix(ending), name, nation, is_gun)
        card = named[0] if len(named) == 1 else card
    if not card and not named and not is_gun and (builder := re.search(r"\(([a-z])\)(?= |$)", name)):
        bare = name.replace(builder[0], "")
        lent = _named(finder, bare.removesuffix(ending), bare, _BUILDERS.get(builder[1], "own"), is_gun)
        card = lent[0] if nation and len(lent) == 1 else None
    if card is None:
        guns = finder.designated(" ".join(name.replace("*", "").split()[:2])) if is_gun else []
        return OrderEntry(name, None, 1, nation, candidates=named or tuple(g for g in guns if uses(nation or "", g)))
    optional = [weapon.id for weapon in card.weapons if weapon.optional]
    shown = (each for each in (look.shows if look else _ENDINGS.get(ending, ())) if each in possible_values(card))
    tracks = tuple(sorted((track, value) for track, value in shown if value != "ok" or track in optional))
    text = card.title if not nation or _is_own(card, nation) else name
    return OrderEntry(text, card, 1, nation or card.nation, tracks=tracks)


def _named(finder: Finder, short: str, name: str, nation: str | None, is_gun: bool) -> tuple[CardType, ...]:
    """That nation's types with a counter's name, or with its `short` one, in VASL's spelling or in Chapter H's."""
    spellings = [name, short]
    for pattern, plain in _RESPELLED:
        spellings.append(re.sub(pattern, plain, spellings[-1]))
    for spelling in filter(None, dict.fromkeys(spellings)):
        if cards := tuple(
            each for each in finder.exactly(spelling, nation).cards if isinstance(each, GunType) == is_gun
        ):
            return cards
    return ()
