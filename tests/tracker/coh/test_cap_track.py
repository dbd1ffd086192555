"""The CAP track and its commanders."""

import pytest

from tracker import GameError
from tracker.coh import commands as do
from tracker.coh import setup, track
from tracker.coh.editions import EDITIONS
from tracker.coh.firefight import Firefight
from tracker.coh.records import RuleChoices
from tracker.coh.views.sheet import command_sheet
from tracker.core.state import TABLE
from tracker.play.session import Memory, Session

EVERY_EDITION = pytest.mark.parametrize("edition", EDITIONS)
NAMES = ("German", "Soviet", "German 2", "Soviet 2")


class Play(Session):
    """A game with no window, whose commanders go by name."""

    def __init__(self, edition="sos1", allowance=7, players=2, **choices):
        allowances = [(name, allowance if name == "German" else 7) for name in NAMES[:players]]
        super().__init__(Memory(do.new_game("Test", edition, allowances)))
        if choices:
            self.do(setup.ChooseRules(choices=RuleChoices(**choices)))

    @property
    def sight(self):
        return self.game.seen_by(TABLE)

    @property
    def fight(self):
        return Firefight.of(self.sight)

    @property
    def sheet(self):
        return command_sheet(self.sight)

    @property
    def german(self):
        return self.who("German")

    def who(self, name):
        return track.commander_named(self.sight, name)

    def order(self, kind, by="German", **fields):
        return self.do(kind(commander=self.who(by).id, **fields))

    def lose(self, count, by="German"):
        for _ in range(count):
            self.order(do.LoseUnit, by)

    def now_and_next(self):
        """The German's CAPs, and his CAPs once the next round has been started."""
        now = self.german.caps
        self.do(do.NextRound())
        return now, self.german.caps

    def captions(self):
        return {space.number: space.captions[0] for space in self.sheet.tracks[0].spaces if space.captions[0]}


def by_edition(*rows):
    """Rows that end in a column each for atb1, sos1, 2nd and 3rd. atb-sos follows sos1, and None is left out."""
    columns = {"atb1": -4, "sos1": -3, "atb-sos": -3, "2nd": -2, "3rd": -1}
    return [(key, *row[:-4], row[at]) for row in rows for key, at in columns.items() if row[at] is not None]


@pytest.mark.parametrize(
    ("edition", "allowance", "lost", "caps", "counts", "expected"),
    by_edition(
        (7, 0, 7, True, (7, 6), (6, 6), (6, 6), (6, 6)),
        (7, 1, 3, True, (3, 5), (3, 5), (3, 5), (3, 5)),
        (7, 1, 6, False, (6, 6), (6, 6), (6, 6), (6, 6)),
        (8, 1, 10, True, (10, 6), (9, 6), (10, 6), (10, 6)),
        (5, 2, 3, True, (3, 2), (2, 2), (2, 2), (3, 3)),
        (2, 2, 0, True, (0, 0), (0, 0), (0, 0), None),
        (2, 2, 3, True, (3, 0), (3, 0), (3, 0), None),  # With every space covered, a further loss moves nothing.
        (5, 1, 4, True, (4, 3), (3, 3), (3, 3), (3, 3)),  # The lowest space that the 3rd edition covers.
    ),
)
def test_a_loss_by_edition(edition, allowance, lost, caps, counts, expected):
    game = Play(edition, allowance)
    game.lose(lost)
    game.order(do.SetCaps, caps=caps)
    game.order(do.LoseUnit, counts=counts)
    assert game.now_and_next() == expected


@EVERY_EDITION
def test_a_commander_starts_on_his_allowance_on_a_track_of_0_to_15(edition):
    game = Play(edition, 6)
    assert [space.number for space in game.sheet.tracks[0].spaces] == list(range(16))
    assert (game.captions(), game.who("Soviet").caps) == ({6: "CAP"}, 7)


@EVERY_EDITION
def test_losses_lie_on_the_track_from_the_top_down_and_trucks_do_not(edition):
    game = Play(edition)
    game.order(do.SetCaps, caps=2)
    assert game.order(do.LoseUnit, name="  Panzer  IV ") == "German: Panzer IV lost"
    game.order(do.LoseUnit, counts=False)
    game.lose(1)
    assert game.captions() == {2: "CAP", 6: "lost", 7: "Panzer IV"}
    assert game.sheet.tracks[0].about.detail.startswith("Allowance 7 · 2 lost · 1 not counted · 5 CAPs next")
    assert game.who("Soviet").next_round == 7


@pytest.mark.parametrize(("edition", "floor"), by_edition((0, 0, 0, 3)))
def test_the_floor_holds_however_many_are_lost(edition, floor):
    game = Play(edition, 5)
    game.lose(8)
    assert game.now_and_next()[1] == floor
    assert (sorted(game.german.covered), len(game.german.losses)) == (list(range(floor + 1, 6)), 8)


@EVERY_EDITION
@pytest.mark.parametrize("left", [0, 2, 17])
def test_the_reset_is_allowance_less_losses_whatever_was_left(edition, left):
    game = Play(edition)
    game.lose(1)
    game.order(do.SetCaps, caps=left)
    assert [space.number for space in game.sheet.tracks[0].spaces if space.marker] == [left]
    assert game.now_and_next() == (left, 6)


@pytest.mark.parametrize(("edition", "merged"), by_edition((0, 0, 12, 13)))
def test_one_player_with_two_commands(edition, merged):
    game = Play(edition, 6, players=3)
    ally = game.who("German 2").id
    if not merged:
        with pytest.raises(GameError, match="keep two commands apart"):
            game.order(setup.MergeCommands, ally=ally)
        return
    with pytest.raises(GameError, match="of one side"):
        game.order(setup.MergeCommands, "Soviet", ally=ally)
    game.order(setup.MergeCommands, ally=ally)
    assert (game.now_and_next(), len(game.fight.commanders)) == ((merged, merged), 2)


@EVERY_EDITION
def test_cards_change_the_caps_in_hand_and_not_the_reset(edition):
    game = Play(edition)
    game.order(do.GainCaps, caps=6)
    taken = []
    for roll in range(1, 7):
        before = game.german.caps
        game.order(do.SufferSniper, roll=roll)
        taken.append(before - game.german.caps)
    assert taken == [0, 1, 1, 2, 2, 3]
    game.order(do.SpendCaps, caps=3)
    assert game.order(do.SufferSniper, roll=6) == "German: Sniper Fire took 1 CAP"
    assert game.now_and_next() == (0, 7)


@pytest.mark.parametrize(("edition", "lowered"), by_edition((1, 1, 1, 3)))
def test_an_adjustment_comes_with_every_reset(edition, lowered):
    game = Play(edition)
    game.order(setup.SetAdjustment, caps=2)
    assert game.german.caps == 9
    game.order(do.SpendCaps, caps=8)
    game.lose(1)
    assert (game.now_and_next(), list(game.german.covered)) == ((1, 8), [7])
    game.order(setup.SetAdjustment, caps=-5)
    assert game.now_and_next() == (8, lowered)


def test_a_commander_whose_losses_do_not_count_keeps_his_caps():
    game = Play("2nd")
    game.order(setup.CountLosses, count=False)
    game.lose(2)
    assert (game.now_and_next(), game.captions(), len(game.german.losses)) == ((7, 7), {7: "CAP"}, 2)


def test_unconfirmed_loss_rules_can_be_changed():
    game = Play("atb1", 3, loss="on", floor=2)
    game.lose(2)
    assert game.now_and_next() == (2, 2)


def test_a_rule_set_back_to_its_default_follows_the_edition_again():
    game = Play("sos1", victory="marker", actions="2d6")
    game.do(setup.ChooseRules(choices=RuleChoices(actions="seven")))
    game.do(setup.SetEdition(edition="3rd"))
    assert game.fight.rules.actions == "die"
    game.do(setup.SetEdition(edition="2nd"))
    assert (game.fight.rules.actions, game.fight.rules.victory) == ("seven", "marker")


def test_overspending_is_refused_with_the_reason():
    game = Play(allowance=2)
    with pytest.raises(GameError, match="German has 2 CAPs in hand, and cannot spend 3"):
        game.order(do.SpendCaps, caps=3)
    assert game.german.caps == 2


def test_mistakes_can_be_corrected_by_hand():
    game = Play()
    game.order(setup.SetAllowance, allowance=9)
    assert game.german.caps == 9
    game.lose(3)
    game.order(do.SetCaps, caps=3)
    game.order(do.ChangeLoss, place=0, counts=False, name="Opel")
    game.order(do.ChangeLoss, place=1, counts=True, name="MG 34")
    game.order(do.StrikeLoss)
    game.order(setup.SetAllowance, allowance=8)
    assert game.captions() == {3: "CAP", 8: "MG 34"}
    with pytest.raises(GameError, match="no such loss"):
        game.order(do.StrikeLoss, place=2)
    with pytest.raises(GameError, match="60 characters"):
        game.order(do.LoseUnit, name="x" * 61)


def test_there_are_two_to_four_commanders_with_names_of_their_own():
    game = Play()
    with pytest.raises(GameError, match="two to four"):
        game.order(setup.RemoveCommander)
    with pytest.raises(GameError, match="both be called"):
        game.do(setup.AddCommander(name="soviet", allowance=5))
    for name in ("Third", "Fourth"):
        game.do(setup.AddCommander(name=name, allowance=5))
    with pytest.raises(GameError, match="two to four"):
        game.do(setup.AddCommander(name="Fifth", allowance=5))


def test_each_side_always_has_a_commander():
    game = Play(players=3)
    with pytest.raises(GameError, match="each side needs one"):
        game.order(setup.JoinSide, "Soviet", side=0)
    game.order(setup.RemoveCommander, "Soviet")
    game.do(setup.AddCommander(name="Third", allowance=5))
    assert [who.side for who in game.fight.commanders] == [0, 1, 0]
    game.order(setup.JoinSide, "Third", side=1)
    assert game.sheet.sides == ("German", "German 2 side")
