"""No key of a page of play moves when another is tapped, in Chromium."""

import pytest

from tests.support.crawl import game_in_progress
from tests.support.pages_of_play import WAYS, keys_that_move
from tests.support.player import Player
from tests.support.tablet import IPAD, PHONE
from tests.web.pages import hosting

_PLACES = """() => {
    const keys = [...(document.querySelector('#root .veil') ?? root).querySelectorAll('button')];
    return Object.fromEntries(keys.filter((key) => key.offsetWidth).map((key) => {
        const { x, y, width, height } = key.getBoundingClientRect();
        return [key.ariaLabel, [x, y + (key.closest('.body')?.scrollTop ?? 0), width, height].map(Math.round)];
    }));
}"""


@pytest.mark.slow
@pytest.mark.browser
@pytest.mark.parametrize("size", [IPAD, PHONE], ids=str)
@pytest.mark.parametrize("page", WAYS)
def test_no_key_moves(library, join, page, size):
    app = hosting(library, game_in_progress("asl"))
    tablet = join(app, size=size)
    tablet.tap(*WAYS[page])

    def places():
        tablet.catch_up()
        return tablet.page.evaluate(_PLACES)

    assert [*keys_that_move(Player(app, app.guests[0]), places)] == []
