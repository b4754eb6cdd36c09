"""What a person may say while the robot waits for an answer."""

from collections.abc import Sequence
from itertools import permutations

from rapidfuzz.distance import Postfix, Prefix

from thematic_ros.language import AGREE, DISAGREE, Language
from thematic_ros.repair import EVERYDAY, Mixture, NgramCounts

ANSWERS = "answers"
_SHARE = 0.4  # by judgement: the rest is for repeats and new turns
_READINGS = 3
_USUAL = 8  # of each kind of stock answer; a language lists the commonest first


class OpenQuestion:
    """`texts` are the readings of the turn in doubt, best first.

    They are scored against the next sound, but the first gets no head start: a repeat must be fresh
    evidence. Yes and no weigh the same, and so do the words in which the best two differ.
    """

    def __init__(self, about: str, texts: Sequence[str], language: Language) -> None:
        self.about, self.readings = about, list(texts[:_READINGS])
        self._answers, replies = NgramCounts(), language.stock.replies
        for kind in (AGREE, DISAGREE):
            for rank, reply in enumerate(replies[kind][:_USUAL], 1):
                self._answers.add(language.analyse(reply).spoken, 8 / rank**2)
        for one, other in permutations((language.analyse(each).spoken for each in texts[:2]), 2):
            start = Prefix.similarity(one, other)
            end = Postfix.similarity(one[start:], other[start:])
            if (start or end) and (differing := one[start : len(one) - end]):
                self._answers.add(differing, 2)

    def with_answers(self, mixture: Mixture) -> Mixture:
        weights = {EVERYDAY: 1 - _SHARE, ANSWERS: _SHARE}
        return Mixture(mixture.chance, {ANSWERS: self._answers}, weights)
