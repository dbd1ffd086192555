"""Playing by mail: carrying on my game with the steps that were made on another copy of it.

Both copies share a history up to some step. If what the table sees in my game is still what it saw then, the
other copy's later steps can become one step of mine. No rule is rerun, and no secret of mine is touched.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cards_data.frozen import frozen
from tracker.core.history import LONGEST_LABEL, Step, new_step, standing
from tracker.core.limits import check_vehicles
from tracker.core.parts import GAME
from tracker.core.state import EVERYTHING, TABLE, Change, Game, may_see
from tracker.errors import GameError
from tracker.formats.afvgame import COPY_MARKS, Record, copy_for, whose_copy
from tracker.games.integrity import check_game
from tracker.storage.library import Library, LibraryGame

_Place = tuple[str, str, str]
_NAME = (TABLE, GAME, "name")
"""Each player may call his copy what he likes: that is not playing on."""


@frozen
class News:
    """What another copy has that my game lacks."""

    step: Step
    """Brings my game up to the other copy. If we have both played on, it sets aside what the table saw me do."""
    theirs: tuple[Step, ...]
    mine: tuple[Step, ...]
    """The open steps of my game that the other copy lacks. There are none unless we have both played on."""
    both_played: bool


def story(steps: Sequence[Step], viewer: str) -> list[str]:
    """What some steps came to, a line each. One that was made and undone among them is left out."""
    first: dict[str, Step] = {}
    last: dict[str, Step] = {}
    for step in (step for step in steps if step.label_for(viewer) is not None):
        subject = step.target or step.id
        first.setdefault(subject, step)
        last.pop(subject, None)
        last[subject] = step
    lasting = (step for key, step in last.items() if (step.kind == "undo") == (first[key].kind == "undo"))
    return [
        f"Undone: {step.label_for(viewer)}" if step.kind == "undo" else f"{step.label_for(viewer)}" for step in lasting
    ]


def news(mine: Record, theirs: Record) -> News | None:
    """None if the other copy has nothing new. Raises GameError if it is another game, or does not fit."""
    if (mine.game.id, mine.game.kind) != (theirs.game.id, theirs.game.kind):
        raise GameError("That is not a copy of this game.")
    me, senders = _reader_and_senders(mine, theirs)
    theirs = copy_for(theirs, me)
    new = _unknown(theirs.steps, mine.steps)
    base = theirs.game.with_parts((c.seen_by, c.owner, c.part, c.before) for s in new[::-1] for c in s.changes)
    both_played = any(map(_is_play, new)) and any(place != _NAME for place in _differing(mine.game, base, TABLE))
    places = {place for place in _differing(base, theirs.game, me) if mine.game.value(*place) == base.value(*place)}
    if both_played:
        places |= set(_differing(mine.game, theirs.game, TABLE)) - {_NAME}
    changes = [Change(*place, mine.game.value(*place), theirs.game.value(*place)) for place in sorted(places)]
    changes = [change for change in changes if change.before != change.after]
    if not changes and not any(map(_is_play, new)):
        return None
    changes += _stale_secrets(mine.game, changes, senders)
    _check(mine.game.changed(changes))
    includes: dict[str, tuple[str, ...]] = {}
    for audience in dict.fromkeys(map(_audience, new)):
        includes[audience] = tuple(step.id for step in new if _audience(step) == audience)
    labels = {
        audience: _label([step for step in new if _audience(step) == audience], audience) for audience in includes
    }
    if TABLE not in labels and any(change.seen_by == TABLE for change in changes):
        labels[TABLE] = _label([], TABLE)
    step = replace(new_step("do", EVERYTHING, labels, tuple(changes)), includes=includes)
    own = tuple(filter(_is_play, _unknown(mine.steps, theirs.steps))) if both_played else ()
    return News(step, new, own, both_played)


def _played_on(copy: Record) -> bool:
    """Whether a copy has come back just as its holder plays it, secrets and all."""
    return bool(copy.game.value(TABLE, GAME, "copied_at") != len(copy.steps))


def _reader_and_senders(mine: Record, theirs: Record) -> tuple[str, list[str]]:
    """The viewer as whom I read the other copy, and the sender's sides. Their secrets stay unread, even if sent."""
    me, holder = whose_copy(mine.game), whose_copy(theirs.game)
    if me == EVERYTHING and holder != EVERYTHING and _played_on(theirs):
        return TABLE, [] if holder == TABLE else [holder]
    me = holder if me == EVERYTHING else me
    return me, [side for side in mine.game.layers if me != TABLE and not may_see(me, side)]


def _unknown(steps: Sequence[Step], to: Sequence[Step]) -> tuple[Step, ...]:
    """The steps after the last one that another history has made, has taken in, or was the source of."""
    in_force = {step.target or step.id for step in standing(to, EVERYTHING)}
    made = {step.id for step in to}
    taken = {key for step in to if step.id in in_force for keys in (step.includes or {}).values() for key in keys}

    def known(step: Step) -> bool:
        source = (step.includes or {}).get(TABLE, ())
        return step.id in made or step.id in taken or any(key in made for key in source[-1:])

    last = next((place for place in reversed(range(len(steps))) if known(steps[place])), -1)
    return tuple(steps[last + 1 :])


def _is_play(step: Step) -> bool:
    renames = [(change.seen_by, change.owner, change.part) for change in step.changes] == [_NAME]
    return TABLE in step.labels and not renames


def _audience(step: Step) -> str:
    return TABLE if TABLE in step.labels else min(step.labels)


def _differing(one: Game, other: Game, viewer: str) -> Iterator[_Place]:
    def parts(game: Game) -> dict[_Place, Any]:
        seen = (part for part in game.parts() if may_see(viewer, part[0]))
        return {part[:3]: part[3] for part in seen if not (part[1] == GAME and part[2] in COPY_MARKS)}

    ours, others = parts(one), parts(other)
    return (place for place in ours.keys() | others.keys() if ours.get(place) != others.get(place))


def _stale_secrets(game: Game, changes: Sequence[Change], senders: Sequence[str]) -> list[Change]:
    """What I knew of the sender's secrets from before, where it would cover what he has now said openly."""
    places = [
        (side, c.owner, c.part) for c in changes if c.seen_by == TABLE and c.after is not None for side in senders
    ]
    return [Change(*place, game.value(*place), None) for place in places if game.value(*place) is not None]


def _check(game: Game) -> None:
    check_vehicles(game)
    try:
        check_game(game)
    except ValueError as fault:
        raise GameError(f"That copy's changes do not fit this game ({fault}).") from None


def _label(steps: Sequence[Step], audience: str) -> str:
    lines, room = story(steps, audience), LONGEST_LABEL - 100
    shown = [line for line in lines if (room := room - len(line) - 1) > 0]
    if left_out := len(lines) - len(shown):
        shown.append(f"And {left_out} more.")
    return "\n".join(["Opponent's changes", *shown])


def find_news(library: Library, theirs: Record) -> tuple[LibraryGame, News] | None:
    """The game of the library that a copy carries on, with what is new. None if it carries on none of them."""
    addressee = whose_copy(theirs.game) if not _played_on(theirs) else EVERYTHING
    found = []
    for entry in (entry for entry in library.entries() if entry.game_id == theirs.game.id):
        game = LibraryGame(library, entry.key)
        with suppress(GameError):  # A copy that does not fit opens as a separate game.
            mine = game.record()
            holder = whose_copy(mine.game)
            for_another = addressee not in (EVERYTHING, TABLE) and holder not in (EVERYTHING, addressee)
            if not for_another and (new := news(mine, theirs)):
                found.append((new.both_played, holder != EVERYTHING, game, new))
    return min(found, key=lambda each: each[:2])[2:] if found else None
