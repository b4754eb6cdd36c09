"""Counts the errors of what was heard, and of what reached the planner."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from thematic_ros.language import FUNCTION, language_of
from thematic_ros.offline.scoring import Array, Estimate, estimate, measures, paired, share
from thematic_ros.prediction import scoring
from thematic_ros.screening import CallsForHelp
from thematic_ros.speech.guards import VALUES

USUAL = ("none", "static", "static-model", "no-themes", "ours", "wrong")
NONE, STATIC, STATIC_MODEL, NO_THEMES, OURS, WRONG = USUAL
LAST, ORACLE = "last", "oracle"
CONDITIONS = (*USUAL, LAST, ORACLE)
BLOCK = 10  # consecutive turns that are resampled together, as they share their words
_VARIANTS = {"ok": "okay", "alright": "all right", "gonna": "going to", "grey": "gray"}


class Result(NamedTuple):
    said: str
    heard: str = ""
    confidence: float = 0.0
    asked: bool = False
    acted_on: Sequence[str] = ()  # the texts that came out accepted or confirmed
    themes: Sequence[str] = ()  # the names that it is labelled with


@dataclass
class Tally:
    turns: list[Result] = field(default_factory=list)
    unexpected: list[Result] = field(default_factory=list)
    noise: list[list[str]] = field(default_factory=list)  # heard with voice detection, and without
    seconds: list[float] = field(default_factory=list)  # of processor time

    def __post_init__(self) -> None:
        """Results that were stored are plain lists."""
        self.turns = [Result(*each) for each in self.turns]
        self.unexpected = [Result(*each) for each in self.unexpected]

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: own + getattr(other, name) for name, own in vars(self).items()})


Count = Callable[[Result], tuple[int, int]]  # so many of so many


def scored_words(text: str) -> list[str]:
    """Case, punctuation, and numbers in digits or in words make no difference."""
    spoken = language_of().analyse(text).spoken
    return [part for word in spoken for part in _VARIANTS.get(word, word).split()]


def word_errors(result: Result) -> tuple[int, int]:
    said = scored_words(result.said)
    return Levenshtein.distance(said, scored_words(result.heard)), len(said)


def is_wrong(text: str, said: str) -> bool:
    return language_of().analyse(text).meaning != language_of().analyse(said).meaning


def values_missed(result: Result) -> tuple[int, int]:
    """Count the numbers, directions, negations and calls for help."""

    def values(text: str) -> Counter[str]:
        words = [word.text for word in language_of().analyse(text).words if word.kind in VALUES]
        return Counter([*words, *CallsForHelp().made(text)])

    said = values(result.said)
    return (said - values(result.heard)).total(), said.total()


def theme_words_missed(result: Result) -> tuple[int, int]:
    """Count the words of its themes' names that were said."""
    words = language_of().analyse(" ".join(result.themes)).words
    named = {part for word in words if word.kind != FUNCTION for part in scored_words(word.said)}
    said = Counter(word for word in scored_words(result.said) if word in named)
    return (said - Counter(scored_words(result.heard))).total(), said.total()


def wrong(result: Result) -> tuple[int, int]:
    return is_wrong(result.heard, result.said), 1


def slipped(result: Result) -> tuple[int, int]:
    return any(is_wrong(text, result.said) for text in result.acted_on), 1


def asked(result: Result) -> tuple[int, int]:
    return result.asked, 1


def unsettled(result: Result) -> tuple[int, int]:
    return not result.acted_on, 1


def rate(results: Sequence[Result], count: Count) -> Estimate:
    return estimate(_blocks(results, count))


def difference(ours: Sequence[Result], theirs: Sequence[Result], count: Count) -> Estimate:
    return paired(_blocks(ours, count), _blocks(theirs, count))


def change(ours: Sequence[Result], theirs: Sequence[Result]) -> Estimate:
    """Return how many more word errors ours makes, as a share of theirs."""
    both = np.hstack([_blocks(ours, word_errors), _blocks(theirs, word_errors)])
    return estimate(both, lambda t: share(t[..., 0] - t[..., 2], t[..., 2]))


def calibration_error(results: Sequence[Result]) -> float:
    tally = scoring.Tally()
    for result in results:
        tally.add(result.confidence, not is_wrong(result.heard, result.said))
    return float(measures.calibration_error(np.array(measures.calibration_counts(tally))))


def with_threshold(results: Sequence[Result], held_back: int) -> list[Result]:
    """Ask about so many of the least confident turns, and take every answer to put one right."""
    order = np.argsort([result.confidence for result in results], kind="stable")
    doubtful = set(order[:held_back].tolist())
    return [
        result._replace(asked=at in doubtful, acted_on=[text] if text else [])
        for at, result in enumerate(results)
        for text in [result.said if at in doubtful else result.heard]
    ]


def _blocks(results: Sequence[Result], count: Count) -> Array:
    counts = np.array([count(result) for result in results], float)
    return np.add.reduceat(counts, np.arange(0, len(results), BLOCK))
