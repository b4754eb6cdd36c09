"""The language model's interface, and the mixture of sources that implements it."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import repeat
from operator import contains
from typing import NamedTuple, Protocol

from thematic_ros.language import END, START
from thematic_ros.repair.ngrams import NgramCounts, Row, Words

EVERYDAY = "everyday"
START_STATE: Words = (START,)
_POOLED = 0.6  # by judgement: how far a number has the mean count of all numbers, and not its own
_NEGLIGIBLE = 0.004  # a source with less weight is not worth its time
_ANY_NUMBER = " "  # no word

Everyday = Callable[[str, Sequence[str]], float]  # a word's chance, after up to two words


class LanguageModel(Protocol):
    """Scores are natural logarithms. Words are as `Analysis.spoken` gives them."""

    def score(self, state: Words, word: str) -> tuple[float, Words]:
        """Score a word, or `END`, after `START_STATE` or a state that this returned."""


def word_scores(model: LanguageModel, words: Sequence[str]) -> list[float]:
    """Score each word of a whole turn, and its end."""
    state, scores = START_STATE, []
    for word in (*words, END):
        score, state = model.score(state, word)
        scores.append(score)
    return scores


class _Counted(NamedTuple):
    """What the sources say after some words."""

    rest: float  # the weight that is left for everyday language
    rows: list[tuple[float, Row]]  # each with its weight
    chances: dict[str, float]  # summed over the rows, for the words asked about so far


class Mixture:
    """A weighted sum of everyday language and of sources of counts. It serves one turn.

    The words in `numbers` pool their counts, so that "forward fifteen metres" is nearly as likely
    as the "forward five metres" that was said more often.
    """

    def __init__(
        self,
        everyday: Everyday,
        sources: Mapping[str, NgramCounts],
        weights: Mapping[str, float],
        *,
        numbers: Sequence[str] = (),
    ) -> None:
        self._everyday, self._numbers = everyday, dict.fromkeys(numbers)
        kept = {name: weights[name] for name in sources if weights[name] > _NEGLIGIBLE}
        total = weights[EVERYDAY] + sum(kept.values())
        self.sources = {name: sources[name] for name in kept}
        self.weights = {name: weights[name] / total for name in (EVERYDAY, *kept)}
        self._tables = [source.table for source in self.sources.values()]
        self._counted_after: dict[Words, _Counted] = {}
        self._scores: dict[tuple[Words, str], tuple[float, Words]] = {}

    def score(self, state: Words, word: str) -> tuple[float, Words]:
        found = self._scores.get((state, word))
        if found is None:
            counted = self._counted_after.get(state) or self._counted(state)
            rest, rows, chances = counted
            chance = chances.get(word)
            if chance is None:
                chance = 0.0
                for weight, row in rows:
                    if word in row:
                        chance += weight * row[word]
                if word in self._numbers:
                    chance += _POOLED * (self._mean_of_numbers(counted) - chance)
                chances[word] = chance
            chance += rest * self._everyday(word, state)
            found = self._scores[state, word] = (math.log(chance), (*state[-1:], word))
        return found

    def chance(self, word: str, history: Sequence[str]) -> float:
        return math.exp(self.score(tuple(history), word)[0])

    def alone(self, word: str) -> float:
        """Score a word whatever came before it."""
        return self.score((), word)[0]

    def lift(self, word: str) -> float:
        """Return how many nats likelier a word is in this talk than in everyday talk."""
        return self.alone(word) - math.log(self._everyday(word, ()))

    def shares(self, words: Sequence[str]) -> dict[str, float]:
        """Return how many of a turn's words each source accounts for."""
        shares, state = dict.fromkeys(self.weights, 0.0), START_STATE
        for word in (*words, END):
            everyday, contexts = self._everyday(word, state), _contexts(state)
            parts = [self.weights[EVERYDAY] * everyday]
            for name, source in self.sources.items():
                parts.append(self.weights[name] * source.probability(word, contexts, everyday))
            total = sum(parts)
            for name, part in zip(self.weights, parts, strict=True):
                shares[name] += part / total
            state = (state[-1], word)
        return shares

    def _mean_of_numbers(self, counted: _Counted) -> float:
        if _ANY_NUMBER not in counted.chances:
            numbers, rows = self._numbers.keys(), counted.rows
            total = sum(weight * row[word] for weight, row in rows for word in numbers & row.keys())
            # A set's order must not show in the last digits.
            counted.chances[_ANY_NUMBER] = round(total / len(numbers), 12)
        return counted.chances[_ANY_NUMBER]

    def _counted(self, state: Words) -> _Counted:
        contexts = _contexts(state)
        if len(state) == 2 and not any(map(contains, self._tables, repeat(contexts[2]))):
            found = self._counted_after.get(state[1:]) or self._counted(state[1:])
        else:
            rest, rows = self.weights[EVERYDAY], list[tuple[float, Row]]()
            after_number = bool(state) and state[-1] in self._numbers
            for name, source in self.sources.items():
                weight = self.weights[name]
                for context in reversed(contexts):
                    if after_number and not context:
                        weight = source.after_numbers(self._numbers).weigh("", weight, rows)
                    if context in source.table:
                        weight = source.weigh(context, weight, rows)
                rest += weight
            found = _Counted(rest, rows, {})
        self._counted_after[state] = found
        return found


def _contexts(state: Words) -> Words:
    return ("", state[-1], " ".join(state)) if len(state) == 2 else ("", *state)
