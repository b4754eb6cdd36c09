"""Cross-validates the understanding of plain text, and what its mistakes cost the prediction."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from thematic_ros.dialogue import (
    ANSWER,
    CONTINUATION,
    ENTITY,
    KNOWN_ACTS,
    MAX_THEMES,
    QUESTION,
    Dialogue,
    History,
    Theme,
    Utterance,
    outcomes_of,
)
from thematic_ros.language import FUNCTION, Language, language_of, written_words
from thematic_ros.offline.learning import (
    FOLDS,
    ROBOT_SPEAKER,
    Fold,
    bare,
    learn,
    mission_of,
    thinned,
    train_weights,
)
from thematic_ros.offline.learning.folds import folds
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.scoring import (
    Estimate,
    Measure,
    estimate,
    f1,
    likeliest_change,
    paired,
    ratio,
)
from thematic_ros.prediction import Model, load_model
from thematic_ros.predictor import Predictor
from thematic_ros.research.corpora.act_labels import act_labels, teaching_labels
from thematic_ros.research.corpora.corpus_words import OPENING_WORDS
from thematic_ros.research.corpora.scout import recognised_text
from thematic_ros.understanding import Net, TurnBuilder, Understanding, name_keys

WRITTEN, BARE, RECOGNISED = "as written", "no case or punctuation", "recogniser output"
IMPLIED_CHANGE, NEXT_CHANGE, HEAD_WORD = "implied change", "next change", "head word"
SHARED_WORD = "first theme shares a word"
_PAUSE_MS = 5_000
_PREDICTOR_UTTERANCES = 6_000  # of each training side, on which the prediction model is relearned


class Figure(NamedTuple):
    corpus: str
    text: str  # WRITTEN, BARE or RECOGNISED
    measure: str
    ours: Estimate
    baseline: Estimate
    baseline_name: str
    gain: Estimate


class _Count(NamedTuple):
    """One dialogue's counts for one figure."""

    measure: str
    baseline_name: str
    ours: Sequence[float]
    baseline: Sequence[float]


def cross_validate(
    dialogues: Sequence[Dialogue], count: int = FOLDS, on_fold: Callable[[], None] = lambda: None
) -> list[Figure]:
    counted: dict[tuple[str, str, str, str], list[_Count]] = defaultdict(list)
    rules = load_model("default")
    for fold in folds(dialogues, count):
        for corpus, text, each in _fold_counts(fold, rules):
            counted[corpus, text, each.measure, each.baseline_name].append(each)
        on_fold()
    figures = []
    for (corpus, text, name, baseline_name), rows in counted.items():
        ours, theirs = [row.ours for row in rows], [row.baseline for row in rows]
        measure: Measure = f1 if len(ours[0]) == 3 else ratio
        if any(row[-1] for row in ours):
            scores = estimate(ours, measure), estimate(theirs, measure)
            gain = paired(ours, theirs, measure)
            figures.append(Figure(corpus, text, name, *scores, baseline_name, gain))
    return sorted(figures, key=lambda figure: (figure.corpus, figure.text))


def _fold_counts(fold: Fold, rules: Model) -> Iterator[tuple[str, str, _Count]]:
    understanding = Understanding(weights=train_weights(fold.train, teaching_labels))
    themed = [dialogue for dialogue in fold.train if _has_themes(dialogue)]
    predictor = Predictor(rules, max_phrases=0, understanding=understanding)
    if themed:
        corpora = [[d for d in themed if d.corpus == c] for c in sorted({d.corpus for d in themed})]
        sample = [d for corpus in corpora for d in thinned(corpus, _PREDICTOR_UTTERANCES)]
        predictor.configure(model=learn(rules, sample, understanding))
    for dialogue in fold.test:
        stripped = replace(dialogue, utterances=tuple(map(bare, dialogue.utterances)))
        written = list(_counts(dialogue, predictor, understanding, predicts=True))
        yield from ((dialogue.corpus, WRITTEN, each) for each in written)
        for each in _counts(stripped, predictor, understanding, predicts=False):
            yield dialogue.corpus, BARE, each
        if heard := _as_recognised(dialogue):
            raw = _counts(heard, predictor, understanding, predicts=True)
            for ours, corrected in zip(raw, written, strict=True):
                each = _Count(ours.measure, "corrected text", ours.ours, corrected.ours)
                yield dialogue.corpus, RECOGNISED, each


def _has_themes(dialogue: Dialogue) -> bool:
    return any(utterance.themes for utterance in dialogue.utterances)


def _as_recognised(dialogue: Dialogue) -> Dialogue | None:
    raw = recognised_text(dialogue.name) if dialogue.corpus == "scout" else {}
    heard = (replace(u, text=raw.get(u.id, u.text)) for u in dialogue.utterances)
    return replace(dialogue, utterances=tuple(heard)) if raw else None


def _counts(
    dialogue: Dialogue, predictor: Predictor, understanding: Understanding, predicts: bool
) -> Iterator[_Count]:
    predictions, mission = [], mission_of(dialogue)
    if predicts and _has_themes(dialogue):
        predictions = list(
            predict_dialogue(predictor.like(mission=mission), dialogue, text_only=True)
        )
        heard = [prediction.heard for prediction in predictions]
    else:
        heard = identified(dialogue.utterances, understanding.with_mission(mission))
    yield from _act_counts(dialogue, heard)
    if _has_themes(dialogue):
        outcomes = outcomes_of(dialogue.utterances)
        scored = [at for at, outcome in enumerate(outcomes) if outcome.themes][1:]
        labelled = [outcomes[at].change for at in scored]
        # A turn that was taken for a mere call implies no change at all.
        implied = [outcome.change if outcome.themes else "" for outcome in outcomes_of(heard)]
        yield _change_count(IMPLIED_CHANGE, [implied[at] for at in scored], labelled)
        if predictions:
            guessed = [likeliest_change(predictions[at - 1]) for at in scored]
            yield _change_count(NEXT_CHANGE, guessed, labelled)
        yield from _name_counts(dialogue.utterances, heard, language_of(mission.language))


def identified(utterances: Sequence[Utterance], understanding: Understanding) -> list[Utterance]:
    """Return the utterances with identified acts and themes in place of their own."""
    net = Net(understanding.mission, [ROBOT_SPEAKER])
    builder, history = TurnBuilder(understanding, [ROBOT_SPEAKER], _PAUSE_MS, net), History()
    unlabelled = (replace(said, acts=None, themes=None, to="") for said in utterances)
    return [builder.add(history, said).utterance for said in unlabelled]


def _act_counts(dialogue: Dialogue, heard: Sequence[Utterance]) -> Iterator[_Count]:
    labels = act_labels(dialogue)
    by_rule = list(_acts_by_keyword(dialogue.utterances))
    for act in KNOWN_ACTS:
        counts = []
        for guesses in ([utterance.acts or () for utterance in heard], by_rule):
            pairs = [
                (act in g, own[act]) for g, own in zip(guesses, labels, strict=True) if act in own
            ]
            right = sum(guessed and true for guessed, true in pairs)
            counts.append([right, sum(p[0] for p in pairs), sum(p[1] for p in pairs)])
        yield _Count(f"{act} F1", "keywords", *counts)


def _acts_by_keyword(utterances: Sequence[Utterance]) -> Iterator[tuple[str, ...]]:
    """The baseline: the first word or a question mark; an answer is whatever follows a question."""
    asker = None
    for utterance in utterances:
        first = "".join(written_words(utterance.text)[:1])
        acts = [act for act, words in OPENING_WORDS.items() if first in words]
        acts += [QUESTION] * ("?" in utterance.text)
        acts += [ANSWER] * (asker not in (None, utterance.speaker))
        asker = utterance.speaker if QUESTION in acts else None
        yield tuple(acts)


def _change_count(measure: str, guessed: Sequence[str], labelled: Sequence[str]) -> _Count:
    right = sum(guess == label for guess, label in zip(guessed, labelled, strict=False))
    total = len(labelled)
    return _Count(
        measure, "always continuation", [right, total], [labelled.count(CONTINUATION), total]
    )


def _name_counts(
    labelled: Sequence[Utterance], heard: Sequence[Utterance], language: Language
) -> Iterator[_Count]:
    """Score the names on the utterances whose labels have names."""

    def heads(themes: Sequence[Theme]) -> set[str]:
        return {name_keys(theme, language).head for theme in themes if theme.speakable}

    def words(themes: Sequence[Theme]) -> set[str]:
        said = (
            word
            for theme in themes
            if theme.speakable
            for word in language.analyse(theme.name).words
        )
        return {word.text for word in said if word.kind != FUNCTION}

    for measure, of, first in ((HEAD_WORD, heads, MAX_THEMES), (SHARED_WORD, words, 1)):
        ours = theirs = total = 0
        for truth, guess in zip(labelled, heard, strict=True):
            if right := of(truth.themes or ()):
                total += 1
                ours += bool(right & of((guess.themes or ())[:first]))
                longest = max(written_words(truth.text), key=len, default="")
                theirs += bool(right & of([Theme(ENTITY, longest)]))
        yield _Count(measure, "longest word", [ours, total], [theirs, total])
