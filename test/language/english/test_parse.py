import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_ros.language import language_of
from thematic_ros.language.parse import MAX_MENTIONS

keys_of_name = language_of("en").keys_of_name


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Please open the hatch.", ["open hatch", "hatch"]),
        ("drill a hole", ["drill hole", "hole"]),
        ("fetch the drill", ["fetch drill", "drill"]),
        ("turn ninety degrees to the left", ["turn left"]),
        ("move forward two feet", ["move forward"]),
        ("start moving forward", ["move forward"]),
        ("go to bay two", ["go to bay 2", "bay 2"]),
        ("The gas valve has been closed.", ["gas valve", "close gas valve"]),
        ("Jack, there's a big red barrel.", ["big red barrel"]),
        ("is it empty", []),
        ("okay I think so", []),
    ],
)
def test_names_are_fit_to_say(text, names):
    assert [mention.name for mention in language_of("en").analyse(text).parse.mentions] == names


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("valves", "the valve"),
        ("batteries", "battery"),
        ("boxes", "box"),
        ("gases", "gas"),
        ("women", "woman"),
        ("closing", "closed"),
        ("level forty-five", "Level 45"),
        ("room two hundred", "room 200"),
        ("one eighty", "180"),
        ("B2", "b two"),
        ("2nd floor", "second floor"),
        ("can't", "cant"),
        ("can\N{RIGHT SINGLE QUOTATION MARK}t", "can not"),
    ],
)
def test_forms_of_one_name_share_their_keys(one, other):
    assert keys_of_name(one) == keys_of_name(other)


@pytest.mark.parametrize(("one", "other"), [("bay 1", "bay 2"), ("tunnel a", "tunnel")])
def test_different_names_do_not(one, other):
    assert keys_of_name(one) != keys_of_name(other)


@given(st.text())
def test_any_text_can_be_read(text):
    parse = language_of("en").analyse(text).parse
    assert len(parse.words) == len(parse.shape) == len(parse.tags)
    assert len(parse.mentions) <= MAX_MENTIONS
    assert all(mention.name for mention in parse.mentions)
