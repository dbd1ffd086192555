"""Small VASL saves and vasl-templates scenarios, made from nothing, and where the real samples are."""

import io
import json
import zipfile
from itertools import count

from tests.support.lists import every_type
from tracker.asl.model import force
from tracker.asl.model.sides import side_with_id
from tracker.core.state import EVERYTHING
from tracker.imports.build import game_of
from tracker.imports.sources import Source, read_order

PASSWORD = "open-sesame"
_IDS = count(100)


def joined(separator, *parts):
    return separator.join(part.replace(separator, "\\" + separator) for part in parts)


def layer(level, command="", names=",,", pictures=",a,b"):
    """A trait for `piece`. A level below zero is off."""
    return joined(";", "emb2", "", "2", "", command, *[""] * 11, pictures, names, "false", command), str(level)


def piece(
    name,
    picture="",
    gpid="",
    *traits,
    hidden=False,
    concealed=False,
    colors="ge",
    vehicle=True,
    flat=False,
    layers=0,
):
    traits = [
        ("hide;72,130;HIP", PASSWORD if hidden else "null"),
        (joined(";", "conceal", "C", f"{colors}/question", colors), f"{PASSWORD if concealed else 'null'};"),
        ("label;76,130;Label", "a/b\tc"),
        *[("mark;Anything", "x")] * layers,
        *[("replace;Wreck;87,130", "")] * vehicle,
        *traits,
        (joined(";", "piece", "K", "D", picture, name), f"Map;10;20;{gpid}"),
    ]
    kind, state = traits.pop()
    if flat:
        kind, state = (joined("\t", *each) for each in zip(*traits, (kind, state), strict=True))
    for outer_kind, outer_state in () if flat else reversed(traits):
        kind, state = joined("\t", outer_kind, kind), joined("\t", outer_state, state)
    return joined("/", "+", "1", kind, state)


def marker(name, *traits, **secrecy):
    return piece(name, "MS/marker", "", *traits, vehicle=False, **secrecy)


def stack(*pieces):
    """The commands for these pieces, from bottom to top, and for the stack that holds them."""
    ids = [str(next(_IDS)) for _ in pieces]
    added = (command.replace("+/1/", f"+/{key}/", 1) for command, key in zip(pieces, ids, strict=True))
    return *added, f"+/{next(_IDS)}/stack/Map;10;20;{';'.join(ids)};@@0"


def saved_text(*pieces):
    return joined("\x1b", "begin_save", joined("\x1b", "", *pieces, "+/2/stack/Map;10;20;1"), "end_save").encode()


def scrambled(content, key=0x5A):
    return bytes([key, *(byte ^ key for byte in content)])


def zipped(saved_game, module="VASL"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in (("savedGame", saved_game), ("moduledata", f"<data><name>{module}</name></data>")):
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def vsav(*pieces):
    return zipped(b"!VCSK" + scrambled(saved_text(*pieces)).hex().encode())


PANZER = piece("PzKw IVH", "ge/veh/pzivh", "2584")
T34 = piece("T-34/85", "ru/veh/T3485", "601", colors="ru")
SAVE = vsav(
    *[PANZER] * 2,
    piece("PzKw IVH", "ge/veh/pzivh2.svg", "2586"),
    piece("PzKw VG", "ss/veh/sspzvg.svg", "90001"),
    piece("GE MT", "ge/veh/blank.svg", "90002"),
    piece("9-1 AL", "ge/leader", "90003", vehicle=False),
    piece("4-6-7", "ge/squad", "90004", vehicle=False),
    *[T34] * 4,
)
SCENARIO = json.dumps(
    {
        "SCENARIO_NAME": "Mud &amp; <i>Steel</i>",
        "SCENARIO_DATE": "1944-03-09",
        "SCENARIO_THEATER": "ETO",
        "PLAYER_1": "russian",
        "PLAYER_2": "german",
        "OB_VEHICLES_1": [{"id": "ru/v:027", "name": "T-34/85", "elite": True}, {"name": "SU-85"}],
        "OB_VEHICLES_2": [{"id": "ge/v:027", "name": "PzKpfw IVH"}, {"id": "ge/v:030", "name": "PzKpfw VG"}],
    }
).encode()


def order_from(date=None, **files):
    """Each keyword is a file's ending."""
    sources = [Source(f"my.{kind}", text.encode() if isinstance(text, str) else text) for kind, text in files.items()]
    return read_order(sources, every_type(), date)


def vehicles_of(order):
    return force.vehicles(game_of(order).seen_by(EVERYTHING))


def forces(order):
    """By side, how many of each type the game has."""
    found = {}
    for each in vehicles_of(order):
        own = found.setdefault(side_with_id(each.sight, each.side).name, {})
        own[each.card.title] = own.get(each.card.title, 0) + 1
    return found
