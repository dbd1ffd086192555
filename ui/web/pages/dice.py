"""The pads on which dice are tapped. The last die sends the command."""

from collections.abc import Iterator, Sequence

from cards_data.base import signed
from tracker.asl.dice.rolls import Roll
from tracker.asl.gunnery.shoot import Shoot
from tracker.asl.views.dice_pad import RollOption, pad
from tracker.play.remote_taps import barred
from ui.web.pages.nodes import Action, Node, box, button, chooser, group, key, plain, small, strong, text
from ui.web.pages.scene import Scene, do, go

_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
"""Which places of a three by three grid have one."""


def _dice(count: int, then: Action) -> Iterator[Node]:
    for place, name in enumerate(("Colored", "White") if count == 2 else ("dr",)):
        faces = (
            button(
                f"die {name.lower()}",
                {**then, "dice": count, "die": [place, number]},
                (box("pip" * (str(spot) in pips), tag="i") for spot in range(9)),
                name=f"{name} {number}",
            )
            for number, pips in _PIPS.items()
        )
        yield box("group", text(name, "caption"), box("dice", faces))


def _thrower(count: int, then: Action) -> Node:
    return key("Roll for me", {**then, "dice": count}, look="primary")


def roll_pad(scene: Scene, roll: Roll) -> Node:
    view, then = pad(scene.sight, roll), {"do": plain(roll), **go(over="")}

    def keys(settings: Sequence[RollOption]) -> list[Node]:
        return [
            key(each.label, do(each.roll), each.selected) for each in settings if not barred(scene.sight, each.roll)
        ]

    less, more = (key(each.label, do(each.roll), name=f"Other {each.label}") for each in view.drm)
    other = [less, box("figure", strong(signed(roll.drm)), name="Other"), more]
    other += [] if view.wanting else [_thrower(view.dice, then)]
    outcomes = [box("chip", strong(rolls), small(result)) for rolls, result in view.results]
    leaders = (barred(scene.sight, each.roll) for each in view.ticks)
    return chooser(
        view.title,
        [
            box(
                "pad",
                group("", keys(view.ticks)),
                group(view.number_label, keys(view.numbers)),
                box("group", text("Other DRM", "caption"), box("keys", other)),
                text(f"Choose the {view.wanting} first.", "flag warn") if view.wanting else _dice(view.dice, then),
                group(view.results_of and f"On {view.results_of}", outcomes),
                small(view.modifiers),
                small("If it has a secret Armor Leader, roll on its own side's tablet." * any(leaders)),
                (text(caution, "caution") for caution in view.cautions),
            )
        ],
    )


def shot_pad(scene: Scene, shoot: Shoot) -> Node | None:
    if not (wanted := shoot.wanting(scene.sight)):
        return None
    then = {"do": plain(shoot)}
    throwing = box("keys", _thrower(wanted.count, then))
    so_far = text(" ".join(wanted.so_far), name="So far")
    return chooser(f"{shoot.round}, {wanted.title}", [box("pad", _dice(wanted.count, then), throwing, so_far)])
