"""Cards and ASL games as text and as JSON."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from cards_data import listing, wording
from cards_data.base import dotted
from cards_data.notes import OwnNotes
from cards_data.ordnance.resolve import ResolvedGun
from cards_data.resolve import Resolved, Supply
from cards_data.schema import Facings
from tracker.asl.actions.clock import clock_words
from tracker.asl.model import pieces
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay, gun_cards
from tracker.asl.model.scenario_card import scenario_card
from tracker.asl.model.sides import attacker, clock_of, copy_remark, date_and_theater, side_with_id, sides_of
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.rules.due import due_list
from tracker.asl.rules.points import scores, victory_points
from tracker.asl.views.card_type import type_view
from tracker.asl.views.force_summary import scenario_line
from tracker.asl.views.log import NOTHING_YET, LogLine
from tracker.asl.views.scenario import scenario_paragraphs
from tracker.core.state import Sight


def supply_numbers(supplies: Iterable[Supply]) -> dict[str, int | str | None]:
    """Each code with its number: "unlimited" if it has none, and None if that depends on a date not given."""
    result: dict[str, int | str | None] = {}
    for supply in supplies:
        result.setdefault(supply.code, None if len(supply.numbers) > 1 else supply.numbers[0] or "unlimited")
    return result


def card_data(today: Resolved) -> dict[str, Any]:
    card, main = today.card, today.main
    hull, turret = (card.armor.hull, card.armor.turret) if card.armor else (Facings(), Facings())
    return {
        "id": card.id,
        "nation": card.nation,
        "name": card.name,
        "vasl_templates_id": card.vasl_templates_id,
        "mp": card.movement.mp if card.movement else None,
        "ma": wording.weapon_label(main.weapon) if main else None,
        "rof": main.weapon.rof if main else None,
        "armor": {"hull": [hull.front, hull.side], "turret": [turret.front, turret.side]},
        "depletion": supply_numbers(today.ammo),
        "dispensers": supply_numbers(today.dispensers),
    }


def card_line(today: Resolved | ResolvedGun, nation: str | None) -> str:
    card = today.card
    about = dotted(
        listing.subtitle(card), listing.service_warning(card, today.when), listing.user_warning(card, nation)
    )
    return f"{card.id:35} {card.name:25} {about}"


def card_text(today: Resolved, own_notes: OwnNotes) -> Iterator[str]:
    yield f"{today.card.name} ({today.card.id})"
    yield dotted(listing.subtitle(today.card), listing.service_warning(today.card, today.when))
    yield ""
    supplies = [*today.ammo, *today.dispensers]
    if today.when.date and supplies:
        yield f"{scenario_line(today.when):24}{' '.join(supply.label for supply in supplies)}"
    view = type_view(today.card, today.when, own_notes)
    for line in view.listing:
        yield f"{line.caption:23} {line.value}"
    yield ""
    yield from view.notes


def _piece_data(each: Piece) -> dict[str, Any]:
    return {
        "card": each.card.id,
        "name": each.card.name,
        "letter": each.letter,
        "side": side_with_id(each.sight, each.side).name,
        "elite": each.when.elite,
        "vp": victory_points(each),
        "hidden": each.hidden,
        "entry": each.entry_turn,
        "tracks": each.status,
    }


def _gun_data(gun: GunInPlay) -> dict[str, Any]:
    vehicle = gun.towed_by and {"card": gun.towed_by.card.id, "letter": gun.towed_by.letter}
    location = gun.parts.get("bore_sight") if gun.state("bore_sighted") == "yes" else None
    return {**_piece_data(gun), "towed_by": vehicle, "bore_sight": location}


def game_data(sight: Sight) -> dict[str, Any]:
    vehicles = [_piece_data(each) for sheet in vehicle_cards(sight) for each in sheet.vehicles]
    clock, card = clock_of(sight), scenario_card(sight)
    return {
        "scenario": {
            "name": sight.name,
            "number": card.number or None,
            "turns": card.turns,
            "half_turn": card.half_turn,
            "victory": card.victory or None,
            "rules": list(card.rules),
            "weather": list(card.weather),
            "ground": card.ground,
        },
        "date": date_and_theater(sight).date,
        "clock": clock and {"turn": clock.turn, "side": attacker(sight, clock).name, "phase": clock.phase},
        "sides": [
            {
                "name": score.side.name,
                "casualty_vp": score.casualty,
                "exit_vp": score.exit,
                "san": card.sides[score.side.name].san,
                "elr": card.sides[score.side.name].elr,
                "captions": list(card.sides[score.side.name].captions),
            }
            for score in scores(sight, pieces.pieces(sight))
        ],
        "vehicles": vehicles,
        "guns": [_gun_data(each) for card in gun_cards(sight) for each in card.guns],
        "commanders": [],
    }


def log_text(lines: list[LogLine]) -> Iterator[str]:
    if not lines:
        yield NOTHING_YET
    for turn, group in groupby(lines, key=lambda line: line.turn):
        yield turn
        for line in group:
            yield f"  {line.phase:5}{dotted(line.what, line.secret and f'{line.secret} secret, {line.time}')}"
            yield from (f"         {reason}" for reason in line.why)


def game_text(sight: Sight) -> Iterator[str]:
    clock = clock_of(sight)
    yield dotted(
        sight.name,
        scenario_line(date_and_theater(sight)),
        clock_words(sight, clock) if clock else "",
        copy_remark(sight),
    )
    for heading, text in scenario_paragraphs(sight):
        yield f"{heading}: {text}".replace("\n", "\n  ")
    sheets = pieces.cards(sight)
    for side in sides_of(sight):
        yield f"\n{side.name} (elite)" if side.elite else f"\n{side.name}"
        for each in (each for card in sheets if card.side == side for each in card.pieces):
            changed = (f"{t.key} {each.value(t).key}" for t in each.tracks if t.values and each.value(t) != t.values[0])
            facts = ["hidden", *changed] if each.hidden else [*changed]
            if isinstance(each, GunInPlay) and each.towed_by:
                facts.append(f"with {each.towed_by.name}")
            yield f"  {each.name:25} {', '.join(facts)}".rstrip()
    if dues := [due for due in due_list(sight, sheets) if due.pressing]:
        yield "\nDue"
        yield from (f"  {due.who:25} {due.what}" for due in dues)
