"""One side's battle sheet, made from what that side may see and no more."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cards_data.base import dotted
from cards_data.classes import class_name
from cards_data.drawing.shapes import Drawing
from cards_data.drawing.vehicle import drawing_of
from cards_data.frozen import frozen
from cards_data.listing import Figure, other_states
from cards_data.nations import side_nation
from cards_data.notes import NO_NOTES, OwnNotes
from cards_data.ordnance.resolve import resolve_gun
from cards_data.ordnance.schema import GunType
from cards_data.resolve import Resolved, resolve
from tracker.asl.model import pieces
from tracker.asl.model.card_copies import card_rules
from tracker.asl.model.crew import crew_morale, has_crew
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.scenario_card import scenario_card
from tracker.asl.model.sides import SideInPlay, date_and_theater, other_side, side_with_id, sides_of
from tracker.asl.model.table_cards import PieceCard
from tracker.asl.rules.points import victory_points
from tracker.asl.views.battle import to_kill
from tracker.asl.views.battle.chart import Chart
from tracker.asl.views.battle.figures import FigureLine, build_facts, figure_lines, other_figures
from tracker.asl.views.battle.ticks import TickGrid, tick_grid
from tracker.asl.views.battle.to_hit import to_hit_chart
from tracker.asl.views.battle.weapons import light_weapons, likely_guns, nations_of, shared_guns
from tracker.asl.views.card import CardView, card_view
from tracker.asl.views.roster import points_words, turn_words
from tracker.asl.views.scenario import scenario_paragraphs, side_figures
from tracker.core.state import EVERYTHING, TABLE, Sight


@frozen
class TypeBlock:
    """A type, with all of the side's vehicles or Guns of it."""

    view: CardView
    drawing: Drawing
    kind: str
    """Such as "medium tank · low GP · no radio"."""
    facts: str
    """Such as "elite · morale 8 · 7 VP"."""
    figures: tuple[FigureLine, ...]
    other_figures: tuple[Figure, ...]
    states: tuple[Figure, ...]
    """What differs in each further state, as without its trailer."""
    remarks: tuple[str, ...]
    """What the players and the scenario have added: changes, notes and rules."""
    grid: TickGrid


@frozen
class BattleSheet:
    side: str
    nation: str
    standing: str
    """Such as "SAN 3 · ELR 4 · Casualty VP 7"."""
    turn: str
    """Empty while the clock is not running."""
    scenario: tuple[tuple[str, str], ...]
    """The scenario card, as (heading, text), less the other side's part."""
    types: tuple[TypeBlock, ...]
    charts: tuple[Chart, ...]
    brief_charts: tuple[Chart, ...]
    """The same without the Guns that the enemy is only likely to have."""


def battle_sheets(sight: Sight, own_notes: OwnNotes = NO_NOTES, only: Sequence[str] = ()) -> list[BattleSheet]:
    """A side gets its own sheet. Any other viewer gets that of each side, or of those whose ids are in `only`.

    No sheet has a secret of the other side, even for a viewer who sees everything. A side with no pieces has no sheet.
    """
    sides = sides_of(sight)
    if sight.viewer not in (EVERYTHING, TABLE):
        sides = [side_with_id(sight, sight.viewer)]
    elif only:
        sides = [side for side in sides if side.id in only]
    found = []
    for side in sides:
        seen = sight.narrowed(side.id) if sight.viewer == EVERYTHING else sight
        if cards := [card for card in pieces.cards(seen) if card.side.id == side.id]:
            found.append(_sheet(seen, side, cards, own_notes))
    return found


def _sheet(sight: Sight, side: SideInPlay, cards: Sequence[PieceCard], own_notes: OwnNotes) -> BattleSheet:
    by_type: dict[str, list[PieceCard]] = {}
    for card in cards:
        by_type.setdefault(card.card.id, []).append(card)
    types = tuple(_type_block(sight, each, own_notes) for each in by_type.values())
    on_card = scenario_card(sight).sides.get(side.name)
    scenario = list(scenario_paragraphs(sight, with_sides=False))
    if on_card and on_card.captions:
        scenario.append((side.name, " ".join(on_card.captions)))
    return BattleSheet(
        side=side.name,
        nation=side_nation(side.name) or cards[0].nation,
        standing=dotted(
            "elite" if side.elite else "", side_figures(on_card) if on_card else "", points_words(sight, side)
        ),
        turn=turn_words(sight),
        scenario=tuple(scenario),
        types=types,
        charts=_charts(sight, side, with_likely=True),
        brief_charts=_charts(sight, side, with_likely=False),
    )


def _type_block(sight: Sight, cards: Sequence[PieceCard], own_notes: OwnNotes) -> TypeBlock:
    views = [card_view(sight, card, own_notes) for card in cards]
    view = replace(views[0], title=views[0].card.title)
    everyone = sorted(
        (each for card in cards for each in card.pieces), key=lambda each: (len(each.letter), each.letter)
    )
    listed = {rule.line for rule in view.card_notes.special}
    remarks = [line for each in views for line in each.rules if line not in listed]
    remarks += [
        f"{each.letter}: {'elite' if each.when.elite else 'not elite'}."
        for each in everyone
        if each.when.elite != view.elite
    ]
    card, when = view.card, replace(date_and_theater(sight), elite=view.elite)
    when = replace(when, shortage=bool(card_rules(sight, cards[0].side.id, card.id).shortage))
    today = resolve_gun(card, when) if isinstance(card, GunType) else resolve(card, when)
    return TypeBlock(
        view=view,
        drawing=drawing_of(card, pieces.wears_schuerzen(everyone)),
        kind=dotted(class_name(card), *build_facts(today)),
        facts=dotted(view.warning, view.origin, "elite" if view.elite else "", *_crew_and_worth(everyone[0])),
        figures=figure_lines(today),
        other_figures=other_figures(today),
        states=tuple(other_states(today)) if isinstance(today, Resolved) else (),
        remarks=tuple(dict.fromkeys(remarks)),
        grid=tick_grid(everyone),
    )


def _crew_and_worth(piece: Piece) -> Iterator[str]:
    """Those of the type as it is listed, whatever has become of this one."""
    listed = replace(piece, id="")
    if isinstance(listed, Vehicle) and has_crew(listed) and (morale := crew_morale(listed)):
        yield f"morale {morale}"
    yield f"{victory_points(listed)} VP"


def _charts(sight: Sight, side: SideInPlay, with_likely: bool) -> tuple[Chart, ...]:
    enemy, when, everyone = other_side(sight, side.id), date_and_theater(sight), pieces.pieces(sight)
    ours = [each for each in everyone if each.played_by == side.id and not each.gone]
    theirs = [each for each in everyone if each.played_by == enemy.id and not each.gone]
    our_afvs, their_afvs = to_kill.armored_targets(ours), to_kill.armored_targets(theirs)
    our_nations, their_nations = (
        nations_of(s, [each for each in everyone if each.side == s.id]) for s in (side, enemy)
    )

    our_guns = shared_guns(ours)
    our_light = light_weapons(our_nations, when) if their_afvs else []
    attacks = [to_kill.gun_entry(each, their_afvs) for each in our_guns]
    attacks += [to_kill.light_weapon_entry(each, their_afvs) for each in our_light]

    has_vehicles = any(isinstance(each, Vehicle) for each in ours)
    their_guns = shared_guns(theirs) if has_vehicles else []
    if has_vehicles and with_likely:
        their_guns += likely_guns(their_nations, when, their_guns)
    their_light = light_weapons(their_nations, when) if has_vehicles else []
    threats = [to_kill.gun_entry(each, our_afvs, brief=True) for each in their_guns]
    threats += [to_kill.light_weapon_entry(each, our_afvs) for each in their_light]
    charts = [
        to_hit_chart(our_guns),
        to_kill.kill_chart("Your shots", attacks, their_afvs),
        to_kill.kill_chart(f"{enemy.name} shots at you", threats, our_afvs),
        to_kill.range_chart([*our_guns, *their_guns], [*our_light, *their_light]),
    ]
    return tuple(filter(None, charts))
