import math

import pytest

from thematic_ros.language import language_of
from thematic_ros.speech.beam_search import BEAM, beam_search
from thematic_ros.speech.guards import with_plain_values

PIECES = ["", " gn", "omon", " no", " man", " know", " now", " nor", " note"]
END, GN, OMON, NO, MAN = range(5)


def text_of(tokens):
    return "".join(PIECES[token] for token in tokens)


def test_a_text_that_starts_behind_can_win_and_the_list_is_bounded():
    chances = {(): {NO: 0.4, GN: 0.3} | dict.fromkeys(range(5, 9), 0.075), (GN,): {OMON: 1.0}}
    chances[NO,] = {MAN: 0.5, END: 0.5}

    def followers(texts):
        return [{t: math.log(p) for t, p in chances.get(each, {END: 1}).items()} for each in texts]

    found = beam_search(followers, text_of, end=END, max_tokens=9)
    assert found[0] == ("gnomon", pytest.approx(math.log(0.3)), 2)
    assert [each.text for each in found[1:3]] == ["no man", "no"]
    assert len(found) == BEAM


def test_a_loop_ends_at_the_limit():
    found = beam_search(lambda texts: [{MAN: 0.0}] * len(texts), text_of, end=END, max_tokens=3)
    assert found == [("man man man", 0.0, 3)]


@pytest.mark.parametrize(
    ("text", "plain", "restored"),
    [
        ("Turn left 90 degrees.", "Tern left 19 degrees.", "Turn left 19 degrees."),
        ("Turn left 45 degrees.", "Turn left for 5 degrees.", "Turn left 5 degrees."),
        ("Turn right ninety degrees.", "Turn right 90 degrees.", "Turn right ninety degrees."),
        ("Move forward.", "Don't move forward.", "Don't Move forward."),
        ("I can go.", "I can't go.", "I can't go."),
        ("Move back.", "Move back 7 feet.", "Move back 7 feet."),
        ("Move forward 2 feet.", "Move forward to feet.", "Move forward 2 feet."),
    ],
)
def test_the_plain_values_are_put_back(text, plain, restored):
    assert with_plain_values(text, plain, language_of()) == restored
