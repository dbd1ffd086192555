"""Advanced Squad Leader, as the application knows it."""

from cards_data.base import dotted
from tracker.asl.model.card_copies import type_of
from tracker.asl.model.sides import copy_remark, date_and_theater, sides_of
from tracker.asl.views.force_summary import scenario_line
from tracker.core.state import Game, Sight
from ui.nodes.actions import Open
from ui.nodes.nodes import Key, KeyGroup
from ui.screens.asl.card.routes import ColumnChoices, CorrectionOffer, NoteChoices, PlayAgain
from ui.screens.asl.routes import AslSetup, ForceTable
from ui.screens.game_screens import GameScreens
from ui.screens.registry import drawer
from ui.screens.requests import BrowseCards
from ui.screens.scene import Scene


def _subtitle(sight: Sight) -> str:
    return dotted(scenario_line(date_and_theater(sight)), copy_remark(sight))


def _sides(sight: Sight) -> dict[str, str]:
    return {side.id: side.name for side in sides_of(sight)}


def _secrets_are_open(game: Game) -> bool:
    from tracker.asl.actions.game_over import all_secrets_open  # Keeps the command classes out of start-up.

    return all_secrets_open(game)


def _menu(scene: Scene) -> tuple[KeyGroup, ...]:
    keys = (Key("Game notes", Open(NoteChoices())), Key("Optional columns", Open(ColumnChoices())))
    if scene.guest:
        return (KeyGroup("Play", keys),)
    cards = [Key("Browse the cards", BrowseCards())]
    if drawer("asl.card.corrections:corrections_of")(scene):
        cards.append(Key("Corrections", Open(CorrectionOffer()), tone="warn", role="tile"))
    return KeyGroup("Play", (*keys, Key("Play again", PlayAgain()))), KeyGroup("Cards", tuple(cards))


SCREENS = GameScreens(
    new_game="tracker.asl.new_game:new_game",
    first_page=ForceTable(),
    setup_page=AslSetup(),
    subtitle=_subtitle,
    sides=_sides,
    menu=_menu,
    downloads={"Battle sheet": {"battle": "1"}, "Cards": {}, "Roster": {"roster": "1"}, "Match-ups": {"matchups": "1"}},
    printing="asl.printing:print_offer",
    card_of=type_of,
    has_roster=True,
    has_secrets=True,
    secrets_are_open=_secrets_are_open,
)
