"""What one roll of an IFT attack has done, and the step that records it."""

from dataclasses import dataclass, field

from cards_data.gunnery.ift import column_of
from tracker.asl.dice.ruling import Ruling
from tracker.asl.gunnery.firing import told
from tracker.asl.ift.effects import effect_of, figures
from tracker.asl.ift.records import Fault, HitKind, IftAim, Purpose, Strike, WaitingAttack
from tracker.asl.ift.result import Effect
from tracker.asl.ift.waiting import WAITING
from tracker.asl.model.force import Piece
from tracker.asl.model.guns import GunInPlay
from tracker.core.command import Plan, Write


@dataclass
class Progress:
    holder: Piece
    aim: IftAim
    title: str
    target: Piece | None
    strike: Strike
    firer: Ruling[Piece] | None = None
    """What the roll does to the attacker."""
    fired: bool = True
    hits: tuple[HitKind, ...] = ()
    """What it scores, if it is a To Hit DR or the dr after one."""
    effect: Effect | None = None
    """What it does, if it settles a result."""
    headline: str = ""
    story: list[str] = field(default_factory=list)
    rolls: list[Purpose] = field(default_factory=list)
    """Those still to come."""
    at_risk: tuple[tuple[str, Fault], ...] = ()
    dice: tuple[int, ...] = ()
    """Those that the next roll has had so far."""
    more: list[Write] = field(default_factory=list)

    def score(self, hits: tuple[HitKind, ...]) -> None:
        """Take what a To Hit DR has scored: one result, or one for each dr."""
        self.hits = hits
        if len(hits) > 1:
            self.headline = "an Original 2"
            self.rolls.insert(0, "third-die")
        elif hits == ("miss",):
            self.headline = "miss"
        elif self.strike.nature in ("smoke", "wp"):
            self.headline = "WP placed" if self.strike.nature == "wp" else "Smoke placed"
            self.story.append("Place it at ground level in the target hex (C8.52).")
            if self.strike.nature == "wp":
                self.story.append("Everyone there who is vulnerable takes an NMC (A24.31).")
        else:
            critical = hits == ("critical",)
            self.strike = self.strike.model_copy(
                update={"critical": critical, "twice": self.strike.twice and not critical}
            )
            if critical and isinstance(self.target, GunInPlay):
                self.resolve(())
                return
            if critical:
                self.headline = "Critical Hit"
            else:
                self.headline = "Multiple Hits" if self.strike.twice else "hit"
            column = column_of(figures(self.strike, self.target)[0])
            self.story.append(f"It attacks on the {column} column{' (C3.71)' if critical else ''}.")
            self.rolls.insert(0, "effect")

    def resolve(self, dice: tuple[int, ...]) -> None:
        """Take the IFT DR."""
        self.settle(effect_of(self.strike, self.target, dice))

    def settle(self, effect: Effect) -> None:
        self.effect, self.headline = effect, effect.headline
        self.story += effect.story
        self.rolls[:0] = effect.then

    def plan(self) -> Plan:
        firer, target = self.firer, self.effect.ruling if self.effect else None
        headline = [self.headline, firer.outcome, firer.bonus] if firer else [self.headline]
        lines = [f"{self.title}: {', '.join(filter(None, headline))}", *self.story]
        if firer:
            lines += [*firer.reasons, *(f"Against the rules? {caution}" for caution in firer.cautions)]
        waiting = None
        if self.rolls:
            waiting = WaitingAttack(
                title=self.title,
                aim=self.aim,
                strike=self.strike,
                rolls=tuple(self.rolls),
                by_third_die=self.hits if len(self.hits) > 1 else (),
                at_risk=self.at_risk,
                dice=self.dice,
            )
        writes = [write for ruling in (firer, target) if ruling for write in ruling.writes()]
        writes += [*self.more, Write(self.holder.owner, WAITING, waiting, self.holder.known_to)]
        struck = target
        if not struck and self.target and self.fired:
            struck = Ruling(self.target)
        if struck:
            struck.outcome = self.headline
        return told(self.holder, "\n".join(dict.fromkeys(lines)), writes, struck)
