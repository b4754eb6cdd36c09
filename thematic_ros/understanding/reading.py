"""Everything that an utterance's own words show, worked out once."""

import re
from functools import lru_cache
from typing import NamedTuple

from thematic_ros.dialogue.utterance import MAX_TEXT
from thematic_ros.dialogue.words import CACHED_NAMES
from thematic_ros.understanding import lexicon as lex
from thematic_ros.understanding.mentions import Mention, mentions_in
from thematic_ros.understanding.tagging import tagged
from thematic_ros.understanding.tokens import Token, tokens_of

CONTENT = frozenset({lex.NOUN, lex.ADJECTIVE, lex.VERB, lex.ING, lex.PAST, lex.NUMBER, lex.GLYPH})
_TOPICAL = CONTENT | {lex.DIRECTION}
_BY_CLASS = _TOPICAL | {lex.UNIT, lex.VAGUE, lex.ADDRESSEE, lex.FILLER}
_OPENERS = frozenset({lex.FILLER, lex.CONJUNCTION, lex.ADDRESSEE, lex.STOP})
_COMMONPLACE = frozenset({"get", "go", "1", "take", "come", "put", "make", "littl", "look"})
_DANGLING = frozenset({"the", "a", "an", "and", "but", "or", "if", "to", "of", "my", "i", "we"})
_QUESTION_MARK = re.compile("[?\u061f\uff1f]")


class Reading(NamedTuple):
    tokens: tuple[Token, ...]
    words: tuple[str, ...]  # without punctuation; contractions are written out
    shape: tuple[str, ...]  # the same, with classes in place of all but the function words
    tags: tuple[str, ...]
    opening: int  # how many words such as "okay, so" come before the sentence proper
    keys: frozenset[str]  # of the words that can show a topic
    nouns: frozenset[str]
    mentions: tuple[Mention, ...]
    punctuated: bool
    question_mark: bool
    unfinished: bool

    @property
    def ending(self) -> str:
        """The last punctuation mark: "open" if words follow it, and "bare" if there is none."""
        if not self.punctuated:
            return "bare"
        return self.tokens[-1].word if self.tokens[-1].tag == lex.STOP else "open"

    @property
    def refers_back(self) -> bool:
        return lex.ANAPHOR in self.tags


@lru_cache(maxsize=512)
def read(text: str) -> Reading:
    text = text[:MAX_TEXT]
    tokens = tagged(tokens_of(text))
    spoken = [token for token in tokens if token.tag != lex.STOP]
    tags = tuple([token.tag for token in spoken])
    last = tokens[-1].word if tokens else ""
    return Reading(
        tuple(tokens),
        tuple([token.word for token in spoken]),
        tuple([token.tag if token.tag in _BY_CLASS else token.word for token in spoken]),
        tags,
        next((index for index, tag in enumerate(tags) if tag not in _OPENERS), len(tags)),
        frozenset([token.key for token in spoken if token.tag in _TOPICAL]) - _COMMONPLACE,
        frozenset([token.key for token in spoken if token.tag in (lex.NOUN, lex.GLYPH)]),
        mentions_in(tokens),
        len(spoken) < len(tokens),
        _QUESTION_MARK.search(text) is not None,
        last in _DANGLING or last in ("-", "\N{EN DASH}", "\N{EM DASH}"),
    )


@lru_cache(CACHED_NAMES)
def keys_of_name(name: str) -> tuple[str, ...]:
    """Return a name's keys in order, without its articles."""
    tokens = [token for token in tokens_of(name) if token.tag != lex.STOP]
    last = len(tokens) - 1  # the "a" of "tunnel a" is no article
    return tuple(t.key for i, t in enumerate(tokens) if i == last or not is_article(t))


def is_article(token: Token) -> bool:
    return token.word in ("the", "a", "an", "'s")
