"""The frame that every kind of attack shares: its choices in one pane, and its figures and dice in the other."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from cards_data.drawing.vehicle import drawing_of
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import force
from tracker.asl.model.force import Vehicle
from tracker.asl.rules.due import follow_up
from tracker.asl.views.attack import AttackRoll, Reading, follow_up_roll
from tracker.asl.views.dice_pad import pad
from tracker.core.command import Command
from tracker.core.state import may_see
from ui.nodes.actions import Action, Do, Go, Open, Then, Throw
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Figure, Key, KeyGroup, Node, Picture, Text
from ui.nodes.routes import GamePage
from ui.screens.asl.attack.routes import GoOnWithAttack
from ui.screens.asl.routes import DicePad
from ui.screens.bars import game_page_bar
from ui.screens.keys import barred, dice
from ui.screens.scene import Scene

_ROUNDS_ACROSS = 3


def attack_screen(scene: Scene, title: str, detail: str, choices: Iterable[Node], answer: Pane) -> Screen:
    return Screen(game_page_bar(scene, title, detail), (Pane("attack", tuple(choices)), answer))


def answer_pane(rounds: Sequence[Key], roll: AttackRoll, below: Iterable[Node]) -> Pane:
    """The figures and the prompt stay in sight. `below` begins with `roll_nodes`."""
    figures = KeyGroup("", tuple(map(_figure, roll.readings)), across=len(roll.readings))
    ammunition = KeyGroup("", tuple(rounds), across=max(len(rounds), _ROUNDS_ACROSS))
    prompt = Text(roll.prompt, "caution" if roll.alarm else "strong", name="Prompt")
    head = (ammunition, figures, prompt) if rounds else (figures, prompt)
    return Pane("answer", tuple(below), head, width="side", upright="needed")


def _figure(reading: Reading) -> Figure:
    return Figure(reading.caption, reading.value, size="huge" if reading.is_number else "large", name=reading.caption)


def roll_nodes(roll: AttackRoll, then: Action, leave: Key, *more: Key) -> Iterator[Node]:
    """The grid, and the keys under it. `then` follows each roll. What can change its length comes last."""
    command = roll.command

    def cell(thrown: tuple[int, ...]) -> Key:
        outcome = roll.outcomes.get(thrown)
        if not outcome:
            return Key(str(sum(thrown)), None)
        action = Then(Do(command.model_copy(update={"dice": thrown}), quiet=True), then) if command else None
        return Key(outcome.words, action, outcome.more, tone=outcome.worth, role="tile")

    yield dice(roll.count, cell)
    throw = Then(Throw(Do(command, quiet=True), "command.dice", roll.count), then) if command else None
    keys = (Key("Roll for me", throw), leave, *more)
    yield KeyGroup("", keys, across=max(len(keys), 3))
    for remark in roll.remarks:
        yield Text(remark, "aside")


def owed_roll(scene: Scene, command: Command | None) -> Roll | None:
    """The follow-up that a page was showing, if its vehicle still owes it."""
    if not isinstance(command, Roll) or command.vehicle not in scene.sight.ids("vehicle"):
        return None
    owed = follow_up(force.vehicle(scene.sight, command.vehicle))
    return command if owed and owed.check == command.check else None


def follow_up_pane(
    scene: Scene, page: GamePage, rounds: Sequence[Key], owed: Roll, showing: Callable[[Roll], GamePage]
) -> Pane:
    """The target's own roll, in the place of the attack's. `showing` gives the page with that roll changed."""
    roll = follow_up_roll(scene.sight, owed)
    later = Key("Later", GoOnWithAttack(page, owed.vehicle, later=True), role="faint")
    other = Key("Modifiers…", Open(DicePad(owed)), role="faint", name="Other modifiers")
    below = [*roll_nodes(roll, GoOnWithAttack(page, owed.vehicle, owed.check), later, other)]
    ticks = (each for each in pad(scene.sight, owed).ticks if not barred(scene, each.roll))
    if keys := tuple(Key(each.label, Go(showing(each.roll)), selected=each.selected) for each in ticks):
        below.insert(2, KeyGroup("", keys))
    return answer_pane(rounds, roll, (*below, *last_roll(scene, owed.vehicle)))


def last_roll(scene: Scene, *vehicles: str) -> Iterator[Node]:
    """What the newest step did, if it was a roll that concerned one of these vehicles."""
    step, viewer, owners = scene.game.undo, scene.sight.viewer, {f"vehicle:{each}" for each in vehicles}
    if not step or not any(each.owner in owners and may_see(viewer, each.seen_by) for each in step.changes):
        return
    headline, *reasons = step.story_for(viewer)
    if reasons:
        yield Text(headline, "flag", "note", "Last shot")
        yield Text(" ".join(reasons), "aside", name="So far")


def facing_group(target: Vehicle | None, front: Key, side: Key, rear: Key, beside: Key | None) -> KeyGroup:
    """The keys lie where the shot comes from, around the target's drawing, which faces right."""
    picture = Picture(drawing_of(target.card), target.card.title, "small") if target else None
    return KeyGroup("Facing", (None, side, None, None, rear, picture, front, beside), across=4)
