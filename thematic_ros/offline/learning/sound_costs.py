"""Learns which phonemes a recogniser gives for which, from the stretches that it misheard."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from thematic_ros.language import SOUND_CLASSES, VOWELS, Pronunciations
from thematic_ros.repair import MAX_STRETCH, SYMBOLS, Array, SoundCosts, Words, edits_between

_PRIOR_COUNT = 60  # for each phoneme that was said
_ROUNDS = 2
_LEAST_COST = 1.0
_NEAR = ("pbfv", "tdTD", "tCdJ", "bm", "dn", "3r", "wuUo", "yi", "lo", "Ts", "ac^@", "Wo@", "vw")


def judged_costs() -> SoundCosts:
    """Return the costs before any pair is seen, set by judgement."""
    table = np.array([[_judged(said, heard) for heard in SYMBOLS] for said in SYMBOLS])
    return SoundCosts(table)


def fit_sound_costs(
    pairs: Iterable[tuple[Words, Words]], pronunciations: Pronunciations, prior: SoundCosts
) -> SoundCosts:
    """`pairs` are recognised and said. A mistake that is repeated counts once."""
    stretches = {
        (_codes(edit.words, pronunciations), _codes(heard[edit.start : edit.end], pronunciations))
        for heard, said in pairs
        for edit in edits_between(heard, said)
        if 0 < len(edit.words) <= MAX_STRETCH and 0 < edit.end - edit.start <= MAX_STRETCH
    }
    odds = np.exp(-prior.table)
    pseudo = _PRIOR_COUNT * odds / odds.sum(axis=1, keepdims=True)
    pseudo[0] = _PRIOR_COUNT * len(SYMBOLS) * odds[0]
    table = prior.table
    for _ in range(_ROUNDS):
        counts, costs = pseudo.copy(), table.tolist()
        for said_codes, heard_codes in stretches:
            for pair in _alignment(said_codes, heard_codes, costs):
                counts[pair] += 1
                counts[0, 0] += pair[0] == pair[1]
        table = _costs(counts)
    return SoundCosts(table)


def _costs(counts: Array) -> Array:
    """A cost is the log odds of a phoneme's being heard right, against being heard so."""
    table = np.maximum(np.log(np.diag(counts)[:, None] / counts), _LEAST_COST)
    np.fill_diagonal(table, 0)
    return np.asarray(table)


def _judged(said: str, heard: str) -> float:
    if said == heard:
        return 0.0
    if " " in (said, heard):
        return 4.5 if said == " " else 2.0
    if any(said in group and heard in group for group in (*SOUND_CLASSES, *_NEAR)):
        return 2.5
    return 4.0 if (said in VOWELS) == (heard in VOWELS) else 6.5


def _codes(words: Sequence[str], pronunciations: Pronunciations) -> tuple[int, ...]:
    return tuple(SYMBOLS.index(symbol) for word in words for symbol in pronunciations.sounds(word))


def _alignment(
    said: Sequence[int], heard: Sequence[int], costs: list[list[float]]
) -> Iterator[tuple[int, int]]:
    best = {(0, 0): (0.0, 0, 0)}  # the cost so far, and the last two phonemes
    for i in range(len(said) + 1):
        for j in range(not i, len(heard) + 1):
            a, b = said[i - 1] if i else 0, heard[j - 1] if j else 0
            steps = {(a, b), (a, 0), (0, b)} - {(0, 0)}
            best[i, j] = min(
                (best[i - bool(x), j - bool(y)][0] + costs[x][y], x, y) for x, y in steps
            )
    i, j = len(said), len(heard)
    while i or j:
        _, x, y = best[i, j]
        yield x, y
        i, j = i - bool(x), j - bool(y)
