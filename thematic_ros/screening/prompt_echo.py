"""Recognising our own prompt when a recogniser gives it back for silence."""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from thematic_ros.dialogue import Phrase, Turn
from thematic_ros.language import CACHED_NAMES, Language, folded, tags, written_words
from thematic_ros.screening.calls_for_help import CallsForHelp

Words = tuple[str, ...]

_SHORTEST = 4  # words; anything shorter may be a real answer
_LONGEST_PHRASE = 8
_MAX_PHRASES = 500
# How many different phrases make an echo: in the prompt's order, between commas, with nothing
# to join them, and in any form.
_IN_ORDER, _LISTED, _UNJOINED, _TOO_MANY = 4, 5, 8, 12
_MOSTLY = 0.6  # the recogniser may have had the prompt before this one
_SEPARATOR = re.compile(r"[,.;/\n]")
_IN_SENTENCES = frozenset({tags.DETERMINER, tags.PERSON, tags.BE, tags.UNIT, tags.DIRECTION})


def echoes_prompt(
    text: str,
    words: Sequence[str],
    phrases: Sequence[Phrase],
    recent: Sequence[Turn],
    language: Language,
) -> bool:
    """Real speech may be made of primed words too, but it does not list them."""
    if len(words) < _SHORTEST or _at_most_primed(words, phrases) < _MOSTLY * len(words):
        return False
    primed = [_words(phrase.text) for phrase in phrases[:_MAX_PHRASES]]
    vocabulary = set().union(*primed)
    if sum(word in vocabulary for word in words) < _MOSTLY * len(words):
        return False
    ranks = {phrase: rank for rank, phrase in enumerate(dict.fromkeys(primed))}
    found = list(_split(words, ranks))
    if not found or any(_reads_back(words, turn) for turn in recent):
        return False
    count, covered = len(set(found)), sum(map(len, found)) / len(words)
    items = {_words(item) for item in _SEPARATOR.split(text)} - {()}
    listed = sum(item in ranks for item in items)
    if listed >= max(_TOO_MANY, _MOSTLY * len(items)):
        return True
    if count >= _TOO_MANY and (
        covered == 1 or (covered > 0.9 and not _is_sentence(text, language))
    ):
        return True
    if covered < 1:
        return False
    steps = [ranks[after] - ranks[before] for before, after in pairwise(found)]
    return (
        count == len(ranks) > 1
        or sum(0 < step <= 2 for step in steps) >= max(_IN_ORDER - 1, 0.75 * len(steps))
        or listed == len(items) >= _LISTED
        or (count >= _UNJOINED and not _is_sentence(text, language))
    )


def may_list(text: str, phrases: Sequence[Phrase]) -> bool:
    """Whether a text opens with enough primed words to be a list of the phrases."""
    opening, primed = written_words(text)[:_LISTED], phrases[:_MAX_PHRASES]
    if len(opening) < _LISTED or _at_most_primed(opening, primed) < _LISTED:
        return False
    return all(any(word in _words(phrase.text) for phrase in primed) for word in opening)


def is_prompt_in_order(
    words: Sequence[str], phrases: Sequence[Phrase], calls: CallsForHelp
) -> bool:
    """Whether the words run down the prompt, as nobody in trouble does by chance."""
    primed = dict.fromkeys(_words(phrase.text) for phrase in phrases[:_MAX_PHRASES])
    ranks = {phrase: rank for rank, phrase in enumerate(primed)}
    found = list(_split(words, ranks))
    others = [phrase for phrase in set(found) if not calls.held(" ".join(phrase))]
    if len(set(found)) < _LISTED or len(others) < 2 or sum(map(len, found)) < 0.9 * len(words):
        return False
    # A short list must be exact. In a long one the recogniser may skip a phrase, or begin again.
    steps = [ranks[after] - ranks[before] for before, after in pairwise(found)]
    if len(set(found)) < _UNJOINED:
        return all(step == 1 for step in steps)
    return sum(0 < step <= 2 for step in steps) >= 0.8 * len(steps)


def _at_most_primed(words: Sequence[str], phrases: Sequence[Phrase]) -> int:
    """Count the words whose letters occur in the phrases, which quickly clears most speech."""
    letters = folded(" ".join([phrase.text for phrase in phrases[:_MAX_PHRASES]]))
    return sum(map(letters.__contains__, words))


def _is_sentence(text: str, language: Language) -> bool:
    classes = language.analyse(text).parse.tags
    return sum(tag in _IN_SENTENCES for tag in classes) > len(classes) / 8


@lru_cache(CACHED_NAMES)
def _words(text: str) -> Words:
    return tuple(written_words(text))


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
