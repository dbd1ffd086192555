"""A game that goes back and forth between two players."""

from contextlib import suppress
from random import Random

import pytest

from tests.support.offers import any_command
from tests.support.table import Table, opening
from tracker import GameError
from tracker.asl.actions.add_pieces import AddVehicles
from tracker.asl.actions.notes import WriteNote
from tracker.asl.actions.secrecy import RevealVehicles
from tracker.asl.actions.set_track import Reveal
from tracker.coh import commands as coh
from tracker.core.command import RenameGame
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import COPY_MARKS, Record, copy_for, decode, encode
from tracker.play.by_mail import find_news, news, story
from tracker.play.session import Memory

OPENING = opening([(2, "PzKpfw VG")], [(2, "T-34/85")])
GERMAN, RUSSIAN = OPENING.seen_by(TABLE).ids("side")


def mailed(table, to=EVERYTHING):
    return decode(encode(copy_for(table.record(), to)), "mail.afvgame")


def opened(record):
    return Table(Memory(record.game, record.steps))


def continued(table, record):
    new = news(table.record(), record)
    assert not new.both_played
    table.take(new.step)
    return table.last_story(TABLE)[1:]


def public(table):
    return {part[:3]: part[3] for part in table.game.parts() if part[0] == TABLE and part[2] not in COPY_MARKS}


@pytest.fixture
def me():
    table = Table(Memory(OPENING))
    table.set("PzKpfw VG A", "leader", "9-1")
    return table


@pytest.fixture
def him(me):
    return opened(mailed(me, RUSSIAN))


@pytest.mark.parametrize("he_sends", [GERMAN, RUSSIAN, EVERYTHING], ids=["my copy", "his view", "his own file"])
def test_a_game_passes_back_and_forth_three_times_with_secrets_on_both_sides(me, him, he_sends):
    him.set("T-34/85 A", "leader", "10-2")
    him.do(AddVehicles.some(1, "SU-85", RUSSIAN, hidden=True))
    me.do(AddVehicles.some(1, "PzKpfw VIB", GERMAN, hidden=True))
    for turn, (his, mine) in enumerate([("ma", "cmg"), ("cmg", "bmg"), ("bmg", "ma")]):
        him.do(WriteNote(secret_of=RUSSIAN, text=f"Red plan {turn}"))
        label = him.set("T-34/85 B", his, "disabled")
        assert continued(me, mailed(him, he_sends)) == [label]
        me.do(WriteNote(secret_of=GERMAN, text=f"Grey plan {turn}"))
        label = me.set("PzKpfw VG B", mine, "malfunctioned")
        assert continued(him, mailed(me, RUSSIAN)) == [label]
        assert public(me) == public(him)
        my_secrets, his_secrets = (b"9-1", b"VIB", b"Grey plan %d" % turn), (b"10-2", b"SU-85", b"Red plan %d" % turn)
        for table, own, other in ((me, my_secrets, his_secrets), (him, his_secrets, my_secrets)):
            assert all(secret in encode(Record(table.game)) for secret in own)
            assert not any(secret in encode(table.record()) for secret in other)
    him.do(RevealVehicles(vehicles=(him.vehicle("SU-85 ?1").id,)))
    assert continued(me, mailed(him, he_sends)) == ["SU-85 A revealed"]
    assert me.status("SU-85 A")["fate"] == "in-play" and me.status("PzKpfw VG A")["leader"] == "9-1"


def test_his_changes_are_one_step_that_can_be_undone_and_taken_again(me, him):
    before = me.game
    him.set("T-34/85 A", "mobility", "bogged")
    him.set("T-34/85 A", "ma", "disabled")
    him.undo()
    him.set("PzKpfw VG B", "fate", "wreck")
    assert continued(me, back := mailed(him, GERMAN)) == ["T-34/85 A: Bogged", "PzKpfw VG B: Wreck"]
    assert news(me.record(), back) is None
    assert me.undo() == "Opponent's changes" and me.game == before
    assert continued(me, back)


def test_an_older_copy_or_my_own_has_nothing_new(me, him):
    him.set("T-34/85 A", "mobility", "bogged")
    older = mailed(him, GERMAN)
    him.set("T-34/85 A", "mobility", "mired")
    continued(me, mailed(him, GERMAN))
    me.set("T-34/85 A", "mobility", "mobile")
    assert news(me.record(), older) is news(me.record(), mailed(me, RUSSIAN)) is None


def test_if_we_have_both_played_on_it_says_so_and_mine_can_follow_his(me, him):
    him.set("T-34/85 A", "mobility", "bogged")
    me.set("PzKpfw VG B", "ma", "disabled")
    new = news(me.record(), mailed(him, GERMAN))
    assert new.both_played
    assert (story(new.theirs, TABLE), story(new.mine, TABLE)) == (["T-34/85 A: Bogged"], ["PzKpfw VG B: MA disabled"])
    me.take(new.step)
    assert public(me) == public(him) and me.status("PzKpfw VG A")["leader"] == "9-1"
    me.set("PzKpfw VG B", "cmg", "disabled")
    assert continued(him, mailed(me, RUSSIAN)) == ["PzKpfw VG B: CMG disabled"]


def test_a_new_name_a_secret_or_a_step_taken_back_is_not_playing_on(me, him):
    me.do(RenameGame(name="Against Boris"))
    me.set("PzKpfw VG B", "leader", "8-1")
    me.set("PzKpfw VG B", "ma", "disabled")
    me.undo()
    him.do(RenameGame(name="Against Hans"))
    him.set("T-34/85 A", "mobility", "bogged")
    continued(me, mailed(him, GERMAN))
    assert (me.game.seen_by(TABLE).name, me.status("PzKpfw VG B")["leader"]) == ("Against Boris", "8-1")


def test_he_cannot_overwrite_a_secret_of_mine(me, him):
    him.set("PzKpfw VG A", "leader", "6+1")
    him.set("T-34/85 A", "mobility", "bogged")
    continued(me, mailed(him, GERMAN))
    assert me.status("PzKpfw VG A")["leader"] == "9-1"


def test_what_he_reveals_replaces_what_i_knew_from_the_set_up(me):
    me.set("T-34/85 A", "leader", "8-1")
    him = opened(mailed(me, RUSSIAN))
    him.set("T-34/85 A", "leader", "9-2")
    him.do(Reveal(vehicle=him.vehicle("T-34/85 A").id, track="leader"))
    continued(me, mailed(him, GERMAN))
    assert me.status("T-34/85 A")["leader"] == "9-2"


def test_a_conflict_of_heroes_game_goes_back_and_forth_whole():
    me = Table(Memory(coh.new_game()))
    him = opened(mailed(me))
    first, second = me.game.seen_by(TABLE).ids("commander")
    for sender, receiver, commander in [(him, me, second), (me, him, first)] * 2:
        label = sender.do(coh.SpendCaps(commander=commander, caps=1))
        assert continued(receiver, mailed(sender)) == [label] and receiver.game == sender.game


def test_another_game_is_no_copy(me):
    with pytest.raises(GameError, match="not a copy of this game"):
        news(me.record(), Table.of().record())


def test_the_library_finds_my_game_and_not_the_copy_that_i_looked_at(library, me, him):
    mine = library.add(me.record())
    library.add(him.record())
    library.duplicate(me.record())
    him.set("T-34/85 A", "mobility", "bogged")
    assert [find_news(library, mailed(him, to))[0].key for to in (GERMAN, EVERYTHING)] == [mine.key] * 2


@pytest.mark.parametrize("seed", range(8))
def test_whatever_each_plays_in_his_turn_both_see_one_table_and_keep_their_secrets(seed):
    chance, me = Random(seed), Table(Memory(OPENING))
    player, other = (opened(mailed(me, RUSSIAN)), RUSSIAN), (me, GERMAN)
    for _ in range(6):
        (table, side), (waiting, his_side) = player, other
        for move in chance.choices(["do", "undo", "redo"], [6, 2, 1], k=chance.randrange(8)):
            with suppress(GameError):
                if move == "do":
                    table.do(any_command(table.game.seen_by(side), chance), side)
                else:
                    getattr(table, move)(side)
        secrets = waiting.game.layers.get(his_side)
        if news(waiting.record(), copy := mailed(table, his_side)):
            continued(waiting, copy)
        assert public(waiting) == public(table) and side not in waiting.game.layers
        assert waiting.game.layers.get(his_side) == secrets
        player, other = other, player
