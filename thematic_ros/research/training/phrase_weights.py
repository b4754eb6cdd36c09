"""Learns each word's chance of being said, from what a predictor makes of the words alone."""

import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from thematic_ros.dialogue.prediction import Prediction
from thematic_ros.dialogue.utterance import Dialogue
from thematic_ros.errors import InputError
from thematic_ros.language.words import written_words
from thematic_ros.offline.learning.act_labels import act_labels
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.learning.rule_weights import learn
from thematic_ros.offline.learning.understanding import train_weights
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.sources.source import load_source
from thematic_ros.prediction.model_file import load_model
from thematic_ros.predictor import Predictor
from thematic_ros.priming.lexicon import GENERAL, Matrix
from thematic_ros.priming.weights import PhraseWeights, WordNetwork
from thematic_ros.priming.word_evidence import FEATURES, EvidenceTable, WordEvidence
from thematic_ros.research.training.phrase_lexicon import ROBOT, by_corpus, learn_lexicon
from thematic_ros.understanding.understanding import Understanding

CORPORA = ("apollo17", "scout", "multicat")
MAX_UTTERANCES = 6_000  # of each corpus that the predictor is run on
UNSAID_SHARE = 0.1  # of the words that were not said, the share that is learned from
GENERAL_EVERY = 3  # one turn in so many also teaches the general register
UNITS = 24
THEME_FEATURES = ("in_name", "new_theme")

Lesson = tuple[Matrix, NDArray[np.bool_]]  # evidence by word, and whether each was said
Lessons = list[Lesson]


def other_corpora(dialogues: Sequence[Dialogue]) -> list[Dialogue]:
    """Load the corpora that the dialogues are not from. They show which words are jargon."""
    own = by_corpus(dialogues)
    return [dialogue for name in CORPORA if name not in own for dialogue in load_source(name)]


def predictor_fitted_on(dialogues: Sequence[Dialogue]) -> Predictor:
    """Return a predictor without phrases, whose weights have seen these dialogues only."""
    sample = _thinned(dialogues, dialogues)
    understanding = Understanding(weights=train_weights(sample, act_labels))
    model = learn(load_model("default"), sample, understanding)
    return Predictor(model, understanding=understanding, max_phrases=0)


def _thinned(dialogues: Sequence[Dialogue], corpus: Sequence[Dialogue]) -> Sequence[Dialogue]:
    return dialogues[:: 1 + sum(len(d.utterances) for d in corpus) // MAX_UTTERANCES]


def before_speech(
    predictor: Predictor, dialogue: Dialogue
) -> Iterator[tuple[Prediction, list[str]]]:
    """Yield each prediction, from words only, that a person spoke after, with their words."""
    finals = [u for u in dialogue.utterances if not (u.partial or u.correction)]
    predictions = predict_dialogue(predictor, dialogue, text_only=True)
    for prediction, following in zip(predictions, finals[1:], strict=False):
        if following.speaker != ROBOT and prediction.turn:
            yield prediction, written_words(following.text)


def lessons_from(
    dialogues: Sequence[Dialogue],
    predictor: Predictor,
    background: Sequence[Dialogue] = (),
    advance: Callable[[], None] = lambda: None,
) -> dict[str, Lessons]:
    """Return each register's lessons. A dialogue is read with a lexicon that has not seen it."""
    lessons: dict[str, Lessons] = defaultdict(list)
    random = np.random.default_rng(0)
    for name, corpus in by_corpus(dialogues).items():
        others = [d for d in (*dialogues, *background) if d.corpus != name]
        for train, test in folds(corpus):
            evidence = WordEvidence(learn_lexicon(train, others))
            for dialogue in _thinned(test, corpus):
                for prediction, said in before_speech(predictor, dialogue):
                    seen = prediction.candidates, prediction.new_theme
                    history = predictor.history_of(prediction.heard.dialogue)
                    if not any(turn.words for turn in history.turns):  # nothing to weigh yet
                        continue
                    for register in (1,) if prediction.turn % GENERAL_EVERY else (1, 0):
                        lesson = _lesson(evidence.gather(*seen, history, register), said, random)
                        lessons[name if register else GENERAL].append(lesson)
            advance()
    return lessons


def _lesson(evidence: EvidenceTable, said: list[str], random: np.random.Generator) -> Lesson:
    words = evidence.words(np.arange(len(evidence.places)))
    came = np.fromiter(map(set(said).__contains__, words), bool)
    kept = came | (random.random(len(words)) < UNSAID_SHARE)
    return evidence.table.T[kept], came[kept]


def fitted(
    lessons: dict[str, Lessons],
    dialogues: Sequence[Dialogue],
    background: Sequence[Dialogue] = (),
    without: Sequence[str] = (),
) -> PhraseWeights:
    """Return the weights, with none on the features named in `without`."""
    lexicon = learn_lexicon(dialogues, background)
    used = np.array([feature not in without for feature in FEATURES], np.float32)
    return PhraseWeights(lexicon, [_network(lessons[own.name], used) for own in lexicon.registers])


def _network(lessons: Lessons, used: Matrix) -> WordNetwork:
    if not any(said.any() for _, said in lessons):
        raise InputError("too few words to learn phrases from")
    evidence, said = (np.concatenate(part) for part in zip(*lessons, strict=True))
    mean = evidence.mean(axis=0)
    evidence = (evidence - mean) * used
    learner = MLPClassifier(
        (UNITS,), alpha=0.05, learning_rate_init=0.005, max_iter=12, random_state=0
    )
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", ConvergenceWarning)
        learner.set_params(batch_size=min(512, len(said))).fit(evidence, said)
        # Steps over far larger batches take the noise out of the last ones.
        learner.set_params(batch_size=min(8_192, len(said)), learning_rate_init=0.002)
        learner.set_params(warm_start=True).fit(evidence, said)
    hidden = learner.coefs_[0].T * used
    return WordNetwork(
        hidden,
        learner.intercepts_[0] - hidden @ mean,
        learner.coefs_[1][:, 0],
        learner.intercepts_[1] + np.log(np.float32(UNSAID_SHARE)),
    )
