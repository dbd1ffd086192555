"""The scenario card in words, and the choices that change it."""

from collections.abc import Iterator

from cards_data.base import dotted
from tracker.asl.actions.scenario_card import HIGHEST, SetGround, SetLength, SetSideFigure, SetWeather, SideFigure
from tracker.asl.model.scenario_card import GROUND, WEATHER, ScenarioCard, SideOnCard, length_words, scenario_card
from tracker.asl.model.sides import date_and_theater
from tracker.asl.views.force_summary import scenario_line
from tracker.core.state import Sight
from tracker.core.view import Choice, Option

_USUAL_TURNS = range(3, 15)
_FIGURE_HINTS: dict[SideFigure, str] = {
    "san": "A To Hit, IFT, MC or TC DR that equals the enemy's SAN brings a reminder (A14.1).",
    "elr": "",
}


def conditions_words(card: ScenarioCard) -> str:
    """Such as "Mud · Overcast". Empty for firm ground in clear weather."""
    return dotted(GROUND[card.ground] if card.ground else "", *(WEATHER[key] for key in card.weather))


def side_figures(side: SideOnCard) -> str:
    """Such as "SAN 3 · ELR 4", without what has not been given."""
    figures = (("SAN", side.san), ("ELR", side.elr))
    return dotted(*(f"{name} {number}" for name, number in figures if number is not None))


def scenario_paragraphs(sight: Sight, with_sides: bool = True) -> Iterator[tuple[str, str]]:
    """(heading, text) for each thing that the scenario card gives, for paper and the command line."""
    card = scenario_card(sight)
    length = f"{length_words(card.turns, card.half_turn)} turns" if card.turns else ""
    if card.number or length or conditions_words(card):
        yield (
            "Scenario",
            dotted(card.number, scenario_line(date_and_theater(sight), ""), length, conditions_words(card)),
        )
    if card.victory:
        yield "Victory conditions", card.victory
    for number, rule in enumerate(card.rules, 1):
        yield f"SSR {number}", rule
    for name, side in card.sides.items() if with_sides else ():
        if lines := [line for line in (side_figures(side), *side.captions) if line]:
            yield name, "\n".join(lines)


def length_choices(sight: Sight) -> tuple[Choice, Choice]:
    """The usual lengths, whole and with a half turn at the end."""
    card = scenario_card(sight)

    def options(half: bool) -> tuple[Option, ...]:
        now = card.turns if card.half_turn == half else None
        return tuple(Option(length_words(n, half), SetLength(turns=n, half=half), n == now) for n in _USUAL_TURNS)

    return Choice("Turns", options(False)), Choice("Half turn", options(True))


def condition_choices(sight: Sight) -> tuple[Choice, Choice]:
    """The ground, which is one of a kind, and the weather, of which several kinds can apply."""
    card = scenario_card(sight)
    firm = Option("Firm", SetGround(ground=None), card.ground is None)
    ground = (Option(name, SetGround(ground=key), key == card.ground) for key, name in GROUND.items())
    weather = (
        Option(name, SetWeather(weather=key, applies=key not in card.weather), key in card.weather)
        for key, name in WEATHER.items()
    )
    return (
        Choice("Ground", (firm, *ground), "It is ticked for you in every Bog Check (D8.21)."),
        Choice("Weather", tuple(weather), "For the record: it changes no roll."),
    )


def figure_choice(sight: Sight, side_id: str, figure: SideFigure) -> Choice:
    """The choice of a side's SAN or ELR."""
    now = sight.get(f"side:{side_id}", figure)
    numbers = {"None": None} | {str(n): n for n in range(2 if figure == "san" else 0, HIGHEST[figure] + 1)}
    options = (
        Option(label, SetSideFigure(side=side_id, figure=figure, number=number), number == now)
        for label, number in numbers.items()
    )
    return Choice(figure.upper(), tuple(options), _FIGURE_HINTS[figure])
