"""The library's backups, which are also what is offered once it has been found damaged."""

from collections.abc import Iterator
from pathlib import Path

from cards_data.base import counted
from tracker.errors import GameError
from tracker.storage import backups
from tracker.storage.library import Library
from ui.nodes.actions import Open
from ui.nodes.frame import Panel
from ui.nodes.nodes import Entry, Key, KeyGroup, LongList, Node, Text
from ui.screens.library.routes import BackupOptions, RestoreBackup, RestoreLost
from ui.screens.scene import Scene
from ui.screens.start import moment


def backups_tab(scene: Scene, set_aside: str, present: set[str]) -> Iterator[Node]:
    """`present` holds the keys of the library's games. After damage, only the latest backup of each game is listed."""
    library, has_folders = scene.host.library, scene.host.can("linked files")
    found = backups.latest(library) if set_aside else backups.backups(library)
    if set_aside:
        folder, where = Path(set_aside), "Nothing was deleted."
        if has_folders:
            where = f'Nothing was deleted: it is in the folder "{folder.name}" in {folder.parent}.'
        yield Entry("The library was damaged, and has been set aside", where, tone="warn", name="Damage")
    if lost := {backup.key for backup in found} - present:
        detail = f"{counted(len(lost), 'game')} that the library lacks, each from its latest backup"
        yield KeyGroup("", (Key("Restore all", RestoreLost(), detail, role="primary"),), tall=True)
    if has_folders:
        yield Text(f"Backups are ordinary .afvgame files in {backups.folder_of(library)}.", "aside")
    else:
        yield Text("Backups are kept with the library, and would be lost with it. Export a game to keep it.", "aside")
    if found:
        yield LongList(tuple(map(_row, found)))
    else:
        yield Text("There are no backups. One is made of each game as it is played.", "lead")


def _row(backup: backups.Backup) -> Entry:
    return Entry(backup.name, f"Backup of {moment(backup.made)}", action=Open(BackupOptions(backup.path.name)))


def backup_named(library: Library, file_name: str) -> backups.Backup:
    """Raises GameError if there is none."""
    for backup in backups.backups(library):
        if backup.path.name == file_name:
            return backup
    raise GameError("That backup is no longer there.")


def backup_options(scene: Scene, route: BackupOptions) -> Panel:
    backup = backup_named(scene.host.library, route.file_name)
    key = Key("Restore and open", RestoreBackup(route.file_name))
    return Panel(backup.name, (KeyGroup("", (key,), "It joins the library, and replaces no game."),))
