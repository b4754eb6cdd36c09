import random
from collections import Counter
from types import SimpleNamespace

import pytest

from support.clarifying import SETTINGS, Talk
from thematic_ros import Dialogue, Interpreter, Utterance
from thematic_ros.offline.scoring import Estimate
from thematic_ros.offline.scoring.repair_runs import Played, calibration, counts, play
from thematic_ros.research.commands.evaluate_repair import drawing
from thematic_ros.research.corpora.replies import dstc2_replies
from thematic_ros.research.protocols.repair_study import only_say_again
from thematic_ros.research.protocols.replies import misheard_shares
from thematic_ros.research.protocols.simulated_operator import MISHEARD, Operator, Recogniser

INVENTING = SimpleNamespace(
    misheard=lambda *_: "invented", sound_alike=lambda _, chance: chance.choice(["go", "nope"])
)


def dialogue(*turns):
    utterances = []
    for number, turn in enumerate(turns):
        if isinstance(turn, str):
            utterances.append(Utterance(turn, "robot"))
        else:
            utterances.append(Utterance(turn[0], "operator", id=str(number)))
            utterances.append(Utterance(turn[1], "operator", id=str(number), correction=True))
    return Dialogue("trial", tuple(utterances))


TRIAL = dialogue(
    ("turn write", "turn right"),
    "turning",
    ("go forward 5 feet", "go forward nine feet"),
    ("search the [unk]", "search the van"),
    ("Take a pic.", "take the picture"),
)


@pytest.mark.parametrize(
    ("asks", "operator", "wrong", "asked", "slipped"),
    [
        (False, None, 2, 0, 2),
        (True, None, 2, 1, 1),
        (True, Operator(), 1, 1, 1),
    ],
)
def test_each_turn_is_counted_as_it_came_out(asks, operator, wrong, asked, slipped):
    turns = list(play(Interpreter(asks=asks), TRIAL, operator=operator))
    found = [counts(turns, measure) for measure in ("wrong", "asked", "slipped", "spoiled")]
    assert found == [[[part, 4]] for part in (wrong, asked, slipped, 0)]


def test_calibration_is_the_gap_between_the_chance_and_the_share_that_was_right():
    turns = [Played("a", "", "go left", text, 0.75) for text in ("go left", "go right")]
    assert calibration(turns).value == pytest.approx(0.25)


def test_repeats_are_misheard_as_often_and_in_the_same_ways_as_the_real_ones():
    asks = "Can you repeat that?"
    real = dialogue(asks, ("turn lift", "turn left"), asks, ("wait", "wait"), ("wait", "wait"))
    recogniser, chance = Recogniser([real], INVENTING), random.Random(0)
    assert recogniser.repeats_misheard == 0.5
    assert {recogniser.order("turn left", chance) for _ in range(20)} == {"turn left", "turn lift"}
    assert {recogniser.order("wait", chance) for _ in range(20)} == {"wait", "invented"}


def test_a_no_is_misheard_at_its_rates():
    recogniser, chance = Recogniser([], INVENTING), random.Random(0)
    heard = Counter(recogniser.word("no", chance) for _ in range(600))
    assert heard.keys() == {"no", "yes", "go"}
    assert [heard["yes"] / 600, heard["go"] / 600] == pytest.approx(MISHEARD["no"], abs=0.04)


def test_those_rates_are_the_ones_of_real_answers(shared):
    found = misheard_shares(dstc2_replies())
    assert {
        said: tuple(round(p, 3) for p in row.values()) for said, row in found.items()
    } == MISHEARD


def test_the_peer_only_says_say_again():
    assert Talk(settings=only_say_again(SETTINGS)).mumbles("turn left") == ["Say again?"]


def test_the_drawing_puts_each_row_at_its_point():
    def row(asked, slipped):
        return {"asked": Estimate(asked, 0, 1), "slipped": Estimate(slipped, 0, 1)}

    lines = drawing({"never": row(0, 0.2), "often": row(0.4, 0)}).split("\n")
    assert (lines[1], lines[13]) == (" 20% |A", "  0% |" + " " * 50 + "B")
