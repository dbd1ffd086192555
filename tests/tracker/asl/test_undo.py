"""Undo and redo, and the secrets that they must not betray."""

from contextlib import suppress
from random import Random
from typing import get_args

import pytest

from tests.support.offers import any_command
from tests.support.slow import quick_then_slow
from tests.support.table import Table, opening
from tracker import GameError
from tracker.asl.actions import set_track
from tracker.core.command import Command
from tracker.core.state import EVERYTHING, TABLE
from tracker.formats.afvgame import decode, encode
from tracker.games.read_command import AnyCommand, read_command
from tracker.play.session import Memory

OPENING = opening([(2, "PzKpfw IIIL"), (1, "SdKfz 7/1")], [(2, "T-34/85")])


def test_undo_and_redo_say_what_they_will_do():
    table = Table.of(russian=[(1, "T-70")])
    for state in ("bogged", "mired"):
        table.set("T-70 A", "mobility", state)
    assert (table.next_label("undo"), table.next_label("redo")) == ("T-70 A: Mired", None)
    table.undo()
    assert (table.next_label("undo"), table.next_label("redo")) == ("T-70 A: Bogged", "T-70 A: Mired")
    table.set("T-70 A", "ma", "disabled")
    with pytest.raises(GameError, match="nothing to redo"):
        table.redo()


@pytest.mark.parametrize("seed", quick_then_slow(8, range(24)))
def test_any_play_undoes_and_redoes_like_a_stack_of_snapshots(seed):
    chance, table = Random(seed), Table(Memory(OPENING))
    past, future = [], []
    for move in chance.choices(["do", "undo", "redo"], [6, 2, 1], k=80):
        before = table.game
        if move == "do":
            command = any_command(before.seen_by(EVERYTHING), chance)
            assert read_command(command.model_dump_json()) == command
            with suppress(GameError):
                if table.do(command):
                    past, future = [*past, before], []
            continue
        source, other = (past, future) if move == "undo" else (future, past)
        assert (table.next_label(move) is not None) == bool(source)
        if source:
            getattr(table, move)()
            other.append(before)
            assert table.game == source.pop()
    assert decode(encode(table.record()), "x") == table.record()
    last = table.game
    for snapshot in reversed(past):
        table.undo()
        assert table.game == snapshot
    assert table.game == OPENING
    for snapshot in [*past[1:], last][: len(past)]:
        table.redo()
        assert table.game == snapshot


def test_every_command_can_be_sent_as_json():
    def concrete(kind):
        return {kind} if "do" in kind.model_fields else set().union(*map(concrete, kind.__subclasses__()))

    assert concrete(Command) == set(get_args(AnyCommand))
    with pytest.raises(GameError, match="not a command"):
        read_command('{"do": "win"}')


def test_an_armor_leader_is_secret_until_revealed():
    table = Table.of([(1, "PzKpfw VG")])

    def seen():
        viewers = (table.side("German"), table.side("Russian"), TABLE)
        return [table.status("PzKpfw VG A", viewer)["leader"] for viewer in viewers]

    table.set("PzKpfw VG A", "leader", "9-1")
    assert seen() == ["9-1", "none", "none"]
    assert table.next_label("undo", table.side("Russian")) is None
    table.do(set_track.Reveal(vehicle=table.vehicle("PzKpfw VG A").id, track="leader"))
    assert seen() == ["9-1", "9-1", "9-1"]
    table.undo(TABLE)
    assert seen() == ["9-1", "none", "none"]


def test_a_leader_that_the_table_sets_is_no_secret():
    table = Table.of([(1, "PzKpfw VG")])
    table.set("PzKpfw VG A", "leader", "10-2")
    table.set("PzKpfw VG A", "leader", "9-1", actor=TABLE)
    assert table.status("PzKpfw VG A")["leader"] == table.status("PzKpfw VG A", TABLE)["leader"] == "9-1"


def test_undo_passes_over_a_secret_step_and_leaves_it_standing():
    table = Table.of([(1, "PzKpfw VG")], [(1, "T-70")])
    table.set("T-70 A", "mobility", "bogged")
    table.set("PzKpfw VG A", "leader", "9-1")
    assert table.undo(table.side("Russian")) == "T-70 A: Bogged"
    assert table.status("PzKpfw VG A")["leader"] == "9-1"


def test_undo_leaves_alone_a_part_that_has_changed_since():
    table = Table.of([(1, "PzKpfw VG")])
    german = table.side("German")
    table.set("PzKpfw VG A", "leader", "8-1")
    table.do(set_track.Reveal(vehicle=table.vehicle("PzKpfw VG A").id, track="leader"))
    table.undo(TABLE)
    table.set("PzKpfw VG A", "leader", "10-2", actor=german)
    table.redo(TABLE)
    assert table.status("PzKpfw VG A", german)["leader"] == "10-2"
