"""What a tablet fetches besides views: pictures, its side's game file and its side's PDF."""

import asyncio
import json
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from cards_data.drawing.svg import svg_of
from cards_data.drawing.symbols import symbol
from cards_data.drawing.vehicle import drawing_of
from cards_data.nations import NATIONS
from print.job import Job, child_arguments, child_python_path
from print.options import Options
from tracker.asl.model import force
from tracker.errors import GameError
from tracker.formats.afvgame import copy_for, encode
from tracker.storage.files import name_for_a_file
from ui.web.host import AWAY, Host, Hosted
from ui.web.seats import Seat, places

_SVG = "image/svg+xml"


@dataclass(frozen=True)
class File:
    content: bytes
    kind: str
    name: str = ""


def _game(host: Host, seat: Seat) -> tuple[Hosted, str]:
    if not (found := host.game_for(seat)):
        raise GameError(AWAY)
    return found


def _name(hosted: Hosted, seat: Seat, viewer: str) -> str:
    game = hosted.session.game
    return name_for_a_file(game.seen_by(viewer).name + f" for {places(game)[seat.place]}" * (game.kind == "asl"))


def drawing(host: Host, seat: Seat, card_id: str) -> File:
    hosted, viewer = _game(host, seat)
    card = force.card_of(hosted.session.game.seen_by(viewer), card_id)
    if picture := host.own.picture(card.id):
        return File(picture, "image/png")
    return File(svg_of(drawing_of(card), 440, 200).encode(), _SVG)


def nation_symbol(nation: str) -> File:
    if nation not in NATIONS:
        raise GameError("There is no such nation.")
    return File(svg_of(symbol(nation), 96, 96).encode(), _SVG)


def game_file(host: Host, seat: Seat) -> File:
    hosted, viewer = _game(host, seat)
    record = hosted.session.record()
    copy = copy_for(record, viewer) if record.game.kind == "asl" else record
    return File(encode(copy), "application/octet-stream", f"{_name(hosted, seat, viewer)}.afvgame")


def print_job(host: Host, seat: Seat, options: Options) -> tuple[Job, str]:
    """With the job comes the name for its PDF."""
    hosted, viewer = _game(host, seat)
    job = Job.of_game(hosted.session.game, viewer, options, str(host.own.path.parent))
    return job, f"{_name(hosted, seat, viewer)}.pdf"


async def pdf(job: Job, name: str) -> File:
    """Made in a child process, so that play goes on meanwhile."""
    with TemporaryDirectory() as folder:
        path, pipe = Path(folder, "cards.pdf"), asyncio.subprocess.PIPE
        child = await asyncio.create_subprocess_exec(
            sys.executable,
            *child_arguments(str(path)),
            stdin=pipe,
            stdout=pipe,
            env={**os.environ, "PYTHONPATH": child_python_path()},
        )
        try:
            report, _ = await child.communicate(job.model_dump_json(exclude_defaults=True).encode())
        finally:
            with suppress(ProcessLookupError):
                child.kill()
            await child.wait()
        outcome = json.loads(report.splitlines()[-1]) if report else {}
        if "pages" not in outcome:
            raise GameError(outcome.get("error", "The host could not make the PDF."))
        return File(path.read_bytes(), "application/pdf", name)
