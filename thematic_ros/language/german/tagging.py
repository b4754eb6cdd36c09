"""Each word's stem and class. Capitals help, but many recognisers write none."""

import re
from collections.abc import Sequence
from functools import lru_cache

from snowballstemmer.german_stemmer import GermanStemmer

from thematic_ros.language import tags
from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.lexicon import (
    PREFIXES,
    STATIVES,
    guessed_infinitive,
    parts_of,
    respelled,
    singular,
    verb_of,
)
from thematic_ros.language.parse import EDGE, Token
from thematic_ros.language.words import (
    CACHED_NAMES,
    NUMBER,
    PUNCTUATION,
    UNIT,
    is_glyph,
)

BOUND = "+"  # the lemma of a compound's part that the next one is written on to
CLAUSE_EDGES = frozenset({tags.STOP, tags.FILLER, tags.CONJUNCTION})

_NOMINAL = frozenset(
    {tags.NOUN, tags.ADJECTIVE, tags.NUMBER, tags.UNIT, tags.VAGUE, tags.DIRECTION}
)
_BEFORE_NOUN = frozenset({tags.DETERMINER, tags.PREPOSITION})
_AFTER_ORDER = frozenset({tags.DETERMINER, tags.ANAPHOR, tags.DIRECTION})
_PARTICIPLE = re.compile("(?:be|ver|er|ent|zer|hinter|über|unter).{2,}[^ifrh]t")
_DECLINED_PARTICIPLE = re.compile("(?:be|ver|er|ent|zer|.*ge).{2,}te[mnrs]?")
_DECLINED = re.compile("(.{3,})e[mnrs]?")
_VERBS = frozenset({tags.VERB, tags.STATIVE, tags.PAST})
_CLASS_OF = {word: tag for tag, words in lex.CLOSED_CLASSES.items() for word in words}
_ENDING = re.compile("e[mnrs]?$")
_ADJECTIVE = re.compile(
    r".{2,}(?:lich|isch|bar|los|sam|(?<!sc)haft|bereit)|.{3,}(?:ig|iv|ell|[lhrtnz]end)"
)
_GE_PARTICIPLE = re.compile(r"(?:ab|an|auf|aus|ein|um|zu)?ge.{3,}(?:t|en)")


@lru_cache(CACHED_NAMES)
def stem(word: str) -> str:
    if not word.isalpha():
        return word
    word = (
        lex.BEARINGS.get(word) or lex.BEARINGS.get(_ENDING.sub("", word)) or singular(word) or word
    )
    return str(GermanStemmer().stemWord(respelled(word)))


def token(text: str, said: str, kind: str) -> Token:
    """An adjective's lemma is its form without an ending, if it has one."""
    if kind == PUNCTUATION:
        return Token(said, said, tags.STOP)
    if kind == NUMBER and text.endswith("."):
        return Token(said, text, tags.ADJECTIVE, _ENDING.sub("", said))
    if kind in (NUMBER, UNIT):
        return Token(said, text, tags.NUMBER if kind == NUMBER else tags.UNIT)
    if is_glyph(said):
        return Token(said, said, tags.GLYPH)
    if text in _CLASS_OF:
        return Token(text, stem(text), _CLASS_OF[text])
    plain, verb = _ENDING.sub("", text), verb_of(text)
    if singular(text) and not (verb and verb[0] == text):
        return Token(said, stem(text), tags.NOUN)
    if verb:
        return Token(said, stem(verb[0]), tags.STATIVE if verb[0] in STATIVES else verb[1], verb[0])
    if not lex.ADJECTIVES.isdisjoint((text, text.removeprefix("un"))) or _ADJECTIVE.fullmatch(text):
        return Token(said, stem(text), tags.ADJECTIVE)
    participle = verb_of(plain) if plain != text else None
    is_declined = not lex.ADJECTIVES.isdisjoint(
        (plain, plain.removeprefix("un"))
    ) or _ADJECTIVE.fullmatch(plain)
    if is_declined or (participle and participle[1] == tags.PAST):
        return Token(said, stem(plain), tags.ADJECTIVE, _ENDING.sub("", said))
    return Token(said, stem(text), tags.PAST if _GE_PARTICIPLE.fullmatch(text) else tags.NOUN)


def tagged(tokens: list[Token]) -> list[Token]:
    result: list[Token] = []
    padded, before = [*tokens, EDGE, EDGE], EDGE
    for index, token in enumerate(tokens):
        before = _in_context(before, token, padded[index + 1], padded[index + 2])
        result += parted(before)
    return result


def with_capitals(tokens: list[Token], initials: Sequence[str]) -> list[Token]:
    """Where a text gives its nouns capitals, an unlisted word without one is no noun."""
    nouns = [at for at, token in enumerate(tokens) if token.tag == tags.NOUN]
    capitalised = {at for at in nouns if not initials[at].islower()}
    if not any(at and len(tokens[at].word) > 3 for at in capitalised):
        return tokens
    for at in set(nouns) - capitalised:
        word = tokens[at].word
        if verb_of(respelled(word)) or singular(list(parts_of(word))[-1]):
            continue
        if at + 1 in capitalised and (declined := _DECLINED.fullmatch(word)):
            tokens[at] = tokens[at]._replace(tag=tags.ADJECTIVE, lemma=declined[1])
        elif len(word) > 4 and word.endswith(("en", "eln", "ern", "t")):
            tag = tags.PAST if word.endswith("t") else tags.VERB
            tokens[at] = tokens[at]._replace(tag=tag, lemma=guessed_infinitive(word))
        elif not word.endswith("e"):  # which may be an order, as the context will tell
            tokens[at] = tokens[at]._replace(tag=tags.ADJECTIVE)
    return tokens


def parted(token: Token) -> list[Token]:
    """Cut a compound noun into its parts."""
    *bound, head = parts_of(token.word) if token.tag == tags.NOUN else [token.word]
    if not bound:
        return [token]
    parts = [Token(part, stem(part), tags.NOUN, BOUND) for part in bound]
    return [*parts, Token(head, stem(head), tags.NOUN)]


def _in_context(before: Token, token: Token, after: Token, later: Token) -> Token:
    word, tag = token.word, token.tag
    ends_clause = after.tag in CLAUSE_EDGES
    if word == "halt" and before.tag in CLAUSE_EDGES:  # later in a clause it is a particle
        return Token(word, stem("halten"), tags.VERB, "halten")
    if word in PREFIXES and (ends_clause or after.word == "bitte") and before.tag != tags.STOP:
        return token._replace(tag=tags.PARTICLE)
    if tag == tags.DETERMINER and (word in lex.DEFINITE or word.startswith("dies")):
        has_noun = after.tag in _NOMINAL or (after.tag in _VERBS and _is_noun(token, after, later))
        return token if has_noun or after.word == "beiden" else token._replace(tag=tags.ANAPHOR)
    if tag == tags.DIRECTION and word in lex.BEARINGS.values() and after.tag == tags.NOUN:
        return token._replace(tag=tags.NOUN, lemma=BOUND)  # "Ost-Portal"
    if tag in _VERBS and _is_noun(before, token, after):
        return Token(word, stem(word), tags.NOUN)
    if tag == tags.NOUN and word.isalpha():
        return _noun_or_verb(before, token, after, later)
    if tag == tags.ADJECTIVE and token.lemma and after.tag not in _NOMINAL:
        is_person = word.startswith(("verletzt", "vermisst", "verschüttet", "eingeklemmt"))
        return token._replace(tag=tags.NOUN, lemma="") if is_person else token
    if word == "frage" and (before.word == "ich" or after.word == "ich"):
        return Token(word, stem(word), tags.STATIVE, "fragen")
    return token


def _is_noun(before: Token, verb: Token, after: Token) -> bool:
    """Tell "die Stellen" from "das stellen wir ab"."""
    is_declined = before.tag == tags.ADJECTIVE and bool(before.lemma)
    opens_phrase = is_declined or (before.tag in _BEFORE_NOUN and before.word != "zu")
    return opens_phrase and bool(singular(verb.word)) and after.word not in lex.SUBJECTS


def _noun_or_verb(before: Token, token: Token, after: Token, later: Token) -> Token:
    if len(token.word) < 4 and after.word.startswith(token.word) and after.word != token.word:
        return token._replace(tag=tags.FILLER)  # a false start
    word, known = token.word, verb_of(respelled(token.word))
    is_free = known or not (singular(word) or len(list(parts_of(word))) > 1 or len(word) < 4)
    if is_free and not known and _DECLINED_PARTICIPLE.fullmatch(word) and after.tag == tags.NOUN:
        return Token(word, stem(word), tags.ADJECTIVE, word[: word.rindex("e")])
    if is_free and not known and _PARTICIPLE.fullmatch(word) and before.tag != tags.DETERMINER:
        return Token(word, stem(lemma := guessed_infinitive(word)), tags.PAST, lemma)
    has_subject = before.word in ("ich", "wir", "ihr") or after.word in ("ich", "wir", "du", "ihr")
    opens = before.tag in CLAUSE_EDGES or before.word == "bitte"
    orders = opens and (after.word in ("mal", "bitte", "sie") or after.tag in _AFTER_ORDER)
    if known:
        is_verb = has_subject or orders or (opens and after.tag in (tags.ADVERB, tags.PARTICLE))
        is_verb |= opens and word.endswith("t") and after.tag == tags.PREPOSITION
    else:
        closes = word.endswith(("en", "eln")) and after.tag in CLAUSE_EDGES
        is_verb = closes and (before.tag in (tags.NOUN, tags.ADVERB) or before.word == "zu")
        is_verb |= orders and after.word not in ("der", "des") and later.tag != tags.BE
        is_verb |= has_subject and before.tag != tags.ADJECTIVE and word.endswith(("e", "t", "en"))
        is_verb &= not word.endswith(("ung", "ungen", "ion", "ionen", "keit", "keiten"))
    if not (is_free and is_verb) or before.tag == tags.DETERMINER:
        return token
    lemma = known[0] if known else guessed_infinitive(word)
    return Token(word, stem(lemma), tags.VERB, lemma)
