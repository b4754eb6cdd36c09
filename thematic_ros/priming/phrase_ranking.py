"""What a phrase is worth to a recogniser: its chance of being said, and then of being misheard."""

from collections.abc import Iterable
from itertools import islice

from thematic_ros.dialogue import MAX_NAME, Phrase
from thematic_ros.language import language_of, written_words
from thematic_ros.priming.everyday_words import everyday_words

MAX_PHRASES = 1_000
EVERYDAY_RATE = 2.5e-5  # a word this frequent in everyday talk is misheard half as often as jargon
NUMBER_RISK = 0.02  # priming one number only makes its neighbours harder to hear


def usable(phrases: Iterable[Phrase]) -> list[Phrase]:
    """Return the phrases that have words, each on one line and with a weight from 0 to 1."""
    kept: dict[str, Phrase] = {}
    for text, weight in islice(phrases, MAX_PHRASES):
        if len(text) <= MAX_NAME and (words := written_words(text)):
            line = " ".join("".join(c if c.isprintable() else " " for c in text).split())
            kept.setdefault(" ".join(words), Phrase(line, min(weight, 1.0) if weight > 0 else 0.0))
    return list(kept.values())


def mishearing(word: str, language: str) -> float:
    """Return a word's risk of being misheard, from 0 to 1. Recognisers know everyday words."""
    if word.isdigit():
        return NUMBER_RISK
    return EVERYDAY_RATE / (EVERYDAY_RATE + everyday_words(language).rates.get(word, 0.0))


def by_worth(phrases: Iterable[Phrase], language: str) -> dict[Phrase, float]:
    """Return the phrases worth priming, best first, with their worth: 1 for an urgent one."""
    hesitations = language_of(language).stock.replies["hesitations"]  # nothing is lost with one
    worths = {
        phrase: 1.0
        if phrase.is_urgent
        else phrase.weight * max(mishearing(word, language) for word in written_words(phrase.text))
        for phrase in usable(phrases)
        if phrase.is_urgent or phrase.text.lower() not in hesitations
    }
    return dict(sorted(worths.items(), key=lambda entry: -entry[1]))
