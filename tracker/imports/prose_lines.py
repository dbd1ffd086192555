"""A line that lists nothing: the title, a heading in more words, a leader, or a sentence."""

from collections.abc import Sequence

from tracker.imports import sentences
from tracker.imports.gathering import Gathering
from tracker.imports.heading_lines import take_heading, take_sentence
from tracker.imports.leader_lines import take_leaders
from tracker.imports.order import LineKind, tidy
from tracker.imports.sentences import details_in, other_words
from tracker.imports.spotting import NameIndex
from tracker.imports.tokens import Token
from tracker.imports.words import ARRIVING, AT_START, NOT_ALL


def take_prose(
    found: Gathering, index: NameIndex, line: str, tokens: Sequence[Token], has_date: bool
) -> tuple[LineKind, str]:
    """Returns the kind of line that it is, and what it became."""
    if not tokens:
        return "fact", "The date"
    names = [token for token in tokens if token.kind == "name" and _is_a_type(index, token)]
    is_top = not found.entries and all(each.kind != "heading" for each in found.lines[-5:])
    may_head = (
        tokens[0].plain in ("elements", "remnants")
        or details_in(tokens, "turn", "figure", "leader")
        or AT_START.fullmatch(line.rstrip(":"))
        or (len(tokens) < 3 and tokens[0].plain in ARRIVING)
    )
    if details_in(tokens, "leader") and take_leaders(found, tokens):
        return "leader", ""
    if is_top and (has_date or not found.name) and not may_head and not _heads_a_nation(tokens, has_date):
        had_name = bool(found.name)
        found.take_title(line)
        if any(not name.text.isalpha() for name in names):
            found.ask("it is taken for the title, and adds no vehicle.")
        if not found.heading.nation:
            take_sentence(found, tokens)
        return ("fact", "The date") if had_name else ("title", "The title")
    if not names and (len(tokens) < 4 or line.endswith(":")):
        found.condition = next((token.text for token in tokens if token.plain in NOT_ALL), "")
    if not names and (became := take_heading(found, tokens)):
        return "heading", became
    take_sentence(found, tokens)
    unused = details_in(tokens, "turn", "vague_turn", "leader", "elite", "schuerzen", "gyro", "weapon")
    is_fragment = not other_words(tokens) and any(token.kind in ("number", "letters") for token in tokens)
    if names:
        found.ask(f'it speaks of "{names[0].text}", but adds or changes no vehicle.')
    elif unused or is_fragment:
        found.ask(f'"{tidy(unused[0].text if unused else line)}" belongs to no vehicle, and is not used.')
    else:
        return ("fact", "The date") if has_date else ("unused", "")
    return "unused", ""


def _is_a_type(index: NameIndex, name: Token) -> bool:
    """In a sentence, "Firefly" is one, and "mountain" is not, though both are parts of names."""
    return index.is_whole(name.text) or not name.text.islower()


def _heads_a_nation(tokens: Sequence[Token], has_date: bool) -> bool:
    peoples = sentences.peoples_in(tokens)
    return not has_date and len(peoples) == 1 and sentences.is_heading(tokens, peoples[0])
