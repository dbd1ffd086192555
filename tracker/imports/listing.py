"""Putting the things that a line or a row lists into the order, each with its nation and its turn."""

from collections.abc import Sequence
from dataclasses import replace

from cards_data.frozen import frozen
from cards_data.nations import nation_of, uses
from tracker.asl.parts import LAST_TURN
from tracker.imports.details import Detail
from tracker.imports.entries import PhraseReading, read_phrase
from tracker.imports.gathering import CAMPS, Gathering
from tracker.imports.headings import Heading
from tracker.imports.naming import called
from tracker.imports.order import Leader, StartingTow, tidy
from tracker.imports.phrases import Phrase, is_leader
from tracker.imports.sentences import details_in, other_words, peoples_in
from tracker.imports.tokens import Token
from tracker.imports.tows import hook_up


@frozen
class Given:
    """What a table's other columns say of the vehicles in a row."""

    count: str = ""
    letters: tuple[str, ...] = ()
    details: tuple[Detail, ...] = ()
    has_nation: bool = False
    tow: StartingTow | None = None


def list_phrases(found: Gathering, phrases: Sequence[Phrase], given: Given) -> list[PhraseReading]:
    """Add an entry for each phrase, with its leaders, questions and remarks."""
    readings = []
    turn = _common_turn(found, phrases)
    for phrase in phrases:
        under = _heading_for(found, phrase)
        turn = next((each.number for each in details_in(phrase.before, "turn") if each.number <= LAST_TURN), turn)
        reading = read_phrase(phrase, replace(under, turn=turn or under.turn), found.finder, found.where, given.count)
        reading.take_letters(given.letters)
        reading.take_details(given.details)
        reading.entry = replace(reading.entry, tow=given.tow)
        if phrase.names:
            _check_nation(found, reading, phrase, under, given)
            _follow(found, reading, has_own_turn=bool(turn or found.turn_above or phrase.details("turn")))
        _seat_leaders(found, reading)
        readings.append(reading)
    hook_up(readings)
    for phrase, reading in zip(phrases, readings, strict=True):
        if phrase.names or not is_leader(phrase.before):
            found.add(reading.entry)
        for question in reading.questions:
            found.ask(question)
        if reading.spare:
            found.tell(f'"{tidy(" ".join(reading.spare))}" is left out.')
    return readings


def _common_turn(found: Gathering, phrases: Sequence[Phrase]) -> int | None:
    """The turn of "A and B enter on turn 3". Where it is unclear how many things a turn follows, that is asked."""
    turns = [detail for phrase in phrases for detail in details_in(phrase.after, "turn")]
    if len(phrases) == 1 or not turns:
        return None
    last = [token.plain for token in phrases[-1].after]
    if len(turns) == 1 and details_in(phrases[-1].after, "turn") and (last[0] in ("enter", "arrive") or "all" in last):
        return turns[0].number if turns[0].number <= LAST_TURN else None
    is_unclear = any(
        phrase.details("turn") and not {"(", "["} & {each.text for each in phrase.after} for phrase in phrases
    )
    if is_unclear and not all(phrase.details("turn") for phrase in phrases):
        found.ask(f'"{turns[0].text}" is taken for what stands next to it, and not for the whole line.')
    return None


def _heading_for(found: Gathering, phrase: Phrase) -> Heading:
    """ "German Pz IVH" and "Pz IVH (German)" speak of one thing. "Germans get 3 Pz IVH" goes on for what follows."""
    if any(token.plain == "captured" for token in phrase.around) and found.heading.nation:
        return replace(found.heading, firm=True)
    lead = [token for token in phrase.before if token.kind not in ("mark", "detail")]
    peoples = peoples_in(lead)
    own = peoples_in(_set_apart(phrase.after))
    if len(peoples) == 1 and phrase.before[-1].heading:
        own = peoples
    elif len(peoples) == 1 and lead[0].heading and not other_words(lead):
        found.enter(replace(peoples[0], firm=all(token.kind != "word" for token in lead)))
    elif peoples:
        found.heading = replace(found.heading, firm=False)
    if len(own) != 1:
        return found.heading
    if own[0].nation == found.heading.nation:
        return replace(found.heading, ss=found.heading.ss or own[0].ss, firm=True)
    return replace(found.within_side(own[0]), turn=found.heading.turn)


def _set_apart(tokens: Sequence[Token]) -> list[Token]:
    """The nations that have a cell or brackets to themselves."""
    return [
        replace(token, heading=replace(token.heading, firm=True))
        for place, token in enumerate(tokens)
        if token.heading and all(each.kind != "word" for each in tokens[max(place - 1, 0) : place + 2])
    ]


def _check_nation(found: Gathering, reading: PhraseReading, phrase: Phrase, under: Heading, given: Given) -> None:
    """Tell of a name that is not the whole name of one of the nation's types, and ask about an enemy's type."""
    entry, card = reading.entry, reading.entry.card
    if not card or not entry.nation:
        return
    is_own = uses(entry.nation, card)
    is_captured = any(token.plain == "captured" for token in phrase.around)
    named = [token for token in phrase.around if token.heading and token.heading.nation and token.heading.firm]
    camp = nation_of(entry.nation).camp if under.nation and under.firm else CAMPS.get(under.side)
    if (
        not is_captured
        and not given.has_nation
        and camp not in (None, nation_of(card.nation).camp)
        and not (is_own and under.nation and under.firm)
    ):
        holder = under.side or nation_of(entry.nation).name
        reading.questions.append(f"the {called(card)} is taken as captured, since it is listed under {holder}.")
    elif not (is_own and reading.sure):
        found.tell(f'"{entry.text}" is read as the {called(card, entry.nation if under.firm else None)}.')
    if not is_captured:
        reading.ask_about([each.text for each in named if each.heading and each.heading.nation != entry.nation])


def _follow(found: Gathering, reading: PhraseReading, has_own_turn: bool) -> None:
    """Where no heading says whose they are, the next vehicles are likeliest of the same nation as these."""
    heading, entry = found.heading, reading.entry
    if not entry.nation or entry.nation == heading.nation:
        return
    is_enemy = heading.nation and nation_of(heading.nation).camp != nation_of(entry.nation).camp
    if is_enemy and heading.turn and not found.unused_turn and not has_own_turn:
        reading.questions.append(f"the {entry.title} is taken to enter on turn {heading.turn}, like the enemy above.")
    if not heading.nation:
        found.heading = replace(heading, nation=entry.nation, firm=False)
    elif not heading.firm:
        found.heading = Heading(entry.nation, heading.side, turn=heading.turn, firm=False)


def _seat_leaders(found: Gathering, reading: PhraseReading) -> None:
    """A single vehicle takes its leader. Of several, the player must say which."""
    entry = reading.entry
    card = entry.card
    for leader in reading.leaders:
        if entry.count == 1 and len(reading.leaders) == 1 and (card or entry.candidates):
            reading.entry = replace(entry, tracks=(*entry.tracks, ("leader", leader.rating)))
        else:
            seat = f"{card.title} {leader.letter}" if card and leader.letter in entry.ids else None
            found.leaders.append(Leader(leader.rating, entry.nation, seat, found.where, card.id if card else None))
