"""One vehicle on a table, and every way that the dice can fall for it."""

from itertools import product

from cards_data import find_card
from cards_data.dates import When
from cards_data.nations import nation_of
from tests.support.table import Table
from tracker.asl import new_game
from tracker.asl.actions.special_rules import SetRule, ShowColumn
from tracker.asl.dice.rolls import Roll, check_named
from tracker.asl.model import force
from tracker.asl.model.table_cards import vehicle_cards
from tracker.asl.rules.due import due_list
from tracker.core.state import EVERYTHING, TABLE
from tracker.play.session import Memory

DIE = range(1, 7)


class Tank(Table):
    """Keywords set its tracks in the open. An underscore after `ammo` stands for the dot."""

    def __init__(self, card, date="1944-08", *, rules=None, columns=(), when=None, **tracks):
        side = nation_of(find_card(card).nation).name
        game = new_game.new_game("Test", when or When(date), (side, "Enemy"))
        super().__init__(Memory(new_game.with_force(game, side, [(1, card)])))
        for rule, value in (rules or {}).items():
            self.do(SetRule(side=self.side(side), rule=rule, value=value))
        for column in columns:
            self.do(ShowColumn(column=column, shown=True))
        for track, value in tracks.items():
            self.put(track.replace("ammo_", "ammo."), value)

    @property
    def it(self):
        return force.vehicles(self.game.seen_by(EVERYTHING))[0]

    def put(self, track, value):
        self.set(self.it.name, track, value, TABLE)
        return self

    def states(self):
        return {track.key: self.it.value(track).key for track in self.it.tracks if track.values}

    def roll(self, check, *dice, **more):
        """What it is told."""
        self.do(Roll(vehicle=self.it.id, check=check, dice=dice, **more))
        return "\n".join(self.last_story())

    def each_roll(self, check, **more):
        """(dice, the tracks that changed, what is told) for every roll, each undone in one step."""
        game, before = self.game, self.states()
        for dice in product(DIE, repeat=check_named(self.it, check).dice):
            story = self.roll(check, *dice, **more)
            defaults = {track.key: track.values[0].key for track in self.it.tracks if track.values}
            after = dict(self.states().items() - (defaults | before).items())
            yield dice, after, story
            self.undo()
            assert self.game == game

    def changes(self, check, rule, by_total=None, *, by_dice=None, **more):
        """Assert all that each roll changes, and that the app cites the rule for it."""
        stories = []
        for dice, after, story in self.each_roll(check, **more):
            assert after == (by_dice(*dice) if by_dice else by_total(sum(dice))), f"{dice}: {story}"
            stories.append(story)
        assert any(rule in story for story in stories), stories[-1]

    def says(self, check, words, **more):
        """The rolls on which it is told these words."""
        return {dice for dice, _, story in self.each_roll(check, **more) if words in story}

    def due(self):
        sight = self.game.seen_by(EVERYTHING)
        return [each.what for each in due_list(sight, vehicle_cards(sight)) if each.now]


def steps(*bands):
    """steps((12, a), (10, b)) gives a on 12 or more, b on 10 and 11, and no change below."""
    return lambda total: next((result for least, result in bands if total >= least), {})


def rolls(wanted, count=2):
    return {dice for dice in product(DIE, repeat=count) if wanted(*dice)}


def totals(low, high=None):
    return rolls(lambda colored, white: low <= colored + white <= (high or low))
