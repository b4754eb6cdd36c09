"""The language model's vote on a text."""

from typing import NamedTuple

from thematic_ros.language import Language
from thematic_ros.repair import EVERYDAY, Mixture, word_scores

_MOST_GAIN = 9.0  # nats for one word, by judgement: a name that everyday talk lacks must be heard


class TextScores(NamedTuple):
    gain: float  # how many nats likelier the words are here than in everyday talk
    everyday: float  # their log chance there
    words: int
    letters: int


def scores_of(text: str, mixture: Mixture, language: Language) -> TextScores:
    """Whisper knows everyday language, so the gain over that is weighed apart."""
    words = language.analyse(text).spoken
    everyday = Mixture(language.pronunciations.everyday, {}, {EVERYDAY: 1.0})
    usual = word_scores(everyday, words)
    gains = (own - each for own, each in zip(word_scores(mixture, words), usual, strict=True))
    gain = sum(min(each, _MOST_GAIN) for each in gains)
    return TextScores(gain, sum(usual), len(words), sum(map(len, words)))
