"""German sounds, from the spelling, which is regular; and everyday talk, by judgement."""

import re
from collections.abc import Sequence
from functools import lru_cache

from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.nouns import parts_of, singular
from thematic_ros.language.german.numbers import number_at
from thematic_ros.language.german.spelling import respelled
from thematic_ros.language.german.verbs import verb_of
from thematic_ros.language.german.vocabulary import VOCABULARY
from thematic_ros.language.language import CACHED_NAMES, MAX_WORD
from thematic_ros.language.pronunciations import END, VOWELS, from_arpabet
from thematic_ros.language.words import pairs

_OPEN = "(?:h|(?=[^aeiouäöüx][aeiou]))"  # the vowel before this is long
_CLOSED = "(?=[^aeiouäöülr]|$)"  # the consonant before this loses its voice
# At each letter, the first rule that fits is used. Each sound is the nearest English one.
_SPELLING = (
    ("v(?=[aiu](?!e)|ent|olt)", "V"),  # in words from Latin, such as "Ventil"
    *[("tsch", "CH"), ("sch", "SH"), ("chs|x", "K S"), ("^ch(?=[aorl])", "K"), ("ig$", "IH HH")],
    *[("ch", "HH"), ("^sp", "SH P"), ("^st", "SH T"), ("tion", "T S Y OW N"), ("t?z|ts", "T S")],
    *[("ph|v|f+", "F"), ("qu", "K V"), ("ng", "NG"), ("ck|c|k+|q", "K"), ("th|dt|t+", "T")],
    *[("ss|ß", "S"), ("s(?=[aeiouäöü])", "Z"), ("s", "S"), ("w", "V"), ("j", "Y")],
    *[(f"b+{_CLOSED}", "P"), (f"d+{_CLOSED}", "T"), (f"g+{_CLOSED}", "K")],
    *[("[ae][iy]h?", "AY"), ("eu|äu", "OY"), ("au", "AW"), (f"ieh?|i{_OPEN}", "IY")],
    *[
        ("(?<=..)er$", "ER"),
        ("(?<=..)e(?=[lmnst]?$)", "AH"),
        ("^be", "B AH"),
        ("^ge(?=...)", "G AH"),
    ],
    *[(f"ee|[eä]{_OPEN}", "EY"), (f"oo|o{_OPEN}|o$", "OW"), (f"u{_OPEN}|u$", "UW"), ("öh?", "ER")],
    *[("a[ah]?", "AA"), ("[eä]", "EH"), ("i", "IH"), ("o", "AO"), ("u", "UH"), ("üh?|y", "IH")],
    ("h", "HH"),
    *[(f"{letter}+", letter.upper()) for letter in "bdglmnpr"],
)
_RULES = re.compile("|".join(f"({letters})" for letters, _ in _SPELLING))
_RULE_SOUNDS = [from_arpabet(names) for _, names in _SPELLING]
_LETTER_NAMES = pairs("""
    a=ah b=beh c=zeh d=deh e=eh f=eff g=geh h=hah i=ih j=jott k=kah l=ell m=emm n=enn o=oh p=peh
    q=kuh r=err s=ess t=teh u=uh v=fau w=weh x=ix y=üpsilon z=zett
""")
# English phonemes cannot tell "Küste" from "Kiste", so homophones are found by their spelling.
_SAME_SOUNDS = [
    (re.compile(letters), same)
    for letters, same in (
        *[("[ae][iy]", "ei"), ("äu", "eu"), ("ä(?=[^aeiouh]{2})", "e"), ("ck", "kk")],
        *[("ph|v(?![aiu])", "f"), ("^th|dt?$", "t"), ("b$", "p"), ("(?<![in])g$", "k")],
    )
]
_CONFUSED = str.maketrans("bdgvzZmN", "ptkfsSnn", VOWELS + "h")

# No model of everyday German is light enough to ship, so a word's chance goes by its class.
_END_CHANCE, _FUNCTION_CHANCE, _LISTED_CHANCE, _COMPOUND_CHANCE = 0.12, 1e-3, 1e-4, 3e-6
_UNLISTED_CHANCE = 5e-7


@lru_cache(8 * CACHED_NAMES)
def sounds(word: str) -> str:
    letters = re.sub("[^a-zäöüß]", "", word[:MAX_WORD].replace("é", "e"))
    is_acronym = len(letters) < 2 or (len(letters) < 4 and not re.search(".[aeiouäöü]", letters))
    if is_acronym and not _is_listed(letters):
        return "".join(_by_spelling(_LETTER_NAMES.get(letter, letter)) for letter in letters)
    return "".join(map(_by_spelling, parts_of(letters)))


def sound_key(word: str) -> str:
    """Return the consonants, with those that noise confuses made alike."""
    heard = _by_spelling(word)
    return "a" * (heard[:1] in VOWELS) + re.sub(r"(.)\1+", r"\1", heard.translate(_CONFUSED))


@lru_cache(CACHED_NAMES)
def _homophone_key(word: str) -> str:
    word = _LETTER_NAMES.get(word) or respelled(word.replace("ß", "sz"))  # "Maße" is no "Masse"
    for letters, same in _SAME_SOUNDS:
        word = letters.sub(same, word)
    return word


def _by_spelling(letters: str) -> str:
    return "".join(_RULE_SOUNDS[(found.lastindex or 0) - 1] for found in _RULES.finditer(letters))


def _is_listed(word: str) -> bool:
    is_named = (
        word in VOCABULARY.function_words or word in lex.UNITS or singular(word) or verb_of(word)
    )
    is_adjective = word in lex.ADJECTIVES or re.sub("e[mnrs]?$", "", word) in lex.ADJECTIVES
    return len(word) > 1 and bool(is_named or is_adjective or number_at([word, "", "", ""], 0))


@lru_cache(8 * CACHED_NAMES)
def _chance(word: str) -> float:
    plain = word[:MAX_WORD].replace("ß", "ss")
    if plain in VOCABULARY.function_words:
        return _FUNCTION_CHANCE
    if _is_listed(plain):
        return _LISTED_CHANCE
    return _COMPOUND_CHANCE if len(list(parts_of(plain))) > 1 else _UNLISTED_CHANCE


class GermanPronunciations:
    knows_everyday = False

    def sounds(self, word: str) -> str:
        return sounds(word)

    def homophone_key(self, words: Sequence[str]) -> str:
        return "".join(map(_homophone_key, words))

    def has_other_sounds(self, word: str) -> bool:
        return False

    def may_be_word(self, word: str) -> bool:
        return True

    def everyday(self, word: str, history: Sequence[str]) -> float:
        return _END_CHANCE if word == END else _chance(word)


def load() -> GermanPronunciations:
    return GermanPronunciations()
