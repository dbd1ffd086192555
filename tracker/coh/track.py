"""A commander and his CAP track."""

from dataclasses import fields, replace

from cards_data.base import counted, in_words
from cards_data.frozen import frozen
from tracker.coh.editions import EDITIONS, Edition
from tracker.coh.parts import MOST
from tracker.coh.records import Check, Loss, RuleChoices
from tracker.core.parts import GAME, same_name
from tracker.core.state import Sight
from tracker.errors import GameError

COMMANDERS = range(2, 5)


def caps_words(number: int) -> str:
    """Such as "1 CAP" or "3 CAPs"."""
    return counted(number, "CAP")


def within(number: int, what: str, least: int = 0, most: int = MOST) -> int:
    """The number, or a GameError that gives the range of `what`."""
    if not least <= number <= most:
        raise GameError(f"{what} run from {least} to {most}, so {number} is not possible.")
    return number


def edition(sight: Sight) -> Edition:
    """The rules in force: the edition's, but for what the players have chosen otherwise."""
    choices = sight.get(GAME, "rule_choices", RuleChoices())
    return replace(EDITIONS[sight.get(GAME, "edition", "sos1")], **choices.model_dump(exclude_none=True))


def round_number(sight: Sight) -> int:
    """The current round, counted from 1."""
    return int(sight.get(GAME, "round", 1))


@frozen
class Commander:
    """The fields after `rules` are his stored parts."""

    id: str
    rules: Edition
    name: str
    place: int
    side: int
    allowance: int
    caps: int
    adjustment: int = 0
    """Added at every reset."""
    losses: tuple[Loss, ...] = ()
    losses_count: bool = True
    aps: int | None = None
    """His active unit's, if he has one: those left or, after a secret roll, those used."""
    stress: bool = False
    """Whether a unit of his acted on his last turn."""
    check: Check | None = None
    bid: int = 0
    """The CAPs that he has paid towards the initiative roll."""
    vp: int = 0
    paid_rolls: int = 0
    """How many attack rolls he has paid for with the attack helper."""

    @property
    def owner(self) -> str:
        return f"commander:{self.id}"

    def parts(self) -> dict[str, object]:
        """What to store, with None for a part at its default."""
        defaults = {each.name: each.default for each in fields(self)[2:]} | {"side": _usual_side(self.place)}
        return {name: None if getattr(self, name) == usual else getattr(self, name) for name, usual in defaults.items()}

    @property
    def counting(self) -> tuple[Loss, ...]:
        return tuple(loss for loss in self.losses if loss.counts and self.losses_count)

    @property
    def top_free(self) -> int:
        """The space that the next loss would cover, unless it is the floor."""
        return max(self.rules.floor, self.allowance - len(self.counting))

    @property
    def next_round(self) -> int:
        """The CAPs after the next reset."""
        return min(MOST, max(self.rules.floor, self.top_free + self.adjustment))

    @property
    def covered(self) -> dict[int, Loss]:
        """The destroyed units that lie on the track, by space."""
        return dict(zip(range(self.allowance, self.top_free, -1), self.counting, strict=False))

    def losing(self, loss: Loss) -> "Commander":
        """One loss costs one CAP at most, however far above the space the marker is."""
        after = replace(self, losses=(*self.losses, loss))
        placed, space = after.top_free < self.top_free, self.top_free
        felt = {"never": False, "on": space == self.caps, "on-or-above": space <= self.caps}[self.rules.loss]
        return replace(after, caps=self.caps - (placed and felt))

    def paying(self, caps: int) -> "Commander":
        """The commander after spending these CAPs, or a GameError if he has too few."""
        if caps > self.caps:
            raise GameError(f"{self.name} has {caps_words(self.caps)} in hand, and cannot spend {caps}.")
        return replace(self, caps=self.caps - caps)


def _usual_side(place: int) -> int:
    return place % 2


def commanders(sight: Sight) -> list[Commander]:
    """In their places. Each side always has one: failing that, the last changes sides."""
    rules = edition(sight)
    stored = {key: sight.parts_of(f"commander:{key}") for key in sight.ids("commander")}
    found = [Commander(key, rules, **{"side": _usual_side(parts["place"]), **parts}) for key, parts in stored.items()]
    if len(found) > 1 and len({who.side for who in found}) == 1:
        found[-1] = replace(found[-1], side=1 - found[-1].side)
    return found


def commander_named(sight: Sight, name: str) -> Commander:
    """The commander of this name, whatever its case and spacing, or a GameError."""
    known = commanders(sight)
    for each in known:
        if same_name(each.name, name):
            return each
    raise GameError(f'There is no commander "{name}" in this game, only {in_words(each.name for each in known)}.')


def check_commanders(sight: Sight) -> None:
    """Raise ValueError, saying where, if the commanders of a stored game are not whole."""
    ids = sight.ids("commander")
    if len(ids) not in COMMANDERS:
        raise ValueError(f"a Conflict of Heroes game needs two to four commanders, not {len(ids)}")
    for owner in (f"commander:{key}" for key in ids):
        if missing := sorted({"name", "allowance", "caps"} - sight.parts_of(owner).keys()):
            raise ValueError(f"{owner}: has no {missing[0]}")
