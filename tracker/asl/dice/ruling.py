"""The result of applying a rule to one vehicle or Gun: the tracks read, the changes made, and the reasons."""

from dataclasses import dataclass, field
from typing import Generic

from typing_extensions import TypeVar

from cards_data.base import signed, with_minus
from tracker.asl.actions.set_track import revealing
from tracker.asl.model import crew, force
from tracker.asl.model.crew import ArmorLeader
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.sides import clock_of
from tracker.asl.model.statuses import LEADER, LEADER_LOST
from tracker.asl.model.track_type import Track
from tracker.asl.rules.sniper import crew_sniper_lines
from tracker.core.command import Write
from tracker.core.parts import GAME
from tracker.core.state import TABLE

Subject = TypeVar("Subject", bound=Piece, default=Vehicle, covariant=True)
"""A plain `Ruling` is a vehicle's. `Ruling[GunInPlay]` is a Gun's, and `Ruling[Piece]` either's."""


@dataclass
class Ruling(Generic[Subject]):
    vehicle: Subject
    dice: tuple[int, ...] = ()
    """The colored die first."""
    ticks: frozenset[str] = frozenset()
    number: int = 0
    drm: int = 0
    reveal: bool = False
    """Whether a secret Armor Leader is to be shown and used."""
    openly: bool = False
    """Whether the secret tracks that it rests on are revealed. Otherwise the ruling is as secret as they are."""
    outcome: str = ""
    bonus: str = ""
    """What the two dice give apart from their total: "ROF kept", "12 MP"."""
    reasons: list[str] = field(default_factory=list)
    cautions: list[str] = field(default_factory=list)
    """What looks against the rules. The roll is applied all the same."""
    modifiers: list[tuple[int, str]] = field(default_factory=list)
    changes: dict[str, str] = field(default_factory=dict)
    settled: list[str] = field(default_factory=list)
    """The reminders that this deals with."""
    _secrets: dict[str, Track] = field(default_factory=dict)
    _shows_leader: bool = False
    no_shot: bool = False
    """Whether the gun turned out to lack the round, and so counts as not having fired (C8.9)."""
    fired_elsewhere: list[str] = field(default_factory=list)
    """The weapons that lose their acquisition, as when they fire at no vehicle in the game (C6.5)."""
    wakes_no_sniper: bool = False
    """For a DR that A14.1 leaves out, though it goes through a rule that is usually covered."""
    sniper: list[str] = field(default_factory=list)
    """The reminder, which is among the reasons too."""
    revealed: bool = False
    """Whether a Gun's shot has revealed it (A12.34). Under "?" a hidden one stays a secret."""
    more_writes: list[Write] = field(default_factory=list)

    @property
    def original(self) -> int:
        return sum(self.dice)

    @property
    def audience(self) -> str:
        return self.vehicle.side if self.vehicle.hidden or (self._secrets and not self.openly) else TABLE

    def rests_on(self, key: str) -> None:
        """Note that the outcome depends on a track, and so is as secret as that is."""
        track = self.vehicle.track(key)
        if track and self.vehicle.is_secret(track):
            self._secrets[key] = track

    def state(self, key: str) -> str:
        """The track's value with this ruling's changes. The ruling then rests on it."""
        self.rests_on(key)
        return self.changes.get(key, self.vehicle.state(key))

    def set(self, key: str, value: str) -> None:
        """Change a track. Does nothing if the vehicle lacks it."""
        if self.state(key) not in ("", value):
            self.changes[key] = value

    def follows(self, key: str) -> bool:
        """Whether the players keep this map marker on the card."""
        return key in self.vehicle.sight.get(GAME, "columns", ()) and self.vehicle.track(key) is not None

    def mark(self, key: str, value: str) -> None:
        """Change a map marker, if the players keep it on the card."""
        if self.follows(key):
            self.set(key, value)

    def say(self, reason: str) -> None:
        self.reasons.append(reason)

    def conclude(self, outcome: str, reason: str) -> None:
        self.outcome = outcome
        self.say(reason)

    def mind_sniper(self) -> None:
        """For a To Hit, IFT, MC or TC DR: say first, and once, if it could wake the enemy's Sniper (A14.1)."""
        if not (self.sniper or self.wakes_no_sniper):
            self.sniper = crew_sniper_lines(self.vehicle, self.dice)
            self.reasons[:0] = self.sniper

    def warn(self, wrong: object, caution: str) -> None:
        """Record the caution if `wrong` is true."""
        if wrong:
            self.cautions.append(caution)

    def add(self, modifier: int, cause: str) -> None:
        """Add a modifier to the roll. A modifier of 0 is left out."""
        if modifier:
            self.modifiers.append((modifier, cause))

    @property
    def terms(self) -> list[str]:
        """Each modifier in words, such as "+1 BU"."""
        return [f"{signed(size)} {cause}" for size, cause in self.modifiers]

    def final(self, original: int | None = None, name: str = "") -> int:
        """The roll with its modifiers, spelled out if there are any."""
        original = self.original if original is None else original
        self.add(self.drm, "other")
        total = original + sum(modifier for modifier, _ in self.modifiers)
        if self.modifiers:
            name = name or ("DR" if len(self.dice) == 2 else "dr")
            self.say(f"Final {name} {with_minus(total)}: {original}, {', '.join(self.terms)}.")
        return total

    def leader(self) -> ArmorLeader | None:
        """The Armor Leader that the roll may use. A secret one stays out of it unless he is revealed."""
        if not isinstance(self.vehicle, Vehicle):
            return None  # No leader helps a Gun (D3.4).
        vehicle: Vehicle = self.vehicle
        self._shows_leader = self.reveal and vehicle.is_secret(LEADER) and vehicle.state(LEADER.key) != "none"
        if not (vehicle.hidden or self._shows_leader):
            vehicle = force.vehicle(vehicle.sight.narrowed(TABLE), vehicle.id)
        name = vehicle.state(LEADER.key)
        if self._shows_leader:
            self.say(f"Its {name} Armor Leader is revealed (D3.41).")
        elif self.reveal and name == "none":
            self.say("It has no Armor Leader to reveal.")
        lost = vehicle.state(LEADER_LOST.key) == "yes" or self.state("stun") == "stun-recall"
        return crew.in_command(vehicle, name, lost)

    def add_leader(self) -> None:
        if leader := self.leader():
            self.add(leader.modifier, f"{leader.name} leader")

    def writes(self) -> list[Write]:
        """The writes that store the changes, reveal what must be revealed, and mark reminders as done."""
        vehicle, clock = self.vehicle, clock_of(self.vehicle.sight)
        writes = revealing(vehicle, LEADER) if self._shows_leader and self.audience == TABLE else []
        for key, secret in self._secrets.items() if self.openly else ():
            if vehicle.state(key) != vehicle.as_seen(TABLE).state(key):
                writes += revealing(vehicle, secret)
        for key, value in self.changes.items():
            if track := vehicle.track(key):
                writes += vehicle.setting(track, value, self.audience)
        writes += [*vehicle.losing_acquisition(self.fired_elsewhere, self.audience), *self.more_writes]
        stamp = clock.player_turn if clock else 0
        return writes + [Write(vehicle.owner, f"done.{key}", stamp, self.audience) for key in self.settled]
