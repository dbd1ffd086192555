"""The frame that every kind of attack shares: its choices in one pane, and its figures and dice in the other."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from cards_data.drawing.scale import EVERY_TYPE
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import pieces
from tracker.asl.model.force import Vehicle
from tracker.asl.rules.due import follow_up
from tracker.asl.views.attack import AttackRoll, follow_up_roll
from tracker.asl.views.dice_pad import pad
from tracker.core.command import Command
from tracker.core.state import may_see
from ui.nodes.actions import Action, Back, Do, Go, Open, Then, Throw
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Picture, Readout, Text
from ui.nodes.routes import GamePage
from ui.screens.asl.attack.routes import GoOnWithAttack
from ui.screens.asl.drawings import drawing_in_game
from ui.screens.asl.routes import DicePad
from ui.screens.bars import game_page_bar
from ui.screens.keys import barred, dice
from ui.screens.scene import Scene

DONE_WITH_ATTACK = Key("Done", Back(), role="faint")


def attack_screen(
    scene: Scene, title: str, detail: str, choices: Iterable[Node], answer: Pane, key: str = "attack"
) -> Screen:
    """Pages with the same `key` begin with the same rows, and so stay scrolled alike."""
    return Screen(game_page_bar(scene, title, detail), (Pane(key, tuple(choices)), answer))


def answer_pane(top: Sequence[Key], roll: AttackRoll, then: Action, leave: Key, *more: Key) -> Pane:
    """The keys at the `top`, the figures, and the grid with its keys. `then` follows each roll.

    It has the same rows at every roll of an attack, so that the grid keeps its place. Words go with the choices.
    """
    command = roll.command

    def cell(thrown: tuple[int, ...]) -> Key:
        outcome = roll.outcomes.get(thrown)
        if not outcome:
            return Key(str(sum(thrown)), None, tone="quiet")
        action = Then(Do(command.model_copy(update={"dice": thrown}), quiet=True), then) if command else None
        return Key(outcome.words, action, outcome.more, tone=outcome.worth, role="tile")

    figures = tuple(Readout(each.caption, each.value, size="huge", name=each.caption) for each in roll.readings)
    head = (
        KeyGroup("", tuple(top), across=max(len(top), 2)),
        KeyGroup("", figures, across=len(figures)),
        Text(roll.prompt, "prompt", "bad" if roll.alarm else "quiet", "Prompt"),
    )
    throw = Then(Throw(Do(command, quiet=True), "command.dice", roll.count), then) if command else None
    foot = KeyGroup("", (Key("Roll for me", throw), leave, *more), across=3)
    grid = replace(dice(roll.count, cell), as_high_as_two=True)
    return Pane("answer", (grid, foot), head, width="side", upright="needed")


def remarks(roll: AttackRoll) -> list[Node]:
    return [Text(remark, "aside") for remark in roll.remarks]


def owed_roll(scene: Scene, command: Command | None) -> Roll | None:
    """The follow-up that a page was showing, if its vehicle still owes it."""
    if not isinstance(command, Roll) or not pieces.is_known(scene.sight, command.vehicle):
        return None
    owed = follow_up(pieces.piece(scene.sight, command.vehicle))
    return command if owed and owed.check == command.check else None


def follow_up_pane(
    scene: Scene, page: GamePage, owed: Roll, showing: Callable[[Roll], GamePage]
) -> tuple[Pane, list[Node]]:
    """The target's own roll in place of the attack's, and its words. `showing` is the page for a changed roll."""
    roll = follow_up_roll(scene.sight, owed)
    ticks = (each for each in pad(scene.sight, owed).ticks if not barred(scene, each.roll))
    top = [Key("Other modifiers…", Open(DicePad(owed)), role="faint", name="Other modifiers")]
    top += [Key(each.label, Go(showing(each.roll)), selected=each.selected) for each in ticks]
    later = Key("Later", GoOnWithAttack(page, owed.vehicle, later=True), role="faint")
    answer = answer_pane(top, roll, GoOnWithAttack(page, owed.vehicle, owed.check), later)
    return answer, [*last_roll(scene, owed.vehicle), *remarks(roll)]


def last_roll(scene: Scene, *vehicles: str) -> Iterator[Node]:
    """What the newest step did, if it was a roll that concerned one of these vehicles."""
    step, viewer, owners = (
        scene.game.undo,
        scene.sight.viewer,
        {pieces.owner_of(scene.sight, each) for each in vehicles},
    )
    if not step or not any(each.owner in owners and may_see(viewer, each.seen_by) for each in step.changes):
        return
    headline, *reasons = step.story_for(viewer)
    if reasons:
        yield Text(headline, "flag", "note", "Last shot")
        yield Text(" ".join(reasons), "aside", name="So far")


def facing_groups(target: Vehicle | None, front: Key, side: Key, rear: Key, beside: Key | None) -> list[Node]:
    """The keys lie where the shot comes from, around the target's drawing, which faces right."""
    picture = (
        Picture(drawing_in_game(target.card, [target], EVERY_TYPE), target.card.title, "small") if target else None
    )
    above = KeyGroup("Facing", (None, side, None, None), across=4)
    return [above, KeyGroup(" ", (rear, picture, front, beside), across=4, tall=True)]
