import numpy as np
import pytest

from thematic_ros.repair import FEATURES
from thematic_ros.research.training.ranker import Example, fit_ranker

pytest.importorskip("sklearn", reason="the train extra is not installed")


def turn(right, precedents):
    """A recognised text and one rival. Only `precedents` tells the two kinds of talk apart."""
    features = np.zeros((2, len(FEATURES)))
    features[0, FEATURES.index("recognised")] = features[1, FEATURES.index("edits")] = 1
    features[:, FEATURES.index("precedents")] = precedents
    return Example(features, right)


def test_the_ranker_learns_how_often_each_kind_of_talk_is_misheard():
    routine = [turn(1, 3)] * 300 + [turn(0, 3)] * 100
    varied = [turn(1, -3)] * 40 + [turn(0, -3)] * 360
    ranker = fit_ranker(routine, varied)
    assert ranker.routine_share(routine[0].features) > 0.95
    assert ranker.routine_share(varied[0].features) < 0.05
    assert np.exp(ranker.scores(routine[0].features)) == pytest.approx([0.25, 0.75], abs=0.03)
    assert np.exp(ranker.scores(varied[0].features)) == pytest.approx([0.9, 0.1], abs=0.05)
