"""The charts, and behind them the rarer aids. What is tapped here is no part of the game, and lives in the route."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cards_data.base import dotted, in_words
from tracker.asl.rules import aids
from tracker.asl.rules.deluxe import DELUXE
from ui.nodes.actions import Action, Go, Throw
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Columns, Die, Key, KeyGroup, Node, Picture, Readout, Stack, Text
from ui.screens.asl.aids import charts
from ui.screens.asl.aids.hex import hex_drawing
from ui.screens.asl.frame import play_screen
from ui.screens.asl.routes import Aid, AidsPage, Chart
from ui.screens.keys import dice
from ui.screens.scene import Scene

_ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
_DARKEST = 7
_MOST_HEXES = 24
_VEHICLES = Text("For a vehicle in the area, tap it, then Roll, and then Bombardment.", "aside")


def aids_page(scene: Scene, route: AidsPage) -> Screen:
    def showing(aid: Chart | Aid) -> Action:
        return Go(AidsPage(aid, vehicle=route.vehicle))

    keys = [Key(title, showing(chart), selected=chart == route.aid) for chart, (title, _) in _CHARTS.items()]
    keys.append(Key("Aids", showing("selection"), selected=route.aid in _AIDS))
    children: list[Node] = [KeyGroup("", tuple(keys))]
    if route.aid in _CHARTS:
        children += _CHARTS[route.aid][1](scene, route)
    else:
        rarer = tuple(Key(title, showing(aid), selected=aid == route.aid) for aid, (title, _) in _AIDS.items())
        children += (KeyGroup("", rarer, across=len(rarer)), *_AIDS[route.aid][1](route))
    return play_screen(scene, Pane(f"aids {route.aid}", tuple(children)))


def _answer(words: str) -> Text:
    return Text(words, "answer", name="Answer")


def _throwing(route: AidsPage, count: int) -> Action:
    return Throw(Go(replace(route, dice=())), "route.dice", count)


def _roll_or_clear(route: AidsPage, count: int) -> tuple[Key, Key]:
    return Key("Roll for me", _throwing(route, count), role="primary"), Key("Clear", Go(replace(route, dice=())))


def _selection(route: AidsPage) -> Iterator[Node]:
    yield Text(aids.SELECTION, "aside")
    counts = range(2, len(_ORDINALS) + 1)
    keys = (Key(str(count), _throwing(route, count), role="primary", name=f"Roll for {count}") for count in counts)
    yield KeyGroup("Roll for", tuple(keys), across=len(_ORDINALS))
    if len(route.dice) in counts:
        chosen, last = aids.random_selection(route.dice), len(route.dice) - 1
        shaded = (Die(number, round(place * _DARKEST / last)) for place, number in enumerate(route.dice))
        units = (
            Readout("", _ORDINALS[place], size="small", tone="warn" if place in chosen else None)
            for place in range(len(route.dice))
        )
        yield KeyGroup("Dice", tuple(shaded), across=len(_ORDINALS))
        yield KeyGroup("Unit", tuple(units), across=len(_ORDINALS))
        yield _answer(f"The {in_words(_ORDINALS[place] for place in chosen)} from the left")
    yield Text(aids.DELUXE_SELECTION, "aside")


def _location(route: AidsPage) -> Iterator[Node]:
    def key(roll: tuple[int, ...]) -> Key:
        direction, distance = roll
        showing = Go(replace(route, dice=roll))
        chosen = roll == route.dice
        return Key(f"{distance} hex", showing, f"dir. {direction}", chosen, "note" if chosen else "quiet")

    yield Text(aids.LOCATION, "aside")
    rolled = len(route.dice) == 2
    yield _answer(aids.random_location(*route.dice) if rolled else "Tap your roll")
    drawing = Picture(hex_drawing(route.dice[0] if rolled else 0), "Hex", "square")
    rolling = Stack((dice(2, key), KeyGroup("", _roll_or_clear(route, 2))))
    yield Columns((rolling, Stack((drawing, Text(aids.DIRECTIONS, "aside")))))


def _majority(route: AidsPage) -> Iterator[Node]:
    def adding(place: int, size: int) -> Action:
        sizes = list(route.sizes)
        sizes[place] += size
        elite, first, second, green = sizes
        return Go(replace(route, sizes=(elite, first, second, green)))

    yield Text(aids.MAJORITY, "aside")
    winners = aids.majority(dict(zip(aids.SQUAD_TYPES, route.sizes, strict=True)))
    for place, kind in enumerate(aids.SQUAD_TYPES):
        total = dotted(f"{kind}: {route.sizes[place]}", "most" if kind in winners else "")
        yield Text(total, "strong", name=f"{kind}: total")
        keys = (
            Key(f"+{size}", adding(place, size), unit, name=f"{kind}: {unit}", repeats=True)
            for unit, size in aids.UNIT_SIZES.items()
        )
        yield KeyGroup("", tuple(keys), across=len(aids.UNIT_SIZES))
    yield KeyGroup("", (Key("Clear", Go(AidsPage(route.aid))),), snug=True)
    if winners:
        yield _answer(aids.majority_words(winners))


def _aerial(route: AidsPage) -> Iterator[Node]:
    yield Text(aids.AERIAL_RANGE, "aside")
    counts = range(_MOST_HEXES + 1)
    keys = (Key(str(hexes), Go(replace(route, hexes=hexes)), selected=hexes == route.hexes) for hexes in counts)
    yield KeyGroup("Hexes", tuple(keys), across=10)
    yield _answer(f"Aerial Range {aids.aerial_range(route.hexes)}")


def _entry(route: AidsPage, count: int) -> Iterator[Node]:
    """A die to tap for each that was rolled, until there are `count`. The next tap then begins anew."""
    so_far = route.dice if len(route.dice) < count else ()
    keys = (
        Key(str(number), Go(replace(route, dice=(*so_far, number))), name=f"Die {number}", repeats=True)
        for number in range(1, 7)
    )
    yield KeyGroup("Your dice", tuple(keys), across=6)
    yield KeyGroup("", _roll_or_clear(route, count), snug=True)


def _rolled(caption: str, numbers: tuple[int, ...]) -> KeyGroup:
    return KeyGroup(caption, tuple(Die(number, name=f"{caption}: {number}") for number in numbers), snug=True)


def _bombardment(route: AidsPage) -> Iterator[Node]:
    yield Text(aids.BOMBARDMENT, "aside")
    yield from _entry(route, aids.BOMBARDMENT_DICE)
    if route.dice:
        yield _rolled("As rolled", route.dice[: aids.PLAIN_DICE])
    if route.dice[aids.PLAIN_DICE :]:
        yield _rolled("+6", route.dice[aids.PLAIN_DICE :])
    if len(route.dice) == aids.BOMBARDMENT_DICE:
        yield _answer(aids.spared_words(aids.spared_by_bombardment(route.dice)))
    yield _VEHICLES


def _deluxe_bombardment(route: AidsPage) -> Iterator[Node]:
    each = aids.DICE_A_DELUXE_BOARD
    yield Text(aids.DELUXE_BOMBARDMENT, "aside")
    yield from _entry(route, each * aids.DELUXE_BOARDS)
    for board, first in enumerate(range(0, len(route.dice), each), 1):
        numbers = route.dice[first : first + each]
        spared = aids.spared_words(aids.spared_on_a_deluxe_board(numbers)) if len(numbers) == each else ""
        yield Columns((_rolled(f"Board {board}", numbers), Text(spared, "strong", name=f"Board {board} spares")))
    yield _VEHICLES


def _deluxe_rules(route: AidsPage) -> Iterator[Node]:
    for topic, rule, words in DELUXE:
        yield Text(dotted(topic, rule), "strong")
        yield Text(words)


_CHARTS: dict[Chart | Aid, tuple[str, Callable[[Scene, AidsPage], Iterator[Node]]]] = {
    "movement": ("MP", charts.movement_costs),
    "ift": ("IFT", charts.infantry_fire_table),
    "close combat": ("Close combat", charts.close_combat_table),
    "platoon": ("Platoon", charts.platoon_movement),
}
_AIDS: dict[Chart | Aid, tuple[str, Callable[[AidsPage], Iterator[Node]]]] = {
    "selection": ("Random Selection", _selection),
    "location": ("Random Location", _location),
    "majority": ("Majority Squad Type", _majority),
    "aerial": ("Aerial Range", _aerial),
    "bombardment": ("Bombardment", _bombardment),
    "deluxe bombardment": ("Deluxe Bombardment", _deluxe_bombardment),
    "deluxe rules": ("Deluxe rules", _deluxe_rules),
}
