from dataclasses import replace

import pytest

from support.talk import about, after
from thematic_ros import Predictor, explain

SPOKEN = [
    about("gas valve", "lamp", text="check the lamp", speaker="ops"),
    about("hatch", text="is the hatch open?", speaker="ops", acts=("question",), id="asking"),
]


def by_theme(prediction):
    return {c.theme: c.probability for c in prediction.candidates} | {None: prediction.new_theme}


@pytest.mark.parametrize("name", ["thesis", "default"])
def test_a_shift_is_what_removing_the_rule_does(name):
    predictor = Predictor(name, mission="tunnel", max_candidates=100, max_phrases=0)
    full = by_theme(after(predictor, *SPOKEN))
    explanations = explain(predictor.model, predictor.situation())
    assert {each.theme: each.probability for each in explanations} == pytest.approx(full)
    for theme, probability, reasons in explanations[:3]:
        assert reasons
        for reason in reasons[:4]:
            rules = [
                replace(r, weight=0, weights={}) if r.name == reason.rule else r
                for r in predictor.model.rules
            ]
            without = predictor.like(model=replace(predictor.model, rules=tuple(rules)))
            assert reason.shift == pytest.approx(
                probability - by_theme(after(without, *SPOKEN))[theme]
            )


def test_evidence_names_utterances_by_id_and_themes_by_name():
    predictor = Predictor("thesis")
    after(predictor, *SPOKEN)
    (best,) = explain(predictor.model, predictor.situation(), top=1)
    assert (best.theme.name, best.reasons[0].rule) == ("hatch", "question_keeps_theme")
    assert best.reasons[0].evidence[0] == "precede(asking,next)"
    assert best.reasons[0].evidence[-1].endswith(",hatch)")
