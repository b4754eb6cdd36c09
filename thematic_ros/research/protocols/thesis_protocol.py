"""Chapter 5 of the thesis: five block folds of one run of utterances, at two training sizes."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby, product
from typing import NamedTuple

import numpy as np
from scipy.stats import wilcoxon

from thematic_ros.dialogue import CHANGES, Dialogue, change_of, outcomes_of
from thematic_ros.errors import InputError
from thematic_ros.offline.learning import learn
from thematic_ros.offline.predicting import predict_dialogue
from thematic_ros.offline.scoring import (
    ScoredTurn,
    Selection,
    precision_and_recall,
    scored_turns,
    selected,
    window_answers,
)
from thematic_ros.predictor import Predictor

HISTORIES = (1, 2, 4, 6)
SMALL, LARGE, INFORMED, RANDOM = "MLN500", "MLN700", "informed", "random"
# Each digit is a tenth of the utterances: the two training sets, then the test set.
FOLDS = (
    ("23456", "0123456", "789"),
    ("45678", "2345678", "019"),
    ("06789", "0456789", "123"),
    ("01289", "0126789", "345"),
    ("01234", "0123489", "567"),
)
FEWEST_UTTERANCES = 100


class Run(NamedTuple):
    """One system on one fold with one history."""

    system: str
    history: int
    precision: float
    recall: float
    recall_by_change: dict[str, float]


def thesis_runs(
    reader: Predictor, dialogues: Sequence[Dialogue], advance: Callable[[], None]
) -> list[Run]:
    """Weights are learned anew for each fold, size and history, on the reader's rules."""
    if sum(len(dialogue.utterances) for dialogue in dialogues) < FEWEST_UTTERANCES:
        raise InputError(f"the thesis protocol needs {FEWEST_UTTERANCES} utterances or more")
    runs = []
    for history, (small, large, test) in product(HISTORIES, FOLDS):
        for system, train in ((SMALL, small), (LARGE, large)):
            model = learn(replace(reader.model, history=history), _tenths(dialogues, train))
            predictor = reader.like(model=model, history=None, max_phrases=0)
            cases = [
                case
                for part in _tenths(dialogues, test)
                for case in scored_turns(
                    predict_dialogue(predictor, part), outcomes_of(part.utterances), history
                )
            ]
            runs.append(_run(system, history, cases, _selecting))
        runs += [_run(INFORMED, history, cases, _informed), _run(RANDOM, history, cases, _random)]
        advance()
    return runs


def means(runs: Sequence[Run]) -> dict[str, float]:
    precision, recall = np.mean([(run.precision, run.recall) for run in runs], axis=0).tolist()
    f1 = 2 * precision * recall / (precision + recall) if precision + recall else 0.0
    return {"precision": precision, "recall": recall, "F1": f1}


def wilcoxon_p(runs: Sequence[Run], system: str, other: str, figure: str) -> float:
    """Return the two-sided p of the signed-rank test, pairing by fold and history."""
    ours, theirs = ([getattr(r, figure) for r in runs if r.system == s] for s in (system, other))
    return 1.0 if ours == theirs else float(wilcoxon(ours, theirs).pvalue)


def _tenths(dialogues: Sequence[Dialogue], digits: str) -> list[Dialogue]:
    """Return each unbroken stretch of the chosen tenths as a dialogue of its own."""
    everything = [(d.name, utterance) for d in dialogues for utterance in d.utterances]
    marked = (
        (name, str(10 * at // len(everything)) in digits, utterance)
        for at, (name, utterance) in enumerate(everything)
    )
    return [
        Dialogue(name, tuple(utterance for *_, utterance in stretch))
        for (name, chosen), stretch in groupby(marked, key=lambda each: each[:2])
        if chosen
    ]


def _run(
    system: str,
    history: int,
    cases: list[ScoredTurn],
    score: Callable[[ScoredTurn], tuple[float, float]],
) -> Run:
    scores = np.array([score(case) for case in cases]).reshape(-1, 2)
    if not len(scores):
        raise InputError("the thesis protocol needs themes throughout the dialogues")
    # As in the thesis, a theme that has left the window is new.
    changes = np.array(
        [change_of(c.outcome.themes, c.prediction.heard.themes or (), c.window) for c in cases]
    )
    by_change = {c: float(scores[changes == c, 1].mean()) for c in CHANGES if c in changes}
    precision, recall = scores.mean(axis=0).tolist()
    return Run(system, history, precision, recall, by_change)


def _selecting(case: ScoredTurn) -> tuple[float, float]:
    chances, truth = window_answers(case)
    return precision_and_recall(selected(chances, Selection()), truth)


def _informed(case: ScoredTurn) -> tuple[float, float]:
    return precision_and_recall(case.prediction.heard.themes or [None], window_answers(case)[1])


def _random(case: ScoredTurn) -> tuple[float, float]:
    """The expected score of one answer drawn from the window's themes and a new one."""
    answers = len(case.window) + 1
    return len(window_answers(case)[1]) / answers, 1 / answers
