"""Scenario rules for a side, a card or a vehicle, and which optional columns the cards have."""

from typing import Literal, get_args

from pydantic import ValidationError

from cards_data.base import first_fault, signed
from cards_data.frozen import frozen
from tracker.asl.actions.scenario import card_audience
from tracker.asl.actions.set_track import AslCommand
from tracker.asl.model import pieces
from tracker.asl.model.card_copies import NO_RULES, type_of
from tracker.asl.model.sides import side_with_id
from tracker.asl.model.statuses import MARKERS
from tracker.asl.parts import MarkerKey, Rules
from tracker.asl.views.rule_words import ADJUSTMENTS, NAMES, RuleKey, setting_words
from tracker.core.command import Plan, Write
from tracker.core.parts import GAME
from tracker.core.state import TABLE, Sight
from tracker.core.view import Choice, Option
from tracker.errors import GameError


@frozen
class _Holder:
    name: str
    above: str
    """What it follows where it has no rule of its own."""
    part: Write


class SetRule(AslCommand):
    """For a vehicle if one is given, else for a side's vehicles of one type if a card is, else for the side."""

    do: Literal["set-rule"] = "set-rule"
    side: str
    card: str | None = None
    vehicle: str | None = None
    rule: RuleKey = "inexperienced"
    value: bool | int | None = None

    def holder(self, sight: Sight) -> _Holder:
        side = side_with_id(sight, self.side)
        if self.vehicle:
            vehicle = pieces.piece(sight, self.vehicle)
            return _Holder(vehicle.name, "card", vehicle.writing("rules", None))
        if self.card:
            part = Write(f"card:{self.card}", f"rules.{side.id}", None, card_audience(sight, side.id, self.card))
            return _Holder(type_of(sight, self.card).title, "side", part)
        return _Holder(side.name, "", Write(f"side:{side.id}", "rules"))

    def own_rules(self, sight: Sight) -> Rules:
        part = self.holder(sight).part
        rules: Rules = sight.narrowed(part.seen_by).get(part.owner, part.part or "", NO_RULES)
        return rules

    def plan(self, sight: Sight) -> Plan:
        holder = self.holder(sight)
        value = self.value if holder.above else self.value or None
        try:
            rules = Rules.model_validate({**self.own_rules(sight).model_dump(), self.rule: value})
        except ValidationError as error:
            raise GameError(f"That is not a scenario rule ({first_fault(error)}).") from None
        follows = f"{NAMES[self.rule]} as its {holder.above}" if holder.above else f"{NAMES[self.rule]} off"
        write = Write(holder.part.owner, holder.part.part, None if rules == NO_RULES else rules, holder.part.seen_by)
        return Plan(f"{holder.name}: {follows if value is None else setting_words(self.rule, value)}", [write])


def rule_choices(sight: Sight, whose: SetRule) -> tuple[Choice, ...]:
    """`whose` names the side, card or vehicle."""
    above, own = whose.holder(sight).above, whose.own_rules(sight)

    def choice(key: RuleKey) -> Choice:
        values: dict[str, bool | int | None] = {f"As its {above}": None} if above else {}
        values |= {signed(n): n for n in ADJUSTMENTS[key]} if key in ADJUSTMENTS else {"No": False, "Yes": True}
        now = getattr(own, key) if above else getattr(own, key) or 0
        options = (
            Option(label, whose.model_copy(update={"rule": key, "value": value}), value == now)
            for label, value in values.items()
        )
        return Choice(NAMES[key], tuple(options))

    return tuple(map(choice, NAMES))


class ShowColumn(AslCommand):
    """Give the cards a column for a map marker, or take it away along with what it holds."""

    do: Literal["show-column"] = "show-column"
    column: MarkerKey
    shown: bool

    def plan(self, sight: Sight) -> Plan:
        before = sight.get(GAME, "columns", ())
        columns = tuple(key for key in get_args(MarkerKey) if (self.shown if key == self.column else key in before))
        title = next(track.title for track in MARKERS if track.key == self.column)
        writes = [Write(GAME, "columns", columns or None), *self._emptied(sight.narrowed(TABLE))]
        return Plan(f"{title} column {'on' if self.shown else 'off'}", writes)

    def follow_up(self, sight: Sight) -> Plan:
        return Plan("", self._emptied(sight))

    def _emptied(self, sight: Sight) -> list[Write]:
        kinds = ("vehicle",) if self.column == "pin" else pieces.KINDS  # A Gun's crew has that track in any case.
        owners = [] if self.shown else [f"{kind}:{key}" for kind in kinds for key in sight.ids(kind)]
        return [Write(owner, f"track.{self.column}", None, sight.viewer, beneath=True) for owner in owners]


def column_choice(sight: Sight) -> Choice:
    """The choice of which map markers get a column on the cards."""
    asked = sight.get(GAME, "columns", ())
    options = (
        Option(track.title, ShowColumn(column=key, shown=key not in asked), key in asked)
        for key, track in zip(get_args(MarkerKey), MARKERS, strict=True)
    )
    return Choice("", tuple(options), "These markers usually stay on the map. No reminder depends on them.")
