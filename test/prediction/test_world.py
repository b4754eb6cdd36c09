from dataclasses import replace

import pytest

from thematic_ros import Predictor, load_source
from thematic_ros.logic import infer
from thematic_ros.prediction import world_of
from thematic_ros.prediction.evidence.vocabulary import Buckets


@pytest.mark.parametrize("model", ["default", "thesis"])
def test_a_lazy_world_gives_the_same_chances(model):
    predictor = Predictor(model, mission="tunnel", max_phrases=0)
    rules, predicates = predictor.model.rules, predictor.model.predicates
    finals = [u for u in load_source("tunnel")[0].utterances if u.themes]
    for utterance in finals[:40]:
        predictor.hear(replace(utterance, dialogue=""))
        whole, _ = world_of(predictor.situation(), predicates)
        lazy, _ = world_of(predictor.situation(), predicates, lazy=True)
        assert infer(rules, lazy).marginals == infer(rules, whole).marginals
    assert whole.facts.keys() >= predicates.keys()
    if model == "default":  # this talk is no net, so nothing is asked about its threads
        assert "thread" not in lazy.facts


def test_every_whole_number_has_a_bucket():
    buckets = Buckets(1, 2, 4)
    names = [buckets[number] for number in (-7, 0, 1, 2, 3, 4, 5, 10**12)]
    assert names == ["1", "1", "1", "2", "3-4", "3-4", "over4", "over4"]
