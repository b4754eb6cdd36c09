"""Phrases as sherpa-onnx hotwords."""

import math
from collections.abc import Iterable

from thematic_ros.dialogue import Phrase
from thematic_ros.language import DEFAULT_CODE, language_of
from thematic_ros.priming.phrase_ranking import by_worth

DEFAULT_HOTWORDS = 50
# The bonus for each token. Set by judgement, around sherpa-onnx's default of 1.5.
LOWEST_SCORE, HIGHEST_SCORE = 1.0, 2.0


def sherpa_hotwords(
    phrases: Iterable[Phrase],
    max_hotwords: int = DEFAULT_HOTWORDS,
    upper_case: bool = True,
    *,
    language: str = DEFAULT_CODE,
) -> str:
    """Return a `PHRASE :score` a line, for a hotwords file or for `create_stream`.

    Those of `always_listen_for` come first, and may overrun the limit.
    """
    scores: dict[str, float] = {}
    for phrase, worth in by_worth(phrases, language).items():
        score = LOWEST_SCORE + (HIGHEST_SCORE - LOWEST_SCORE) * math.sqrt(worth)
        for form in language_of(language).spoken_forms(phrase.text):
            if phrase.is_urgent or len(scores) < max_hotwords:
                scores.setdefault(form.upper() if upper_case else form, score)
    return "\n".join(f"{form} :{score:.1f}" for form, score in scores.items())
