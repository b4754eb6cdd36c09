"""Fits the listener's weights."""

from collections.abc import Callable, Sequence

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit

from thematic_ros.repair import Array, softmax
from thematic_ros.research.benchmarks.asr.examples import Example
from thematic_ros.speech.weights import (
    ANSWER,
    ORDER,
    TURN,
    ListenerWeights,
    TextEvidence,
    TurnEvidence,
)

# By judgement: the weights that the examples are heard with, and that the fit is drawn towards.
_TURN = TurnEvidence(share=0.4, doubt=-1.5, overruled=0, gain=0.4, length=0, constant=1)
JUDGED = ListenerWeights(
    TextEvidence(0.35, primed=0.35, gain=0.4, everyday=0.15, words=0, shorter=-0.4),
    TextEvidence(0.3, primed=0.5, gain=0.25, everyday=0.05, words=0, shorter=-0.1, is_order=2),
    _TURN,
    _TURN,
    _TURN,
)
_TEXT_PULL, _TURN_PULL = 10.0, 1.0


def fit_weights(examples: Sequence[Example]) -> ListenerWeights:
    """Make the texts with the fewest errors likely, and then learn when the choice is right."""
    turns = [each for each in examples if not each.choice.follows_a_question]
    weights = JUDGED._replace(
        text=_text_weights([e for e in turns if not e.choice.catalogue], JUDGED.text),
        text_with_catalogue=_text_weights(
            [e for e in turns if e.choice.catalogue], JUDGED.text_with_catalogue
        ),
    )
    return weights._replace(
        turn=confidence_weights(turns, weights, TURN),
        order=confidence_weights(turns, weights, ORDER),
        answer=confidence_weights(examples, weights, ANSWER),
    )


def _text_weights(examples: Sequence[Example], start: TextEvidence) -> TextEvidence:
    lists = []
    for choice, errors in examples:
        own = np.array([errors[text] for text in choice.evidence])
        lists.append((np.array(list(choice.evidence.values())), own == own.min()))

    def loss(weights: Array) -> float:
        chances = [softmax(evidence @ weights)[best].sum() for evidence, best in lists]
        return float(-np.log(np.maximum(chances, 1e-300)).sum())

    return TextEvidence(*_fitted(loss, start, _TEXT_PULL))


def confidence_weights(
    examples: Sequence[Example], weights: ListenerWeights, kind: str
) -> TurnEvidence:
    chosen = ((choice, choice.guarded(weights), errors) for choice, errors in examples)
    signed = [
        (-1 if errors[text] else 1) * np.array(choice.turn_evidence(text, weights))
        for choice, text, errors in chosen
        if choice.kind(text) == kind
    ]
    rows = np.reshape(signed, (len(signed), len(_TURN)))
    return TurnEvidence(*_fitted(lambda w: float(-log_expit(rows @ w).sum()), _TURN, _TURN_PULL))


def _fitted(loss: Callable[[Array], float], start: Sequence[float], pull: float) -> list[float]:
    found = minimize(lambda weights: loss(weights) + pull * np.sum((weights - start) ** 2), start)
    return [round(float(weight), 3) for weight in found.x]
