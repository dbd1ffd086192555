"""The next scenario of a campaign: a new game in which the survivors go on under their letters.

Each module has Refit dice of its own, so none are rolled here. The players answer for each lasting state.
"""

import re
from collections.abc import Iterator, Mapping

from cards_data.frozen import frozen
from tracker.asl.actions.clock import EndPlayerTurn
from tracker.asl.actions.counters import RemoveVehicles
from tracker.asl.actions.scenario import SetDate
from tracker.asl.model import pieces, statuses
from tracker.asl.model.crew import INEXPERIENCED, leader_is_lost
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.statuses import FATE, LEADER, LEADER_LOST
from tracker.asl.model.track_type import ABOARD, Track
from tracker.asl.parts import outlives_game
from tracker.core.command import require_kind, set_up
from tracker.core.parts import GAME, LONGEST_NAME, NO_ID, new_id
from tracker.core.state import EVERYTHING, TABLE, Game, Sight
from tracker.errors import GameError

Answers = Mapping[tuple[str, str], str]
"""The value that the players chose, by a vehicle's id and a question's track."""

GOES_ON, DROPPED = "in-play", "dropped"
_OF_ONE_SCENARIO = {
    "number",
    "turns",
    "half_turn",
    "victory",
    "weather",
    "ground",
    "first",
    "captions",
    "entry",
    "bore_sight",
}
_WRECKS = ("wreck", "burning", "eliminated")
_SET_UP_ANEW = ("carriage", "labor", "emplaced", "concealed", "bore_sighted", "manned", "pin")
"""A Gun's tracks that say where it stands, which the next scenario's set-up decides."""


@frozen
class RefitQuestion:
    track: str
    title: str
    answers: dict[str, str]
    """The label of each, by its value."""
    default: str


@frozen
class Refit:
    """What is asked about one vehicle. The first question is whether it goes on at all."""

    vehicle: Piece
    questions: tuple[RefitQuestion, ...]


def refits(sight: Sight) -> list[Refit]:
    """One for each vehicle that the viewer knows to have a lasting state, or to have left the map."""
    ended = set_up(Game(NO_ID, "asl", sight.layers), EndPlayerTurn()).seen_by(sight.viewer)
    found = []
    for each in (each for card in pieces.cards(ended) for each in card.pieces if not is_wreck(each)):
        questions = tuple(_question(each, track) for track in each.tracks if _lasts(each, track))
        if questions or each.gone:
            found.append(Refit(each, (_going_on(each), *questions)))
    return found


def is_wreck(vehicle: Piece) -> bool:
    """Whether it is a wreck, burning or not, or an eliminated Gun. No wreck goes on."""
    return vehicle.state(FATE.key) in _WRECKS


def _is_cleared(track: Track) -> bool:
    """Markers and the rolls that are owed come off, broken crews rally, and all that is aboard unloads."""
    return (
        track.rare or track.column == ABOARD or track.key in (statuses.BROKEN.key, statuses.REFILL.key, *_SET_UP_ANEW)
    )


def _lasts(vehicle: Piece, track: Track) -> bool:
    if not track.values or _is_cleared(track) or track.key in (FATE.key, LEADER_LOST.key):
        return False
    value = vehicle.value(track)
    modes = vehicle.card.modes if isinstance(vehicle, Vehicle) else ()
    changed_mode = value != track.values[0] and any(m.id == track.key and not m.is_version for m in modes)
    return changed_mode or value.tone in ("warn", "bad")


def _going_on(vehicle: Piece) -> RefitQuestion:
    """One that left the map counts as eliminated, unless it was Recalled (A26.221)."""
    lost = vehicle.state(FATE.key) == "left" and vehicle.state("recall") != "yes"
    title = vehicle.value(FATE).label if vehicle.gone else "Fate"
    return RefitQuestion(FATE.key, title, {GOES_ON: "Goes on", DROPPED: "Lost"}, DROPPED if lost else GOES_ON)


def _question(vehicle: Piece, track: Track) -> RefitQuestion:
    """Ammunition is restored unless the players say otherwise. All else stays as it is unless they do."""
    now = vehicle.value(track).key
    answers = {value.key: value.label for value in track.values if value.key not in ("absent", "stun", "stun-recall")}
    if not isinstance(vehicle, Vehicle):
        answers.pop("disabled", None)
    if track is statuses.SCHUERZEN:
        del answers["none"]
    restored = now == "depleted" or track.key in (statuses.LOW_AMMO.key, "crew_lost")
    return RefitQuestion(track.key, track.title, answers, track.values[0].key if restored else now)


def next_scenario(old: Game, date: str | None, answers: Answers, viewer: str = EVERYTHING) -> Game:
    """A new game with the survivors of an ASL game. A question with no answer takes its default.

    `answers` are to the `refits` that `viewer` sees. What he cannot see goes on as it is, and as secret as it was.
    Raises GameError for an answer that its question does not offer.
    """
    require_kind(old, "asl")
    ended = set_up(old, EndPlayerTurn())
    parts = [part for part in ended.parts() if _carries_over(ended, *part)]
    parts.append((TABLE, GAME, "name", _next_name(old.seen_by(TABLE).name)))
    dropped = [each.id for each in pieces.pieces(ended.seen_by(viewer)) if is_wreck(each)]
    dropped += [each.id for each in pieces.pieces(ended.seen_by(EVERYTHING)) if each.hidden and is_wreck(each)]
    for refit in refits(old.seen_by(viewer)):
        chosen = {question.track: _answer(refit.vehicle, question, answers) for question in refit.questions}
        if chosen[FATE.key] == DROPPED:
            dropped.append(refit.vehicle.id)
        else:
            parts += _refitted(refit.vehicle, chosen)
    game = set_up(Game(new_id(), "asl").with_parts(parts), SetDate(date=date))
    return set_up(game, RemoveVehicles(vehicles=tuple(dropped))) if dropped else game


def _answer(vehicle: Piece, question: RefitQuestion, answers: Answers) -> str:
    answer = answers.get((vehicle.id, question.track), question.default)
    if answer not in question.answers:
        raise GameError(f'{vehicle.name}: {question.title} cannot be "{answer}".')
    return answer


def _refitted(vehicle: Piece, chosen: dict[str, str]) -> Iterator[tuple[str, str, str, object]]:
    for track in (track for track in vehicle.tracks if track.key in chosen):
        audience, value = vehicle.audience(track.part), chosen[track.key]
        is_default = value == track.values[0].key and not vehicle.is_secret(track)
        yield audience, vehicle.owner, track.part, None if is_default else value


def _carries_over(game: Game, audience: str, owner: str, name: str, value: object) -> bool:
    if owner.startswith("tally:") or name in _OF_ONE_SCENARIO:
        return False
    if not name.startswith("track."):
        return outlives_game(owner, name)
    sight = game.seen_by(audience)
    if sight.get(owner, "place") is None:  # Undoing an addition can leave a secret behind.
        return False
    vehicle = pieces.piece(sight, owner.partition(":")[2])
    if name in (LEADER.part, LEADER_LOST.part):
        return not _leader_is_gone(vehicle)
    track = vehicle.track(name.removeprefix("track."))
    return not (track and _is_cleared(track)) and (name, value) != (FATE.part, "offboard")


def _leader_is_gone(vehicle: Piece) -> bool:
    """Whether Recall has eliminated him (D5.341). A secret loss of a leader whom the table knows has to stay on."""
    secret_loss = vehicle.is_secret(LEADER_LOST) and not vehicle.is_secret(LEADER)
    return leader_is_lost(vehicle) and vehicle.state(LEADER.key) != INEXPERIENCED.name and not secret_loss


def _next_name(name: str) -> str:
    """After "Stoumont" comes "Stoumont (2)", and then "Stoumont (3)"."""
    numbered = re.fullmatch(r"(.*) \(([0-9]{1,2})\)", name)
    stem, suffix = (numbered[1], f" ({int(numbered[2]) + 1})") if numbered else (name, " (2)")
    return stem[: LONGEST_NAME - len(suffix)] + suffix
