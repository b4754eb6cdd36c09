"""An operator who answers the robot's questions from the transcript."""

import random
from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from itertools import count, pairwise

from thematic_ros.clarification import Question, read_reply
from thematic_ros.dialogue import Dialogue
from thematic_ros.language import DEFAULT_CODE, Phrasing, language_of
from thematic_ros.offline.learning import turns_of
from thematic_ros.offline.scoring.wrong_words import is_wrong, scored_words, word_errors
from thematic_ros.research.corpora.order_templates import CHOICES, NO, YES
from thematic_ros.research.corpora.scout import asks_for_a_repeat
from thematic_ros.research.training.mishearing import Mishearing

# How often DSTC2's yes or no was read as the other, and as neither: `thematic evaluate replies`.
MISHEARD = {YES: (0.015, 0.060), NO: (0.024, 0.268)}


class Recogniser:
    """Mishears answers as the recogniser of some real dialogues did.

    An order that is said again is misheard as often as the real repeats were, and in a way that
    this very sentence was, if it ever was. A yes or a no is misheard as often as in DSTC2.
    """

    def __init__(self, dialogues: Sequence[Dialogue], mishearing: Mishearing) -> None:
        self._mishearing = mishearing
        self._hearings: dict[tuple[str, ...], list[str]] = defaultdict(list)
        repeats = []
        for before, turn in (pair for d in dialogues for pair in pairwise(turns_of(d))):
            if turn.checked:
                self._hearings[scored_words(turn.said)].append(turn.heard.text)
                if asks_for_a_repeat(before.heard):
                    repeats.append(word_errors(turn.heard.text, turn.said) > 0)
        self.repeats_misheard = sum(repeats) / max(len(repeats), 1)

    def order(self, said: str, chance: random.Random) -> str:
        if chance.random() >= self.repeats_misheard:
            return said
        real = [text for text in self._hearings[scored_words(said)] if word_errors(text, said)]
        return chance.choice(real) if real else self._mishearing.misheard(said, chance)

    def word(self, said: str, chance: random.Random) -> str:
        (as_the_other, as_neither), luck = MISHEARD[said], chance.random()
        if luck < as_the_other:
            return NO if said == YES else YES
        if luck >= as_the_other + as_neither:
            return said
        others = (self._mishearing.sound_alike(said, chance) for _ in count())
        return next(word for word in others if _is_neither(word))


class Operator:
    """Without a `recogniser`, every answer is heard as it was said.

    After a wrong read-back, one who `volunteers` says "no" and the order, and another only "no".
    """

    def __init__(self, *, recogniser: Recogniser | None = None, volunteers: bool = True) -> None:
        self._recogniser, self._volunteers = recogniser, volunteers

    def answer(self, question: Question, said: str, chance: random.Random) -> str:
        right = [at for at, text in enumerate(question.options) if _passes_for(text, said)]
        if right and len(question.options) > 1:
            return self._order(CHOICES[right[0]], chance)
        if right:
            return self._word(YES, chance)
        if not question.options:
            return self._order(said, chance)
        no = self._word(NO, chance)
        return f"{no}, {self._order(said, chance)}" if self._volunteers else no

    def _word(self, said: str, chance: random.Random) -> str:
        return self._recogniser.word(said, chance) if self._recogniser else said

    def _order(self, said: str, chance: random.Random) -> str:
        return self._recogniser.order(said, chance) if self._recogniser else said


@cache
def _is_neither(word: str) -> bool:
    return read_reply(Phrasing(language_of(DEFAULT_CODE)), word, ["wait"]).kind not in (YES, NO)


def _passes_for(text: str, said: str) -> bool:
    """The operator only hears the question, and so agrees to a wrong spelling too."""
    sounds = language_of(DEFAULT_CODE).pronunciations.sounds
    asked, meant = ("".join(map(sounds, scored_words(each))) for each in (text, said))
    return asked == meant or not is_wrong(text, said)
