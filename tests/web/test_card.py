"""The card in a browser."""

from tests.support.tablet import PHONE

_TOPS = "[...document.querySelectorAll('.status-row')[0].querySelectorAll('.status-box')].map(box => box.offsetTop)"
_FOOT = "document.querySelector('.status-row:last-child').getBoundingClientRect().bottom"
_STRIP = "document.querySelector('.strip').getBoundingClientRect().top"


def test_six_rows_fit_an_ipad_either_way_up_and_fold_on_a_phone(player, join):
    player.tap("Try a demo game")
    tablet = join(player.app, "German")
    tablet.tap("German: PzKpfw IIIL", "PzKpfw IIIL A: MA", "MA: Malfunctioned")
    assert tablet.reads("PzKpfw IIIL A: MA") == "Malf"
    for size in ((1180, 820), (820, 1180)):
        tablet.turn_to(size)
        assert len(set(tablet.page.evaluate(_TOPS))) == 1
        assert tablet.page.evaluate(_FOOT) <= tablet.page.evaluate(_STRIP)
        assert not tablet.flaws()
    tablet.turn_to(PHONE)
    assert len(set(tablet.page.evaluate(_TOPS))) > 1
    assert not tablet.flaws()
