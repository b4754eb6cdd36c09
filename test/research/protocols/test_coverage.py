import json
import random

import pytest

pytest.importorskip("sklearn", reason="the train extra is not installed")

from thematic_ros import Dialogue, Predictor, Utterance, load_source
from thematic_ros.cli.main import main
from thematic_ros.dialogue import NO_MISSION
from thematic_ros.priming import Phrasebook
from thematic_ros.priming.everyday_words import everyday_words
from thematic_ros.research.commands import evaluate_phrases
from thematic_ros.research.protocols import coverage
from thematic_ros.research.protocols.coverage import (
    COMMONEST,
    LATEST,
    MIX,
    OURS,
    before_speech,
    common_words,
    content_words,
    language_model_fitted_on,
)

FILLERS = " ".join(sorted(everyday_words("en").common))


def drill(name, rounds=60):
    """An invented dialogue in which "calla" is answered by "replya", and so on."""
    draw = random.Random(name)
    calls = [draw.choice("abcdefghijklmn") for _ in range(rounds)]
    texts = [FILLERS] * 20 + [f"{word}{n}" for n in calls for word in ("call", "reply")]
    return Dialogue(name, tuple(Utterance(text, "a") for text in texts), "drill")


def test_a_folds_language_model_has_none_of_the_shipped_counts_of_its_corpus():
    taught = Dialogue("d", (Utterance("lower the winch", "a"),), "scout")
    words = language_model_fitted_on([taught]).domains["scout"].ngrams.table[""]
    assert "winch" in words
    assert "doorway" not in words


def test_the_baselines_rank_by_what_came_before_only():
    texts = ["rope rope", "winch", "hook"]
    dialogue = Dialogue("d", tuple(map(Utterance, texts)))
    (first, _), (second, said) = coverage._baselines(dialogue, coverage.Counter(axe=1), set())
    assert first[LATEST] == ["rope"]
    assert second == {LATEST: ["winch", "rope"], COMMONEST: ["axe"], MIX: ["axe", "rope", "winch"]}
    assert said == ["hook"]


def test_the_protocol_scores_each_dialogue_with_weights_that_never_saw_it(monkeypatch, capsys):
    fitted_on = []

    def shipped_predictor(dialogues):
        fitted_on.append([dialogue.name for dialogue in dialogues])
        return Predictor(max_phrases=0)

    monkeypatch.setattr(evaluate_phrases, "load_source", lambda _: [drill(n, 12) for n in "abc"])
    monkeypatch.setattr(coverage, "REFERENCE", "drill")
    monkeypatch.setattr(coverage, "predictor_fitted_on", shipped_predictor)
    assert main(["evaluate", "drill", "--protocol", "phrases", "--format", "json"]) == 0
    scores = json.loads(capsys.readouterr().out)["drill"]
    assert fitted_on == [["b", "c"], ["a", "c"], ["a", "b"]]
    assert scores[OURS]["coverage@50"]["value"] > scores[LATEST]["coverage@50"]["value"] > 0


def test_the_shipped_phrases_fill_their_places_and_are_calibrated(shared):
    """On a dialogue that they were learned from: this guards the weights, and is no result."""
    apollo = load_source("apollo17")
    common = common_words(apollo)
    predictor, book = Predictor(max_phrases=0), Phrasebook()
    expected = came = places = turns = 0
    for prediction, said in before_speech(predictor, apollo[1]):
        history = predictor.history_of(apollo[1].name)
        phrases = book.phrases(prediction.candidates, prediction.new_theme, history, NO_MISSION, 50)
        words = [(text.lower(), weight) for text, weight in phrases if " " not in text]
        expected += sum(weight for _, weight in words)
        came += sum(word in said for word, _ in words)
        places += min(len(content_words(phrases, common)), 50)
        turns += 1
    assert places / turns > 48
    assert came == pytest.approx(expected, rel=0.25)
