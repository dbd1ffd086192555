"""What a tablet fetches besides its screens: pictures, its side's game file and its side's PDF."""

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
from tracker.errors import GameError
from tracker.formats.afvgame import copy_for, encode
from tracker.storage.files import name_for_a_file
from ui.app.app import App
from ui.app.client import Client, Seat
from ui.app.drawing import AWAY
from ui.app.open_game import OpenGame
from ui.screens.registry import screens_of
from ui.web.server.seats import places

_SVG = "image/svg+xml"


@dataclass(frozen=True)
class File:
    content: bytes
    kind: str
    name: str = ""


def _game(app: App, seat: Seat) -> tuple[OpenGame, str]:
    """With the game comes the viewer that the seat is in it."""
    if not app.game or app.game.key != seat.game:
        raise GameError(AWAY)
    return app.game, app.viewer(Client(seat))


def _name(opened: OpenGame, seat: Seat, viewer: str) -> str:
    game = opened.game
    name = game.seen_by(viewer).name
    if screens_of(game.kind).has_secrets:
        name += f" for {places(game)[seat.place]}"
    return name_for_a_file(name)


def drawing(app: App, seat: Seat, card_id: str) -> File:
    """Raises GameError unless the seat's game has that card in sight."""
    opened, viewer = _game(app, seat)
    if not (card_of := screens_of(opened.game.kind).card_of):
        raise GameError("This game has no cards.")
    card = card_of(opened.game.seen_by(viewer), card_id)
    if picture := app.own.picture(card.id):
        return File(picture, "image/png")
    return File(svg_of(drawing_of(card), 440, 200).encode(), _SVG)


def nation_symbol(nation: str) -> File:
    if nation not in NATIONS:
        raise GameError("There is no such nation.")
    return File(svg_of(symbol(nation), 96, 96).encode(), _SVG)


def game_file(app: App, seat: Seat) -> File:
    """A copy with no more than the seat may see."""
    opened, viewer = _game(app, seat)
    record = opened.session.record()
    copy = copy_for(record, viewer) if screens_of(record.game.kind).has_secrets else record
    return File(encode(copy), "application/octet-stream", f"{_name(opened, seat, viewer)}.afvgame")


def print_job(app: App, seat: Seat, options: Options) -> tuple[Job, str]:
    """With the job comes the name for its PDF."""
    opened, viewer = _game(app, seat)
    job = Job.of_game(opened.game, viewer, options, str(app.folder))
    return job, f"{_name(opened, seat, viewer)}.pdf"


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
