from dataclasses import replace

import pytest

from thematic_ros import InputError, Predictor, load_source
from thematic_ros.research.protocols.net import BASELINE, net_scores


def test_addressees_are_found_from_the_words_and_not_copied_from_the_labels():
    pytest.importorskip("sklearn", reason="learning the classifiers needs the train extra")
    [talk] = load_source("collapse")
    mislabelled = tuple(replace(said, to="nobody") for said in talk.utterances[30:60])
    parts = {"right": talk.utterances[:30], "wrong": mislabelled}
    dialogues = [replace(talk, name=n, group=n, utterances=said) for n, said in parts.items()]
    scores = net_scores(Predictor(mission="collapse"), dialogues, 2, lambda: None)
    ours = scores["with the roster"]
    assert (ours["addressee"].low, ours["addressee"].high > 0.9) == (0, True)
    assert ours["call F1"].value > scores[BASELINE]["call F1"].value
    assert 0.5 < scores["one feed, no speakers"]["speaker"].value < 1


def test_dialogues_without_addressees_are_refused():
    with pytest.raises(InputError, match="addressee"):
        net_scores(Predictor(), load_source("apollo17:station1"), 2, lambda: None)
