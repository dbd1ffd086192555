import compileall
import json
import os
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from tests.bench.games import shelve

ROOT = Path(__file__).parents[2]
LIMITS = {
    "start": 1.8,
    "memory": 1.5,
    "tap": 1.3,
    "tap_10x": 1.2,
    "served_10x": 1.3,
    "open_10x": 1.3,
    "pdf": 2.0,
    "tap_worst": 3,
    "tap_worst_10x": 3,
    "alone_tap": 2,
    "alone_start": 1.7,
    "alone_download": 1,
    "alone_memory": 1,
    "alone_screen": 1,
}
STARTS, PRINTS = 45, 5


def child(module, *arguments, **variables):
    fixed = {
        "QT_QPA_PLATFORM": "offscreen:configfile=tests/bench/screen.json",
        "WAKEPY_FAKE_SUCCESS": "yes",
        "PYTHONPATH": str(ROOT),
    }
    command = [sys.executable, "-m", f"tests.bench.{module}", *map(str, arguments)]
    return subprocess.Popen(command, env=os.environ | fixed | variables, stdout=subprocess.PIPE, text=True, cwd=ROOT)


def answer(process):
    with process:
        line, arrived = process.stdout.readline(), perf_counter()
    if process.returncode or not line:
        sys.exit(f"{process.args[2]} failed.")
    return json.loads(line), arrived


def starts(small, large):
    runs = {"floor": ("floor", small), "small": ("app", small), "large": ("app", large)}
    seconds, megabytes = {name: [] for name in runs}, {name: [] for name in runs}
    for _ in range(STARTS):
        for name, (what, home) in runs.items():
            began = perf_counter()
            peak, arrived = answer(child("starting", what, AFVCARDS_HOME=str(home)))
            seconds[name].append(1000 * (arrived - began))
            megabytes[name].append(peak / 1024)
    return {
        "start": (seconds["small"], seconds["floor"], "ms"),
        "memory": (megabytes["small"], megabytes["floor"], "MB"),
        "open_10x": (seconds["large"], seconds["small"], "ms"),
    }


def taps(small, large):
    times = {
        name: [1000 * n for n in each]
        for name, each in answer(child("tapping", small, large, QT_SCALE_FACTOR="2"))[0].items()
    }
    return {"tap": (times["small"], times["floor"], "ms"), "tap_10x": (times["large"], times["small"], "ms")}


def stalls(small, large):
    found = {}
    for key, home in (("tap_worst", small), ("tap_worst_10x", large)):
        times = [1000 * each for each in answer(child("stalling", home, QT_SCALE_FACTOR="2"))[0]]
        found[key] = ([quantiles(times, n=100, method="inclusive")[-1]], times, "ms")
    return found


def served_taps(small, large):
    times = {name: [1000 * n for n in each] for name, each in answer(child("serving", small, large))[0].items()}
    return {"served_10x": (times["large"], times["small"], "ms")}


def prints(small, large):
    runs = [answer(child("printing"))[0] for _ in range(PRINTS)]
    return {"pdf": ([1000 * run["card"] for run in runs], [1000 * run["floor"] for run in runs], "ms")}


def alone(small, large):
    """The last three are measured against their limits."""
    found = answer(child("alone", small))[0]
    return {
        "alone_tap": (found["tap"], found["tap_floor"], "ms"),
        "alone_start": (found["start"], found["start_floor"], "ms"),
        "alone_download": ([found["download"]], [12.5], "MB"),
        "alone_memory": ([found["megabytes"]], [300], "MB"),
        "alone_screen": (found["last_screen"], [500], "ms"),
    }


def main():
    parts = {"start": starts, "tap": taps, "served": served_taps, "stalls": stalls, "pdf": prints, "alone": alone}
    parser = ArgumentParser(prog="python -m tests.bench", description="Measures the app beside its floors.")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--only", choices=parts, help="one group of measurements")
    args = parser.parse_args()
    for package in ("cards_data", "tracker", "print", "ui", "tests/bench"):
        compileall.compile_dir(ROOT / package, quiet=1)
    found = {}
    with tempfile.TemporaryDirectory() as folder:
        small, large = Path(folder, "small"), Path(folder, "large")
        if args.only != "pdf":
            shelve(small, 60, 2_000)
            shelve(large, 600, 20_000)
        for name, measure in parts.items():
            found |= measure(small, large) if args.only in (None, name) else {}
    medians = {key: (median(found[key][0]), median(found[key][1]), found[key][2]) for key in LIMITS if key in found}
    if args.json:
        ratios = {key: round(own / floor, 3) for key, (own, floor, _) in medians.items()}
        print(json.dumps({**ratios, "medians": medians, "limits": LIMITS}))
        return
    for key, (own, floor, unit) in medians.items():
        verdict = "within" if own / floor <= LIMITS[key] else "OVER"
        print(f"{key:14}{own / floor:5.2f}  {verdict} {LIMITS[key]}   {own:.1f} against {floor:.1f} {unit}")


main()
