"""One card as a viewer sees it: the listing above, and a row of boxes for each vehicle."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from cards_data import listing
from cards_data.base import DOT
from cards_data.listing import Figure
from cards_data.resolve import resolve
from cards_data.schema import VehicleType
from tracker.asl import force, menus
from tracker.asl.force import Sheet, Vehicle
from tracker.asl.tracks import FATE, Track, tracks_for
from tracker.state import Sight
from tracker.view import Choice, Tone

_LOUDNESS: tuple[Tone, ...] = ("quiet", "note", "warn", "bad", "gone")


@dataclass(frozen=True)
class Column:
    key: str
    title: str
    longest: str
    """The longest word that a box of this column may have to show."""
    every_row: bool
    """False where only certain ID letters can ever have the track."""


@dataclass(frozen=True)
class Cell:
    text: str
    tone: Tone
    remark: str
    """Small print under the text: "secret", or the figure of a weapon that is not fitted."""
    choices: tuple[Choice, ...]

    @property
    def figure(self) -> str:
        """The text, unless it only says that all is normal. Paper leaves such a box empty."""
        return "" if self.text in ("–", "ok") else self.text


@dataclass(frozen=True)
class Row:
    vehicle: str
    name: str
    letter: str
    remark: str
    """How the vehicle differs from its card: "elite", "off board"."""
    fate: str | None
    """Set once the vehicle is out of play, and then shown in place of the boxes."""
    cells: tuple[Cell | None, ...]
    """One for each column; None where this vehicle lacks the track."""


@dataclass(frozen=True)
class CardView:
    card: VehicleType
    title: str
    subtitle: str
    side: str
    elite: bool
    warning: str
    figures: tuple[Figure, ...]
    listing: tuple[Figure, ...]
    notes: tuple[str, ...]
    by_year: tuple[Figure, ...]
    """What the boxes cannot show by themselves: each year's numbers when there is no date, and other states."""
    columns: tuple[Column, ...]
    rows: tuple[Row, ...]


def card_view(sight: Sight, sheet: Sheet) -> CardView:
    when = replace(force.scenario(sight), elite=force.card_is_elite(sight, sheet.side.id, sheet.card.id))
    today = resolve(sheet.card, when)
    columns = _columns(sheet)
    return CardView(
        card=sheet.card,
        title=sheet.title,
        subtitle=listing.subtitle(sheet.card),
        side=sheet.side.name,
        elite=when.elite,
        warning=listing.service_warning(today),
        figures=listing.headline(today),
        listing=listing.full_listing(today),
        notes=listing.notes(today),
        by_year=(*([] if when.date else listing.supplies_by_date(today)), *listing.other_states(today)),
        columns=columns,
        rows=tuple(_row(each, columns, when.elite) for each in sheet.vehicles),
    )


def _boxes(tracks: Iterable[Track]) -> dict[str, list[Track]]:
    boxes: dict[str, list[Track]] = {}
    for track in tracks:
        if track is not FATE:
            boxes.setdefault(track.column or track.key, []).append(track)
    return boxes


def _columns(sheet: Sheet) -> tuple[Column, ...]:
    """The columns of every state that the type can be in, so that none appears or moves during play."""
    when = force.scenario(sheet.vehicles[0].sight)
    letters = {each.letter for each in sheet.vehicles}
    order: list[str] = []
    columns = {}
    for states in sheet.card.settings():
        tracks = (t for t in tracks_for(sheet.card, when, states) if not t.letters or letters & set(t.letters))
        place = 0
        for key, box in _boxes(tracks).items():
            if key not in columns:
                order.insert(place, key)
                texts = [box[0].figure, *(track.text(value) for track in box for value in track.values)]
                columns[key] = Column(key, box[0].column or box[0].title, max(texts, key=len), not box[0].letters)
            place = order.index(key) + 1
    return tuple(columns[key] for key in order)


def _row(vehicle: Vehicle, columns: tuple[Column, ...], card_elite: bool) -> Row:
    boxes = _boxes(vehicle.tracks)
    fate = vehicle.value(FATE)
    remark = "" if vehicle.when.elite == card_elite else "elite" if vehicle.when.elite else "not elite"
    return Row(
        vehicle=vehicle.id,
        name=vehicle.name,
        letter=vehicle.letter,
        remark=remark if vehicle.in_play or vehicle.gone else fate.label.lower(),
        fate=fate.label if vehicle.gone else None,
        cells=tuple(_cell(vehicle, boxes[column.key]) if column.key in boxes else None for column in columns),
    )


def _cell(vehicle: Vehicle, box: list[Track]) -> Cell:
    choices = tuple(menus.track_choice(vehicle, track) for track in box)
    first = box[0]
    if not first.values:
        return Cell(first.figure, "quiet", "", choices)
    loud = [(track, value) for track in box if (value := vehicle.value(track)).tone != "quiet"]
    shown = loud or [(first, vehicle.value(first))]
    absent = shown[0][1].key == "absent"
    return Cell(
        text=DOT.join(track.text(value) for track, value in shown),
        tone=loudest(value.tone for _, value in shown),
        remark="secret" if any(map(vehicle.is_secret, box)) else f"opt. {first.figure}" * absent,
        choices=choices,
    )


def loudest(tones: Iterable[Tone]) -> Tone:
    return max(tones, key=_LOUDNESS.index, default="quiet")


def without_status(sight: Sight) -> Sight:
    """The same force with every track at its default, for blank cards."""
    layers = tuple(
        {
            owner: {name: value for name, value in parts.items() if not name.startswith("track.")}
            for owner, parts in layer.items()
        }
        for layer in sight.layers
    )
    return replace(sight, layers=layers)
