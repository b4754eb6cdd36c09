import json
import random

import pytest

pytest.importorskip("sklearn", reason="the train extra is not installed")

from thematic_ros.cli.main import main
from thematic_ros.dialogue.mission import NO_MISSION
from thematic_ros.dialogue.utterance import Dialogue, Utterance
from thematic_ros.offline.sources.source import load_source
from thematic_ros.predictor import Predictor
from thematic_ros.priming.phrasebook import Phrasebook
from thematic_ros.priming.weights import shipped_weights
from thematic_ros.priming.word_evidence import FEATURES
from thematic_ros.research.commands import evaluate_phrases
from thematic_ros.research.protocols import coverage
from thematic_ros.research.protocols.coverage import COMMONEST, LATEST, MIX, OURS, content_words
from thematic_ros.research.training.phrase_lexicon import common_words, learn_lexicon
from thematic_ros.research.training.phrase_weights import before_speech, fitted, lessons_from

FILLERS = " ".join(f"filler{number}" for number in range(100))


def drill(name, rounds=60):
    """An invented dialogue in which callN is always answered by replyN."""
    draw = random.Random(name)
    calls = [draw.randrange(14) for _ in range(rounds)]
    texts = [FILLERS] * 20 + [f"{word}{n}" for n in calls for word in ("call", "reply")]
    return Dialogue(name, tuple(Utterance(text, "a") for text in texts), "drill")


def test_a_lexicon_learns_which_word_answers_which():
    lexicon = learn_lexicon([drill(name) for name in "abcd"])
    register = lexicon.registers[1]
    replies = [word for word in register.words if word.startswith("reply")]
    answers = register.answers[[register.words.index(word) for word in replies]]
    best = [
        replies[(answers @ register.calls[register.words.index(f"call{n}")]).argmax()]
        for n in range(14)
    ]
    assert sum(word == f"reply{n}" for n, word in enumerate(best)) >= 12


def test_an_ablation_leaves_no_weight_on_its_features():
    dialogues = [drill(name, 15) for name in "ab"]
    weights = fitted(lessons_from(dialogues, Predictor(max_phrases=0)), dialogues, (), ["in_name"])
    unused = ~weights.networks[1].hidden.any(axis=0)
    assert [name for name, off in zip(FEATURES, unused, strict=True) if off] == ["in_name"]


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
    monkeypatch.setattr(evaluate_phrases, "other_corpora", lambda _: [])
    monkeypatch.setattr(coverage, "predictor_fitted_on", shipped_predictor)
    assert main(["evaluate", "drill", "--protocol", "phrases", "--format", "json"]) == 0
    scores = json.loads(capsys.readouterr().out)["drill"]
    assert fitted_on == [["b", "c"], ["a", "c"], ["a", "b"]]
    assert scores[OURS]["coverage@50"]["value"] > scores[LATEST]["coverage@50"]["value"] > 0


def test_the_shipped_phrases_fill_their_places_and_are_calibrated(shared):
    """On a dialogue that they were learned from: this guards the file, and is no result."""
    apollo = load_source("apollo17")
    common = common_words(apollo)
    assert common == shipped_weights().lexicon.common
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
    assert places / turns > 49
    assert came == pytest.approx(expected, rel=0.25)
