"""What is owed: as a page, and in brief beside the table. Each line is done from where it stands."""

from collections.abc import Iterable, Iterator

from tracker.asl.rules.owed import Due
from tracker.asl.views.due import due_view
from ui.nodes.actions import Go
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Entry, Key, KeyGroup, Node, Text
from ui.screens.asl.forces import forces
from ui.screens.asl.frame import play_screen
from ui.screens.asl.keys import doing
from ui.screens.asl.routes import DuePage
from ui.screens.scene import Scene

_MOST_AT_A_GLANCE = 8
_HOW_TO_PLAY = "Tap a letter to fire, to roll or to mark a trouble. Tap a type for its card."


def due_page(scene: Scene, route: DuePage) -> Screen:
    view = due_view(scene.sight, forces(scene).cards)
    nodes: list[Node] = [Text(line, name="Game note") for line in view.notes]
    if view.all_clear:
        nodes.append(Text(view.all_clear, "heading"))
    if view.hint:
        nodes.append(Text(view.hint, "aside"))
    for heading, dues in view.sections:
        nodes += _section(heading, dues, widest="Eliminate")
    return play_screen(scene, Pane("due", tuple(nodes)))


def due_at_a_glance(scene: Scene) -> Iterator[Node]:
    """The first few lines of the page, without the standing reminders."""
    view, room, left_out = due_view(scene.sight, forces(scene).cards), _MOST_AT_A_GLANCE, 0
    if view.all_clear or not any(due.pressing for _, dues in view.sections for due in dues):
        yield Text("Nothing is due now", "heading")
        yield Text(_HOW_TO_PLAY, "aside")
    for heading, dues in view.sections:
        wanted = [due for due in dues if due.weight != "reminder" or due.moment == "entry"]
        if shown := wanted[:room]:
            yield from _section(heading, shown)
        room -= len(shown)
        left_out += len(wanted) - len(shown)
    if left_out:
        yield KeyGroup("", (Key(f"{left_out} more", Go(DuePage()), name="All that is due"),))


def _section(heading: str, dues: Iterable[Due], widest: str = "") -> Iterator[Node]:
    yield Text(heading, "heading")
    for due in dues:
        keys = (
            Key(
                option.label,
                doing(option.command),
                role="primary" if due.pressing and place == 0 else "plain",
                name=f"{due.title}: {option.label}",
                widest=widest if 2 < len(option.label) <= len(widest) else "",
            )
            for place, option in enumerate(due.options)
        )
        yield Entry(due.title, due.why, tuple(keys), tone="warn" if due.compulsory else "quiet", nation=due.nation)
