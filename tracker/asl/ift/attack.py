"""An attack on the IFT as it is aimed, before its first roll, and the cases that every kind of it shares."""

from collections.abc import Iterator, Sequence

from cards_data.base import lowered
from cards_data.frozen import frozen
from cards_data.gunnery.guns import Gun
from cards_data.resolve import Armament, Supply
from cards_data.schema import Armor
from tracker.asl.dice.check import Tick
from tracker.asl.dice.die import DIE
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.overrun_strength import firepower_words
from tracker.asl.ift.records import HitKind, IftAim, Strike
from tracker.asl.model.force import Piece, Vehicle
from tracker.asl.model.guns import GunInPlay

WITH = "with:"
"""With a weapon's id, the key of the tick that has it join an attack."""
FFNAM, FFMO = Tick("ffnam", "FFNAM", -1), Tick("ffmo", "FFMO", -1)
HAZARDOUS = Tick("hazardous", "Hazardous Movement", -2)
MOVEMENT = (FFNAM, FFMO, HAZARDOUS)
RESULT_CASES = frozenset({"ce", "unprotected", "shield", "stays"})


@frozen
class IftAttack:
    aim: IftAim
    """Its ticks are spelled out."""
    by: str
    """What attacks, such as "MA 75L, HE"."""
    firer: Ruling[Piece] | None
    """With the modifiers of the first roll. None for something that is not in the game."""
    target: Piece | None
    offered: tuple[Tick, ...]
    strike: Strike
    working: str
    """How its firepower comes about."""
    arms: tuple[Armament, ...] = ()
    """The weapons that fire, each with the ROF that it has for this attack."""
    gun: Gun | None = None
    supply: Supply | None = None
    to_hit: int | None = None
    """The Modified TH. None where the first roll is the IFT DR."""
    lower_die_twice: bool = False
    obstacle: str = ""
    """Why it cannot be made."""
    remarks: tuple[str, ...] = ()
    automatic: bool = False
    """Whether it takes no roll."""

    @property
    def ticked(self) -> frozenset[str]:
        return frozenset(self.aim.ticks or ())

    @property
    def title(self) -> str:
        """Such as "PzKpfw IVH B at infantry"."""
        target = self.target.name if self.target else "infantry"
        if not self.firer:
            return f"{self.by} at {target}"
        return f"{self.firer.vehicle.name} {'overruns' if self.aim.kind == 'overrun' else 'at'} {target}"

    @property
    def drm(self) -> int:
        """To the To Hit DR."""
        return sum(size for size, _ in self.firer.modifiers) if self.firer else 0

    def final(self, colored: int, white: int) -> int:
        """The Final To Hit DR for these dice."""
        total = colored + white + self.drm
        return total + min(colored, white) if self.lower_die_twice else total

    def hits(self, colored: int, white: int) -> tuple[HitKind, ...]:
        """What a To Hit DR scores: one result, or one for each dr where a third die decides (C3.6, C3.7)."""
        number, final, snake_eyes = self.to_hit or 0, self.final(colored, white), colored + white == 2
        by_die: list[HitKind]
        if final > number:
            by_die = ["critical", "hit", "hit", "miss", "miss", "miss"] if snake_eyes else ["miss"]
        elif self.strike.area:
            sure = self.final(1, 2) <= number
            by_die = ["critical" if snake_eyes and (sure or die == 1) else "hit" for die in DIE]
        else:
            lucky = [snake_eyes and (die == 1 or 2 * die <= number) for die in DIE]
            by_die = ["critical" if 2 * final < number or each else "hit" for each in lucky]
        if self.strike.nature in ("smoke", "wp"):
            by_die = ["hit" if each == "critical" else each for each in by_die]
        return tuple(by_die if len(set(by_die)) > 1 else by_die[:1])

    def hits_twice(self, colored: int, white: int) -> bool:
        """Whether these dice make Multiple Hits of a hit that is not critical (C3.8)."""
        small = self.gun is not None and self.gun.multiple_hits and not self.strike.area
        return small and colored == white and self.final(colored, white) <= (self.to_hit or 0)


def with_ticks(aim: IftAim, ticks: Sequence[Tick]) -> IftAim:
    """The aim with exactly these cases ticked."""
    return aim.model_copy(update={"ticks": tuple(tick.key for tick in ticks)})


def result_cases(ticks: Sequence[Tick]) -> tuple[str, ...]:
    return tuple(tick.key for tick in ticks if tick.key in RESULT_CASES)


def hidden_parties(firer: Piece | None, target: Piece | None) -> list[Piece]:
    """Those of the two that must be revealed before an attack. A Gun fires from hiding."""
    parties = (None if isinstance(firer, GunInPlay) else firer, target)
    return [each for each in parties if each and each.hidden]


def armor_of(target: Piece | None) -> Armor | None:
    """The target's armor, or None unless it is an armored vehicle."""
    return target.today.card.armor if isinstance(target, Vehicle) else None


def concealed_tick(target: Piece | None) -> Tick:
    return Tick("concealed", "Concealed", preset=target is not None and target.state("concealed") == "yes")


def tem_of(aim: IftAim, ticks: Sequence[Tick]) -> int:
    """Emplacement is +2 in place of any other TEM, though an Air Burst still counts (C11.2)."""
    if all(tick.key != "emplaced" for tick in ticks):
        return aim.tem
    return max(aim.tem, 2) if aim.tem >= 0 else 2 + aim.tem


def target_ticks(target: Piece | None, bullets: bool, shielding: bool = True) -> Iterator[Tick]:
    """What the player says of the target that bears on the result.

    Only `bullets` ask for an unarmored facing. Without `shielding`, as from its own hex, no gunshield counts (C11.5).
    """
    if target is None:
        yield from MOVEMENT
        return
    if isinstance(target, GunInPlay):
        if target.card.gunshield and shielding:
            yield Tick("shield", "Gunshield", preset=target.shields_crew)
        if target.track("emplaced"):
            yield Tick("emplaced", "Emplaced", preset=target.emplaced)
        yield HAZARDOUS
    armor = armor_of(target)
    if armor and target.track("hatch"):
        yield Tick("ce", "CE", preset=target.state("hatch") == "ce")
    if armor and bullets and len(armor.hull.factors + armor.turret.factors) < 6:
        yield Tick("unprotected", "Unarmored facing")


def movement_modifiers(ticks: Sequence[Tick]) -> list[tuple[int, str]]:
    """Hazardous Movement takes the place of the other two (A4.62, C6.6)."""
    moving = [HAZARDOUS] if HAZARDOUS in ticks else [tick for tick in ticks if tick in MOVEMENT]
    return [(tick.drm, lowered(tick.label) if tick == HAZARDOUS else tick.label) for tick in moving]


def halved(firepower: float, causes: Sequence[str], working: str) -> tuple[float, str]:
    """The firepower halved once for each cause, and the `working` that led to it, continued."""
    if not causes:
        return firepower, working
    firepower /= 2 ** len(causes)
    return firepower, f"{working}, {', '.join(f'½ {cause}' for cause in causes)} = {firepower_words(firepower)} FP"
