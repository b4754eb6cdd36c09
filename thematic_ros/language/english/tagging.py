"""Word classes in context: "drill" is a verb in "drill a hole" and a noun in "get the drill"."""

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
_SELDOM_NOUNS = frozenset({"hold", "keep", "work", "go", "come", "move", "open", "close", "stop"})
_NEVER_IN_COMPOUNDS = frozenset({"get", "go", "come"})
_QUALITY = frozenset({ADJECTIVE, FILLER})
_TAKES_STATE = frozenset({"get", "stay", "keep", "remain"})
_ALSO_PRONOUNS = frozenset({"this", "that", "these", "those"})
_TAKES_VERB = frozenset({"go", "come", "help", "try", "keep", "start", "begin", "continue", "stop"})
_BEFORE_INFINITIVE = frozenset({"going", "got", "try", "trying", "attempt"})
_REPLIES = frozenset({"yes", "yeah", "okay", "roger", "negative", "affirmative"})
_STATES = frozenset({"open", "shut", "clear", "complete", "secure", "set", "cut", "free", "clean"})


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
