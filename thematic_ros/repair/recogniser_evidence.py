"""Moves the readings' chances by what the recogniser says of its own doubt.

No shared corpus has a recogniser's confidence or n-best list, so every number here is set by
judgement.
"""

import math
from collections.abc import Iterable, Sequence
from itertools import islice

import numpy as np

from thematic_ros.dialogue import MAX_ALTERNATIVES, Alternative
from thematic_ros.language import Language
from thematic_ros.repair.candidates import Candidate
from thematic_ros.repair.ranker import softmax
from thematic_ros.repair.sound_costs import Array

_USUAL_CONFIDENCE = 0.85  # which says no more than the text does
_TRUST = 1.5  # nats for the recognised text, for each nat of log odds above the usual
_GAP_PER_RANK = 1.5  # nats
_CONTEXT_WEIGHT = 0.5  # of the language model, against the recogniser's own scores
_MOST_GROWTH = 6.0  # of the rivals' chances, through a low confidence


def gaps_of(alternatives: Iterable[Alternative], recognised: str) -> dict[str, float]:
    """Return how many nats each text of an n-best list lies below the recognised one."""
    listed = list(islice(alternatives, MAX_ALTERNATIVES))
    scored = [each for each in listed if not isinstance(each, str) and math.isfinite(each[1])]
    if scored and len(scored) == len(listed):
        scores = dict(reversed(scored))
        top = scores.get(recognised, max(scores.values()))
        return {text: max(top - score, -3.0) for text, score in scored if text != recognised}
    texts = dict.fromkeys(each if isinstance(each, str) else each[0] for each in listed)
    texts.pop(recognised, None)
    return {text: _GAP_PER_RANK * rank for rank, text in enumerate(texts, 1)}


def already_weighed(
    text: str, confidence: float, gaps: dict[str, float], language: Language
) -> list[tuple[str, float]]:
    """Return a calibrated list's texts, one for each meaning, with their chances."""
    by_meaning = {language.analyse(text).meaning: text}
    for other in sorted(filter(None, gaps), key=gaps.__getitem__):
        by_meaning.setdefault(language.analyse(other).meaning, other)
    odds = {other: math.exp(-gaps[other]) for other in list(by_meaning.values())[1:]}
    scale = min(confidence, (1 - confidence) / (sum(odds.values()) or 1))
    return [(text, confidence), *((other, scale * own) for other, own in odds.items())]


def with_alternatives(
    scores: Array, candidates: Sequence[Candidate], gaps: Sequence[float | None]
) -> Array:
    """Raise each candidate that the recogniser offered to what its gap and the context say."""
    scores, gains = scores.copy(), _gains(candidates)
    for at, gap in enumerate(gaps):
        if gap is not None and at:
            scores[at] = max(scores[at], scores[0] - gap + _CONTEXT_WEIGHT * gains[at])
    return scores


def with_confidence(scores: Array, confidence: float, same_sound: Sequence[int]) -> Array:
    """Return the chances. The recognised text is first, and "none of these" last.

    A high confidence vouches for the sounds, and so for each spelling of them.
    """
    if confidence >= _USUAL_CONFIDENCE:
        scores = scores.copy()
        lead = _log_odds(min(confidence, 0.98)) - _log_odds(_USUAL_CONFIDENCE)
        scores[list(same_sound)] += _TRUST * lead
        return softmax(scores)
    chances = softmax(scores)
    return _lowered(chances, chances[0] * confidence / _USUAL_CONFIDENCE)


def with_calibrated_confidence(scores: Array, confidence: float) -> Array:
    """The confidence holds both the sound and the context, so it stands. Rivals share the rest."""
    chances = softmax(scores)
    if confidence < chances[0]:
        return _lowered(chances, confidence)
    return np.append(confidence, (1 - confidence) * softmax(scores[1:]))


def _lowered(chances: Array, to: float) -> Array:
    """Give what the recognised text loses to its rivals, as far as there was ground for them."""
    growth = min((1 - to) / chances[1:].sum(), _MOST_GROWTH)
    rivals = growth * chances[1:-1]
    return np.array([to, *rivals, max(0.0, 1 - to - rivals.sum())])


def _gains(candidates: Sequence[Candidate]) -> Array:
    totals = np.array([sum(candidate.scores) for candidate in candidates])
    return np.asarray(totals - totals[0])


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))
