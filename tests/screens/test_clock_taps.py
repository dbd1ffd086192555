"""A tap on the clock works out again only what it changes."""

from random import Random

import pytest

from tests.support.crawl import crawl, game_in_progress
from tests.support.player import Player
from tracker.asl.model.force_cache import ForceCache


@pytest.mark.parametrize("everywhere", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_the_clock_keeps_the_force_and_each_screen_is_as_if_it_had_not(library, monkeypatch, everywhere):
    player = Player.at(library, library.add(game_in_progress("asl")))
    player.tap("T-34 M43 A", "Stun: Stun")
    built, of = [], ForceCache.of
    monkeypatch.setattr(ForceCache, "of", lambda sight: built.append(sight) or of(sight))

    def assert_as_if_fresh():
        kept, caches = player.screen(), player.app.game.caches
        viewer, count = player.app.viewer(player.client), len(built)
        old, caches[viewer] = caches[viewer], {}
        assert player.screen() == kept
        caches[viewer] = old
        del built[count:]

    player.tap("StuG IIIG A")
    for next_page in ("Due now", "All vehicles"):
        for key in ("Next phase", "Next phase", "Next phase", "Next Rally"):
            player.tap(key)
            assert_as_if_fresh()
        player.tap(next_page)
    player.tap("Next phase")
    for _ in crawl(player, Random(1), each_route=1) if everywhere else ():
        assert_as_if_fresh()
    assert not built and "+1" in player.reads("T-34 M43 A")
