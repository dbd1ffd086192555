"""The CAP tracks as they lie on the table."""

from dataclasses import dataclass, replace
from itertools import count

from cards_data.base import DOT, dotted
from tracker.coh import commands, track
from tracker.coh.parts import MOST_CAPS
from tracker.coh.track import COMMANDERS, EDITIONS, Commander
from tracker.state import Sight
from tracker.view import Choice, Option

PRINTED_TOP = 15


@dataclass(frozen=True)
class Space:
    number: int
    marker: bool
    loss: bool
    start: bool
    """The scenario's allowance."""
    above: bool
    """Beyond the allowance: only a gain puts the marker here."""
    move_here: Option

    @property
    def caption(self) -> str:
        """What lies on the space, in words."""
        words = ["CAP"] * self.marker + ["lost"] * self.loss
        return DOT.join(words) or "start" * self.start


@dataclass(frozen=True)
class TrackView:
    id: str
    name: str
    allowance: int
    caps: int
    summary: str
    spaces: tuple[Space, ...]
    spend: Option
    gain: Option
    unit_lost: Option
    uncounted_lost: Option
    corrections: tuple[Choice, ...]


@dataclass(frozen=True)
class CommandSheet:
    edition: str
    round: str
    rule: str
    next_round: Option
    tracks: tuple[TrackView, ...]


def command_sheet(sight: Sight, blank: bool = False) -> CommandSheet:
    """`blank` leaves only the names and allowances, for a sheet that is played with real counters."""
    rules = track.edition(sight)
    everyone = track.commanders(sight)
    number = track.round_number(sight)
    return CommandSheet(
        edition=rules.name,
        round="" if blank else f"{rules.round_word} {number}",
        rule=f"{rules.loss_rule} Trucks and wagons do not count.",
        next_round=Option(f"Start {rules.round_word.lower()} {number + 1}", commands.NextRound()),
        tracks=tuple(_track(who, blank, len(everyone) > COMMANDERS[0]) for who in everyone),
    )


def _track(who: Commander, blank: bool, may_leave: bool) -> TrackView:
    if blank:
        who = replace(who, losses=(), caps=0)
    spaces = tuple(
        Space(
            number,
            marker=number == who.caps and not blank,
            loss=number in who.covered,
            start=number == who.allowance,
            above=number > who.allowance,
            move_here=Option(str(number), commands.SetCaps(commander=who.id, caps=number)),
        )
        for number in range(max(PRINTED_TOP, who.allowance, who.caps) + 1)
    )
    return TrackView(
        id=who.id,
        name=who.name,
        allowance=who.allowance,
        caps=who.caps,
        summary=f"Allowance {who.allowance}" if blank else summary(who),
        spaces=spaces,
        spend=Option("Spend 1", commands.SpendCaps(commander=who.id, caps=1)),
        gain=Option("Gain 1", commands.GainCaps(commander=who.id, caps=1)),
        unit_lost=Option("Unit lost", commands.LoseUnit(commander=who.id)),
        uncounted_lost=Option("Truck or wagon lost", commands.LoseUnit(commander=who.id, counts=False)),
        corrections=_corrections(who, may_leave),
    )


def summary(who: Commander) -> str:
    uncounted = len(who.losses) - who.counted
    facts = [
        f"Allowance {who.allowance}",
        f"{who.counted} lost" if who.counted else "",
        f"{uncounted} not counted" if uncounted else "",
        f"{commands.caps_words(who.next_round)} next {who.rules.round_word.lower()}",
    ]
    return dotted(*facts)


def _corrections(who: Commander, may_leave: bool) -> tuple[Choice, ...]:
    top = min(MOST_CAPS, max(PRINTED_TOP + 1, who.allowance + 4))
    allowances = tuple(
        Option(str(number), commands.SetAllowance(commander=who.id, allowance=number), number == who.allowance)
        for number in range(1, top + 1)
    )
    others = [
        Option(label, commands.StrikeLoss(commander=who.id, counts=counts))
        for label, counts in (("Take back a loss", True), ("Take back a truck", False))
        if any(loss.counts == counts for loss in who.losses)
    ]
    if may_leave:
        others.append(Option("Remove commander", commands.RemoveCommander(commander=who.id)))
    return (Choice("Allowance", allowances), *([Choice("Correct", tuple(others))] if others else []))


def edition_choice(sight: Sight) -> Choice:
    current = track.edition(sight)
    options = (
        Option(rules.name, commands.SetEdition(edition=key), rules is current) for key, rules in EDITIONS.items()
    )
    return Choice("", tuple(options))


def another_commander(sight: Sight) -> Option | None:
    present = track.commanders(sight)
    if len(present) >= COMMANDERS[-1]:
        return None
    taken = {who.name.casefold() for who in present}
    name = next(name for number in count(len(present) + 1) if (name := f"Commander {number}").casefold() not in taken)
    return Option("Add a commander", commands.AddCommander(name=name, allowance=present[-1].allowance))
