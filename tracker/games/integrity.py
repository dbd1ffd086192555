"""Whether the parts of a game fit together."""

from pkgutil import resolve_name

from tracker.core.state import EVERYTHING, TABLE, Game
from tracker.games.kinds import KINDS


def check_game(game: Game) -> None:
    """Raise ValueError, saying where, if any viewer's sight of the game could not be played."""
    sides = game.seen_by(TABLE).ids("side")
    for audience, layer in game.layers.items():
        if audience not in (TABLE, *sides):
            raise ValueError(f"parts.{audience}: there is no such side")
        for owner in layer:
            if owner.partition(":")[0] not in KINDS[game.kind].parts:
                raise ValueError(f"{owner}: has no place in this kind of game")
    with_secrets = [audience for audience in game.layers if audience != TABLE]
    viewers = [TABLE, *with_secrets]
    if len(with_secrets) > 1:
        viewers.append(EVERYTHING)
    if check := KINDS[game.kind].check:
        for viewer in viewers:
            resolve_name(check)(game.seen_by(viewer))
