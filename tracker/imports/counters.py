"""Which vehicle a VASL counter is, and what it has fitted."""

import re
from collections import Counter
from dataclasses import replace

from cards_data.nations import nation_of
from cards_data.ordnance.schema import CardType
from tracker.asl.model.pieces import possible_values
from tracker.imports.naming import Finder, called
from tracker.imports.order import Leader, Order, OrderEntry
from tracker.imports.vsav import Piece, Save

HIDDEN_NOTICE = "Hidden and concealed pieces, if there are any, are left out. Their owner adds them by hand."
STATUS_NOTICE = "Status is not imported: every vehicle starts in good order."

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
_FACES = {
    " w/o Trailer": (("trailer", "gone"),),
    " (without pontoons)": (("pontoons", "off"),),
    " [move]": (),
    " [fire]": (("mode", "firing"),),
    " HMG": (("ma", "ok"), ("version", "fp4")),
    **dict.fromkeys((" MG", " MMG", " aa"), (("ma", "ok"),)),
}
"""Endings of names, and what each says about the vehicle."""
_FREE_FRENCH = {"1845": "free-french/m5a1-lt"}
"""Counters whose names alone would be ambiguous."""


def order_of(save: Save, finder: Finder) -> Order:
    """Nothing in the result depends on the order of the pieces, which a hidden one could have changed."""
    entries: Counter[OrderEntry] = Counter()
    leaders, remarks = [], set()
    for piece, count in Counter(save.pieces).items():
        if rating := re.fullmatch(r"(8-1|9-1|9-2|10-2|6\+1) AL", piece.name):
            leaders += [Leader(rating[1], _nation(piece))] * count
        elif piece.drives or _by_gpid(finder, piece.gpid):
            entry, said = _vehicle(finder, piece)
            entries[entry] += count
            remarks |= set(said)
    places = {card.id: place for place, card in enumerate(finder.cards)}
    listed = sorted(
        entries, key=lambda e: (places[e.card.id] if e.card else len(places), e.text, e.ss, e.tracks, str(e.nation))
    )
    notices = [
        HIDDEN_NOTICE,
        STATUS_NOTICE,
        *["Of a log file, only the starting position is read."] * save.has_log,
        *["Some pieces of the save cannot be read, and are left out. Check the counts."] * save.unreadable,
    ]
    return Order(
        ("save",),
        "",
        entries=tuple(replace(entry, count=entries[entry]) for entry in listed),
        leaders=tuple(sorted(leaders, key=lambda leader: (str(leader.nation), leader.rating))),
        remarks=(*notices, *sorted(remarks)),
    )


def _nation(piece: Piece) -> str | None:
    """Free French counters have American and British pictures, and a French "?"."""
    painted = _FOLDERS.get(piece.picture.partition("/")[0].casefold())
    return "free-french" if piece.colors == "fr" and painted in ("american", "british") else painted


def _by_gpid(finder: Finder, gpid: str) -> CardType | None:
    if gpid in _FREE_FRENCH:
        return finder.with_id(_FREE_FRENCH[gpid])
    found = [card for number in (gpid, _RENUMBERED.get(gpid, "")) if (card := finder.with_gpid(number))]
    return min(found, key=lambda card: nation_of(card.nation).korea != finder.korea, default=None)


def _vehicle(finder: Finder, piece: Piece) -> tuple[OrderEntry, list[str]]:
    card, nation, remarks = _by_gpid(finder, piece.gpid), _nation(piece), []
    entry = counter_entry(finder, piece.name or "A counter with no name", nation, piece.gpid, piece.picture, card)
    if not entry.card and not entry.candidates and (builder := re.search(r"\(([a-z])\)(?= |$)", piece.name)):
        bare = piece.name.replace(builder[0], "")
        lent = counter_entry(finder, bare, _BUILDERS.get(builder[1], "own"), piece.gpid, piece.picture)
        if lent.card and nation:
            entry = replace(lent, text=piece.name, nation=nation)
            whose = nation_of(nation).name
            remarks.append(f'The {whose} "{piece.name}" has no card of its own, and takes the {called(lent.card)}.')
    if entry.card and _is_variant(entry.card, piece.gpid, piece.picture) and not entry.tracks:
        remarks.append(f"A {entry.card.title} counter shows optional weapons, but not which: fit them on its card.")
    # A shared list's counter, or one in another nation's colours, is that of the list unless the picture says more.
    own_list = card and (nation is None or card.nation not in nation_of(nation).shares)
    nation = card.nation if card and own_list else entry.nation
    return replace(entry, nation=nation, ss=piece.picture.casefold().startswith("ss/")), remarks


def counter_entry(
    finder: Finder, name: str, nation: str | None, gpid: str = "", picture: str = "", card: CardType | None = None
) -> OrderEntry:
    """One counter of `card`, or of the type that its name gives."""
    ending = next((ending for ending in _FACES if name.endswith(ending)), "")
    candidates: tuple[CardType, ...] = ()
    for spelling in () if card else _spellings(name, ending):
        if candidates := finder.exactly(spelling, nation).cards:
            card = candidates[0] if len(candidates) == 1 else None
            break
    if card is None:
        return OrderEntry(name, None, 1, nation, candidates=candidates)
    optional = [weapon.id for weapon in card.weapons if weapon.optional]
    shown = (face for face in _FACES.get(ending, ()) if face in possible_values(card))
    tracks = {track: value for track, value in shown if value != "ok" or track in optional}
    if _is_variant(card, gpid, picture) and (len(optional) == 1 or len(card.vasl_gpids) <= 2):
        tracks |= dict.fromkeys(optional, "ok")
    return OrderEntry(card.title, card, 1, nation or card.nation, tracks=tuple(sorted(tracks.items())))


def _spellings(name: str, ending: str) -> list[str]:
    spellings = [name, name.removesuffix(ending)]
    for pattern, plain in _RESPELLED:
        spellings.append(re.sub(pattern, plain, spellings[-1]))
    return list(dict.fromkeys(spellings))


def _is_variant(card: CardType, gpid: str, picture: str) -> bool:
    """Whether it is the counter with the type's optional weapons.

    That has the plain one's picture name with a 2 added (pzivh2), and where a type has two gpids, the later.
    """
    optional = [weapon for weapon in card.weapons if weapon.optional]
    if optional and gpid in card.vasl_gpids and (len(card.vasl_gpids) <= 2 or len(optional) > 1):
        return gpid != min(card.vasl_gpids, key=lambda each: (len(each), each))
    figures = re.search(r"[0-9]*2(?=(\.[a-z]+)?$)", picture)
    return bool(optional and figures and not re.sub(r"[^0-9]", "", card.name).endswith(figures[0]))
