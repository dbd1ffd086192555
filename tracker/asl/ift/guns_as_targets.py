"""What an IFT DR does to a Gun and those who man it (C11.4-.52), and Random Gun Destruction (A9.74)."""

from cards_data.gunnery.ift import NO_EFFECT, IftResult, column_of, ift_result
from tracker.asl.dice.gun_crew import lose_those_who_man_it
from tracker.asl.dice.ruling import Ruling
from tracker.asl.ift.records import Purpose, Strike
from tracker.asl.ift.result import Effect, GunHarm, Modifiers, column_and_modifiers, final_words
from tracker.asl.model.guns import GunInPlay

_ORDNANCE = ("he", "ap")


def _behind_the_shield(strike: Strike) -> Modifiers:
    """The crew's DRM. The gunshield takes the place of a lesser TEM on the same roll, and never adds to one (C11.5)."""
    shield = 0
    if "shield" in strike.cases and strike.nature != "flame":
        shield = 1 if strike.indirect else 2
    tem = 0 if strike.tem_on_hit else strike.tem
    if shield <= max(tem, 0):
        return column_and_modifiers(strike)[1]
    return [*column_and_modifiers(strike.model_copy(update={"tem": min(tem, 0)}))[1], (shield, "gunshield")]


def figures_at_a_gun(strike: Strike) -> tuple[float, Modifiers]:
    """The FP and the DRM of the roll. Ordnance is rolled without the gunshield, which only a Near Miss meets."""
    firepower, modifiers = column_and_modifiers(strike)
    return firepower, modifiers if strike.nature in _ORDNANCE else _behind_the_shield(strike)


def effect_on_a_gun(strike: Strike, gun: GunInPlay, dice: tuple[int, ...]) -> Effect:
    """A Critical Hit needs no dice."""
    r = Ruling(gun, dice, openly=True)
    if strike.critical:
        return _direct_hit(r, "A Critical Hit destroys the Gun and those who man it (C11.4).")
    firepower, modifiers = figures_at_a_gun(strike)
    final, words = final_words(firepower, r.original, modifiers)
    result, manned = ift_result(firepower, final), r.state("manned") != "none"
    r.say(f"{words} is {result.label}.")
    harm: GunHarm = "none"
    if strike.nature in _ORDNANCE:
        if result.kind == "kia" or (result.kind == "k" and strike.nature == "ap"):
            return _direct_hit(r, "That is a Direct Hit, which destroys the Gun and those who man it (C11.4, C11.52).")
        if result.kind == "k":
            r.say("That is a Direct Hit: the Gun malfunctions, and those who man it are reduced (C11.4).")
            harm = "malfunctioned"
            _inflict(r, harm)
        elif manned and result != NO_EFFECT and (shielded := _behind_the_shield(strike)) != modifiers:
            final, words = final_words(firepower, r.original, shielded)
            result = ift_result(firepower, final)
            r.say(f"It is a Near Miss, so for the crew: {words} is {result.label} (C11.4-.5).")
    exposed = result.kind == "kia" and (manned or strike.nature == "overrun")
    then: tuple[Purpose, ...] = ("gun-destruction",) if exposed or "stays" in strike.cases else ()
    result = result if manned else NO_EFFECT
    _to_the_crew(r, result)
    return Effect(r.outcome or "no effect", tuple(r.reasons), result, harm, r, then)


def _direct_hit(r: Ruling[GunInPlay], reason: str) -> Effect:
    r.say(reason)
    result = NO_EFFECT if r.state("manned") == "none" else IftResult("kia", 1)
    _inflict(r, "destroyed")
    _to_the_crew(r, result)
    return Effect(r.outcome, tuple(r.reasons), result, "destroyed", r)


def _inflict(r: Ruling[GunInPlay], harm: GunHarm) -> None:
    if harm == "destroyed":
        r.set("fate", "eliminated")
    elif harm == "malfunctioned":
        r.set("ma", "malfunctioned")
    r.outcome = "" if harm == "none" else f"Gun {harm}"


def _to_the_crew(r: Ruling[GunInPlay], result: IftResult) -> None:
    """Losses are applied. A check is then owed."""
    if result == NO_EFFECT:
        return
    manned, words = r.state("manned"), f"crew {result.label}"
    if r.state("concealed") == "yes":
        r.set("concealed", "no")
        r.say("A PTC or worse takes its ? away (A12.14).")
    if result.kind == "k" and manned == "squad":
        r.set("manned", "half-squad")
        r.set("owes_mc", f"{result.number}mc")
        r.say(f"The squad is reduced to a half-squad, which takes a {result.number}MC (A7.302).")
    elif result.kind in ("kia", "k"):
        lose_those_who_man_it(r)
        words = f"{manned} eliminated"
        r.say(
            "With other units in the Location, Random Selection says who takes this: undo it if another does (A7.301)."
        )
    else:
        r.say(result.meaning)
        if result.kind == "mc":
            r.set("owes_mc", f"{result.number or 'n'}mc")
        elif r.state("broken") == "no" and r.state("pin") != "pinned":
            r.set("owes_mc", "ptc")
    r.outcome = ", ".join(filter(None, [r.outcome, words]))


def destruction_harm(strike: Strike, gun: GunInPlay, die: int) -> GunHarm:
    """What the dr of Random Gun Destruction does. A K eliminates a Gun that is malfunctioned or has an X# (A9.74)."""
    kind = ift_result(strike.firepower, die - 1 if "tracked" in strike.cases else die).kind
    fragile = gun.state("ma") != "ok" or any(each.effect == "disable" for each in gun.today.main.breakdown)
    if kind == "kia" or (kind == "k" and fragile):
        return "destroyed"
    return "malfunctioned" if kind == "k" else "none"


def gun_destruction(strike: Strike, gun: GunInPlay, die: int) -> Effect:
    """The effect on the Gun of this dr for its destruction (A9.74)."""
    r, harm = Ruling(gun, (die,), openly=True), destruction_harm(strike, gun, die)
    r.rests_on("ma")
    tracks = ", −1 for a fully tracked overrun" if "tracked" in strike.cases else ""
    r.say(
        f"A dr of {die}{tracks}, on the {column_of(strike.firepower)} column: a KIA destroys it, a K breaks it (A9.74)."
    )
    _inflict(r, harm)
    return Effect(r.outcome or "Gun unharmed", tuple(r.reasons), harm=harm, ruling=r)


def crushed(gun: GunInPlay) -> Effect:
    """An unmanned Gun under a fully tracked AFV."""
    return _direct_hit(Ruling(gun, openly=True), "A fully tracked AFV destroys an unmanned Gun with no roll (A9.74).")
