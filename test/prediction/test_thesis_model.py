from math import exp, log1p

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.talk import about, after, chances, theme
from thematic_ros import Predictor, load_model

THESIS = load_model("thesis")
ACK, QUESTION = ("acknowledgement",), ("question",)
WORKED_EXAMPLES = {
    "table 4.7": (
        2,
        [about("a"), about("b"), about("a", acts=ACK), about("b", acts=QUESTION)],
        {"b": 0.924, "new": 0.646, "a": 0.488},
    ),
    "table 5.4": (2, [about("a"), about("a", acts=ACK)], {"new": 0.852, "a": 0.733}),
    "table 5.5": (
        4,
        [about("a"), about("b", acts=QUESTION), about("b", acts=QUESTION), about("c")],
        {"c": 0.695, "new": 0.61, "b": 0.472, "a": 0.468},
    ),
}


@pytest.mark.parametrize("table", WORKED_EXAMPLES)
def test_worked_examples_match_the_printed_values_in_order(table):
    history, utterances, printed = WORKED_EXAMPLES[table]
    ours = chances(after(Predictor(THESIS, history=history), *utterances))
    assert ours == pytest.approx(printed, abs=0.04)
    assert sorted(ours, key=ours.get, reverse=True) == list(printed)


def test_a_theme_that_left_the_window_is_no_candidate():
    prediction = after(Predictor(THESIS, history=2), about("a"), about("b"), about("c"))
    assert set(chances(prediction)) == {"b", "c", "new"}


def sigmoid(odds):
    return 1 / (1 + exp(-odds))


turns = st.tuples(
    st.lists(st.sampled_from(["a", "b", "c", "d", "other 1"]), min_size=1, max_size=3, unique=True),
    st.sets(st.sampled_from(["question", "answer", "acknowledgement"])),
)


@given(st.lists(turns, min_size=1, max_size=8), st.integers(1, 6), st.booleans())
def test_predictions_equal_the_closed_form_of_the_star(spoken, history, paused):
    predictor = Predictor(THESIS, history=history, max_phrases=0)
    prediction = after(predictor, *(about(*n, acts=tuple(a), start=0) for n, a in spoken))
    if paused:
        prediction = predictor.silence(6)
    window, (last, acts) = spoken[-history:], spoken[-1]
    themes = {name for names, _ in window for name in names}
    first_new, said = [], set()
    for names, _ in spoken:
        first_new += [[name for name in names if name not in said][:1]]
        said |= set(names)
    others = len(window) + len(themes) - sum(map(len, first_new[-history:]))
    odds = {
        name: 0.927 * (name in last)
        + 1.526 * ("question" in acts and name == last[0])
        + 0.025 * (2 * sum(name in names for names, _ in window) - others)
        for name in themes
    }
    hub = 0.552 * len(last) + 2.101 * ("other 1" in last) + 0.61 * paused - 0.025 * others
    hub += 1.126 * ("answer" in acts) + 1.098 * ("acknowledgement" in acts)
    new = sigmoid(hub + sum(log1p(exp(a - 0.002)) - log1p(exp(a)) for a in odds.values()))
    expected = {n: new * sigmoid(a - 0.002) + (1 - new) * sigmoid(a) for n, a in odds.items()}
    assert chances(prediction) == pytest.approx(expected | {"new": new}, abs=1e-9)

    def none_of(names):
        with_new = without = 1
        for name in names:
            with_new *= 1 - sigmoid(odds[name] - 0.002)
            without *= 1 - sigmoid(odds[name])
        return new * with_new + (1 - new) * without

    assert prediction.continuation == pytest.approx(1 - none_of(last))
    assert prediction.shift_new == pytest.approx(none_of(themes))
    assert {c.theme for c in prediction.candidates if c.change == "continuation"} == set(
        map(theme, last)
    )
