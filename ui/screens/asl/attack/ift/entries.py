"""The keys by which the Fire and Attacked pages lead to an IFT attack."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from tracker.asl.gunnery.records import Aim
from tracker.asl.gunnery.shot import gun_named
from tracker.asl.ift.attack import armor_of
from tracker.asl.ift.machine_guns import printed_firepower, ready_arms, small_arms
from tracker.asl.ift.outside_fire import outsiders_for
from tracker.asl.ift.records import AttackKind, IftAim
from tracker.asl.ift.shells import loads, shell_guns
from tracker.asl.ift.waiting import waiting_attack
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay, gun_cards
from tracker.asl.views.attack import brief_status
from tracker.asl.views.shot import usable
from ui.nodes.actions import Action, Go
from ui.nodes.nodes import Key, KeyGroup, Node
from ui.screens.asl.attack.ift.routes import IftPage
from ui.screens.asl.attack.routes import ThreatHit
from ui.screens.scene import Scene

_USUAL_FIREPOWER = {"oba": 16, "mortar": 16, "area-hit": 12, "small-arms": 4}
Leading = Callable[[IftAim], Action | None]


def opening(aim: IftAim) -> Action:
    return Go(IftPage(aim))


def aim_with(firer: Piece, weapon: str, target: str | None = None) -> IftAim | None:
    """How this weapon attacks on the IFT, if it can. An MG or ATR joins the MGs."""
    if loads(gun_named(firer, weapon)):
        return IftAim(firer=firer.id, weapon=weapon, target=target)
    if any(arm.weapon.id == weapon for arm in small_arms(firer)):
        return IftAim(kind="mgs", firer=firer.id, target=target)
    return None


def instead_of_a_shot(firer: Piece, weapon: str, target: Piece | None) -> IftPage | None:
    """The page that takes the place of a shot at a vehicle: for a mortar, and for an MG or flame at the unarmored."""
    gun = gun_named(firer, weapon)
    bare = target and armor_of(target) is None and gun.weapon.kind in ("mg", "flamethrower")
    aim = aim_with(firer, weapon, target.id if target else None) if bare or gun.weapon.kind == "mortar" else None
    return IftPage(aim) if aim else None


def instead_of_fire(firer: Piece) -> IftPage | None:
    """The page on which Fire opens: an attack that awaits a roll, or one by a vehicle that has no To Kill number."""
    if waiting := waiting_attack(firer):
        return IftPage(waiting.aim)
    aim = None if usable(firer) else usual_aim(firer)
    return IftPage(aim) if aim else None


def usual_aim(firer: Piece, target: str | None = None) -> IftAim | None:
    """With its first gun that has a round for the IFT, or else with its MGs. None if it has neither."""
    if guns := shell_guns(firer):
        return IftAim(firer=firer.id, weapon=guns[0].weapon.id, target=target)
    return IftAim(kind="mgs", firer=firer.id, target=target) if small_arms(firer) else None


def soft_weapon_keys(firer: Piece, target: Piece | None, leading: Leading, now: IftAim | None = None) -> list[Key]:
    """The weapons that have no To Kill number: a gun that fires only smoke, and the MGs."""
    keys, whom = [], target.id if target else None
    for gun in (gun for gun in shell_guns(firer) if not gun.rounds):
        aim = IftAim(firer=firer.id, weapon=gun.weapon.id, target=whom)
        title = gun.title
        chosen = now is not None and (now.kind, now.weapon) == ("gun", aim.weapon)
        keys.append(Key(title, leading(aim), selected=chosen, name=f"Weapon: {title}"))
    if arms := small_arms(firer):
        label = ", ".join(sorted({"IFE" if arm.weapon.ife else "MGs" for arm in arms}, reverse=True))
        firepower = sum(printed_firepower(firer, arm.weapon) for arm in ready_arms(firer))
        action = leading(IftAim(kind="mgs", firer=firer.id, target=whom))
        keys.append(Key(label, action, f"{firepower} FP", now is not None and now.kind == "mgs", name="Weapon: MGs"))
    return keys


def machine_guns_from_a_shot(firer: Piece, target: Piece | None, waiting: bool) -> list[Key]:
    """They keep a target that they can harm, and otherwise turn to infantry."""
    soft = target and (armor_of(target) is None or target.state("hatch") == "ce")
    return soft_weapon_keys(firer, target if soft else None, lambda aim: None if waiting else opening(aim))


def target_groups(
    targets: Iterable[Piece], leading: Callable[[Piece], Action | None], chosen: str | None, row: str = "Target"
) -> list[KeyGroup]:
    """A key for each, by type."""

    def key(target: Piece) -> Key:
        words, tone = brief_status(target)
        action = leading(target) if target.in_play or target.id == chosen else None
        plain = Key(target.letter, action, words, target.id == chosen, name=f"{row}: {target.name}", widest="immob.")
        return plain if tone == "quiet" or plain.selected else replace(plain, tone=tone, role="tile")

    by_type = groupby(targets, key=lambda each: each.card.title)
    return [KeyGroup(title, tuple(map(key, alike)), snug=True) for title, alike in by_type]


def enemy_guns(firer: Piece) -> list[GunInPlay]:
    return [each for card in gun_cards(firer.sight) for each in card.guns if each.played_by != firer.played_by]


def infantry_group(action: Action | None, selected: bool = False) -> KeyGroup:
    return KeyGroup(" ", (Key("Infantry", action, selected=selected, name="Target: Infantry"),), snug=True)


def soft_targets(firer: Piece, shot: Aim, waiting: bool) -> list[KeyGroup]:
    """The targets of the Fire page that are attacked on the IFT. Infantry come before Guns, which may yet appear."""

    def leading(target: Piece | None) -> Action | None:
        aim = aim_with(firer, shot.weapon, target.id if target else None)
        return opening(aim.model_copy(update={"hexes": shot.hexes})) if aim and not waiting else None

    return [infantry_group(leading(None)), *target_groups(enemy_guns(firer), leading, None)]


def outside_aim(kind: AttackKind, target: str) -> IftAim:
    return IftAim(kind=kind, target=target, firepower=_USUAL_FIREPOWER[kind])


def outside_fire(scene: Scene, vehicle: Piece, page: ThreatHit) -> Iterator[Node]:
    """The Attacked page's row for OBA, mortars, area fire and small arms."""
    keys = (Key(name, opening(outside_aim(kind, vehicle.id))) for kind, name in outsiders_for(vehicle).items())
    yield KeyGroup("On the IFT", tuple(keys), across=6)
