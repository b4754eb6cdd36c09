"""The weights and language models that each release wrote open whole, and score as they did.

They were learned from invented drills, in which "Tango" means "hold". `scores.json` has each
release's own scores. `with_ranker.json` has the second release's ranker, cut to two hidden units.
"""

import json
from pathlib import Path

import numpy as np
import pytest

from thematic_ros import InputError, Predictor, Utterance
from thematic_ros.repair import FEATURES, TEAM, load_language_model, write_language_model
from thematic_ros.understanding import load_weights, save_weights

STORED = Path(__file__).parent / "learned"
RELEASED = json.loads((STORED / "scores.json").read_text())
FOLDERS = ["understanding_first", "understanding_second"]


def scorers(weights, prefix=""):
    named = {"acts": weights.acts, "salience": weights.salience}
    named |= {f"link_{mode}": scorer for mode, scorer in weights.link.items()}
    named |= {f"change_{mode}": scorer for mode, scorer in weights.change.items()}
    inner = scorers(weights.net, "net/") if weights.net else {}
    return {prefix + name: scorer for name, scorer in named.items()} | inner


def tables(folder):
    return {path.relative_to(folder): path.read_text() for path in folder.rglob("*.tsv")}


@pytest.mark.parametrize("name", FOLDERS)
def test_understanding_weights_score_as_released(name):
    loaded = scorers(load_weights(STORED / name))
    assert loaded.keys() == RELEASED[name].keys()
    for table, scorer in loaded.items():
        scores = scorer.by_output(list(scorer.features)[::3])
        assert list(scores.values()) == pytest.approx(RELEASED[name][table], abs=1e-4)


@pytest.mark.parametrize("name", FOLDERS)
def test_understanding_weights_are_written_back_unchanged(tmp_path, name):
    save_weights(load_weights(STORED / name), tmp_path)
    assert tables(tmp_path) == tables(STORED / name)


@pytest.mark.parametrize("name", FOLDERS)
def test_a_predictor_knows_the_words_that_a_release_learned(name):
    def acts(predictor):
        predictor.hear(Utterance("Check the pump.", "operator"))
        return predictor.hear(Utterance("Tango.", "robot")).heard.acts

    assert "hold" in acts(Predictor(understanding=STORED / name))
    assert "hold" not in acts(Predictor())


def test_a_teams_language_model_opens_whole():
    written = json.loads((STORED / "team.json").read_text())
    model = load_language_model(STORED / "team.json")
    assert model.domains[TEAM].ngrams.table == written["trades"][TEAM]["ngrams"]
    assert model.domains[TEAM].confusions.table == written["trades"][TEAM]["confusions"]
    assert model.sound_costs.table.tolist() == written["sound_costs"]
    assert model.ranker is load_language_model().ranker


def test_a_ranker_scores_as_released_and_again_once_rewritten(tmp_path):
    features = np.sin(np.arange(4 * len(FEATURES))).reshape(4, -1) / 2
    released = RELEASED["with_ranker.json"]
    migrated = load_language_model(STORED / "with_ranker.json").ranker
    write_language_model(tmp_path / "again.json", {}, ranker=migrated)
    for ranker in (migrated, load_language_model(tmp_path / "again.json").ranker):
        assert ranker.scores(features) == pytest.approx(released["scores"], abs=1e-6)
        assert ranker.routine_share(features) == pytest.approx(released["routine_share"], abs=1e-6)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [('"edits"', '"other"', "another version"), ('"gate":[', '"gate":[1,', "numbers")],
)
def test_a_released_ranker_that_was_damaged_is_refused(tmp_path, old, new, fault):
    path = tmp_path / "model.json"
    path.write_text((STORED / "with_ranker.json").read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=f"model.json.*{fault}"):
        load_language_model(path)
