"""Each word's likeliest class out of context, and a key that its inflections share."""

import re
from functools import lru_cache

from snowballstemmer.german_stemmer import GermanStemmer

from thematic_ros.language import tags
from thematic_ros.language.german import lexicon as lex
from thematic_ros.language.german.nouns import singular
from thematic_ros.language.german.spelling import respelled
from thematic_ros.language.german.verbs import STATIVES, verb_of
from thematic_ros.language.language import CACHED_NAMES, NUMBER, PUNCTUATION, UNIT
from thematic_ros.language.parse import Token
from thematic_ros.language.pieces import is_glyph

_CLASS_OF = {word: tag for tag, words in lex.CLOSED_CLASSES.items() for word in words}
_ENDING = re.compile("e[mnrs]?$")
_ADJECTIVE = re.compile(
    r".{2,}(?:lich|isch|bar|los|sam|(?<!sc)haft|bereit)|.{3,}(?:ig|iv|ell|[lhrtnz]end)"
)
_PARTICIPLE = re.compile(r"(?:ab|an|auf|aus|ein|um|zu)?ge.{3,}(?:t|en)")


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
    return Token(said, stem(text), tags.PAST if _PARTICIPLE.fullmatch(text) else tags.NOUN)
