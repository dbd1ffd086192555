"""Reading an order of battle, the player's answers to its preview, and making the game."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tracker.asl.parts import LAST_TURN
from tracker.core.parts import LONGEST_NOTE, clean_name
from tracker.errors import GameError
from tracker.imports import build
from tracker.imports.columns import ROLES
from tracker.imports.corrections import Corrections, with_answers
from tracker.imports.order import tidy
from tracker.imports.sides import matched
from tracker.imports.sources import Source, read_order
from tracker.imports.tokens import letters_in
from tracker.imports.words import count_of
from tracker.storage.linked_files import GameFile
from ui.app.app import App
from ui.app.client import Client
from ui.app.requests import handle
from ui.screens.importing import routes
from ui.screens.importing.draft import ImportDraft
from ui.screens.requests import ImportText


def preview_files(app: App, client: Client, given: Sequence[GameFile]) -> None:
    """Show what the files would create. Raises GameError if they cannot be read."""
    _join_or_preview(app, client, _sources_of(given))


def _join_or_preview(app: App, client: Client, sources: list[Source]) -> None:
    """The other half of a scenario joins a preview that is waiting for it."""
    waiting = client.drafts.get(ImportDraft)
    if isinstance(waiting, ImportDraft) and waiting.is_completed_by(sources):
        sources = [*waiting.sources, *sources]
    _preview(app, client, sources)


@handle.register
def import_text(request: ImportText, app: App, client: Client) -> None:
    _join_or_preview(app, client, [Source.pasted(request.text)])


@handle.register
def add_files(request: routes.AddFiles, app: App, client: Client) -> None:
    def use(paths: list[Path]) -> None:
        _preview(app, client, [*client.draft(ImportDraft).sources, *_sources_of([GameFile(path) for path in paths])])

    app.platform.pick_files("Add a VASL save or a scenario", "import", app.guarded(client, use), many=True)


def _sources_of(given: Sequence[GameFile]) -> list[Source]:
    return [Source(file.path.name, file.content) for file in given]


def _preview(app: App, client: Client, sources: list[Source]) -> None:
    order = read_order(sources, app.own.now.every_type()).with_ss_elite(True)
    client.keep(ImportDraft(sources, order, order))
    client.show_once(routes.ImportPreview())


@handle.register
def name_import(request: routes.NameImport, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = replace(draft.order, name=clean_name(request.name, "A game"))


@handle.register
def date_import(request: routes.DateImport, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = replace(draft.order, date=request.date, date_doubt="")


@handle.register
def choose_theater(request: routes.ChooseTheater, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = replace(draft.order, theater=request.theater)


@handle.register
def make_ss_elite(request: routes.MakeSsElite, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = draft.order.with_ss_elite(request.elite)


@handle.register
def count_entry(request: routes.CountEntry, app: App, client: Client) -> None:
    draft, count = client.draft(ImportDraft), count_of(request.count)
    if count is None:
        raise GameError("Give the number of vehicles, such as 12.")
    draft.entry(request.place)
    draft.order = draft.order.with_count(request.place, count)


@handle.register
def set_entry_turn(request: routes.SetEntryTurn, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    if request.turn is not None and not 1 <= request.turn <= LAST_TURN:
        raise GameError(f"A turn is from 1 to {LAST_TURN}.")
    draft.order = draft.order.with_entry(request.place, replace(draft.entry(request.place), turn=request.turn))


@handle.register
def letter_entry(request: routes.LetterEntry, app: App, client: Client) -> None:
    """As many vehicles as letters, unless there are no letters."""
    draft, letters = client.draft(ImportDraft), letters_in(request.letters)
    entry = draft.entry(request.place)
    if letters is None or len(set(letters)) < len(letters):
        raise GameError("Give each letter once, such as A-C, or D, F.")
    others = [each for place, each in enumerate(draft.order.entries) if place != request.place]
    if taken := [letter for each in others if each.card == entry.card for letter in each.ids if letter in letters]:
        raise GameError(f"There is already a {entry.title} {taken[0]}.")
    draft.order = draft.order.with_entry(request.place, replace(entry, letters=letters, letter=None))
    if letters:
        draft.order = draft.order.with_count(request.place, len(letters))


@handle.register
def correct_line(request: routes.CorrectLine, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.line(request.where)
    lines = {where: text for where, text in draft.corrections.lines.items() if where != request.where}
    if request.text is not None:
        lines[request.where] = tidy(request.text, LONGEST_NOTE)
    _read_again(app, draft, replace(draft.corrections, lines=lines))


@handle.register
def set_column(request: routes.SetColumn, app: App, client: Client) -> None:
    """A column that the player gave this role before loses it."""
    draft = client.draft(ImportDraft)
    draft.column(request.where)
    if request.role not in ROLES:
        raise GameError("A column cannot hold that.")
    columns = {where: role for where, role in draft.corrections.columns.items() if where != request.where}
    _read_again(app, draft, replace(draft.corrections, columns={**columns, request.where: request.role}))


def _read_again(app: App, draft: ImportDraft, corrections: Corrections) -> None:
    fresh = read_order(draft.sources, app.own.now.every_type(), corrections=corrections).with_ss_elite(True)
    draft.order, draft.read, draft.corrections = with_answers(fresh, draft.read, draft.order), fresh, corrections


@handle.register
def accept_reading(request: routes.AcceptReading, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = draft.order.without_questions(request.where)


@handle.register
def move_entry(request: routes.MoveEntry, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    if all(side.name != request.side for side in draft.order.sides):
        raise GameError("That side is not in this import.")
    draft.order = draft.order.with_entry(request.place, replace(draft.entry(request.place), side=request.side))


@handle.register
def make_entry_elite(request: routes.MakeEntryElite, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = draft.order.with_entry(request.place, replace(draft.entry(request.place), elite=request.elite))


@handle.register
def match_entry(request: routes.MatchEntry, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.entry(request.place)
    card = next((each for each in app.own.now.every_type() if each.id == request.card), None)
    if not card:
        raise GameError("There is no such type.")
    draft.order = matched(draft.order, request.place, card)
    client.show_once(routes.ImportPreview())


@handle.register
def seat_leader(request: routes.SeatLeader, app: App, client: Client) -> None:
    draft = client.draft(ImportDraft)
    draft.order = draft.order.with_leader(request.place, replace(draft.leader(request.place), vehicle=request.vehicle))


@handle.register
def create_game(request: routes.CreateGame, app: App, client: Client) -> None:
    app.begin(build.game_of(client.draft(ImportDraft).order))
