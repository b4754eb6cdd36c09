"""Finds the likeliest texts."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from thematic_ros.speech.sound import Hypothesis, Tokens

BEAM = 5
_HOPELESS = 7.0  # nats behind the best text, finished or not

Followers = Callable[[Sequence[Tokens]], Sequence[Mapping[int, float]]]


class _Path(NamedTuple):
    score: float  # the log likelihood
    tokens: Tokens
    is_whole: bool = False


def beam_search(
    followers: Followers,
    text_of: Callable[[Tokens], str],
    *,
    end: int,
    max_tokens: int,
    floor: float = -math.inf,
) -> list[Hypothesis]:
    """The best text has the likeliest tokens on average, as in Whisper itself."""
    beam, finished = [_Path(0.0, ())], list[_Path]()
    while beam:
        steps = [
            _Path(
                path.score + score,
                path.tokens if token == end else (*path.tokens, token),
                token == end or len(path.tokens) + 1 >= max_tokens,
            )
            for path, own in zip(beam, followers([path.tokens for path in beam]), strict=True)
            for token, score in own.items()
            if path.score + score >= floor
        ]
        steps.sort(reverse=True)
        finished += [path for path in steps[:BEAM] if path.is_whole]
        best = max((path.score for path in (*steps[:1], *finished)), default=-math.inf)
        hopeful = [path for path in steps if not path.is_whole and path.score > best - _HOPELESS]
        beam = hopeful[:BEAM]
        if len(finished) >= BEAM and beam and beam[0].score < best:
            break
    finished.sort(key=lambda path: -path.score / max(len(path.tokens), 1))
    return [
        Hypothesis(text_of(path.tokens).strip(), path.score, len(path.tokens))
        for path in finished[:BEAM]
    ]
