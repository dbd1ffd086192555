import json
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.paper import pages_of, size_of
from ui.cli.main import main


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def command(line, status=0):
        code = main(shlex.split(line))
        out, err = capsys.readouterr()
        assert code == status, err
        return err if status else json.loads(out) if "--json" in line else out

    command('new g.afvgame --date 1944-04 --add "3 german/PzKpfw IVH" --add "PzKpfw VG" --add "7 T-34/85"')
    command("new c.afvgame --coh sos1 --caps German=7 --caps Soviet=6")
    return command


def test_a_card_as_json(run):
    card = run("card ge/v:018 --date 1943-07 --json")
    tables = card.pop("gunnery")
    assert [tables["to_hit"][row][13] for row in ("vehicle", "infantry", "area", "APCR")] == [8, 6, 8, 7]
    assert (tables["to_hit"]["area"][0], tables["to_kill"]["AP"][0], tables["to_kill"]["APCR"][30:32]) == (
        None,
        14,
        [11, None],
    )
    assert {len(row) for part in ("to_hit", "to_kill") for row in tables[part].values()} == {81}
    assert card == {
        "id": "german/pzkpfw-iiil",
        "nation": "german",
        "name": "PzKpfw IIIL",
        "vasl_templates_id": "ge/v:018",
        "mp": 13,
        "ma": "50L",
        "rof": 2,
        "armor": {"hull": [6, 3], "turret": [8, 4]},
        "depletion": {"A": 5},
        "dispensers": {"sD": 7},
    }
    assert run('card "PzKpfw IVH" --elite --json')["depletion"] == {"A": None, "s": 9}
    assert run('card "SPW 251/2" --json')["depletion"] == {"s": 8, "IR": "unlimited"}
    assert run('card "SdKfz 10/5" --json')["armor"] == {"hull": [0, None], "turret": [1, None]}


def test_searching_the_catalogue(run):
    assert [card["nation"] for card in run("cards t34 85 --json")] == ["russian", "north-korean", "finnish"]
    assert "Not listed as Romanian" in run("cards h39 --nation romanian")
    assert "british/sherman-vc-a" in run("cards firefly --nation canadian")
    assert {card["nation"] for card in run("cards --nation Russian --json")} == {"russian"}
    assert "Not in service in June 1941" in run("cards tiger --date 1941-06")
    assert "A3 s8 sD5" in run("card pz4h --date 1944-04")


def test_playing_on_a_file_leaves_the_library_alone(run, home):
    assert run("set g.afvgame T-34/85 g mobility bogged") == "T-34/85 G: Bogged.\n"
    assert run("undo g.afvgame") == "Undone: T-34/85 G: Bogged.\n"
    assert "bogged" not in run("show g.afvgame")
    run("redo g.afvgame")
    last = run("show g.afvgame --json")["vehicles"][-1]
    assert last.items() >= {"card": "russian/t-34-85", "letter": "G", "side": "Russian", "vp": 7}.items()
    assert last["tracks"]["mobility"] == "bogged"
    assert not home.exists()


def test_a_name_need_only_be_unique_within_the_game(run):
    assert "could be" in run("card Panther", 1)
    assert run("set g.afvgame Panther A ma disabled") == "PzKpfw VG A: MA disabled.\n"


def test_one_side_s_view_print_and_copy_hold_no_secret_of_the_other(run):
    before = run("show g.afvgame --side russian --json")
    run("set g.afvgame Panther A leader 9-1")
    assert run("show g.afvgame --side russian --json") == run("show g.afvgame --side table --json") == before
    assert "leader 9-1" in run("show g.afvgame --side German")
    run("export g.afvgame --side Russian -o copy.afvgame")
    assert "copy for Russian" in run("show copy.afvgame")
    assert "9-1" not in Path("copy.afvgame").read_text(encoding="utf-8")
    for side, shown in (("German", True), ("Russian", False)):
        run(f"print g.afvgame --side {side} -o out.pdf")
        assert ("9-1" in " ".join(pages_of(Path("out.pdf").read_bytes()))) == shown


def test_sides_can_be_named_shared_and_elite(run):
    run('new s.afvgame --add "2 x T-70" --add "37 FlaK/Pz IV" --side Axis=german,russian --elite-side axis')
    assert [(each["name"], each["side"], each["elite"]) for each in run("show s.afvgame --json")["vehicles"]] == [
        ("T-70", "Axis", True),
        ("T-70", "Axis", True),
        ("37 FlaK/Pz IV", "Axis", True),
    ]


@pytest.mark.parametrize(
    ("options", "sides"),
    [
        ('--add "romanian/R-35(f)" --add "romanian/R-1(t)" --add T-70', ["Romanian", "Romanian", "Russian"]),
        ('--add "axis-minor/R-35(f)" --add "R-1(t)" --add T-70', ["Romanian", "Romanian", "Russian"]),
        ('--add "greek/Light Truck" --add italian/L3/35', ["Greek", "Italian"]),
        (
            '--add "PzKpfw IVH(g)" --add "PzKpfw IVH" --add T-70 --side Axis=german,romanian',
            ["Axis", "Axis", "Russian"],
        ),
        ('--add "Sherman III(a)" --add "PzKpfw IVH" --side Allies=canadian', ["Allies", "German"]),
        ("--add M46 --add american/M24 --add north-korean/T-34/85", ["American", "American", "North Korean"]),
    ],
)
def test_a_shared_type_joins_the_nation_that_fields_it(run, options, sides):
    run(f"new s.afvgame {options}")
    assert [each["side"] for each in run("show s.afvgame --json")["vehicles"]] == sides


def test_a_side_s_name_is_found_however_it_is_spaced(run):
    run('new s.afvgame --add T-70 --side "Red  Army=russian"')
    assert run('show s.afvgame --side "red  army" --json')["vehicles"][0]["side"] == "Red Army"


def test_the_cap_track(run):
    for action in ("loss", "spend 3", "loss", "loss --uncounted", "gain 1"):
        run(f"cap c.afvgame german {action}")
    run("cap c.afvgame Soviet set 2")

    def caps():
        return [(who["caps"], who["next_round"]) for who in run("show c.afvgame --json")["commanders"]]

    assert caps() == [(4, 5), (2, 6)]
    assert "Round 2" in run("round c.afvgame")
    assert caps() == [(5, 5), (6, 6)]


def test_import_gives_the_same_game(run):
    run("import g.afvgame -o h.afvgame")
    assert Path("h.afvgame").read_bytes() == Path("g.afvgame").read_bytes()
    run("import g.afvgame -o h.afvgame --date 1945-01 --force")
    assert run("show h.afvgame --json")["date"] == "1945-01"


def test_printing_a_nation_compact_and_a_game_s_roster(run):
    assert "8 pages" in run("print --nation danish --layout compact --ink-saving -o out.pdf")
    assert "Nimbus" in (pages := pages_of(Path("out.pdf").read_bytes()))[0] and "Heavy Truck" in pages[-1]
    assert "1 page" in run("print g.afvgame --roster --blank -o out.pdf")
    assert "Russian 7 of 7 in play" in pages_of(Path("out.pdf").read_bytes())[0]
    assert "2 pages" in run("print g.afvgame --nation russian -o out.pdf")


def test_printing_battle_sheets_for_both_sides_or_one(run):
    assert "4 pages" in run("print g.afvgame --battle -o out.pdf")
    assert "2 pages" in run("print g.afvgame --battle --side russian --paper letter -o out.pdf")
    assert "German shots at you" in pages_of(Path("out.pdf").read_bytes())[1]


def test_printing_chosen_cards_with_and_without_a_game(run):
    run("print g.afvgame --card Panther --paper letter -o out.pdf")
    (page,) = pages_of(pdf := Path("out.pdf").read_bytes())
    assert size_of(pdf) == (612, 792) and "PzKpfw VG" in page and "IVH" not in page
    run("print --card T-70 --date 1943-07 --elite -o out.pdf")
    assert pages_of(Path("out.pdf").read_bytes())[0].count("A6") == 1 + 6 + 1  # The listing, each row and the gunnery.


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ('new x.afvgame --add "3 Maus"', 1, 'no vehicle "Maus"'),
        ('new x.afvgame --add "0 T-70"', 1, "must be from 1"),
        ("new x.afvgame --date 1944-13", 2, "no month 13"),
        ("new x.afvgame --add T-70 --elite-side Axis", 1, 'no side "Axis"'),
        ("new x.afvgame --side Axis=martian", 1, 'no nation "martian"'),
        ("new x.afvgame --side A=german --side B=german", 1, "cannot go to both"),
        ("new x.afvgame --coh sos1 --caps German=7", 1, "two to four"),
        ("new x.afvgame --coh sos1 --caps German", 2, "a name and a number"),
        ("new x.afvgame --coh sos1 --caps A=1 --caps B=-1", 1, "CAPs run from 0"),
        ("new x.afvgame --caps German=7", 2, "--coh"),
        ("new g.afvgame", 1, "Add --force"),
        ("new nowhere/x.afvgame", 1, "no folder nowhere"),
        ("set g.afvgame T-70 A ma ok", 1, 'no vehicle "T-70" in this game'),
        ("set g.afvgame Panther Z ma ok", 1, 'no PzKpfw VG "Z" in this game, only A'),
        ("set c.afvgame T-70 A ma ok", 1, "belongs to Advanced Squad Leader"),
        ("set g.afvgame Panther A ma", 2, "required: VALUE"),
        ("cap c.afvgame German spend 8", 1, "cannot spend 8"),
        ("cap c.afvgame German spend -1", 2, "0 or more"),
        ("cap c.afvgame French loss", 1, "only German and Soviet"),
        ("round g.afvgame", 1, "belongs to Conflict of Heroes"),
        ("undo g.afvgame", 1, "nothing to undo"),
        ("show missing.afvgame", 1, "no such file"),
        ("show .", 1, "it is a folder"),
        ("show g.afvgame --side Martian", 1, "sides are German and Russian"),
        ("export g.afvgame --side German -o ./g.afvgame --force", 1, "never replaced"),
        ("export g.afvgame --side German -o c.afvgame", 1, "Add --force"),
        ("print g.afvgame -o g.afvgame", 1, "never replaced"),
        ("print g.afvgame -o c.afvgame", 1, "is a game"),
        ("print g.afvgame --nation finnish -o x.pdf", 1, "no Finnish vehicles"),
        ("print c.afvgame --roster -o x.pdf", 1, "belongs to an ASL game"),
        ("print c.afvgame --battle -o x.pdf", 1, "belong to an ASL game"),
        ("print g.afvgame --battle --roster -o x.pdf", 2, "only one of --battle and --roster"),
        ("print g.afvgame --battle --nation german -o x.pdf", 2, "has the whole force"),
        ("print --all --roster -o x.pdf", 2, "needs a game FILE"),
        ("print --card T-70 -o nowhere/x.pdf", 1, "no folder"),
        ("print -o x.pdf", 2, "Say what to print"),
        pytest.param(f"new {'x' * 300}.afvgame", 1, "Cannot write", id="a name too long for a file"),
        pytest.param("x" * 300, 2, "not a command", id="a word too long for a file"),
        ('new x.afvgame --side "A  b=german" --side "a b=russian"', 1, "Both sides"),
        ("shwo g.afvgame", 2, "not a command"),
    ],
)
def test_failure_is_one_sentence_and_changes_no_file(run, tmp_path, line, status, cause):
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    error = run(line, status)
    assert cause in error and error.count("\n") == 1
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_commands_that_run_at_once_all_land(run):
    command = [sys.executable, "-m", "ui", "cap", "c.afvgame", "German", "gain", "1"]
    processes = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(6)]
    assert [process.wait() for process in processes] == [0] * 6
    assert run("show c.afvgame --json")["commanders"][0]["caps"] == 13


def test_a_one_shot_command_loads_no_qt(run):
    script = (
        "import sys; from ui.cli.main import main; main(['print', 'g.afvgame', '-o', 'x.pdf']); print(*sys.modules)"
    )
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert "reportlab" in loaded and "PySide6" not in loaded


@pytest.mark.parametrize("page", ["README.md", "docs/command-line.md"])
def test_the_manual_s_examples_run(run, page):
    text = (Path(__file__).parents[2] / page).read_text(encoding="utf-8").split("```")[1]
    lines = [line.removeprefix("afvcards ") for line in text.splitlines() if line.startswith("afvcards ")]
    assert len(lines) > 3
    for line in lines:
        assert run(line)


@pytest.mark.parametrize(
    ("before", "roll", "after"),
    [
        ("ma ok", "fire 6,6", {"ma": "malfunctioned"}),
        ("ma ok", "fire:A 1,2", {"ma": "ok", "ammo.A": "depleted"}),
        ("ma ok", "intensive 6,6", {"ma": "disabled", "recall": "yes"}),
        ("cmg malfunctioned", "repair:cmg 1", {"cmg": "ok"}),
        ("ma ok", "bog 4,4 --drm 3", {"mobility": "bogged"}),
        ("ma ok", "bog 4,3 --with woods", {"mobility": "mobile"}),
        ("mobility bogged", "unbog 5,1", {"mobility": "mired"}),
        ("shock shock", "shock 3", {"shock": "uk"}),
        ("ma ok", "hit 4,4 --number 8 --with turret", {"shock": "shock"}),
    ],
)
def test_a_roll_is_applied_explained_and_undone(run, before, roll, after):
    run(f'set g.afvgame "PzKpfw IVH" B {before}')
    opening = run("show g.afvgame --json")
    told = run(f'roll g.afvgame "PzKpfw IVH" B {roll}')
    assert run("show g.afvgame --json")["vehicles"][1]["tracks"].items() >= after.items()
    assert told.splitlines()[-1] in run("log g.afvgame")
    run("undo g.afvgame")
    assert run("show g.afvgame --json") == opening


@pytest.mark.parametrize(
    ("roll", "status", "words"),
    [
        ("fire 7,1", 2, "not dice"),
        ("fire 4", 1, "takes two dice"),
        ("repair:ma 1", 1, "has not malfunctioned"),
        ("fire:D 1,1", 1, 'no roll "fire:D"'),
        ("bog 1,1 --with lava", 1, '"lava" does not apply'),
        ("hit 1,1", 1, "needs a number"),
    ],
)
def test_a_roll_that_makes_no_sense_changes_nothing(run, roll, status, words):
    before = Path("g.afvgame").read_bytes()
    assert words in run(f'roll g.afvgame "PzKpfw IVH" A {roll}', status)
    assert Path("g.afvgame").read_bytes() == before


def test_the_odds_of_a_shot(run):
    found = run('odds "PzKpfw IIIL" "T-34 M43" --range 2 --date 1943-07 --facing side --with none --json')
    assert (found["AP"]["to_hit"], found["AP"]["drm"], found["APCR"]["best"]) == (10, -1, True)
    assert found["APCR"]["final_tk"] == {"hull": [8, 13, 14], "turret": [8, 13, 14]}
    assert found["APCR"]["chance"]["hit"] == pytest.approx(10 / 36)
    assert "+1 BU" in run('odds "PzKpfw IIIL" "T-34 M43" --range 7')
    assert "0 to 80" in run('odds "PzKpfw IIIL" "T-34 M43" --range 81', 2)
    assert "no weapon" in run('odds "Opel 6700" "T-34 M43" --range 8', 1)


def test_the_gunnery_prints_on_the_card_on_its_back_or_as_match_ups(run):
    def printed(how):
        run(f"print g.afvgame {how} -o out.pdf")
        return pages_of(Path("out.pdf").read_bytes())

    assert ["To Kill 0–1" in page for page in printed('--card "PzKpfw IVH"')] == [True]
    assert ["To Kill 0–1" in page for page in printed('--card "PzKpfw IVH" --gunnery back')] == [False, True]
    assert ["To Kill 0–1" in page for page in printed('--card "PzKpfw IVH" --gunnery none')] == [False]
    (sheet,) = printed("--matchups")
    assert "PzKpfw VG: MA 75LL" in sheet and "T-34/85: MA 85L" in sheet


def test_guns_are_listed_shown_and_printed(run):
    assert len(run("cards --guns --json")) == 388
    assert run("cards --guns pak 38 --nation german --json")[0]["ma"] == "50L"
    card = run('card "PaK 40" --date 1943-07 --json')
    assert (card["ma"], card["rof"], card["manhandling"], card["depletion"]) == ("75L", 2, 8, {"A": 4, "s": 7})
    assert card["gunnery"]["to_kill"]["AP"][8] == 17
    assert "88L, limbered" in run("card 88")
    run("print --card 88 --card 'PzKpfw IVH' -o guns.pdf")
    assert "FlaK 18" in str(pages_of(Path("guns.pdf").read_bytes()))
