"""The panel on which a roll is made: one tap on a grid whose cells say what each roll would do."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_data.base import signed
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import pieces
from tracker.asl.rules.due import follow_up
from tracker.asl.views.dice_pad import Pad, RollOption, pad
from tracker.errors import GameError
from ui.nodes.actions import Close, Do, Open, Then, Throw
from ui.nodes.frame import Panel
from ui.nodes.nodes import Key, KeyGroup, Node, Stepper, Text
from ui.screens.asl.routes import DicePad, FollowUp
from ui.screens.keys import barred, dice
from ui.screens.scene import Scene


def dice_popup(scene: Scene, route: DicePad) -> Panel:
    if not isinstance(route.roll, Roll):
        raise GameError("That is not a roll.")
    view = pad(scene.sight, route.roll)
    return Panel(view.title, tuple(_nodes(scene, route.roll, view)), width="wide")


def follow_up_popup(scene: Scene, route: FollowUp) -> Panel | None:
    """The grid for the roll that the last one has brought on, or None if it brought on none."""
    roll = follow_up(pieces.piece(scene.sight, route.vehicle), route.after)
    return replace(dice_popup(scene, DicePad(roll)), holds_news=True) if roll else None


def _nodes(scene: Scene, roll: Roll, view: Pad) -> Iterator[Node]:
    """What changes its length comes last, so that no key moves when one is ticked."""
    then = Open(FollowUp(roll.vehicle, roll.check))

    def cell(thrown: tuple[int, ...]) -> Key:
        if view.wanting:
            return Key(str(sum(thrown)), None)
        result = view.results[thrown]
        action = Then(Do(roll.model_copy(update={"dice": thrown})), then)
        return Key(result.words, action, result.more, tone=result.tone, role="tile")

    if ticks := _keys(scene, view.ticks):
        yield KeyGroup("", ticks)
    if view.numbers:
        yield KeyGroup(view.number_label, _keys(scene, view.numbers))
    yield dice(view.dice, cell)
    throw = None if view.wanting else Then(Throw(Do(roll), "command.dice", view.dice), then)
    less, more = (Open(DicePad(each.roll)) for each in view.drm)
    other = Stepper("Other", signed(roll.drm), less, more).group
    owed = follow_up(pieces.piece(scene.sight, roll.vehicle))
    leave = "Later" if owed and owed.check == roll.check else "Cancel"
    last = Key("Roll for me", throw, role="primary", name="Roll for me"), Key(leave, Close(), name=leave)
    yield replace(other, title="Other DRM", keys=(*other.keys, *last), snug=False)
    if view.wanting:
        yield Text(f"Choose the {view.wanting} first.", "flag", "warn", "Wanting")
    yield Text(view.modifiers or "No modifiers.", "aside", name="Modifiers")
    if view.odds:
        yield Text(view.odds, "aside", name="Odds")
    if view.hint:
        yield Text(view.hint, "aside", name="Hint")
    for caution in view.cautions:
        yield Text(caution, "caution")


def _keys(scene: Scene, options: Sequence[RollOption]) -> tuple[Key, ...]:
    allowed = (each for each in options if not barred(scene, each.roll))
    return tuple(Key(each.label, Open(DicePad(each.roll)), selected=each.selected) for each in allowed)
