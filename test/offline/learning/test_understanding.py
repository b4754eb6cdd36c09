import json
from dataclasses import replace

import numpy as np
import pytest

from support.understanding import hear
from thematic_ros import Dialogue, InputError, Theme, Utterance, load_source
from thematic_ros.cli.main import main
from thematic_ros.offline.learning import train_weights
from thematic_ros.offline.learning.scorer_fitting import FitOptions, LabelledFeatures, fit
from thematic_ros.research.corpora.act_labels import act_labels
from thematic_ros.research.protocols.understanding import cross_validate
from thematic_ros.understanding import load_weights, save_weights, shipped_weights

pytest.importorskip("sklearn", reason="the train extra is not installed")


def drill(name):
    """A team whose word for an acknowledgement no corpus has."""
    utterances = []
    for n in range(30):
        themes = (Theme("entity", f"crate {n}"),)
        utterances.append(Utterance(f"Here is crate {n}.", "ann", themes, ()))
        utterances.append(Utterance("Tango.", "bo", themes, ("acknowledgement",)))
    return Dialogue(name, tuple(utterances))


def test_an_output_that_no_example_has_is_merely_unlikely():
    examples = [LabelledFeatures(["a"], [1, 0, 0], [1, 1, 1])] * 20
    for exclusive in (False, True):
        scores = fit("xyz", examples, FitOptions(1, 1.0, exclusive)).by_output(["a"])
        assert scores["x"] > 0 > scores["y"] == scores["z"]


def test_a_masked_label_teaches_nothing():
    examples = [LabelledFeatures(["a"], [1], [1])] * 20 + [LabelledFeatures(["a"], [0], [0])] * 200
    assert fit(["out"], examples, FitOptions(1, 1.0)).score(["a", "unknown"]) > 0


def test_learns_a_teams_own_words_and_keeps_them_through_files(tmp_path):
    weights = train_weights([drill("a"), drill("b")])
    save_weights(weights, tmp_path / "weights")
    loaded = load_weights(tmp_path / "weights")
    assert loaded.acts.features == weights.acts.features
    assert np.array_equal(loaded.acts.weights, weights.acts.weights)
    report, reply = hear("ann: Here is a pump.", "bo: Tango.", weights=tmp_path / "weights")
    assert (report.acts, reply.acts) == ((), ("acknowledgement",))
    assert reply.themes[0] in report.themes


def test_the_command_writes_the_same_weights_each_time(tmp_path):
    source = tmp_path / "team.jsonl"
    line = {"text": "Tango.", "acts": ["hold"], "themes": [{"kind": "task", "name": "wait"}]}
    source.write_text(f"{json.dumps(line)}\n" * 30)
    for folder in "ab":
        assert main(["train", "understanding", str(source), "--out", str(tmp_path / folder)]) == 0
    first, second = ({p.name: p.read_text() for p in (tmp_path / f).iterdir()} for f in "ab")
    assert first == second
    assert "w tango" in first["acts.tsv"]


def test_a_teams_sources_never_overwrite_the_shipped_weights(capsys):
    assert main(["train", "understanding", "tunnel"]) == 2
    assert "--out" in capsys.readouterr().err


def test_refuses_to_learn_without_labels():
    with pytest.raises(InputError, match="labelled acts"):
        train_weights([Dialogue("a", (Utterance("hello"),))])


def test_damaged_weights_are_refused_by_name(tmp_path):
    save_weights(shipped_weights(), tmp_path)
    path = tmp_path / "salience.tsv"
    path.write_text(path.read_text() + "extra\tmany\n")
    with pytest.raises(InputError, match=r"salience\.tsv: each row"):
        load_weights(tmp_path)


def test_cross_validation_scores_only_what_the_other_folds_taught():
    def acknowledgement_f1(dialogues):
        figures = cross_validate(dialogues, count=2)
        return next(f.ours.value for f in figures if f.measure == "acknowledgement F1")

    assert acknowledgement_f1([drill("a"), drill("b")]) == 1
    usual = [replace(u, themes=None) for u in drill("a").utterances]
    opposite = [replace(u, acts=() if u.acts else ("acknowledgement",)) for u in usual]
    assert acknowledgement_f1([Dialogue("a", tuple(usual)), Dialogue("b", tuple(opposite))]) < 0.1


@pytest.mark.usefixtures("shared")
def test_masks_what_a_corpus_does_not_label():
    (apollo,) = load_source("apollo17:station1")
    assert {tuple(own) for own in act_labels(apollo)} == {("question", "answer", "acknowledgement")}
    (scout,) = load_source("scout:p3.10_main1")
    pairs = zip(scout.utterances, act_labels(scout), strict=True)
    operators = [own for utterance, own in pairs if utterance.speaker == "operator"]
    assert any(own.get("question") and not own["instruction"] for own in operators)
    assert not any("completion" in own for own in operators)
