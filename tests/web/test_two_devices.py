"""Two players on two devices, whose taps cross. All but the last few tests need no browser."""

from itertools import count, permutations

import pytest

from tests.support.big_force import big_force
from tests.support.player import Player
from tests.support.table import Table
from tests.support.tablet import IPAD, PHONE, WiFi
from tests.web.pages import JOINING, Page, hosting, place_named
from tracker.asl.actions.clock import EndPlayerTurn, SetFirstPlayer
from tracker.asl.actions.counters import MoveVehicles
from tracker.asl.actions.set_track import SetTrack
from tracker.asl.actions.tallies import AdjustPoints
from tracker.asl.dice.rolls import Roll
from tracker.asl.model import force
from tracker.asl.model.sides import clock_of
from tracker.coh import commands as coh
from tracker.coh.firefight import Firefight
from tracker.coh.rounds import SetLastRound, SetRound
from tracker.core.command import set_up
from tracker.core.state import EVERYTHING, TABLE
from tracker.waterloo import campaign
from tracker.waterloo.battle import Battle
from tracker.waterloo.commands import FightBattle, MoveFactors, SetFactors
from ui.app import announcing
from ui.nodes.actions import Do, Push, Then
from ui.screens.routes import LibraryPage

PANZER = "PzKpfw IVH A"
_DEVICES = count(1)


class Device(Page):
    """Its screen shows the other's taps only once it has looked, or has had an answer of its own."""

    def __init__(self, app, side):
        super().__init__(app, side, device=f"{next(_DEVICES):08x}")

    def look(self):
        if news := self.connection.news():
            self.hear(news)
        return self.text()

    def deliver(self, *messages):
        """Returns the refusals."""
        return [refusal for each in messages if (refusal := self.send(each)["answer"]["refused"])]


def sit_down(library, *commands, edition="2nd"):
    app = hosting(library, set_up(coh.new_game(edition=edition), *commands))
    return app, Device(app, "German"), Device(app, "Soviet")


def sit_down_to_asl(library):
    table = Table.of([(2, "PzKpfw IVH")], [(2, "T-34/85")])
    table.do(SetFirstPlayer(side=table.side("German")))
    app = hosting(library, table.game)
    return app, Device(app, "German"), Device(app, "Russian"), table.vehicle(PANZER).id


def fight(app):
    return Firefight.of(app.game.game.seen_by(TABLE))


def caps(app):
    return [who.caps for who in fight(app).commanders]


def labels(app):
    return [step.label_for(EVERYTHING) for step in app.game.session.history()]


def clock(app):
    now = clock_of(app.game.game.seen_by(TABLE))
    return now.turn, now.half, now.phase


# What a tap means


@pytest.mark.parametrize("place", range(4))
def test_the_opponents_pass_discards_no_waiting_tap_wherever_it_falls_among_them(library, place):
    app, german, soviet = sit_down(library)
    german.tap("German: Activate")
    taps = [(german, german.aim(name)) for name in ("German: Spend 1", "German: AP 4", "German: Pass")]
    taps.insert(place, (soviet, soviet.aim("Soviet: Pass")))
    assert [refusal for device, tap in taps for refusal in device.deliver(tap)] == []
    assert len(labels(app)) == 5 and caps(app) == [6, 7] and "German: APs 7 to 4" in labels(app)
    assert fight(app).round_over == (place >= 2), "a pass before an action does not count"


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_spends_and_losses_of_one_commander_from_several_devices_all_count(library, order):
    app, german, soviet = sit_down(library)
    table = Device(app, "Table")
    taps = [(german, "German: Spend 1"), (table, "German: Spend 1"), (soviet, "German: Unit lost")]
    aimed = [(device, device.aim(name)) for device, name in taps]
    assert not any(aimed[place][0].deliver(aimed[place][1]) for place in order)
    assert len(labels(app)) == 3 and len(fight(app).commanders[0].losses) == 1


def test_two_initiative_rolls_cross_and_so_do_the_two_after_a_tie(library):
    app, german, soviet = sit_down(library)
    for device in (german, soviet):
        device.tap("Initiative")
    for rolls in ((7, 7), (5, 9)):
        german.look()
        taps = german.aim(f"German rolls: {rolls[0]}"), soviet.aim(f"Soviet rolls: {rolls[1]}")
        assert german.deliver(taps[0]) == soviet.deliver(taps[1]) == []
    assert fight(app).initiative.rolls == (5, 9) and "Soviet starts" in german.look()


def test_two_scores_on_the_shared_marker_both_count(library):
    app, german, soviet = sit_down(library, edition="3rd")
    german.tap("German: VP")
    soviet.tap("Soviet: VP")
    taps = german.aim("Score: +5"), soviet.aim("Score: +2")
    assert german.deliver(taps[0]) == soviet.deliver(taps[1]) == []
    assert (fight(app).vp_marker.side, fight(app).vp_marker.points) == (0, 3)


def test_a_command_that_says_nothing_of_its_meaning_may_add_to_what_another_device_changed(library):
    app, german, russian, _ = sit_down_to_asl(library)
    scoring = Do(AdjustPoints(side=place_named(app, "German"), kind="casualty", by=2))
    taps = german.message(scoring), russian.message(scoring)
    assert german.deliver(taps[0]) == russian.deliver(taps[1]) == []
    assert app.game.game.value(TABLE, f"side:{scoring.command.side}", "casualty") == 4


def test_a_marker_that_the_other_device_has_moved_is_not_overwritten_even_after_a_tap_that_counts(library):
    app, german, soviet = sit_down(library)
    waiting = german.aim("German: Spend 1"), german.aim("German: 5")
    soviet.tap("German: 3")
    (refusal,) = german.deliver(*waiting)
    assert "another device (German: CAPs 7 to 3)" in refusal and caps(app) == [2, 7]


def test_a_roll_that_both_players_record_is_applied_once(library):
    app, german, russian, panzer = sit_down_to_asl(library)
    roll = Do(Roll(vehicle=panzer, check="fire", dice=(6, 6)))
    taps = german.message(roll), russian.message(roll)
    assert not german.deliver(taps[0]) and russian.deliver(taps[1]) and len(labels(app)) == 1


def test_in_waterloo_two_losses_add_up_and_a_battle_that_both_record_is_fought_once(library):
    app = hosting(library, set_up(campaign.new_game(), SetFactors(side="paa", place="on_map", factors=50)))
    french, paa = Device(app, "French"), Device(app, "PAA")
    battle = Do(FightBattle(attacker="french", battle=Battle(attack=12, defense=4), result="D elim"))
    first = [french.message(Do(MoveFactors(side="paa", move="eliminate", factors=3))), french.message(battle)]
    second = [paa.message(Do(MoveFactors(side="paa", move="eliminate", factors=5))), paa.message(battle)]
    correction = paa.message(Do(SetFactors(side="paa", place="on_map", factors=40)))
    assert not french.deliver(*first) and "3 factors eliminated" in paa.look()
    twice, overwriting = paa.deliver(*second, correction)
    assert "the same had just been recorded" in twice and "changed on another device" in overwriting
    assert app.game.game.value(TABLE, "game", "paa").on_map == 38


def test_in_waterloo_next_from_both_players_and_twice_from_one_moves_the_turn_once(library):
    app = hosting(library, campaign.new_game())
    french, paa = Device(app, "French"), Device(app, "PAA")
    twice, late, later = [french.aim("Next") for _ in range(2)], paa.aim("Next"), paa.aim("Next")
    assert french.deliver(*twice) == paa.deliver(late) == [] and len(labels(app)) == 1
    french.tap("Next", "Next")
    assert "it is now" in paa.deliver(later)[0] and len(labels(app)) == 3


# Passes that cross


def notices(app):
    return [Player(app, each).notice() or "" for each in (app.owner, *app.guests)]


def test_an_action_that_arrives_after_an_unseen_pass_tells_everyone_that_he_must_pass_again(library):
    app, german, soviet = sit_down(library)
    waiting = german.aim("German: Spend 1"), german.aim("German: Pass")
    soviet.tap("Soviet: Pass")
    assert not german.deliver(*waiting) and not fight(app).round_over
    assert all("Soviet must pass again to end the round" in each for each in notices(app))


def test_a_pass_that_ends_the_round_unawares_or_fails_to_end_it_says_so(library):
    app, german, soviet = sit_down(library)
    late = german.aim("German: Pass")
    soviet.tap("Soviet: Pass")
    assert not german.deliver(late) and all("the round is over" in each for each in notices(app))
    soviet.look()
    soviet.tap("Play on", "Soviet: Pass")
    german.look()
    late = german.aim("German: Pass")
    soviet.tap("Soviet: Spend 1")
    assert not german.deliver(late) and all("the round is not over" in each for each in notices(app))


def test_an_action_after_a_pass_that_was_seen_needs_no_word(library):
    app, german, soviet = sit_down(library)
    soviet.tap("Soviet: Pass")
    german.look()
    german.tap("German: Spend 1")
    assert not any("crossed" in each for each in notices(app))


def test_the_windows_open_panel_does_not_overwrite_what_a_tablet_has_changed_since(library):
    app, german, _ = sit_down(library)
    window = Player(app)
    window.tap("German: VP")
    german.tap("German: VP", "Score: +2")
    window.tap("Score: +1")
    assert fight(app).commanders[0].vp == 3
    window.tap("Round")
    german.tap("Round", "Last: 4")
    window.tap("Last: 5")
    assert "changed on another device" in window.notice() and fight(app).last_round == 4
    window.tap("Round", "Last: 5")
    assert fight(app).last_round == 5


# The occasion


def test_start_round_3_from_both_twice_from_one_and_from_the_checklist_begins_it_once(library):
    app, german, soviet = sit_down(library, SetRound(number=2))
    window = Player(app)
    german.tap("German: Pass", "Soviet: Pass")
    soviet.look()
    window.tap("Checklist")
    aimed_in_the_window = window.find("Step: Initiative").action
    twice, late = [german.aim("Start round 3") for _ in range(2)], soviet.aim("Start round 3")
    assert not german.deliver(*twice)
    german.tap("Initiative", "German bids: 2")
    assert not soviet.deliver(late) and "already been done" in soviet.text()
    assert "Before round 3" in window.reads("Title") and "has begun" in window.reads("Step: Initiative")
    assert window.find("Step: Initiative").action == aimed_in_the_window
    window.tap("Step: Initiative")
    assert "Initiative for round 3" in window.text()
    assert (fight(app).round, caps(app), fight(app).commanders[0].bid) == (3, [5, 7], 2)


def test_a_late_tick_of_the_checklist_does_not_reset_the_round_that_has_begun(library):
    app, german, soviet = sit_down(library)
    soviet.tap("Checklist")
    late = soviet.aim("Step: Reset CAPs")
    german.tap("Start round 2", "German: Spend 1")
    assert not soviet.deliver(late) and caps(app) == [6, 7] and not fight(app).chores


def test_whoever_taps_start_just_after_the_other_player_is_asked(library):
    app, german, soviet = sit_down(library)
    german.tap("Start round 2")
    assert "Round 2 begun" in soviet.look()
    soviet.tap("Start round 3")
    assert "only just begun" in soviet.text() and fight(app).round == 2
    soviet.tap("Yes, start round 3")
    assert fight(app).round == 3


def test_no_round_follows_the_last_without_asking(library):
    app, german, soviet = sit_down(library)
    late = soviet.aim("Start round 2")
    german.refusal(Do(SetLastRound(number=1)))
    assert soviet.deliver(late) == ["Not done: round 1 is the last."]
    for way in (["Start round 2"], ["Checklist", "Step: Reset CAPs"], ["Step: Initiative"]):
        german.tap(*way)
        assert "Round 1 is the last. Play another?" in german.text() and len(labels(app)) == 1
        german.tap("Close")
    soviet.tap("Start round 2", "Yes, start round 2")
    assert fight(app).round == 2


@pytest.mark.parametrize("way", [["Start round 2"], ["Checklist", "Step: Reset CAPs"]], ids=["start", "checklist"])
@pytest.mark.parametrize("key", ["German: Spend 1", "German: Pass", "German: Activate", "German: Unit lost"])
def test_a_tap_of_one_round_is_not_charged_to_the_next(library, way, key):
    app, german, soviet = sit_down(library)
    late = german.aim(key)
    soviet.tap(*way)
    assert german.deliver(late) == ["Not done: that was tapped in round 1, and it is now round 2."]
    assert len(labels(app)) == 1


def test_a_score_that_comes_a_round_late_counts_and_says_so(library):
    app, german, soviet = sit_down(library)
    german.tap("German: VP")
    late = german.aim("Score: +2")
    soviet.tap("Start round 2")
    assert not german.deliver(late) and "tapped in round 1" in german.text() and fight(app).commanders[0].vp == 2


def test_one_pass_from_two_devices_or_twice_from_one_is_one_pass(library):
    app, german, soviet = sit_down(library)
    table, window = Device(app, "Table"), Player(app)
    twice, late = [german.aim("German: Pass") for _ in range(2)], table.aim("German: Pass")
    aimed_in_the_window = window.find("German: Pass").action
    assert not german.deliver(*twice) and not window.perform(aimed_in_the_window)
    soviet.tap("Soviet: Spend 1")
    assert not table.deliver(late) and labels(app) == ["German: passed", "Soviet: spent 1 CAP"]
    soviet.tap("Start round 2")
    assert "tapped in round 1" in window.perform(aimed_in_the_window) and not fight(app).passes


def test_the_clock_moves_once_and_never_back(library):
    app, german, russian, _ = sit_down_to_asl(library)
    window = Player(app)
    aimed_in_the_window = window.find("Next phase").action
    waiting = [german.aim(name) for name in ("Next phase", "Next phase", "Next Rally", "Next phase")]
    russian.tap("Next phase", "Next phase")
    assert not german.deliver(*waiting[:2]) and not window.perform(aimed_in_the_window)
    assert clock(app) == (1, 1, "MPh")
    assert not german.deliver(*waiting[2:]) and clock(app) == (1, 2, "RPh") and len(labels(app)) == 3
    late = german.aim("Next phase")
    window.tap("Undo", "Undo it")
    assert "no longer stands at" in german.deliver(late)[0] and clock(app) == (1, 1, "MPh")


def test_with_no_clock_a_player_turn_that_both_end_ends_once(library):
    table = Table.of([(1, "PzKpfw IVH")])
    table.set(PANZER, "stun", "stun")
    app = hosting(library, table.game)
    german, russian = Device(app, "German"), Device(app, "Russian")
    twice, late = [german.message(Do(EndPlayerTurn())) for _ in range(2)], russian.message(Do(EndPlayerTurn()))
    assert german.deliver(*twice) == russian.deliver(late) == [] and labels(app) == ["Player Turn ended"]


def test_a_track_that_is_set_a_player_turn_late_is_set_and_says_so(library):
    _, german, russian, _ = sit_down_to_asl(library)
    german.tap(PANZER)
    late = german.aim("Mobility: Bogged")
    russian.tap("Next Rally")
    assert not german.deliver(late) and "tapped in the German Player Turn 1" in german.text()


# What the other player is told


def test_what_one_side_does_to_the_others_vehicles_is_announced_there_and_none_pushes_another_off(library):
    app, german, russian, _ = sit_down_to_asl(library)
    russian.tap("T-34/85 A", "Mobility: Mired")
    assert app.guests[0].notice is None and app.owner.notice is None
    waiting = german.aim("Log")
    russian.tap(PANZER, "Mobility: Bogged", "PzKpfw IVH B", "Fate: Wreck")
    german.deliver(waiting)
    for screen in (Player(app, app.guests[0]), Player(app)):
        assert screen.notice().startswith("PzKpfw IVH B: Wreck") and f"{PANZER}: Bogged" in screen.notice()
    german.tap("Back")
    assert app.guests[0].notice is None


def test_a_tablet_that_was_away_is_told_what_was_done_to_its_side(library):
    app, german, russian, _ = sit_down_to_asl(library)
    german.connection.close()
    russian.tap(PANZER, "Mobility: Bogged", "T-34/85 A", "Mobility: Mired")
    german.send({**JOINING, "device": german.device, "seen": german.facts["basis"]["seen"]})
    assert Player(app, app.guests[-1]).notice() == f"{PANZER}: Bogged"


def test_changing_an_initiative_that_was_decided_is_announced(library):
    app, german, soviet = sit_down(library)
    german.tap("Initiative", "German rolls: 9")
    soviet.tap("Initiative")
    soviet.tap("Soviet rolls: 4")
    assert app.guests[0].notice is None
    soviet.tap("Soviet rolls: 11")
    assert Player(app, app.guests[0]).notice() == "Soviet rolled 11"


@pytest.mark.parametrize("back_by", ["German", "Russian", None])
@pytest.mark.parametrize("away_by", ["German", "Russian", None])
def test_a_vehicle_that_is_moved_to_the_other_side_and_back_keeps_its_secret_leader(away_by, back_by):
    table = Table.of([(1, "PzKpfw IVH")], [(1, "T-34/85")])
    panzer, german, russian = table.vehicle(PANZER).id, table.side("German"), table.side("Russian")
    table.do(SetTrack(vehicle=panzer, track="leader", value="9-2"), german)
    for side, by in ((russian, away_by), (german, back_by)):
        table.do(MoveVehicles(vehicles=(panzer,), side=side), table.side(by) if by else EVERYTHING)
        assert force.vehicle(table.game.seen_by(TABLE), panzer).state("leader") == "none"
    leaders = [force.vehicle(table.game.seen_by(side), panzer).state("leader") for side in (german, russian)]
    assert leaders == ["9-2", "none"]


def test_an_error_after_the_step_was_saved_is_no_refusal(library, monkeypatch):
    app, german, _ = sit_down(library)
    spend = Do(coh.SpendCaps(commander=fight(app).commanders[0].id, caps=1))
    assert not german.refusal(Then(spend, Push(LibraryPage()))) and "has been applied" in german.text()
    monkeypatch.setattr(announcing, "announce", lambda *_: 1 / 0)
    assert not german.refusal(spend) and "has been applied" in german.text() and "as it was" not in german.text()
    assert caps(app) == [5, 7]


def test_a_withdrawn_tap_is_not_applied_when_it_turns_up_and_one_that_was_applied_says_so(library):
    app, german, _ = sit_down(library)
    slow, quick = german.aim("German: Spend 1"), german.aim("German: Unit lost")
    assert german.deliver({**slow, "withdrawn": True}) and Device(app, "German").deliver(slow)
    assert not german.deliver(quick, {**quick, "withdrawn": True}) and labels(app) == ["German: unit lost"]


def test_a_roll_stays_paid_for_when_another_device_gives_caps_and_not_when_the_payment_is_undone(library):
    app, german, soviet = sit_down(library)
    german.tap("German: Attack", "Firepower: 4", "Front or flank DR: 12", "2 CAPs")
    soviet.tap("German: CAPs", "Gain: 3")
    assert "2 CAPs paid for this roll" in german.look() and caps(app) == [8, 7]
    soviet.tap("Undo", "Undo", "Undo it")
    assert "Tap a column to pay" in german.look()


# In the browser


@pytest.fixture
def over_wifi(join, library):
    """Gives the host's window, a German tablet and the Wi-Fi between them."""
    opened = []

    def start(game, size, side="German"):
        app = hosting(library, game)
        served = join.hosting(app)
        opened.append(wifi := WiFi(served.address(side)))
        return Player(app), join(wifi.address, meanwhile=served.meanwhile, size=size), wifi

    yield start
    for wifi in opened:
        wifi.close()


_COVERED_KEYS = """() => {
    const sign = document.getElementById('trouble').getBoundingClientRect();
    return [...(document.querySelector('#root .veil') ?? root).querySelectorAll('button')].filter((key) => {
        const box = key.getBoundingClientRect();
        return box.left < sign.right && box.right > sign.left && box.top < sign.bottom && box.bottom > sign.top;
    }).map((key) => key.ariaLabel);
}"""


@pytest.mark.browser
@pytest.mark.parametrize("size", [PHONE, pytest.param(IPAD, marks=pytest.mark.slow)], ids=str)
def test_waiting_taps_are_listed_and_withdrawn_and_refused_ones_stay_until_dismissed(over_wifi, size):
    host, german, wifi = over_wifi(coh.new_game(edition="2nd"), size)
    wifi.cut()
    german.tap("German: Spend 1", "German: Unit lost", "German: 2", "Soviet: 3", "German: Pass", wait=False)
    german.sees("Connection", "No connection 5 taps waiting")
    assert german.page.get_by_label("German: Pass").get_attribute("data-waiting") == "1"
    assert german.page.evaluate(_COVERED_KEYS) == []
    german.screenshot(f"waiting-{size[0]}")
    german.tap("Waiting and refused taps", "Withdraw German: Unit lost", wait=False)
    german.screenshot(f"waiting-list-{size[0]}")
    assert "German: Unit lost" not in german.text() and german.flaws() == []
    german.tap("Close", wait=False)
    host.tap("German: 5", "Soviet: Spend 1", "Soviet: Pass")
    wifi.mend()
    german.settle()
    german.screenshot(f"refused-list-{size[0]}")
    assert "German: 2 Not done" in german.text() and "Soviet: 3 Not done" in german.text()
    assert labels(host.app)[3:] == ["German: spent 1 CAP", "German: passed"]
    german.tap("Close", "German: Spend 1")
    german.reload()
    assert german.sees("Connection", "not done") == "2 taps not done German: 2 · Soviet: 3"
    german.screenshot(f"refused-{size[0]}")
    german.tap("Waiting and refused taps", "Dismiss German: 2", "Dismiss Soviet: 3")
    assert german.reads("Connection") is None


@pytest.mark.slow
@pytest.mark.browser
def test_a_silent_link_is_noticed_and_quick_taps_on_a_key_that_counts_in_its_route_all_count(over_wifi):
    _, german, wifi = over_wifi(Table.of([(1, "PzKpfw IVH")]).game, PHONE)
    german.tap(PANZER)
    wifi.cut()
    german.tap("Mobility: Bogged", wait=False)
    german.sees("Connection", "No connection")
    german.tap("Waiting and refused taps", f"Withdraw {PANZER} · Mobility: Bogged", wait=False)
    wifi.mend()
    german.tap("Close the panel", "Charts", "Aids", "Bombardment")
    wifi.answers = False
    german.tap("Die 3", "Die 3", wait=False)
    german.sleep(1.2)
    assert "No connection" in german.reads("Connection")
    wifi.cut()
    german.tap("Die 5", wait=False)
    wifi.mend()
    german.settle()
    assert [name for name in german.names() if name.startswith("As rolled")] == [f"As rolled: {n}" for n in (3, 3, 5)]
    german.tap("Menu")
    wifi.cut()
    german.sees("Connection", "No connection")
    german.screenshot("lost-over-a-panel")
    assert german.page.evaluate(_COVERED_KEYS) == []


@pytest.mark.slow
@pytest.mark.browser
def test_a_battles_result_that_is_tapped_again_while_it_waits_is_recorded_once(over_wifi):
    game = set_up(campaign.new_game(), SetFactors(side="paa", place="on_map", factors=50))
    host, french, wifi = over_wifi(game, IPAD, "French")
    french.tap("Attack: +8", "Defense: +2")
    wifi.cut()
    french.tap("Result: D elim", "Result: D elim", wait=False)
    wifi.mend()
    french.settle()
    assert len(labels(host.app)) == 1 and french.reads("Connection") == "1 tap not done Result: D elim"


@pytest.mark.slow
@pytest.mark.browser
def test_a_dock_at_the_top_of_a_phone_leaves_the_sign_of_waiting_taps_in_sight(over_wifi):
    _, german, wifi = over_wifi(big_force(), PHONE)
    german.tap("T-34 M43 A")
    assert german.page.locator(".pane.open").get_attribute("data-edge") == "top"
    wifi.cut()
    german.tap("Mobility: Bogged", "Waiting and refused taps", wait=False)
    assert "Mobility: Bogged Waiting for the host" in german.text()
