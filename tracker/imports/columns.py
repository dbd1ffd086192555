"""What the columns of a table hold: by their headers, by their contents, or as the player says."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from cards_data.base import in_words
from tracker.imports.headings import heading_of
from tracker.imports.lists import ListReader
from tracker.imports.order import Column, tidy
from tracker.imports.words import NO, YES, count_of, folded

ROLES = {
    "vehicle": "Vehicle or Gun",
    "count": "Count",
    "letter": "ID letters",
    "turn": "Entry turn",
    "nation": "Nation",
    "side": "Side",
    "leader": "Armor Leader",
    "schuerzen": "Schuerzen",
    "aamg": "AAMG",
    "elite": "Elite",
    "tow": "Status or tow",
    "notes": "Notes",
    "date": "Date",
    "year": "Year",
    "theater": "Theater",
    "scenario": "Scenario",
    "nothing": "Not imported",
}
_HEADERS = {
    "vehicle": "vehicle vehicles vehiclename vehicletype afv afvs afvtype tank tanks card model unit units unittype "
    "type name vehiclegun vehicleorgun gun guns ordnance counter item equipment piece fahrzeug fahrzeuge fahrzeugtyp "
    "panzer typ einheit bezeichnung vehicule vehicules char modele unite vehiculo vehiculos tipo modelo unidad veicolo "
    "veicoli mezzo voertuig fordon pojazd ajoneuvo veiculo техника машина",
    "count": "count quantity qty quant amount howmany vehiclecount numberofvehicles ofvehicles noofvehicles pcs anzahl "
    "anz menge stuck stk quantite qte nombre nb cantidad cant quantita qta aantal antal ilosc liczba maara quantidade "
    "количество колво number num no nr # n numero total",
    "letter": "letter letters idletter idletters id ids counterid counterids vehicleid buchstabe buchstaben kennung "
    "lettre lettres letra letras lettera lettere litera",
    "turn": "turn entryturn entry enters enter entersonturn enteronturn entersturn arrives arrival arrivalturn gt "
    "gameturn turnofentry reinforcementturn runde spielzug eintritt tour entree turno entrada beurt tura ход",
    "nation": "nation nationality country nat army force nationalitat land nationalite pays nacion nacionalidad pais "
    "nazione nazionalita paese kraj maa страна",
    "side": "side player team owner seite spieler partei camp joueur bando jugador giocatore speler strona сторона",
    "leader": "leader leaders armorleader armourleader al commander panzerfuhrer chef lider",
    "schuerzen": "schuerzen schurzen sz skirts",
    "aamg": "aamg optionalaamg",
    "elite": "elite",
    "tow": "towedby intowwith status",
    "notes": "notes note remarks remark comments comment special bemerkung bemerkungen notizen anmerkung remarques "
    "notas observaciones opmerkingen uwagi setup options",
    "date": "date scenariodate month when datum fecha data",
    "year": "year jahr annee ano anno",
    "theater": "theater theatre",
    "scenario": "scenario scenarioname title szenario escenario",
    "nothing": "row line index lfdnr pos bpv totalbpv points pts cost vp cvp rf mp hex location position board "
    "page weight punkte elr san ma armament armor armour rof",
}
"""The headers that stand for each role, the likeliest first."""
_ROLE_OF = {word: (role, rank) for role, words in _HEADERS.items() for rank, word in enumerate(words.split())}
_MAY_NUMBER_ROWS = frozenset(("number", "num", "no", "nr", "#", "n", "numero"))
_SAMPLED = 40


@lru_cache(maxsize=4096)
def _key(header: str) -> str:
    key = re.sub(r"\([^()]*\)|[^\w#]|[0-9_]", "", folded(header[:60]).replace("№", "#"))
    return key if key in _ROLE_OF else key.strip("#")


def role_of(header: str) -> str | None:
    """What a header says that its column holds."""
    if re.search(r"(?i)(turn|gt|runde) ?[0-9]", header):  # A column for each turn holds counts.
        return None
    return _ROLE_OF.get(_key(header), (None, 0))[0]


def is_header(cells: Sequence[str]) -> bool:
    """Whether a row names the vehicles' column and some other, and holds no count or designation."""
    filled = [cell for cell in cells if cell]
    roles = [role for cell in filled if (role := role_of(cell))]
    if len(filled) < 2 or not roles or any(count_of(cell) is not None for cell in filled):
        return False
    if any(re.search(r"[A-Z]-?[0-9]|[0-9][-/]", cell) and not re.match("G?T[0-9]$", cell) for cell in filled):
        return False
    if "vehicle" in roles:
        return len(roles) > 1 or any(_key(cell) == "vehicle" for cell in filled)
    return (
        "count" in roles and any(map(heading_of, filled)) and all(role_of(cell) or heading_of(cell) for cell in filled)
    )


def columns_of(reader: ListReader, header: Sequence[str], rows: Sequence[Sequence[str]]) -> dict[str, int]:
    """The place of each role. The reader is given the columns, and a question about each that is in doubt."""
    width = max([len(header), *(len(row) for row in rows if len(row) == len(rows[0]))])
    header = [*header, *[""] * (width - len(header))]
    values = [[row[place] for row in rows if place < len(row) and row[place]] for place in range(width)]
    wheres = [f"{reader.where}, column {place + 1}" for place in range(width)]
    chosen = [(role, wheres.index(where)) for where, role in reader.corrections.columns.items() if where in wheres]
    places = {
        role: place for role, place in chosen if role != "nothing"
    }  # If two columns have one role, the later wins.
    free = [place for place in range(width) if wheres[place] not in reader.corrections.columns]
    doubts = _settle(reader, header, values, free, places)
    roles = {place: role for role, place in places.items()}
    unused = []
    for place in (place for place in range(width) if header[place] or values[place]):
        sample = tidy(", ".join(values[place][:4]))
        reader.columns.append(Column(wheres[place], tidy(header[place]), sample, roles.get(place, "nothing")))
        if place in doubts:
            reader.ask_at(wheres[place], doubts[place])
        elif place not in roles:
            unused.append(f'"{tidy(header[place])}"' if header[place] else f"column {place + 1}")
    if unused:
        reader.remarks.append(f"Columns that are not imported: {in_words(unused[:12])}.")
    return places


def _settle(
    reader: ListReader, header: Sequence[str], values: list[list[str]], free: list[int], places: dict[str, int]
) -> dict[int, str]:
    """Give the free columns the roles that are left, in `places`. Returns what must be asked, by place."""
    doubts = {}
    vehicles = {place: _vehicles_among(reader, values[place]) for place in free}
    if "vehicle" not in places and free:
        likely = [place for place in free if role_of(header[place]) != "notes"] or free
        places["vehicle"] = max(likely, key=lambda place: (vehicles[place], role_of(header[place]) == "vehicle"))
    for place in sorted(free, key=lambda place: _ROLE_OF.get(_key(header[place]), ("", len(_ROLE_OF)))[1]):
        if place in places.values():
            continue
        role, cells, name = role_of(header[place]), values[place], f'"{tidy(header[place])}"'
        if _key(header[place]) in _MAY_NUMBER_ROWS and "count" not in places and _numbers_rows(cells):
            doubts[place] = f"{name} is taken to number the rows, and not to count the vehicles."
        elif _key(header[place]) == "id" and all(cell.isdecimal() for cell in cells):
            continue
        elif role and role != "nothing" and role not in places:
            places[role] = place
        elif not role and "nation" not in places and cells and all(map(heading_of, cells[:_SAMPLED])):
            places["nation"] = place
        elif (
            role != "nothing"
            and _key(header[place]) not in _MAY_NUMBER_ROWS
            and _may_matter(reader, cells, vehicles[place])
        ):
            is_index = not header[place] and _numbers_rows(cells) and "count" in places
            if not is_index:
                doubts[place] = (
                    f"it is not clear what {name if header[place] else 'this column'} holds, so it is not imported."
                )
    return doubts


def _vehicles_among(reader: ListReader, cells: Sequence[str]) -> int:
    return sum(any(token.kind == "name" for token in reader.tokens(cell)) for cell in cells[:_SAMPLED])


def _numbers_rows(cells: Sequence[str]) -> bool:
    """Whether they run on like row numbers, afresh for each force perhaps, or are as large as those on turrets."""
    numbers = [number for cell in cells if (number := count_of(cell.rstrip("."))) is not None]
    steps = list(pairwise(numbers))
    runs_on = any(after == before + 1 for before, after in steps) and all(
        after in (1, before + 1) for before, after in steps
    )
    return runs_on or (bool(numbers) and min(numbers) >= 100)


def _may_matter(reader: ListReader, cells: Sequence[str], vehicles: int) -> bool:
    """Whether a column holds vehicles, counts, letters, turns, leaders or ticks."""
    if vehicles and 2 * vehicles > len(cells[:_SAMPLED]):
        return True
    for cell in cells[:_SAMPLED]:
        tokens = reader.tokens(cell)
        if folded(cell) in YES | NO or all(token.kind in ("number", "letters", "mark", "times") for token in tokens):
            return True
        if any(token.detail and token.detail.kind not in ("aside", "figure") for token in tokens):
            return True
    return False
