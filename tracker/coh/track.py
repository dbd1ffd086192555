"""The CAP track and its rules, edition by edition."""

from collections.abc import Callable
from dataclasses import dataclass

from cards_data.base import in_words
from tracker.coh.parts import EditionKey, Loss
from tracker.errors import GameError
from tracker.parts import GAME, same_name
from tracker.state import Sight

COMMANDERS = range(2, 5)


@dataclass(frozen=True)
class Edition:
    name: str
    loss_rule: str
    costs_a_cap_now: Callable[[int, int], bool]
    """Given the space that a loss covers and the CAPs in hand."""
    floor: int = 0
    """No loss covers this space or a lower one."""
    round_word: str = "Round"


_STORMS = "A loss covers the top free space, and costs 1 CAP at once if the marker is on or above it."
_LATER = "A loss covers the top free space, and costs 1 CAP at once if the marker is on it."

EDITIONS: dict[EditionKey, Edition] = {
    "sos1": Edition("Storms of Steel", _STORMS, lambda space, caps: space <= caps),
    "atb-sos": Edition("Awakening the Bear, SoS rules", _STORMS, lambda space, caps: space <= caps),
    "atb1": Edition(
        "Awakening the Bear 1st",
        "A loss covers the top free space, and is felt at the next reset.",
        lambda space, caps: False,
        round_word="Turn",
    ),
    "2nd": Edition("2nd edition", _LATER, lambda space, caps: space == caps),
    "3rd": Edition(
        "3rd edition", f"{_LATER} A round starts with 3 or more.", lambda space, caps: space == caps, floor=3
    ),
}


def edition(sight: Sight) -> Edition:
    return EDITIONS[sight.get(GAME, "edition", "sos1")]


def round_number(sight: Sight) -> int:
    return int(sight.get(GAME, "round", 1))


@dataclass(frozen=True)
class Commander:
    id: str
    name: str
    allowance: int
    caps: int
    losses: tuple[Loss, ...]
    rules: Edition

    @property
    def owner(self) -> str:
        return f"commander:{self.id}"

    @property
    def counted(self) -> int:
        return sum(loss.counts for loss in self.losses)

    @property
    def next_round(self) -> int:
        """The CAPs after the next reset, which is also the space that the next loss would cover."""
        return max(self.rules.floor, self.allowance - self.counted)

    @property
    def covered(self) -> range:
        """The spaces on which destroyed units lie."""
        return range(self.next_round + 1, self.allowance + 1)

    def caps_after_a_loss(self) -> int:
        space = self.next_round
        drops = space > self.rules.floor and self.rules.costs_a_cap_now(space, self.caps)
        return self.caps - drops


def commander(sight: Sight, commander_id: str) -> Commander:
    parts = sight.parts_of(f"commander:{commander_id}")
    if "place" not in parts:
        raise GameError("That commander is no longer in the game.")
    losses = parts.get("losses", ())
    return Commander(commander_id, parts["name"], parts["allowance"], parts["caps"], losses, edition(sight))


def commanders(sight: Sight) -> list[Commander]:
    return [commander(sight, key) for key in sight.ids("commander")]


def commander_named(sight: Sight, name: str) -> Commander:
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
