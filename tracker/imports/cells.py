"""Reading the cells of a row that go with its vehicles: letters, turn, leader, equipment and notes."""

import re
from collections.abc import Iterator, Mapping

from tracker.imports.choosing import chosen
from tracker.imports.columns import ROLES
from tracker.imports.details import RATING, Detail, DetailKind
from tracker.imports.listing import Given
from tracker.imports.lists import ListReader
from tracker.imports.order import StartingTow, tidy
from tracker.imports.sentences import details_in, other_words
from tracker.imports.tokens import letters_in
from tracker.imports.tows import tow_in
from tracker.imports.words import AT_START, NO, YES, count_of, folded

_TICKED: dict[str, DetailKind] = {"elite": "elite", "schuerzen": "schuerzen", "aamg": "weapon"}
_NOTHING = ("-", "–", "none", "n/a")


def given_in(reader: ListReader, cells: Mapping[str, str]) -> Given:
    """What the cells say, by their roles. The reader is given a question about each that cannot be read."""
    details = [*_turn(reader, cells), *_leaders(reader, cells), *_ticks(reader, cells), *_notes(reader, cells)]
    has_nation = "nation" in cells or "side" in cells
    return Given(cells.get("count", ""), _letters(reader, cells), tuple(details), has_nation, _tow(reader, cells))


def _tow(reader: ListReader, cells: Mapping[str, str]) -> StartingTow | None:
    """The column may hold just the vehicle, or be the roster's Status, which says more."""
    text = cells.get("tow", "")
    if folded(text) in NO:
        return None
    if tow := tow_in(text):
        return tow
    tokens = reader.tokens(text)
    is_a_vehicle = [token.kind for token in tokens] in (["name"], ["name", "letters"])
    if is_a_vehicle and (card := chosen(reader.finder, [tokens[0].text], reader.heading).card):
        return StartingTow(" ".join((card.title, *(token.text for token in tokens[1:]))))
    reader.remarks.append("Of a status, only a Gun's tow is imported: every vehicle and Gun starts in good order.")
    return None


def _ask(reader: ListReader, cells: Mapping[str, str], role: str) -> None:
    reader.ask(f'"{tidy(cells[role])}" under {ROLES[role]} could not be used.')


def _letters(reader: ListReader, cells: Mapping[str, str]) -> tuple[str, ...]:
    text = cells.get("letter", "-")
    if text.casefold() in _NOTHING:
        return ()
    letters = letters_in(text)
    if letters is None:
        _ask(reader, cells, "letter")
    return letters or ()


def _turn(reader: ListReader, cells: Mapping[str, str]) -> Iterator[Detail]:
    text = cells.get("turn", "-")
    if folded(text) in (*_NOTHING, "0") or AT_START.fullmatch(text):
        return
    number = count_of(re.sub(r"(?<=[0-9])(st|nd|rd|th|\.)$", "", text))
    tokens = reader.tokens(text if number is None else f"turn {number}")
    turns = details_in(tokens, "turn")
    if len(turns) != 1 or any(token.kind in ("number", "letters") for token in tokens) or other_words(tokens):
        _ask(reader, cells, "turn")
    yield from turns[:1]


def _leaders(reader: ListReader, cells: Mapping[str, str]) -> Iterator[Detail]:
    text = cells.get("leader", "")
    if folded(text) in NO:
        return
    leaders = list(re.finditer(rf"(?<![\w-]){RATING}(?![0-9-])(?: ?AL)?(?: in [A-Z]\b| \([A-Z]\))?", text))
    rest = re.sub(rf"{RATING}(?: ?AL)?(?: in [A-Z]\b| \([A-Z]\))?|(?i:armou?r leader)", "", text)
    if any(map(str.isalnum, rest)):
        _ask(reader, cells, "leader")
    yield from (Detail("leader", each[0]) for each in leaders)


def _ticks(reader: ListReader, cells: Mapping[str, str]) -> Iterator[Detail]:
    for role, kind in _TICKED.items():
        text = folded(cells.get(role, ""))
        is_number = text == "1" and (count_of(cells.get("count", "1")) or 0) > 1 and role != "elite"
        if (text in YES and not is_number) or text == role:
            yield Detail(kind, role)
        elif text not in NO:
            _ask(reader, cells, role)
        elif text and role == "elite":
            yield Detail(kind, "not elite")


def _notes(reader: ListReader, cells: Mapping[str, str]) -> Iterator[Detail]:
    """A note is used if it holds nothing but details, and asked about if it holds some among other words."""
    if "notes" not in cells:
        return
    tokens = reader.tokens(cells["notes"])
    details = details_in(tokens, "turn", "vague_turn", "leader", "elite", "schuerzen", "gyro", "weapon")
    figures = [token for token in tokens if token.kind in ("number", "letters") and token.text != "a"]
    if details and not figures and not other_words(tokens):
        yield from details
    elif details or (figures and not other_words(tokens)):
        _ask(reader, cells, "notes")
    else:
        reader.tell(f'the note "{tidy(cells["notes"])}" is left out.')
