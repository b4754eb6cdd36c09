"""German sounds, from the spelling, which is regular; and everyday talk, by judgement."""

import re
from collections.abc import Sequence
from functools import lru_cache

from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.numbers import number_at
from thematic_ros.language.pronunciations import END, SpellingRules
from thematic_ros.language.word_lists import lists_of
from thematic_ros.language.words import CACHED_NAMES, MAX_WORD

# No model of everyday German is light enough to ship, so a word's chance goes by its class.
_END_CHANCE, _FUNCTION_CHANCE, _LISTED_CHANCE, _COMPOUND_CHANCE = 0.12, 1e-3, 1e-4, 3e-6
_UNLISTED_CHANCE = 5e-7


class GermanPronunciations:
    knows_everyday = False

    def __init__(self, spelling: SpellingRules) -> None:
        lists = lists_of("de", "sounds")
        self._spelling = spelling
        self._letter_names: dict[str, str] = lists["letter_names"]
        self._respellings = [(re.compile(old), new) for old, new in lists["homophones"].items()]
        self._sounds = lru_cache(8 * CACHED_NAMES)(self._pronounced)
        self._homophone_key = lru_cache(CACHED_NAMES)(self._respelled)

    def sounds(self, word: str) -> str:
        return self._sounds(word)

    def homophone_key(self, words: Sequence[str]) -> str:
        return "".join(map(self._homophone_key, words))

    def other_sounds(self, word: str) -> list[str]:
        return []

    def may_be_word(self, word: str) -> bool:
        return True

    def everyday(self, word: str, history: Sequence[str]) -> float:
        return _END_CHANCE if word == END else _chance(word)

    def _pronounced(self, word: str) -> str:
        letters = re.sub("[^a-zäöüß]", "", word[:MAX_WORD].replace("é", "e"))
        is_acronym = len(letters) < 2 or (
            len(letters) < 4 and not re.search(".[aeiouäöü]", letters)
        )
        if is_acronym and not _is_listed(letters):
            parts = [self._letter_names.get(letter, letter) for letter in letters]
        else:
            parts = list(lex.parts_of(letters))
        return "".join(map(self._spelling.sounds, parts))

    def _respelled(self, word: str) -> str:
        # "Maße" is no "Masse".
        word = self._letter_names.get(word) or lex.respelled(word.replace("ß", "sz"))
        for letters, same in self._respellings:
            word = letters.sub(same, word)
        return word


def _is_listed(word: str) -> bool:
    is_named = (
        word in lex.FUNCTION_WORDS or word in lex.UNITS or lex.singular(word) or lex.verb_of(word)
    )
    is_adjective = word in lex.ADJECTIVES or re.sub("e[mnrs]?$", "", word) in lex.ADJECTIVES
    return len(word) > 1 and bool(is_named or is_adjective or number_at([word, "", "", ""], 0))


@lru_cache(8 * CACHED_NAMES)
def _chance(word: str) -> float:
    plain = word[:MAX_WORD].replace("ß", "ss")
    if plain in lex.FUNCTION_WORDS:
        return _FUNCTION_CHANCE
    if _is_listed(plain):
        return _LISTED_CHANCE
    return _COMPOUND_CHANCE if len(list(lex.parts_of(plain))) > 1 else _UNLISTED_CHANCE
