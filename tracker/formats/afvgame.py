"""The .afvgame format: one whole game, with its cards and history, as JSON."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Any, TypeVar

from pydantic import Field, StrictInt, ValidationError

from cards_data.base import Frozen, first_fault
from cards_data.frozen import frozen
from tracker.core.history import LONGEST_LABEL, Step, StepKind
from tracker.core.limits import LARGEST_FILE, check_steps, check_vehicles, megabytes
from tracker.core.parts import GAME, Audience, Id
from tracker.core.state import EVERYTHING, TABLE, Change, Game, Kind, may_see
from tracker.errors import GameError
from tracker.formats.json_text import parse_json, text_of
from tracker.formats.upgrades import upgraded
from tracker.games.integrity import check_game
from tracker.games.part_types import read_part, stored_form

FORMAT = 3
SIGNATURE = "afvcards game"
COPY_MARKS = ("copy_for", "copied_at")
"""The parts that say whose copy a game is, and how many steps it had when it was made."""
_WORTH_PARSING = 1_000_000
_T = TypeVar("_T")


@frozen
class Record:
    """A game and the steps that led to it, oldest first."""

    game: Game
    steps: tuple[Step, ...] = ()


class StoredChange(Frozen):
    seen_by: Audience
    owner: str
    part: str
    before: Any
    after: Any


class StoredStep(Frozen):
    id: Id
    kind: StepKind
    at: Annotated[str, Field(max_length=40)]
    actor: Annotated[str, Field(pattern=r"^(everything|table|[0-9a-f]{8,32})$")]
    labels: dict[Audience, Annotated[str, Field(min_length=1, max_length=LONGEST_LABEL)]] = Field(min_length=1)
    changes: list[StoredChange]
    target: Id | None = None
    includes: dict[Audience, tuple[Id, ...]] | None = None


class StoredGame(Frozen):
    file: str
    format: Annotated[StrictInt, Field(ge=1)]
    id: Id
    kind: Kind
    parts: dict[Audience, dict[str, dict[str, Any]]]
    history: list[Any]


def step_data(step: Step) -> dict[str, Any]:
    """A step as plain JSON data: the inverse of `read_step`."""
    changes = [
        {**vars(change), "before": stored_form(change.before), "after": stored_form(change.after)}
        for change in step.changes
    ]
    data = {**vars(step), "labels": dict(step.labels), "changes": changes}
    return {name: value for name, value in data.items() if value is not None}


def read_step(data: object, *within: str) -> Step:
    """Raises ValueError, saying where, if `data` is not a step."""
    try:
        stored = StoredStep.model_validate(data)
    except ValidationError as error:
        raise ValueError(first_fault(error, *within)) from None

    def value(change: StoredChange, raw: object) -> Any:
        try:
            return None if raw is None else read_part(change.owner, change.part, raw)
        except ValueError as fault:
            raise ValueError(f"{'.'.join(within)}, {fault}") from None

    changes = tuple(Change(c.seen_by, c.owner, c.part, value(c, c.before), value(c, c.after)) for c in stored.changes)
    return Step(**{**vars(stored), "changes": changes})


def read_state(game_id: str, kind: Kind, parts: Iterable[tuple[str, str, str, object]]) -> Game:
    """Build a game from stored parts. Raises ValueError, saying where, if they do not make one."""
    game = Game(game_id, kind).with_parts(
        (seen_by, owner, name, read_part(owner, name, raw)) for seen_by, owner, name, raw in parts
    )
    check_game(game)
    return game


def _line(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def step_line(step: Step) -> str:
    """A step as one line of JSON, as files and the library store it."""
    return _line(step_data(step))


def encode(record: Record) -> bytes:
    """The same game always gives the same bytes: owners and parts are sorted, one owner or step a line."""
    return assemble(record.game, [step_line(step) for step in record.steps])


def owner_line(owner: str, parts: Mapping[str, Any]) -> str:
    """One owner's parts, as a file has them."""
    return f"{_line(owner)}: {_line({name: stored_form(value) for name, value in sorted(parts.items())})}"


def assemble(game: Game, step_lines: Sequence[str]) -> bytes:
    """A file's bytes, or a GameError if they would be past a limit."""
    return assemble_from_lines(game, [line.encode() for line in step_lines], {})


def assemble_from_lines(game: Game, step_lines: Sequence[bytes], owner_lines: Mapping[tuple[str, str], str]) -> bytes:
    """As `assemble`, for a caller that keeps the lines. `owner_lines` are by audience and owner, and may be empty."""
    check_steps(len(step_lines), "The file would have")
    check_vehicles(game, "The file would have")

    def block(brackets: str, lines: Iterable[str], depth: int) -> str:
        indent = "  " * depth
        body = f",\n{indent}".join(lines)
        return f"{brackets[0]}\n{indent}{body}\n{indent[2:]}{brackets[1]}" if body else brackets

    def owned(seen_by: str, owner: str) -> str:
        return owner_lines[seen_by, owner] if owner_lines else owner_line(owner, game.layers[seen_by][owner])

    layers = (
        f"{_line(seen_by)}: " + block("{}", (owned(seen_by, owner) for owner in sorted(layer)), 3)
        for seen_by, layer in sorted(game.layers.items(), key=lambda pair: (pair[0] != TABLE, pair[0]))
    )
    head = {"file": SIGNATURE, "format": FORMAT, "id": game.id, "kind": game.kind}
    fields = [
        *(f"{_line(name)}: {_line(value)}" for name, value in head.items()),
        '"parts": ' + block("{}", layers, 2),
    ]
    start = "{\n  " + ",\n  ".join(fields) + ',\n  "history": ['
    # The history can be megabytes. Joining bytes lets other threads run meanwhile, and joining text does not.
    history = [b"\n    ", b",\n    ".join(step_lines), b"\n  "] if step_lines else []
    content = b"".join([start.encode(), *history, b"]\n}\n"])
    if len(content) > LARGEST_FILE:
        raise GameError(f"The game is too large for a file: the limit is {megabytes(LARGEST_FILE)}.")
    return content


def decode(content: bytes, name: str) -> Record:
    """Read a file's bytes. The error tells a damaged file from one that is not ours or is too new."""
    data = _parse(content, name)
    if isinstance(data.get("format"), int) and data["format"] > FORMAT:
        raise GameError(
            f"{name} is too new: it has format {data['format']}, and this afvcards reads up to {FORMAT}. "
            "Update afvcards to open it."
        )
    try:
        try:
            stored = StoredGame.model_validate(upgraded(data))
        except ValidationError as error:
            raise ValueError(first_fault(error)) from None
        unread = Game(stored.id, stored.kind, stored.parts)
        check_steps(len(stored.history), f"{name} has")
        check_vehicles(unread, f"{name} has")
        game = read_state(stored.id, stored.kind, unread.parts())
        return Record(game, tuple(read_step(step, "history", str(n)) for n, step in enumerate(stored.history)))
    except ValueError as fault:
        raise GameError(f"{name} is damaged ({fault}).") from None


def looks_like_a_game(content: bytes) -> bool:
    """Whether these bytes are, or once were, a game file: even one cut off before its signature."""
    text = text_of(content, "replace").strip()
    opening = "".join(text[:200].split())
    if opening.startswith("%PDF") or not opening:
        return False
    return f'"{SIGNATURE}"' in text or '{"file":"afvcardsgame"'.startswith(opening)


def is_a_game_file(content: bytes, name: str) -> bool:
    """Whether a file that is handed over should be read as a game, and not as something to make one from."""
    return name.casefold().endswith(".afvgame") or (not content.startswith(b"PK") and looks_like_a_game(content))


def _parse(content: bytes, name: str) -> dict[str, Any]:
    if not content.strip():
        raise GameError(f"{name} is empty.")
    if (known := re.search(rb'"format": ([0-9]{1,9}),', content[:100])) and int(known[1]) <= FORMAT:
        check_steps(content.count(b'"labels":'), f"{name} has")  # Counting is far quicker than parsing.
    try:
        data = parse_json(content) if len(content) < _WORTH_PARSING or looks_like_a_game(content) else None
    except ValueError as fault:
        if looks_like_a_game(content):
            raise GameError(f"{name} is damaged ({fault}).") from None
        data = None
    if not isinstance(data, dict) or data.get("file") != SIGNATURE:
        raise GameError(f"{name} is not an afvcards game.")
    return data


def copy_for(record: Record, viewer: str) -> Record:
    """The game and history that `viewer` may see, marked as his copy."""
    if viewer == EVERYTHING:
        return record
    game = record.game
    seen = Game(game.id, game.kind).with_parts(part for part in game.parts() if may_see(viewer, part[0]))
    steps = tuple(
        replace(
            step,
            labels=_told(step.labels, viewer),
            includes=_told(step.includes or {}, viewer) or None,
            changes=tuple(change for change in step.changes if may_see(viewer, change.seen_by)),
        )
        for step in record.steps
        if step.label_for(viewer) is not None
    )
    if whose_copy(game) == viewer:  # It is his copy already: keep its marks.
        return Record(seen, steps)
    return Record(seen.with_parts([(TABLE, GAME, "copy_for", viewer), (TABLE, GAME, "copied_at", len(steps))]), steps)


def _told(by_audience: Mapping[str, _T], viewer: str) -> dict[str, _T]:
    return {audience: value for audience, value in by_audience.items() if may_see(viewer, audience)}


def whose_copy(game: Game) -> str:
    """The viewer for whom a game was exported. EVERYTHING if it is no such copy."""
    return str(game.value(TABLE, GAME, "copy_for") or EVERYTHING)
