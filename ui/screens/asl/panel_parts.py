"""What the panels of a vehicle and of a Gun have in common."""

from collections.abc import Sequence

from cards_data.base import dotted
from cards_data.signs import Mark
from tracker.asl.actions.notes import note_lines
from tracker.asl.model.force import Piece
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.rules.due import pressing_rolls
from tracker.asl.views.counter_facts import standing
from tracker.asl.views.rule_words import clipped, own_note_lines, rule_effects, special_rule_lines
from tracker.asl.views.troubles import Switch
from ui.nodes.actions import Action, Do, Open
from ui.nodes.counter_head import CounterHead
from ui.nodes.nodes import Columns, Divider, Key, KeyGroup, Node, Stack, Text
from ui.screens.asl.drawings import drawing_in_game, game_span
from ui.screens.asl.routes import RollChoices, StatusChoices, VehicleOptions
from ui.screens.scene import Scene

ACROSS, _ROWS_UNDER_THE_HEAD = 4, 2
_SMALL_PRINT = 24
"""The characters that fit beside the drawing."""


def counter_head(
    scene: Scene, card: PieceCard, piece: Piece, figures: Sequence[tuple[Mark, ...]], detail: str
) -> CounterHead:
    """The head with no title. Of the `figures`, an empty line is left out."""
    return CounterHead(
        title="",
        nation=card.nation,
        keys=(),
        drawing=drawing_in_game(piece.card, [piece], game_span(scene)),
        picture=scene.own.picture(piece.card.id),
        figures=tuple(line for line in figures if line),
        detail=detail,
        small_print=_small_print(scene, piece),
    )


def _small_print(scene: Scene, vehicle: Piece) -> str:
    """Its standing, and as much as fits of what the foot of the panel says in full."""
    now = standing(scene.sight, vehicle)
    return clipped(dotted(now, *_written_about(scene, vehicle)), max(_SMALL_PRINT, len(now)))


def _written_about(scene: Scene, vehicle: Piece) -> list[str]:
    """The effect of its scenario rules, its notes, the special rules that name its type, and the note on that type."""
    sight, card = scene.sight, vehicle.card
    effects = dotted(*rule_effects(vehicle, with_breakdown=False))
    lines = [*note_lines(sight, vehicle.id), *special_rule_lines(sight, card.name)]
    lines += own_note_lines(card, scene.own.now.notes)
    return [effects, *lines] if effects else lines


def panel_nodes(
    scene: Scene, piece: Piece, head: CounterHead, first: tuple[Key, ...], rows: list[KeyGroup], fates: list[Switch]
) -> tuple[Node, ...]:
    """Under the table of an upright screen, it takes two columns."""
    more = Key("More…", Open(VehicleOptions(piece.id)), name="More")
    last = KeyGroup("", (*(switch_key(piece, each) for each in fates), more), across=ACROSS)
    upper, lower = rows[:_ROWS_UNDER_THE_HEAD], rows[_ROWS_UNDER_THE_HEAD:]
    lines = _written_about(scene, piece)
    notes = [Text("\n".join(lines), "aside", name="Notes on it")] if lines else []
    top = KeyGroup("", first, across=ACROSS, tall=True)
    return (Columns((Stack((head, top, *upper)), Stack((*lower, Divider(), last, *notes)))),)


def roll_key(vehicle: Piece) -> Key:
    """It says how many rolls are due."""
    owed = pressing_rolls(vehicle)
    detail = f"{len(owed)} due" if owed else ""
    return Key("Roll…", Open(RollChoices(vehicle.id)), detail, selected=bool(owed), tone="warn", name="Roll")


def switch_key(vehicle: Piece, switch: Switch) -> Key:
    action: Action | None = None
    if switch.command:
        action = Do(switch.command)
    elif switch.tracks:
        action = Open(StatusChoices(vehicle.id, switch.tracks))
    return Key(
        switch.label, action, switch.detail, switch.on, switch.tone, "plain" if switch.on else "faint", switch.name
    )
