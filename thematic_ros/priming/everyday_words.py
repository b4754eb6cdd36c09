"""The words that all kinds of talk share, as the language model's counts show them."""

from collections.abc import Mapping
from functools import lru_cache
from statistics import median_low
from typing import NamedTuple

from thematic_ros.language import END, language_of
from thematic_ros.repair import TEAM, DomainModel, NgramCounts, RepairModel, load_language_model

CONVERSATION = "apollo17"  # the domain that is nearest to free conversation
COMMON_WORDS = 100
FUNCTION_RATE = 1e-4  # a common word that is this frequent in everyday talk is a function word


class EverydayWords(NamedTuple):
    rates: dict[str, float]  # each word's share of everyday talk
    common: frozenset[str]  # the commonest in conversation; these get the last places
    function_words: frozenset[str]  # never a phrase


@lru_cache(maxsize=8)
def everyday_words(code: str, model: RepairModel | None = None) -> EverydayWords:
    """The default model is the shipped one. A language without counts uses its own word list."""
    language, shipped = language_of(code), load_language_model()
    domains = (model or shipped).domains
    rates, conversation = _shared_rates(domains, code), {**shipped.domains, **domains}[CONVERSATION]
    if conversation.language != code:
        listed = language.vocabulary.function_words
        return EverydayWords(rates, listed, listed)
    words = [word for word in word_rates(conversation.ngrams) if word not in language.number_words]
    common = frozenset(words[:COMMON_WORDS])
    return EverydayWords(
        rates, common, frozenset(word for word in common if rates.get(word, 0) >= FUNCTION_RATE)
    )


def _shared_rates(domains: Mapping[str, DomainModel], code: str) -> dict[str, float]:
    """Return each word's median rate over the domains: jargon is frequent in only one of them."""
    tables = [word_rates(t.ngrams) for n, t in domains.items() if t.language == code and n != TEAM]
    if len(tables) < 2:
        return {}
    words = dict.fromkeys(word for rates in tables for word in rates)
    medians = {word: median_low([rates.get(word, 0.0) for rates in tables]) for word in words}
    return {word: rate for word, rate in medians.items() if rate}


def word_rates(ngrams: NgramCounts) -> dict[str, float]:
    """Return each word's share of all the words, the commonest first."""
    counts = {word: count for word, count in ngrams.table.get("", {}).items() if word != END}
    total = sum(counts.values())
    return {word: counts[word] / total for word in sorted(counts, key=lambda w: (-counts[w], w))}
