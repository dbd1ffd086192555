"""The .afvgame format: one whole game, with its cards and history, as JSON."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import Field, StrictInt, ValidationError

from cards_data.base import Frozen, first_fault
from tracker.errors import GameError
from tracker.history import LONGEST_LABEL, Step, StepKind
from tracker.integrity import check_game
from tracker.json_text import parse_json, text_of
from tracker.parts import GAME, Audience, Id
from tracker.state import EVERYTHING, TABLE, Change, Game, Kind, may_see
from tracker.stored import read_part, stored_form

FORMAT = 2
SIGNATURE = "afvcards game"


@dataclass(frozen=True)
class Record:
    """A game and the steps that led to it, oldest first."""

    game: Game
    steps: tuple[Step, ...] = ()


class _StoredChange(Frozen):
    seen_by: Audience
    owner: str
    part: str
    before: Any
    after: Any


class _StoredStep(Frozen):
    id: Id
    kind: StepKind
    at: Annotated[str, Field(max_length=40)]
    actor: Annotated[str, Field(pattern=r"^(everything|table|[0-9a-f]{8,32})$")]
    labels: dict[Audience, Annotated[str, Field(min_length=1, max_length=LONGEST_LABEL)]] = Field(min_length=1)
    changes: list[_StoredChange]
    target: Id | None = None


class _StoredGame(Frozen):
    file: str
    format: Annotated[StrictInt, Field(ge=1)]
    id: Id
    kind: Kind
    parts: dict[Audience, dict[str, dict[str, Any]]]
    history: list[Any]


def step_data(step: Step) -> dict[str, Any]:
    changes = [
        {**vars(change), "before": stored_form(change.before), "after": stored_form(change.after)}
        for change in step.changes
    ]
    data = {**vars(step), "labels": dict(step.labels), "changes": changes}
    return {name: value for name, value in data.items() if value is not None}


def read_step(data: object, *within: str) -> Step:
    """Raises ValueError, saying where, if `data` is not a step."""
    try:
        stored = _StoredStep.model_validate(data)
    except ValidationError as error:
        raise ValueError(first_fault(error, *within)) from None

    def value(change: _StoredChange, raw: object) -> Any:
        try:
            return None if raw is None else read_part(change.owner, change.part, raw)
        except ValueError as fault:
            raise ValueError(f"{'.'.join(within)}, {fault}") from None

    changes = tuple(Change(c.seen_by, c.owner, c.part, value(c, c.before), value(c, c.after)) for c in stored.changes)
    return Step(stored.id, stored.kind, stored.at, stored.actor, stored.labels, changes, stored.target)


def read_state(game_id: str, kind: Kind, parts: Iterable[tuple[str, str, str, object]]) -> Game:
    """Build a game from stored parts. Raises ValueError, saying where, if they do not make one."""
    game = Game(game_id, kind).with_parts(
        (seen_by, owner, name, read_part(owner, name, raw)) for seen_by, owner, name, raw in parts
    )
    check_game(game)
    return game


def encode(record: Record) -> bytes:
    """The same game always gives the same bytes: owners and parts are sorted, one owner or step a line."""

    def line(data: object) -> str:
        return json.dumps(data, ensure_ascii=False)

    def block(brackets: str, lines: Iterable[str], depth: int) -> str:
        body = ",\n".join("  " * depth + each for each in lines)
        return f"{brackets[0]}\n{body}\n{'  ' * (depth - 1)}{brackets[1]}" if body else brackets

    def owned(parts: Any) -> str:
        return line({name: stored_form(value) for name, value in sorted(parts.items())})

    game = record.game
    layers = (
        f"{line(seen_by)}: " + block("{}", (f"{line(owner)}: {owned(layer[owner])}" for owner in sorted(layer)), 3)
        for seen_by, layer in sorted(game.layers.items(), key=lambda pair: (pair[0] != TABLE, pair[0]))
    )
    head = {"file": SIGNATURE, "format": FORMAT, "id": game.id, "kind": game.kind}
    fields = [
        *(f"{line(name)}: {line(value)}" for name, value in head.items()),
        '"parts": ' + block("{}", layers, 2),
        '"history": ' + block("[]", (line(step_data(step)) for step in record.steps), 2),
    ]
    return (block("{}", fields, 1) + "\n").encode()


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
            stored = _StoredGame.model_validate(data)
        except ValidationError as error:
            raise ValueError(first_fault(error)) from None
        parts = (
            (seen_by, owner, part, raw)
            for seen_by, layer in stored.parts.items()
            for owner, owned in layer.items()
            for part, raw in owned.items()
        )
        game = read_state(stored.id, stored.kind, parts)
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


def _parse(content: bytes, name: str) -> dict[str, Any]:
    if not content.strip():
        raise GameError(f"{name} is empty.")
    try:
        data = parse_json(content)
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
            labels={audience: label for audience, label in step.labels.items() if may_see(viewer, audience)},
            changes=tuple(change for change in step.changes if may_see(viewer, change.seen_by)),
        )
        for step in record.steps
        if step.label_for(viewer) is not None
    )
    return Record(seen.with_parts([(TABLE, GAME, "copy_for", viewer)]), steps)
