"""One card as a viewer sees it: the listing above, and a row of boxes for each vehicle."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from cards_data.base import DOT, dotted, lowered
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.nations import nation_of
from cards_data.notes import NO_NOTES, OwnNotes
from cards_data.ordnance.schema import CardType, GunType
from tracker.asl.model import pieces
from tracker.asl.model.breakdown import limits_of, standing_cuts
from tracker.asl.model.card_copies import card_is_elite, card_rules, listed_type
from tracker.asl.model.crew import INEXPERIENCED
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.gun_tracks import gun_tracks
from tracker.asl.model.guns import GunInPlay, gun_in_tow
from tracker.asl.model.letters import LETTERS
from tracker.asl.model.sides import date_and_theater
from tracker.asl.model.statuses import FATE, LEADER, SURVIVORS
from tracker.asl.model.table_cards import ROWS_ON_A_CARD, PieceCard
from tracker.asl.model.track_type import ABOARD, Track, Value
from tracker.asl.model.tracks import tracks_for
from tracker.asl.parts import Rules
from tracker.asl.rules.points import victory_points
from tracker.asl.views.card_type import TypeView, type_view
from tracker.asl.views.pencil_states import pencil_states
from tracker.asl.views.rule_words import own_note_lines, rule_effects, rule_words, special_rule_lines
from tracker.core.memo import last_memoized, memoized
from tracker.core.state import Sight
from tracker.core.view import Tone
from tracker.errors import GameError

_LOUDNESS: tuple[Tone, ...] = ("quiet", "note", "warn", "bad", "gone")


@frozen
class StatusColumn:
    key: str
    title: str
    longest: str
    """The longest word that a box of this column may have to show."""
    every_row: bool
    """False where only certain ID letters can ever have the track."""
    changes: bool
    """False for a box that only shows a figure, such as that of a dispenser which never runs out."""
    states: tuple[str, ...] = ()
    """What its box names on paper, for a pencil to tick."""


@frozen
class StatusCell:
    text: str
    tone: Tone
    remark: str
    """Small print under the text: "secret", or the figure of a weapon that is not fitted."""
    tracks: tuple[str, ...] = ()
    """The keys of the tracks in the box."""

    @property
    def figure(self) -> str:
        """The text, unless it only says that all is normal. Paper leaves such a box empty."""
        return "" if self.text in ("–", "ok") else self.text


@frozen
class StatusRow:
    vehicle: str
    name: str
    letter: str
    remark: str
    """How the vehicle differs from its card: "elite", "off board"."""
    fate: str | None
    """Set once the vehicle is out of play, and then shown in place of the boxes."""
    cells: tuple[StatusCell | None, ...]
    """One for each column; None where this vehicle lacks the track."""
    points: int = 0
    spare: bool = False
    """A row that no vehicle has yet. Only paper has them."""


@frozen
class CardView(TypeView):
    side: str
    elite: bool
    columns: tuple[StatusColumn, ...]
    rows: tuple[StatusRow, ...]
    scenario_rules: str
    remarks: tuple[str, ...]
    """The note on the type, the special rules that name it, and the rules and notes of single vehicles."""
    schuerzen: bool = False
    """Whether its drawing has them."""

    @property
    def foreign_side(self) -> str:
        """The side's name, unless that is the card's own nation."""
        return "" if self.side == nation_of(self.card.nation).name else self.side

    @property
    def in_this_game(self) -> str:
        """Such as "Axis side · Elite · Ammo Shortage"."""
        return dotted(self.foreign_side and f"{self.side} side", "Elite" if self.elite else "", self.scenario_rules)


def card_view(sight: Sight, sheet: PieceCard, own_notes: OwnNotes = NO_NOTES) -> CardView:
    """The card's listing and status rows, as this viewer sees them."""
    elite, rules = (
        card_is_elite(sight, sheet.side.id, sheet.card.id),
        card_rules(sight, sheet.side.id, sheet.card.id),
    )
    when = replace(date_and_theater(sight), elite=elite, shortage=bool(rules.shortage))
    remarks = tuple(line for each in sheet.pieces for line in _remarks(each, rules))
    remarks = (*special_rule_lines(sight, sheet.card.name), *remarks)
    typical = next((each for each in sheet.pieces if each.rules == rules), None)
    effects = dotted(*rule_effects(typical)) if typical else rule_words(rules)
    special = [f"Scenario rules: {effects}."] if effects else []
    columns = _columns(sheet.pieces)
    about = type_view(sheet.card, when, own_notes, listed_type(sight, sheet.card.id), sheet.nation)
    return CardView(
        **{**vars(about), "title": sheet.title, "rules": (*special, *remarks, *about.rules)},
        side=sheet.side.name,
        elite=when.elite,
        columns=columns,
        rows=tuple(_row(each, columns, when.elite) for each in sheet.pieces),
        scenario_rules=effects,
        remarks=(*own_note_lines(sheet.card, own_notes), *remarks),
        schuerzen=pieces.wears_schuerzen(sheet.pieces),
    )


def _remarks(vehicle: Piece, of_its_card: Rules) -> Iterator[str]:
    if vehicle.rules != of_its_card:
        yield f"{vehicle.letter}: {dotted(*rule_effects(vehicle)) or 'no scenario rules'}."
    if any(part.startswith("note") for part in vehicle.parts):
        from tracker.asl.actions.notes import note_lines  # Keeps the command classes out of start-up.

        yield from (f"{vehicle.letter}: {' '.join(line.split())}" for line in note_lines(vehicle.sight, vehicle.id))


def with_spare_rows(sight: Sight, sheet: PieceCard, view: CardView) -> CardView:
    """The card filled up to six rows, under the first letters that no vehicle of its type has."""
    taken = {each.letter for each in pieces.pieces(sight) if each.card.id == sheet.card.id}
    free = islice((letter for letter in LETTERS if letter not in taken), ROWS_ON_A_CARD - len(view.rows))
    spares = tuple(replace(sheet.pieces[0], sight=sight, id="", letter=letter) for letter in free)
    columns = _columns((*sheet.pieces, *spares))
    rows = [_row(each, columns, view.elite) for each in sheet.pieces]
    rows += [replace(_row(each, columns, view.elite), spare=True) for each in spares]
    return replace(view, columns=columns, rows=tuple(sorted(rows, key=lambda row: (len(row.letter), row.letter))))


def _boxes(tracks: Iterable[Track]) -> dict[str, list[Track]]:
    boxes: dict[str, list[Track]] = {}
    for track in tracks:
        if FATE.key not in (track.key, track.column):
            boxes.setdefault(track.column or track.key, []).append(track)
    return boxes


def box_in(vehicle: Piece, column: str) -> tuple[str, tuple[Track, ...]]:
    """The title and the tracks of the vehicle's box in a column. Raises GameError if it has none there."""
    box = _boxes(vehicle.tracks).get(column)
    if not box:
        raise GameError(f"{vehicle.name} no longer has that box.")
    keys = _cell(vehicle, box).tracks
    return box[0].column or box[0].title, tuple(track for track in box if track.key in keys)


def _columns(rows: tuple[Piece, ...]) -> tuple[StatusColumn, ...]:
    """The columns of every state that the type can be in, so that none appears or moves during play."""
    when = replace(date_and_theater(rows[0].sight), shortage=any(each.when.shortage for each in rows))
    used, aboard = (frozenset().union(*each) for each in zip(*map(_in_use, rows), strict=True))
    return _columns_for(rows[0].card, when, frozenset(each.letter for each in rows), used, aboard)


@memoized
def _in_use(vehicle: Piece) -> tuple[set[str], set[str]]:
    """The keys of the tracks that show, and what its Aboard box says."""
    aboard = {_said(track, vehicle.value(track)) for track in vehicle.shown if track.column == ABOARD}
    return {track.key for track in vehicle.shown}, aboard


@lru_cache(maxsize=32)
def _columns_for(
    card: CardType, when: When, letters: frozenset[str], used: frozenset[str], aboard: frozenset[str]
) -> tuple[StatusColumn, ...]:
    order: list[str] = []
    columns = {}
    for layout in _layouts(card, when):
        tracks = (t for t in layout if not t.letters or letters & set(t.letters))
        tracks = (t for t in tracks if t.key in used or not (t.rare or t.only_with))
        place = 0
        for key, box in _boxes(tracks).items():
            if key not in columns:
                order.insert(place, key)
                shown = (
                    track.text(value)
                    for track in box
                    for value in track.values[: 4 if key == ABOARD else None]  # Larger parties are rare.
                    if track is box[0] or value.tone != "quiet"
                )
                texts = [box[0].figure, *shown]
                if key == ABOARD:
                    texts += sorted(aboard)
                title, longest = box[0].column or box[0].title, max(texts, key=len)
                columns[key] = StatusColumn(
                    key, title, longest, not box[0].letters, bool(box[0].values), pencil_states(box)
                )
            place = order.index(key) + 1
    return tuple(columns[key] for key in order)


def _layouts(card: CardType, when: When) -> list[tuple[Track, ...]]:
    """The type's tracks in each of its states."""
    if isinstance(card, GunType):
        return [gun_tracks(card, when)]
    return [tracks_for(card, when, states) for states in card.settings()]


@last_memoized
def _row(vehicle: Piece, columns: tuple[StatusColumn, ...], card_elite: bool) -> StatusRow:
    """A vehicle that the last step left alone keeps its row."""
    boxes = _boxes(vehicle.tracks)
    fate = vehicle.value(FATE)
    survivors = ""
    if SURVIVORS.part in vehicle.parts and SURVIVORS in vehicle.tracks:
        survivors = f", {lowered(vehicle.value(SURVIVORS).label)}"
    return StatusRow(
        vehicle=vehicle.id,
        name=vehicle.name,
        letter=vehicle.letter,
        remark=_row_remark(vehicle, card_elite),
        fate=fate.label + survivors if vehicle.gone else None,
        points=victory_points(vehicle),
        cells=tuple(_cell(vehicle, boxes[column.key]) if column.key in boxes else None for column in columns),
    )


def _row_remark(vehicle: Piece, card_elite: bool) -> str:
    if vehicle.hidden:
        return "hidden"
    if not (vehicle.in_play or vehicle.gone):
        entry = vehicle.entry_turn
        return f"turn {entry}" if entry else vehicle.value(FATE).label.lower()
    if vehicle.when.elite == card_elite:
        return ""
    return "elite" if vehicle.when.elite else "not elite"


def _cell(vehicle: Piece, box: list[Track]) -> StatusCell:
    first = box[0]
    showing, _ = _in_use(vehicle)
    keys = tuple(track.key for track in box if first.rare or track.column == ABOARD or track.key in showing)
    if not first.values:
        return StatusCell(first.figure, "quiet", "", keys)
    loud = [(track, value) for track in box if (value := vehicle.value(track)).tone != "quiet"]
    if first is LEADER and not loud and vehicle.rules.inexperienced:
        return StatusCell(INEXPERIENCED.name, "note", "", keys)
    shown = loud or [(first, vehicle.value(first))]
    if any(map(vehicle.is_secret, box)):
        remark = "secret"
    elif shown[0][1].key == "absent":
        remark = _optional(first)
    else:
        remark = _pace(vehicle, first) or _lowered_b(vehicle, first) or _partner(vehicle, box)
    return StatusCell(
        text=DOT.join(_said(track, value) for track, value in shown),
        tone=loudest(value.tone for _, value in shown),
        remark=remark,
        tracks=keys,
    )


def _said(track: Track, value: Value) -> str:
    return f"{track.text(value)} riding" if track.key == "riders" and value.tone != "quiet" else track.text(value)


def _lowered_b(vehicle: Piece, track: Track) -> str:
    """The breakdown numbers of a working weapon, where capture or a scenario rule has changed them."""
    changed = vehicle.state(track.key) == "ok" and standing_cuts(vehicle, vehicle.state("captured"))
    bounds = limits_of(vehicle, track.key) if changed else None
    return bounds.label if bounds else ""


def _partner(piece: Piece, box: list[Track]) -> str:
    """The vehicle that tows a Gun, or the Gun that a vehicle tows, under the box that says so."""
    if isinstance(piece, GunInPlay) and box[0].key == "carriage" and piece.towed_by:
        return piece.towed_by.name
    if isinstance(piece, Vehicle) and box[0].column == ABOARD and (gun := gun_in_tow(piece)):
        return gun.short_name
    return ""


def _optional(track: Track) -> str:
    return "optional" if track.figure == "ok" or " " in track.figure else f"opt. {track.figure}"


def _pace(vehicle: Piece, track: Track) -> str:
    """The MP of a vehicle whose state, set in this track, makes them differ from the card's."""
    if not isinstance(vehicle, Vehicle):
        return ""
    chosen = (state for mode in vehicle.card.modes if mode.id == track.key for state in mode.states)
    moving = next((state.movement for state in chosen if state in vehicle.states), None)
    return f"{moving.mp} MP" if moving and vehicle.card.movement and moving.mp != vehicle.card.movement.mp else ""


def loudest(tones: Iterable[Tone]) -> Tone:
    """The most severe of the tones, or "quiet" if there are none."""
    return max(tones, key=_LOUDNESS.index, default="quiet")


def without_status(sight: Sight) -> Sight:
    """The same force with every track at its default, for blank cards."""
    layers = {
        audience: {
            owner: {name: value for name, value in parts.items() if not name.startswith("track.")}
            for owner, parts in layer.items()
        }
        for audience, layer in sight.layers.items()
    }
    return replace(sight, layers=layers)
