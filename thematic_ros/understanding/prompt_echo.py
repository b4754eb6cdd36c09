"""Recognising our own prompt when a recogniser gives it back for silence."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from thematic_ros.dialogue.forecast import Phrase
from thematic_ros.dialogue.history import Turn
from thematic_ros.dialogue.words import CACHED_NAMES, words_of
from thematic_ros.understanding import lexicon as lex
from thematic_ros.understanding.reading import read

Words = tuple[str, ...]

_SHORTEST = 4  # words; anything shorter may be a real answer
_LONGEST_PHRASE = 8
_MAX_PHRASES = 500
# How many different phrases make an echo: in the prompt's order, between commas, with nothing
# to join them, and in any form.
_IN_ORDER, _LISTED, _UNJOINED, _TOO_MANY = 4, 5, 8, 12
_MOSTLY = 0.6  # the recogniser may have had the prompt before this one
_SEPARATOR = re.compile(r"[,.;/\n]")
_IN_SENTENCES = frozenset({lex.DETERMINER, lex.PERSON, lex.BE, lex.UNIT, lex.DIRECTION})


def echoes_prompt(
    text: str,
    words: Sequence[str],
    phrases: Sequence[Phrase],
    recent: Sequence[Turn],
    urgent: Collection[str],
) -> bool:
    """Real speech may be made of primed words too, but it does not list them."""
    if len(words) < _SHORTEST or not phrases:
        return False
    primed = [_words(phrase.text) for phrase in phrases[:_MAX_PHRASES]]
    vocabulary = set().union(*primed)
    if sum(word in vocabulary for word in words) < _MOSTLY * len(words):
        return False
    ranks = {phrase: rank for rank, phrase in enumerate(dict.fromkeys(primed))}
    found = list(_split(words, ranks))
    calls = [phrase for phrase in dict.fromkeys(found) if " ".join(phrase) in urgent]
    if len(calls) == len(set(found)) or any(_reads_back(words, turn) for turn in recent):
        return False
    count, covered = len(set(found)), sum(map(len, found)) / len(words)
    items = {_words(item) for item in _SEPARATOR.split(text)} - {()}
    listed = sum(item in ranks for item in items)
    if listed >= max(_TOO_MANY, _MOSTLY * len(items)):
        return True
    if count >= _TOO_MANY and (covered == 1 or (covered > 0.9 and not _is_sentence(text))):
        return True
    if calls:  # a prompt opens with them all, in order; a person in trouble does not
        opens = found[: len(calls)] == primed[: len(calls)]
        is_list = covered == 1 or listed >= _UNJOINED
        return opens and is_list and count >= (_IN_ORDER if len(calls) > 1 else _UNJOINED)
    if covered < 1:
        return False
    steps = [ranks[after] - ranks[before] for before, after in pairwise(found)]
    return (
        count == len(ranks) > 1
        or sum(0 < step <= 2 for step in steps) >= max(_IN_ORDER - 1, 0.75 * len(steps))
        or listed == len(items) >= _LISTED
        or (count >= _UNJOINED and not _is_sentence(text))
    )


def _is_sentence(text: str) -> bool:
    tags = read(text).tags
    return sum(tag in _IN_SENTENCES for tag in tags) > len(tags) / 8


@lru_cache(CACHED_NAMES)
def _words(text: str) -> Words:
    return tuple(words_of(text))


def _reads_back(words: Sequence[str], turn: Turn) -> bool:
    said = iter(turn.words)
    return all(word in said for word in words)  # in the same order


def _split(words: Sequence[str], phrases: Collection[Words]) -> Iterator[Words]:
    """Yield the phrases that the words are made of, the longest at each point."""
    start = 0
    while start < len(words):
        pieces = (tuple(words[start : start + n]) for n in range(_LONGEST_PHRASE, 0, -1))
        phrase = next((piece for piece in pieces if piece in phrases), ())
        if phrase:
            yield phrase
        start += len(phrase) or 1
