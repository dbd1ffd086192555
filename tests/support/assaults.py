"""One vehicle under an attack by infantry or mines, and what each throw of the dice does to it."""

from functools import cache
from itertools import product

from tests.support.dice import DIE, Tank
from tracker.asl.infantry import attacks
from tracker.asl.infantry.commands import BeginAssault
from tracker.asl.infantry.records import Assault
from tracker.asl.model import force
from tracker.asl.views.assault import assault_view
from tracker.core.command import apply
from tracker.core.state import EVERYTHING

BURNS, WRECK, STUCK, NOTHING = "burning", "wreck", "immobilized", "none"
PAIRS = list(product(DIE, DIE))


@cache
def _game(card, date, tracks):
    return Tank(card, date, **dict(tracks)).game


class Fight:
    """`on` sets the vehicle's tracks. It is never changed: `roll` gives the fight as it stands afterwards."""

    def __init__(self, card, kind, *ticks, date="1944-08", on=(), **choices):
        self.game, self.story = _game(card, date, tuple(dict(on).items())), ""
        self.assault = Assault(kind=kind, ticks=ticks, **choices)

    @property
    def it(self):
        return force.vehicles(self.game.seen_by(EVERYTHING))[0]

    @property
    def view(self):
        return assault_view(self.it, self.assault)

    @property
    def figures(self):
        return [each.value for each in self.view.roll.readings[:2]]

    @property
    def stage(self):
        return attacks.stage_after(attacks.situation(self.it, self.assault))

    @property
    def goes_on(self):
        return "assault" in self.it.parts

    @property
    def harm(self):
        if self.it.gone:
            return self.it.state("fate")
        if self.it.state("shock") == "shock":
            return "shock"
        return STUCK if self.it.state("mobility") == STUCK else NOTHING

    def _command(self):
        return self.view.roll.command if self.goes_on else BeginAssault(vehicle=self.it.id, assault=self.assault)

    def _after(self, command, dice):
        after = object.__new__(Fight)
        after.game, step = apply(self.game, command.model_copy(update={"dice": dice}))
        after.assault, after.story = self.assault, "\n".join(step.story_for(EVERYTHING))
        return after

    def roll(self, *dice):
        return self._after(self._command(), dice)

    def each_roll(self, count=2):
        """(dice, the fight afterwards) for every throw."""
        command = self._command()
        return [(dice, self._after(command, dice)) for dice in product(DIE, repeat=count)]

    def harms(self, rule, by_total, count=2):
        """Assert the harm of every throw, and that the rule is cited."""
        for dice, after in self.each_roll(count):
            assert after.harm == by_total(sum(dice)), f"{dice}: {after.story}"
            assert rule in after.story or sum(dice) == 12, after.story

    def says(self, words, count=2):
        """The throws on which it is told these words."""
        return {dice for dice, after in self.each_roll(count) if words in after.story}


def up_to(*bands):
    """up_to((2, a), (4, b)) gives a on 2 or less, b on 3 and 4, and no harm above."""
    return lambda total: next((result for most, result in bands if total <= most), NOTHING)


def faces(*numbers):
    return {(number,) for number in numbers}
