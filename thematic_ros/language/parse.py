"""All that an utterance's own words show, in terms that hold for any language."""

from collections.abc import Sequence
from typing import NamedTuple

from thematic_ros.language import tags
from thematic_ros.language.word_lists import Vocabulary

THING, ACTION = "entity", "task"  # the kinds of theme that they name
MAX_MENTIONS = 12

_NOUNS = frozenset({tags.NOUN, tags.GLYPH})
_TOPICAL = _NOUNS | {tags.ADJECTIVE, tags.VERB, tags.ING, tags.PAST, tags.NUMBER, tags.DIRECTION}
_BY_CLASS = _TOPICAL | {tags.UNIT, tags.VAGUE, tags.ADDRESSEE, tags.FILLER}
_OPENERS = frozenset({tags.FILLER, tags.CONJUNCTION, tags.ADDRESSEE, tags.STOP})
_DASHES = ("-", "\N{EN DASH}", "\N{EM DASH}")


class Token(NamedTuple):
    word: str
    key: str  # shared by "valve" and "valves", "close" and "closing", "two" and "2"
    tag: str
    lemma: str = ""  # a listed verb's plain form


EDGE = Token("", "", tags.STOP)


class Mention(NamedTuple):
    """A noun or verb phrase. `start` and `end` count tokens."""

    kind: str
    name: str  # trimmed, so that it can be said aloud
    head: str  # the key of the main noun, or of the verb
    start: int
    end: int
    object: "Mention | None" = None
    passive: bool = False  # "the valve is closed"
    pronoun: str = ""  # its object, in "close it"
    verb: str = ""  # the key of the verb that a noun such as "measurement" is made from
    standing: bool = False  # it names one of the vocabulary's `standing_tasks`


class Parse(NamedTuple):
    tokens: tuple[Token, ...]
    words: tuple[str, ...]  # without punctuation; contractions are written out
    shape: tuple[str, ...]  # the same, with classes in place of all but the function words
    tags: tuple[str, ...]
    opening: int  # how many words such as "okay, so" come before the sentence proper
    keys: frozenset[str]  # of the words that can show a topic
    nouns: frozenset[str]
    mentions: tuple[Mention, ...]
    ending: str  # the last punctuation mark: "open" if words follow it, "bare" if there is none
    question_mark: bool
    unfinished: bool
    refers_back: bool
    cues: tuple[str, ...] = ()


def parse_of(
    tokens: Sequence[Token], mentions: tuple[Mention, ...], vocabulary: Vocabulary
) -> Parse:
    """Sum up a text's tagged tokens."""
    spoken = [token for token in tokens if token.tag != tags.STOP]
    marks = [token.word for token in tokens if token.tag == tags.STOP]
    classes = tuple([token.tag for token in spoken])
    last = tokens[-1] if tokens else EDGE
    return Parse(
        tuple(tokens),
        tuple([token.word for token in spoken]),
        tuple([token.tag if token.tag in _BY_CLASS else token.word for token in spoken]),
        classes,
        next((index for index, tag in enumerate(classes) if tag not in _OPENERS), len(classes)),
        frozenset([token.key for token in spoken if token.tag in _TOPICAL])
        - vocabulary.commonplace,
        frozenset([token.key for token in spoken if token.tag in _NOUNS]),
        mentions,
        "bare" if not marks else last.word if last.tag == tags.STOP else "open",
        "?" in marks or "\N{ARABIC QUESTION MARK}" in marks,
        last.word in vocabulary.dangling or last.word in _DASHES,
        tags.ANAPHOR in classes,
    )
