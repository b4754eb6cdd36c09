"""Each word's stem and class.

The class depends on context: "drill" is a verb in "drill a hole" and a noun in "get the drill".
"""

import re
from collections.abc import Iterator

from thematic_ros.language import words
from thematic_ros.language.english import lexicon as lex
from thematic_ros.language.parse import EDGE, Token
from thematic_ros.language.tags import (
    ADDRESSEE,
    ADJECTIVE,
    ADVERB,
    ANAPHOR,
    AUXILIARY,
    BE,
    CONJUNCTION,
    DETERMINER,
    DIRECTION,
    FILLER,
    GLYPH,
    ING,
    NOUN,
    NUMBER,
    PARTICLE,
    PAST,
    PERSON,
    PREPOSITION,
    STATIVE,
    STOP,
    UNIT,
    VAGUE,
    VERB,
    WH,
)

OPENS_CLAUSE = frozenset({STOP, FILLER, CONJUNCTION, ADDRESSEE})

_IN_NOUN_PHRASE = frozenset({DETERMINER, ADJECTIVE})
_NOMINAL = frozenset({NOUN, ADJECTIVE, VERB, NUMBER, UNIT, VAGUE, DIRECTION})
_OPENS_OBJECT = frozenset({DETERMINER, ANAPHOR})
_AFTER_VERB = _OPENS_OBJECT | {PERSON, DIRECTION}
_AFTER_FINITE = frozenset({NUMBER, ING, ADVERB, ADJECTIVE, VAGUE, NOUN})
_SELDOM_NOUNS = lex.listed("seldom_nouns")
_NEVER_IN_COMPOUNDS = lex.listed("never_in_compounds")
_QUALITY = frozenset({ADJECTIVE, FILLER})
_TAKES_STATE = lex.listed("takes_state")
_ALSO_PRONOUNS = lex.listed("also_pronouns")
_TAKES_VERB = lex.listed("takes_verb")
_BEFORE_INFINITIVE = lex.listed("before_infinitive")
_REPLIES = lex.listed("replies")
_STATES = lex.listed("states")
_IRREGULAR = lex.IRREGULAR_PAST | lex.IRREGULAR_PLURALS
_CLASS_OF = {word: tag for tag, listed in lex.CLOSED_CLASSES.items() for word in listed}
_HAS_VOWEL = re.compile("[aeiouy]").search


def stem(word: str) -> str:
    """Snowball's stemmer cuts deeper, and would take an "elevation" for a mission's "elevator"."""
    word = _IRREGULAR.get(word, word)
    if not word.isalpha():
        return word
    if len(word) > 4 and word.endswith("ies"):
        word = word[:-3] + "y"
    elif len(word) > 4 and word.endswith(("xes", "shes", "ches", "sses")):
        word = word[:-2]
    elif len(word) > 3 and word.endswith("s") and not word.endswith(("ss", "us", "is")):
        word = word[:-1]
    for ending in ("ing", "ed"):
        if word.endswith(ending) and len(word) > len(ending) + 3:
            word = word.removesuffix(ending)
    if len(word) > 4 and (word[-1] == "e" or word[-1] == word[-2]):
        word = word[:-1]
    return word


def token(text: str, said: str, kind: str) -> Token:
    if kind == words.PUNCTUATION:
        return Token(said, said, STOP)
    if kind == words.NUMBER and text[0].isdecimal():
        return Token(said, text, NUMBER)
    if kind == words.LETTER:
        return Token(said, stem(text), NOUN)
    if said == "'s":  # or a possessive: the tagger decides
        return Token(said, "is", BE)
    if words.is_glyph(said):
        return Token(said, said, GLYPH)
    word = (
        text if kind == words.NUMBER or (kind == words.DIRECTION and said in lex.COMPASS) else said
    )
    if kind == words.UNIT or word in _CLASS_OF:
        return Token(word, stem(text), UNIT if kind == words.UNIT else _CLASS_OF[word])
    if word in lex.ADJECTIVES:
        return Token(word, stem(text), ADJECTIVE)
    for lemma, tag in _verb_forms(word):
        if lemma in lex.STATIVES:
            return Token(word, stem(lemma), STATIVE, lemma)
        if lemma in lex.VERBS:
            return Token(word, stem(lemma), tag, lemma)
    return Token(word, stem(text), _class_by_ending(word))


def _verb_forms(word: str) -> Iterator[tuple[str, str]]:
    yield word, VERB
    if word in lex.IRREGULAR_PAST:
        yield lex.IRREGULAR_PAST[word], PAST
    for ending, tag in (("ing", ING), ("ed", PAST)):
        if word.endswith(ending) and len(base := word.removesuffix(ending)) > 1:
            yield from ((base, tag), (base + "e", tag))
            if base[-1] == base[-2]:
                yield base[:-1], tag
            elif base[-1] in "iy":
                yield base[:-1] + ("y" if base[-1] == "i" else "ie"), tag
    for ending, restored in (("s", ""), ("es", ""), ("ies", "y")):
        if word.endswith(ending):
            yield word.removesuffix(ending) + restored, VERB


def _class_by_ending(word: str) -> str:
    if len(word) > 5:
        if word.endswith("ly") and not word.endswith(("pply", "mbly", "mily", "maly")):
            return ADVERB
        if word.endswith("ed") and not word.endswith(("eed", "bed")):
            return PAST
        if word.endswith("ing") and _HAS_VOWEL(word[:-3]):
            return ING
        if word.endswith(("ous", "ful", "less", "ible", "ular")):
            return ADJECTIVE
    return NOUN


def tagged(tokens: list[Token]) -> list[Token]:
    while _opens_with_stray_article(tokens):
        tokens = tokens[1:]
    result, before, earlier = [], EDGE, EDGE
    padded = [*tokens, EDGE, EDGE]
    for index, token in enumerate(tokens):
        tag = _in_context(earlier, before, token, padded[index + 1], padded[index + 2])
        if tag != token.tag:
            token = Token(token.word, token.key, tag, token.lemma)
        result.append(token)
        if tag != ADVERB:
            earlier, before = before, token
    return result


def _opens_with_stray_article(tokens: list[Token]) -> bool:
    """Vosk writes "the" for the silence before a sentence: "the close the valve"."""
    if len(tokens) < 2 or tokens[0].word != "the" or any(token.tag == STOP for token in tokens):
        return False
    first, after = (*tokens[1:3], EDGE)[:2]
    if first.tag != VERB:
        is_closed = first.tag in (PERSON, ANAPHOR, BE, AUXILIARY, WH) or first.word in _REPLIES
        return is_closed or first.word == "the"
    if first.word != first.lemma or any(token.tag in (BE, AUXILIARY) for token in tokens[2:5]):
        return False
    has_complement = after.tag in (*_OPENS_OBJECT, DIRECTION, PARTICLE) or after.word == "me"
    return has_complement or (first.word in _SELDOM_NOUNS and after.tag != NOUN)


def _in_context(earlier: Token, before: Token, token: Token, after: Token, later: Token) -> str:
    word, tag = token.word, token.tag
    if after.word == "to" and word in _BEFORE_INFINITIVE and later.tag in (VERB, STATIVE, BE):
        return AUXILIARY
    if tag == VERB:
        return _verb_or_noun(earlier, before, token, after)
    if tag == NOUN:
        return _noun_or_unlisted_verb(before, token, after, later)
    if tag == STATIVE and before.word in ("the", "a"):
        return NOUN
    if (word, after.word) == ("never", "mind") or (before.word, word) == ("never", "mind"):
        return FILLER
    if word == "main" and before.tag == NOUN and after.tag != NOUN:  # "the gas main"
        return NOUN
    if tag in (ING, PAST):
        if before.tag in _IN_NOUN_PHRASE or before.word == "of":
            regular_past = tag == PAST and word.endswith("ed")
            return ADJECTIVE if regular_past or after.tag == NOUN else NOUN
        if before.tag in (VERB, STATIVE, PREPOSITION) and before.lemma not in _TAKES_VERB:
            return ADJECTIVE if after.tag == NOUN else NOUN if tag == ING else tag
    elif word in _ALSO_PRONOUNS:
        stands_alone = after.tag not in _NOMINAL or after.word == "one"
        stands_alone |= (before.tag, after.tag, later.word) == (VERB, VERB, "the")  # a new order
        if stands_alone or (after.tag == VERB and after.word != after.lemma and word != "those"):
            return ANAPHOR
    elif (word == "her" and after.tag in (NOUN, ADJECTIVE, DIRECTION, ING)) or (
        word == "'s" and after.tag in (NOUN, VERB)
    ):
        return DETERMINER
    elif word == "one" and before.tag in (DETERMINER, ADJECTIVE, ANAPHOR, WH):
        return tag if after.tag in (UNIT, NOUN) else ANAPHOR
    elif tag == DIRECTION or word in ("first", "second", "next"):
        if after.tag == NOUN or (before.tag == DETERMINER and after.tag in (VERB, ADJECTIVE)):
            return tag if before.tag in (VERB, NUMBER) else ADJECTIVE
        if word == "right" and (before.tag in (STOP, FILLER, BE) or before.word == "all"):
            return FILLER
        if word == "right" and after.word in ("now", "here", "there", "away"):
            return ADVERB
    return tag


def _verb_or_noun(earlier: Token, before: Token, token: Token, after: Token) -> str:
    inflected = token.word != token.lemma
    if token.word in _STATES or token.word == "empty":
        if (
            before.tag == BE
            or (earlier.tag, before.tag) == (BE, ANAPHOR)
            or (before.tag == NOUN and after.tag == STOP)
        ):
            return PAST if token.word in _STATES else ADJECTIVE
        if before.tag in _IN_NOUN_PHRASE:
            return ADJECTIVE
    if before.word == token.word and before.tag == VERB:  # "evacuate evacuate"
        return VERB
    if token.lemma == "look" and (inflected or after.word == "like" or after.tag in _QUALITY):
        return STATIVE
    if before.tag in OPENS_CLAUSE and after.tag == PAST and token.lemma not in _TAKES_STATE:
        return NOUN
    if before.word == "to":
        return NOUN if inflected or after.tag == BE else VERB
    if before.tag in _IN_NOUN_PHRASE or before.tag in (PREPOSITION, BE) or after.tag == BE:
        return NOUN
    if before.tag in (NOUN, NUMBER, PARTICLE):
        ordered = not inflected and earlier.tag in OPENS_CLAUSE and after.tag != STOP
        if (
            inflected
            and earlier.tag == DETERMINER
            and before.tag == NOUN
            and token.lemma in _SELDOM_NOUNS
        ):
            return VERB
        if token.word in _NEVER_IN_COMPOUNDS:
            return VERB
        takes_object = after.tag in _AFTER_VERB or (inflected and after.tag in _AFTER_FINITE)
        return VERB if takes_object or (ordered and after.tag in (PARTICLE, NUMBER)) else NOUN
    if before.lemma == "mean" and not inflected:
        return VERB
    if before.tag in (VERB, ING, PAST, STATIVE) or (before.tag == FILLER and token.word == "work"):
        return VERB if before.lemma in _TAKES_VERB and not inflected else NOUN
    return NOUN if inflected and before.tag in OPENS_CLAUSE else VERB


def _noun_or_unlisted_verb(before: Token, token: Token, after: Token, later: Token) -> str:
    if not token.word.isascii():
        return NOUN
    if len(token.word) < 3 and after.word.startswith(token.word):
        return FILLER  # a false start
    may_be_verb = before.tag in OPENS_CLAUSE or before.tag in (PERSON, AUXILIARY)
    if (may_be_verb or before.word == "to") and not token.word.endswith("s"):
        if after.tag in _OPENS_OBJECT and later.tag not in (BE, AUXILIARY, STATIVE):
            return VERB
        if before.tag == PERSON and before.word in ("i", "we"):
            return VERB
    if before.tag in (STOP, FILLER, CONJUNCTION) and (after.word == "," or after.tag == PERSON):
        return ADDRESSEE
    if before.word == "," and after.tag == STOP:
        return ADDRESSEE
    return NOUN
