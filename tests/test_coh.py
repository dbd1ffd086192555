import pytest

from tracker import GameError
from tracker.coh import commands as do
from tracker.coh import track
from tracker.coh.view import command_sheet
from tracker.session import Memory, Session
from tracker.state import TABLE


class Firefight(Session):
    def __init__(self, allowance=7, edition="sos1"):
        super().__init__(Memory(do.new_game("Test", edition, [("German", allowance), ("Soviet", 7)])))

    @property
    def german(self):
        return track.commander_named(self.game.seen_by(TABLE), "German")

    def order(self, kind, **fields):
        return self.do(kind(commander=self.german.id, **fields))


# Allowance, earlier losses, CAPs in hand, whether the loss counts; then CAPs now and after the reset.
EXAMPLES = [
    (7, 0, 7, True, {"atb1": (7, 6), "sos1": (6, 6), "2nd": (6, 6), "3rd": (6, 6)}),
    (7, 1, 3, True, {"atb1": (3, 5), "sos1": (3, 5), "2nd": (3, 5), "3rd": (3, 5)}),
    (7, 1, 6, False, {"atb1": (6, 6), "sos1": (6, 6), "2nd": (6, 6), "3rd": (6, 6)}),
    (8, 1, 10, True, {"atb1": (10, 6), "sos1": (9, 6), "atb-sos": (9, 6), "2nd": (10, 6), "3rd": (10, 6)}),
    (5, 2, 3, True, {"atb1": (3, 2), "sos1": (2, 2), "2nd": (2, 2), "3rd": (3, 3)}),
    (2, 2, 0, True, {"atb1": (0, 0), "sos1": (0, 0), "2nd": (0, 0)}),
    (2, 2, 3, True, {"sos1": (3, 0)}),  # With every space covered, a further loss moves nothing.
]


@pytest.mark.parametrize(
    ("edition", "allowance", "lost", "caps", "counts", "expected"),
    [(edition, *example[:4], expected) for example in EXAMPLES for edition, expected in example[4].items()],
)
def test_a_loss_by_edition(edition, allowance, lost, caps, counts, expected):
    game = Firefight(allowance, edition)
    for _ in range(lost):
        game.order(do.LoseUnit)
    game.order(do.SetCaps, caps=caps)
    game.order(do.LoseUnit, counts=counts)
    now = game.german.caps
    game.do(do.NextRound())
    assert (now, game.german.caps) == expected


def test_losses_lie_on_the_track_from_the_top_down():
    game = Firefight()
    for counts in (True, False, True):
        game.order(do.LoseUnit, counts=counts)
    german, soviet = command_sheet(game.game.seen_by(TABLE)).tracks
    assert {space.number: space.caption for space in german.spaces if space.caption} == {5: "CAP", 6: "lost", 7: "lost"}
    assert german.summary == "Allowance 7 · 2 lost · 1 not counted · 5 CAPs next round"
    assert soviet.caps == 7


def test_gains_may_pass_the_printed_track_and_last_for_the_round():
    game = Firefight()
    game.order(do.GainCaps, caps=10)
    assert command_sheet(game.game.seen_by(TABLE)).tracks[0].spaces[17].marker
    game.do(do.NextRound())
    assert game.german.caps == 7


def test_overspending_is_refused_with_the_reason():
    game = Firefight(2)
    with pytest.raises(GameError, match="German has 2 CAPs in hand, and cannot spend 3"):
        game.order(do.SpendCaps, caps=3)
    assert game.german.caps == 2


def test_mistakes_can_be_corrected_by_hand():
    game = Firefight()
    game.order(do.SetAllowance, allowance=9)
    assert game.german.caps == 9
    game.order(do.LoseUnit)
    game.order(do.SpendCaps, caps=5)
    game.order(do.StrikeLoss)
    game.order(do.SetAllowance, allowance=8)
    assert (game.german.caps, game.german.next_round) == (3, 8)


def test_there_are_two_to_four_commanders_with_names_of_their_own():
    game = Firefight()
    with pytest.raises(GameError, match="two to four"):
        game.order(do.RemoveCommander)
    with pytest.raises(GameError, match="both be called"):
        game.do(do.AddCommander(name="soviet", allowance=5))
    for name in ("Third", "Fourth"):
        game.do(do.AddCommander(name=name, allowance=5))
    with pytest.raises(GameError, match="two to four"):
        game.do(do.AddCommander(name="Fifth", allowance=5))
