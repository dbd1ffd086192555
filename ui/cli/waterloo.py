"""Waterloo on the command line."""

from collections.abc import Iterator
from typing import Any

from cards_data.base import dotted
from tracker.core.state import Sight
from tracker.waterloo.campaign import NAMES, Campaign
from tracker.waterloo.commands import PLACES, PLACES_OF
from tracker.waterloo.sheet import standing


def game_data(sight: Sight) -> dict[str, Any]:
    campaign = Campaign.of(sight)
    return {
        "turn": campaign.turn.model_dump(),
        "armies": {side: campaign.army(side).model_dump() for side in NAMES},
        "defection_owed": campaign.defection_owed,
        "winners": campaign.verdict().winners,
        "vehicles": [],
    }


def game_text(sight: Sight) -> Iterator[str]:
    campaign = Campaign.of(sight)
    yield sight.name
    for side, name in NAMES.items():
        totals = (f"{getattr(campaign.army(side), place)} {PLACES[place]}" for place in PLACES_OF[side])
        yield f"  {name}: {dotted(*totals)}"
    yield from (f"  {line}" for line in standing(campaign))
