"""An attack on a vehicle or Gun by something that is not in the game: OBA, a mortar or gun, or infantry (C1.5-.55)."""

from collections.abc import Iterator

from tracker.asl.dice.check import Tick, chosen
from tracker.asl.ift.attack import (
    IftAttack,
    halved,
    movement_modifiers,
    result_cases,
    target_ticks,
    tem_of,
    with_ticks,
)
from tracker.asl.ift.overrun_strength import firepower_words
from tracker.asl.ift.records import AttackKind, IftAim, Strike
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.errors import GameError

CHARGE_FIREPOWER = 30
OUTSIDERS: dict[AttackKind, str] = {
    "oba": "OBA",
    "mortar": "Mortar hit",
    "area-hit": "Area hit",
    "small-arms": "Small arms",
    "charge": "DC",
}
_ON_THE_AREA_ROW = (
    "It has hit on the Area Target Type, and has half its FP. An Original 2 To Hit was a CH (C3.33, C3.7)."
)
_REMARKS = {
    "oba": "One DR serves the hex. An Original 2 is a CH, and no hindrance counts (C1.5-.53).",
    "mortar": _ON_THE_AREA_ROW,
    "area-hit": _ON_THE_AREA_ROW,
    "small-arms": "Also MGs, canister, or a hit on infantry there. One DR serves the whole Location (A7.4, D.8B).",
    "charge": "A demolition charge has 30 FP, and can make a Direct Hit as HE does (A23.1, C11.4).",
}


def outsiders_for(target: Piece) -> dict[AttackKind, str]:
    """Against a vehicle, a demolition charge has an attack of its own."""
    return {kind: name for kind, name in OUTSIDERS.items() if kind != "charge" or isinstance(target, GunInPlay)}


def outside_ticks(target: Piece, kind: AttackKind) -> Iterator[Tick]:
    """The cases that a player can tick for this kind of attack on the target."""
    if kind == "oba":
        yield Tick("harassing", "Harassing Fire")
    elif kind in ("mortar", "area-hit"):
        yield Tick("critical", "Critical Hit")
    yield from target_ticks(target, bullets=kind == "small-arms")


def outside_attack(target: Piece, aim: IftAim) -> IftAttack:
    """An attack whose firer the game does not track. Raises GameError if the IFT does not settle it."""
    if aim.kind not in outsiders_for(target):
        raise GameError("Against a vehicle, a demolition charge is not settled on the IFT (C7.346).")
    offered = list(outside_ticks(target, aim.kind))
    ticks = chosen(offered, aim.ticks, f"this attack on {target.name}")
    keys, explodes = {tick.key for tick in ticks}, aim.kind != "small-arms"
    causes = ["Area"] if aim.kind in ("mortar", "area-hit") else []
    firepower, working = halved(aim.firepower, causes, f"{aim.firepower} FP")
    if "harassing" in keys:
        firepower /= 3
        working += f", ⅓ Harassing Fire = {firepower_words(firepower)} FP"
    strike = Strike(
        nature="he" if explodes else "bullets",
        firepower=firepower,
        full=aim.firepower,
        modifiers=tuple(each for each in (*movement_modifiers(ticks), (aim.drm, "other")) if each[0]),
        tem=tem_of(aim, ticks),
        area=explodes,
        indirect=aim.kind in ("oba", "mortar"),
        cases=result_cases(ticks),
        critical="critical" in keys,
    )
    by, remarks = OUTSIDERS[aim.kind], (_REMARKS[aim.kind],)
    return IftAttack(with_ticks(aim, ticks), by, None, target, tuple(offered), strike, working, remarks=remarks)
