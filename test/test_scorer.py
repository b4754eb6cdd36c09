import math

import numpy as np
import pytest

from thematic_ros.scorer import BIAS, RECTIFIED, TANH, Scorer


def scorer(kind):
    """Each feature has a weight on the output, and one on the only hidden unit."""
    weights = np.array([[1.0, -2.0], [0.5, 3.0], [-0.25, 0.5]])
    return Scorer(["out"], ["a", "b", BIAS], weights, np.array([[2.0]]), kind)


@pytest.mark.parametrize(
    ("kind", "only_a", "both"),
    [
        (RECTIFIED, 0.75, 1.25 + 2 * 1.5),
        (TANH, 0.75 + 2 * math.tanh(-1.5), 1.25 + 2 * math.tanh(1.5)),
    ],
)
def test_names_and_numbers_score_alike_before_and_after_storing(kind, only_a, both):
    for each in (scorer(kind), Scorer.from_table(scorer(kind).table(), ["out"])):
        assert each.by_output(["a", "a", "unknown", BIAS]) == {"out": pytest.approx(only_a)}
        assert each.by_output(["a", "b", BIAS]) == {"out": pytest.approx(both)}
        assert each.score_rows(np.array([[1, 0], [1, 1]])) == pytest.approx([only_a, both])


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("format: 1", "format: 2", "format: 1"),
        ("\tout", "\tother", "the columns out"),
        ("\ttanh unit 0", "\tother unit 0", "the columns out"),
        ("tanh unit 0\t2\t0\n", "", "a row for each hidden unit"),
        ("\t3", "", "each row"),
        ("\t3", "\tmany", "each row"),
        ("\t3", "\tnan", "each row"),
        ("\t3", "\t1e300", "each row"),
    ],
)
def test_a_damaged_table_is_refused(old, new, fault):
    lines = "\n".join(scorer(TANH).table()).replace(old, new, 1).splitlines()
    with pytest.raises(ValueError, match=fault):
        Scorer.from_table(lines, ["out"])
