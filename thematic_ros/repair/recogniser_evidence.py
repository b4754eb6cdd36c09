"""What a recogniser says of its own doubt: a confidence, and a list of its best texts."""

import math
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import NamedTuple

import numpy as np

from thematic_ros.dialogue import MAX_ALTERNATIVES, Alternative
from thematic_ros.language import Language
from thematic_ros.repair.ranker import softmax
from thematic_ros.repair.sound_costs import Array

TEXT_ALONE, RANKS_ALONE = "text alone", "ranked list"
# Each has weights of its own. They go by whether there is a confidence, and then by the list.
_KINDS = (
    (TEXT_ALONE, RANKS_ALONE, "scored list"),
    ("confidence", "confidence and ranked list", "confidence and scored list"),
)
EVIDENCE_KINDS = (*_KINDS[0], *_KINDS[1])

_GAP_PER_RANK = 1.5  # nats, by judgement; the weights for a ranked list are learned on top of it
_MOST_GROWTH = 6.0  # by judgement: of the rivals' chances, through a low confidence
_USUAL_CONFIDENCE = 0.9  # by judgement: it says no more than the words do


class Evidence(NamedTuple):
    confidence: float | None
    gaps: Mapping[str, float]  # as `gaps_of` gives them
    is_scored: bool

    @classmethod
    def of(
        cls, text: str, confidence: float | None, alternatives: Iterable[Alternative]
    ) -> "Evidence":
        listed = list(islice(alternatives, MAX_ALTERNATIVES))
        is_sound = confidence is not None and 0 <= confidence <= 1
        return cls(confidence if is_sound else None, gaps_of(listed, text), bool(_scored(listed)))

    @property
    def kind(self) -> str:
        return _KINDS[self.confidence is not None][bool(self.gaps) * (1 + self.is_scored)]

    def shares(self, recognised: str) -> dict[str, float]:
        """Return each text's share of the list, by the recogniser's word alone."""
        shares = softmax(-np.array([0.0, *self.gaps.values()]))
        return dict(zip((recognised, *self.gaps), shares.tolist(), strict=True))


def gaps_of(alternatives: Iterable[Alternative], recognised: str) -> dict[str, float]:
    """Return how many nats each text of an n-best list lies below the recognised one."""
    listed = list(islice(alternatives, MAX_ALTERNATIVES))
    if scored := _scored(listed):
        scores = dict(reversed(scored))
        top = scores.get(recognised, max(scores.values()))
        return {text: max(top - scores[text], -3.0) for text, _ in scored if text != recognised}
    texts = dict.fromkeys(each if isinstance(each, str) else each[0] for each in listed)
    texts.pop(recognised, None)
    return {text: _GAP_PER_RANK * rank for rank, text in enumerate(texts, 1)}


def _scored(listed: list[Alternative]) -> list[tuple[str, float]]:
    """Return nothing unless each text has a score."""
    scored = [each for each in listed if not isinstance(each, str) and math.isfinite(each[1])]
    return scored if len(scored) == len(listed) else []


def least_for_a_call(scores: Array, confidence: float | None) -> Array:
    """Return the least chance of each rival, if it should be a call for help.

    Those are too rare to learn, so they go by the words and by the confidence alone.
    """
    chances = softmax(scores)
    if confidence is None:
        return chances
    if confidence > _USUAL_CONFIDENCE:
        return np.asarray(chances * (1 - confidence) / (1 - _USUAL_CONFIDENCE))
    return _lowered(chances, chances[0] * confidence / _USUAL_CONFIDENCE)


def already_weighed(
    text: str, confidence: float, gaps: Mapping[str, float], language: Language
) -> list[tuple[str, float]]:
    """Return a calibrated list's texts, one for each meaning, with their chances."""
    by_meaning = {language.analyse(text).meaning: text}
    for other in sorted(filter(None, gaps), key=gaps.__getitem__):
        by_meaning.setdefault(language.analyse(other).meaning, other)
    odds = {other: math.exp(-gaps[other]) for other in list(by_meaning.values())[1:]}
    scale = min(confidence, (1 - confidence) / (sum(odds.values()) or 1))
    return [(text, confidence), *((other, scale * own) for other, own in odds.items())]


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
