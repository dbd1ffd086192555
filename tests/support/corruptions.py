"""What a bad disk, a bad line or a careless editor does to a file."""

from hypothesis import strategies as st

_SCRAPS = [
    b"",
    b"\0",
    b"\xff",
    b"\n",
    b"\t",
    b"\x1b",
    b"\\",
    b'"',
    b"'",
    b",",
    b";",
    b"/",
    b"-",
    b"9" * 30,
    b"[",
    b"}",
    b"x",
]


@st.composite
def slips(draw, content):
    """The content cut short, or with a few stretches replaced."""
    chance = draw(st.randoms(use_true_random=True))
    if chance.random() < 0.25:
        return content[: chance.randrange(len(content))]
    for _ in range(chance.randint(1, 3)):
        at, scrap = chance.randrange(len(content)), chance.choice([*_SCRAPS, chance.randbytes(1)])
        content = content[:at] + scrap + content[at + chance.choice([0, 1, len(scrap), 7]) :]
    return content
