"""Which changes may be made without a question, and which may not even be offered.

Context says what is usual, and a rescue is where people say the unusual thing. So nothing here
looks at how likely the context makes a reading.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import log

from rapidfuzz.distance import LCSseq, Levenshtein

from thematic_ros.language import (
    CONTENT,
    END,
    FUNCTION,
    NEGATION,
    NUMBER,
    PHONEMES,
    START,
    UNIT,
    VALUES,
    VOWELS,
    Language,
    Word,
)
from thematic_ros.repair.confusions import edits_between
from thematic_ros.repair.names import MissionNames

_PLAIN_VOWELS = VOWELS.replace(PHONEMES["ER"], "")  # "hypo" is no "hyper"
_SHORTEST_MISSPELLING = 6  # phonemes; a shorter word that no dictionary has may be an acronym


class Guards:
    def __init__(self, language: Language, names: MissionNames) -> None:
        self._language, self._names = language, names
        self._pronunciations = language.pronunciations

    def may_be_silent(self, recognised: str, reading: str) -> bool:
        """Whether a reading only respells the same sounds, or a name that came out as no word."""
        heard, meant = (self._language.analyse(each).spoken for each in (recognised, reading))
        key = self._pronunciations.homophone_key
        return self._keeps_the_values(recognised, reading) and all(
            key(heard[start:end]) == key(words) or self._is_misspelt(heard[start:end], words)
            for start, end, words in edits_between(heard, meant)
        )

    def may_be_offered(self, recognised: str, reading: str) -> bool:
        """A wrong spelling sounds right when it is read back, and so would be confirmed.

        "Search four victims" is therefore never offered for "search for victims". A value may be,
        where the heard words are nonsense: "go two the door", "drive four word", "go to bay to".
        """
        if self._respells_a_number(recognised, reading) or self._guesses_a_sound(
            recognised, reading
        ):
            return False
        key = self._pronunciations.homophone_key
        if key(self._language.analyse(recognised).spoken) != key(
            self._language.analyse(reading).spoken
        ):
            return True
        heard, meant = (self._language.analyse(each).words for each in (recognised, reading))
        gained = len(_of_kind(meant, NUMBER)) - len(_of_kind(heard, NUMBER))
        ends_in_one = gained > 0 and meant[-1].kind == NUMBER != heard[-1].kind
        return gained < 0 or ends_in_one or self._keeps_the_values(recognised, reading)

    def _respells_a_number(self, recognised: str, reading: str) -> bool:
        """Whether a reading has "to" for the "two" of "two hundred", "two feet" or "bay two"."""
        key = self._pronunciations.homophone_key
        heard = self._language.analyse(recognised).words
        for at, old, new in differences(heard, self._language.analyse(reading).words):
            others = {key([word.said]) for word in new if word.kind != NUMBER}
            for place, word in enumerate(old, at):
                said = self._language.analyse(word.said).spoken if word.kind == NUMBER else []
                is_stray = len(said) == 1 and _is_stray(heard, place)
                if not is_stray and any(key([each]) in others for each in said):
                    return True
        return False

    def _guesses_a_sound(self, recognised: str, reading: str) -> bool:
        """A "lead" may have been a cable, and no "LED", unless everyday English says otherwise."""
        heard, meant = (self._language.analyse(each).spoken for each in (recognised, reading))
        known = self._pronunciations
        respelt = (
            word
            for start, end, words in edits_between(heard, meant)
            if known.homophone_key(heard[start:end]) == known.homophone_key(words)
            for word in _of_kind(self._language.analyse(" ".join(heard[start:end])).words, CONTENT)
        )
        is_open = any(map(known.other_sounds, respelt))
        return is_open and self._everyday(meant) <= self._everyday(heard)

    def _meaning(self, words: Sequence[Word]) -> tuple[str, ...]:
        return self._language.analyse(" ".join(word.text for word in words)).meaning

    def _everyday(self, words: Sequence[str]) -> float:
        said = [START, *words, END]
        chance = self._pronunciations.everyday
        return sum(log(chance(said[at], said[max(0, at - 2) : at])) for at in range(1, len(said)))

    def _is_misspelt(self, old: Sequence[str], new: Sequence[str]) -> bool:
        """One vowel apart, and not the first sound: "depressurise" is no "repressurise"."""
        if len(old) != 1 or len(new) != 1 or self._pronunciations.may_be_word(old[0]):
            return False
        heard = self._pronunciations.sounds(old[0])

        def fits(word: str) -> bool:
            sounds = self._pronunciations.sounds(word)
            if len(sounds) != len(heard) or Levenshtein.distance(heard, sounds) > 1:
                return False
            apart = [(at, a, b) for at, (a, b) in enumerate(zip(heard, sounds, strict=True))]
            return all(
                a == b or (at > 1 and a in _PLAIN_VOWELS and b in _PLAIN_VOWELS)
                for at, a, b in apart
            )

        is_long = len(heard) >= _SHORTEST_MISSPELLING
        return is_long and list(filter(fits, self._names.words)) == [new[0]]

    def _keeps_the_values(self, recognised: str, reading: str) -> bool:
        """No negation changes, and no value goes. A number comes only where one belongs."""
        heard, meant = (self._language.analyse(each).words for each in (recognised, reading))
        if _of_kind(heard, NEGATION) != _of_kind(meant, NEGATION):
            return False
        spoken = (self._language.analyse(text).spoken for text in (recognised, reading))
        is_named = self._names.ends_a_name(*spoken)
        articles = self._language.vocabulary.articles
        is_measured = _pairs(meant, NUMBER, UNIT) > _pairs(heard, NUMBER, UNIT)
        for at, old, new in differences(heard, meant):
            if any(word.kind in VALUES for word in old):
                return False
            after = [word.text for word in heard[at + len(old) :][:1]]
            is_lost = self._meaning(old) and not self._meaning(new)
            if is_lost and articles.isdisjoint(after):  # "you too", but "go too the door"
                return False
            is_last = not after
            # "Search for victims" and a cut-off "move forward to" hold no number.
            belongs = is_measured or (is_last and not _of_kind(old, FUNCTION))
            if _of_kind(new, NUMBER) and not (belongs or is_named):
                return False
        # "Turn right write" must not come to hold two directions, nor "two to feet" two numbers.
        return all(_pairs(meant, kind, kind) <= _pairs(heard, kind, kind) for kind in VALUES)


def measures(text: str, language: Language) -> dict[str, tuple[str, ...]]:
    """Return each number that a unit follows, with that unit."""
    pairs = pairwise(language.analyse(text).words)
    found = ((a, b) for a, b in pairs if a.kind == NUMBER and b.kind == UNIT)
    return {number.text: language.analyse(unit.text).meaning for number, unit in found}


def _is_stray(words: Sequence[Word], at: int) -> bool:
    follows_a_noun = at > 1 and words[at - 1].kind == CONTENT
    return not follows_a_noun and [word.kind for word in words[at + 1 : at + 2]] == [FUNCTION]


def _of_kind(words: Sequence[Word], kind: str) -> list[str]:
    return [word.text for word in words if word.kind == kind]


def _pairs(words: Sequence[Word], first: str, second: str) -> int:
    return sum((a.kind, b.kind) == (first, second) for a, b in pairwise(words))


def differences(
    heard: Sequence[Word], meant: Sequence[Word]
) -> Iterator[tuple[int, Sequence[Word], Sequence[Word]]]:
    """Yield where each difference begins among the heard words, and both sides of it."""
    old = new = 0
    steps = LCSseq.editops([word.text for word in heard], [word.text for word in meant])
    for block in steps.as_matching_blocks():
        if (block.a, block.b) != (old, new):
            yield old, heard[old : block.a], meant[new : block.b]
        old, new = block.a + block.size, block.b + block.size
