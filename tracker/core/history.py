"""The steps of a game, and how undo and redo are read from them.

History only grows: an undo or a redo is a step of its own that names its target. Each viewer's Undo and
Redo follow from the steps that he can see, and neither reruns a rule.
"""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from typing import Literal

from cards_data.frozen import frozen
from tracker.core.parts import new_id
from tracker.core.state import TABLE, Change, Game, may_see

StepKind = Literal["do", "undo", "redo"]
LONGEST_LABEL = 4000


@frozen
class Step:
    id: str
    kind: StepKind
    at: str
    actor: str
    labels: Mapping[str, str]
    """What each audience is told: a name, then any lines that say why. Whoever has no label does not know of it."""
    changes: tuple[Change, ...]
    target: str | None = None
    """The step that an undo or a redo concerns."""
    includes: Mapping[str, tuple[str, ...]] | None = None
    """The ids of the steps, made on another copy of the game, that this one stands for. By audience."""

    def label_for(self, viewer: str) -> str | None:
        """The step's name as the viewer is told it, or None if he does not know of the step."""
        return next(iter(self.story_for(viewer)), None)

    def story_for(self, viewer: str) -> list[str]:
        """Every line that the viewer is told, the table's first."""
        audiences = sorted((key for key in self.labels if may_see(viewer, key)), key=lambda key: key != TABLE)
        return list(dict.fromkeys(line for key in audiences for line in self.labels[key].split("\n")))


def _shortened(label: str) -> str:
    return label if len(label) < LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"


def new_step(
    kind: StepKind,
    actor: str,
    labels: Mapping[str, str],
    changes: tuple[Change, ...],
    target: str | None = None,
) -> Step:
    """A step with a new id and the present time. A label that is too long is cut short."""
    labels = {key: _shortened(text) for key, text in labels.items()}
    return Step(new_id(), kind, datetime.now(UTC).isoformat(timespec="seconds"), actor, labels, changes, target)


def to_reverse(kind: Literal["undo", "redo"], newest_first: Iterable[Step], viewer: str) -> Step | None:
    """The step whose changes the viewer's Undo or Redo would reverse. Reads only as far back as it must."""
    settled = set()
    for step in newest_first:
        if step.label_for(viewer) is None:
            continue
        if kind == "redo" and step.kind == "do":
            return None
        subject = step.target or step.id
        if subject not in settled and (step.kind == "undo") == (kind == "redo"):
            return step
        settled.add(subject)
    return None


def standing(oldest_first: Iterable[Step], viewer: str) -> list[Step]:
    """The steps that the viewer knows of and that are in force. One that was redone counts from then."""
    steps: dict[str, Step] = {}
    for step in (step for step in oldest_first if step.label_for(viewer) is not None):
        steps.pop(step.target or step.id, None)
        if step.kind != "undo":
            steps[step.target or step.id] = step
    return list(steps.values())


def reversal(game: Game, step: Step, actor: str) -> Step:
    """The step that takes `step` back, leaving alone any part that has changed since."""
    changes = tuple(
        Change(change.seen_by, change.owner, change.part, change.after, change.before)
        for change in step.changes
        if game.value(change.seen_by, change.owner, change.part) == change.after
    )
    return new_step("redo" if step.kind == "undo" else "undo", actor, step.labels, changes, step.target or step.id)
