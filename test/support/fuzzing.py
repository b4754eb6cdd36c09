"""Generated dialogues, and seeded damage to files."""

import random

from hypothesis import strategies as st

from thematic_ros import InputError, Theme, Utterance
from thematic_ros.dialogue import ACTS, KINDS

_PIECES = [
    *(bytes([byte]) for byte in b"\"',;:|\t\n\r #[]{}()<>&*!-.\\\0\xff0"),
    *(b"-->", b"1e999", b"NaN", b"null", b"true", b"99:99", b"9" * 5000, b"[" * 5000),
    *(b"\\ud800", b"<<: ", b"? ", "\u0663\u00b2".encode(), b"\xef\xbb\xbf", b" " * 20_000),
]


def damaged(data, count):
    """Yield copies of some bytes, each with a few seeded insertions, cuts and repeats."""
    chance = random.Random(data)
    for _ in range(count):
        copy = bytearray(data)
        for _ in range(chance.randint(1, 3)):
            start = chance.randrange(len(copy) + 1)
            end = start + chance.choice([0, 0, 1, 1, 4, 30])
            copy[start:end] = chance.choice([b"", copy[start:end] * 2, *chance.sample(_PIECES, 3)])
        yield bytes(copy)


def survives(read, path, copies):
    """Check that each copy is read, or refused by name, and that both happen."""
    outcomes = set()
    for copy in copies:
        path.write_bytes(copy)
        try:
            read(path)
        except InputError as error:
            outcomes.add("refused" if str(path.parent) in str(error) else f"unnamed: {error}")
        else:
            outcomes.add("read")
    assert outcomes == {"read", "refused"}


@st.composite
def utterances(draw, text, addressed=True):
    name = text.map(str.strip)
    start = draw(st.none() | st.sampled_from([0, 1_560_260_955_650]) | st.integers(0, 10**7))
    length = None if start is None else draw(st.none() | st.just(0) | st.integers(500, 9000))
    themes = st.builds(Theme, st.sampled_from(KINDS), name, name)
    return Utterance(
        text=draw(text),
        speaker=draw(name),
        themes=draw(st.none() | st.lists(themes, min_size=1, max_size=3).map(tuple)),
        acts=draw(st.none() | st.lists(st.sampled_from(ACTS) | name, max_size=3).map(tuple)),
        start=None if start is None else start / 1000,
        end=None if length is None else (start + length) / 1000,
        id=draw(name),
        confidence=draw(st.none() | st.integers(0, 100).map(lambda percent: percent / 100)),
        partial=draw(st.booleans()),
        correction=draw(st.booleans()),
        place=draw(name),
        to=draw(name) if addressed else "",
    )


ANY_TEXT = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\0"), max_size=8)
