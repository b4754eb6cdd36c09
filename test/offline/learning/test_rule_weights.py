import random
from dataclasses import replace
from math import exp

import pytest

from support.talk import about, dialogue_of, model_from
from thematic_ros import Dialogue, InputError, learn
from thematic_ros.dialogue import Mission
from thematic_ros.offline.learning import RuleExamples, fitted
from thematic_ros.understanding import Understanding

NEW = "name: new, formula: 'themeIn(Next,Next)'"
AFTER_ACT = "name: after, formula: 'lastAct(+a) ^ themeIn(Next,Next)'"


def sampled(odds_by_act, turns):
    """A dialogue in which a new theme follows each act with the given log-odds."""
    rng, number, utterances = random.Random(1), 0, []
    for _ in range(turns):
        act = rng.choice(list(odds_by_act))
        utterances.append(about(f"thing{number}", acts=(act,)))
        number += rng.random() < 1 / (1 + exp(-odds_by_act[act]))
    return Dialogue("sampled", tuple(utterances))


def test_known_weights_are_recovered_from_a_sampled_dialogue(tmp_path):
    rules = model_from(tmp_path, AFTER_ACT, to_learn=True)
    model = learn(rules, [sampled({"question": -1.5, "answer": 0.8}, 3000)])
    assert model.rules[0].weights == pytest.approx({("question",): -1.5, ("answer",): 0.8}, abs=0.2)


def test_start_from_keeps_what_the_data_do_not_touch_and_moves_the_rest_a_little(tmp_path):
    start = model_from(tmp_path, AFTER_ACT + ", weights: {question: 2, hold: -3}")
    weights = learn(start, [sampled({"question": -2}, 10)], start_from=start).rules[0].weights
    assert weights["hold",] == -3
    assert 1 < weights["question",] < 2


def test_start_from_does_not_hold_back_a_weight_that_it_lacks(tmp_path):
    start = model_from(tmp_path, AFTER_ACT + ", weights: {hold: -3}")
    team = [sampled({"question": -2}, 30)]
    adapted, afresh = (learn(start, team, start_from=s).rules[0].weights for s in (start, None))
    assert adapted["question",] == afresh["question",] < -1


def test_a_translation_is_no_further_evidence_and_another_team_is(tmp_path):
    rules = model_from(tmp_path, AFTER_ACT, to_learn=True)
    talk = replace(sampled({"question": -2}, 12), group="a", mission=Mission())
    others = [], [replace(talk, mission=Mission(language="de"))], [replace(talk, group="b")]
    once, translated, twice = (
        learn(rules, [talk, *other]).rules[0].weights["question",] for other in others
    )
    assert twice < once == translated


def test_a_fixed_weight_stays_and_others_are_learned_afresh(tmp_path):
    rules = model_from(tmp_path, NEW + ", weight: 5, fixed: true", AFTER_ACT + ", weight: 9")
    fixed, free = learn(rules, [sampled({"question": 0}, 1000)]).rules
    assert (fixed.weight, free.weight) == (5, 0)
    assert free.weights["question",] == pytest.approx(-5, abs=0.25)


def test_held_out_dialogues_leave_no_trace_in_the_vocabulary(tmp_path):
    rules = model_from(tmp_path, AFTER_ACT + ", commonest: 1", to_learn=True)
    lessons = RuleExamples(rules)
    lessons.from_labels(sampled({"hold": 3}, 500))
    train = lessons.from_labels(sampled({"question": 2}, 30))
    train += lessons.from_labels(sampled({"answer": 2}, 10))
    assert list(fitted(lessons, train).rules[0].weights) == [("question",)]


@pytest.mark.parametrize(("memory", "sign"), [(0, 1), (1, -1)])
def test_a_theme_beyond_the_window_is_new_only_to_a_model_without_memory(tmp_path, memory, sign):
    rules = model_from(tmp_path, NEW, head=f"history: 1\nmemory: {memory}\n", to_learn=True)
    assert sign * learn(rules, [dialogue_of(*"ab" * 20)]).rules[0].weight > 1


def test_data_that_break_a_hard_rule_are_named(tmp_path):
    rules = model_from(tmp_path, NEW + ", hard: true")
    with pytest.raises(InputError, match=r"'new'.*in talk at u3"):
        learn(rules, [dialogue_of("a", "b", "b")])


def test_identified_histories_fit_their_own_weights_and_leave_the_labelled_ones(tmp_path):
    by_setting = "formula: 'setting(+s) ^ themeIn(Next,f)'"
    rules = model_from(tmp_path, NEW, by_setting, to_learn=True)
    words = ["open the hatch", "okay", "is the lamp on?", "yes"] * 10
    spoken = tuple(about(f"thing{at // 4}", text=text) for at, text in enumerate(words))
    alone, both = (learn(rules, [Dialogue("d", spoken)], u) for u in (None, Understanding()))
    assert both.rules[0].weight == pytest.approx(alone.rules[0].weight, abs=1e-3)
    assert both.rules[1].weights["labelled",] == alone.rules[1].weights["labelled",]
    assert both.rules[1].weights.keys() - alone.rules[1].weights.keys() == {("heard",)}
