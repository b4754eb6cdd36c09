"""The set phrases of a language: calls for help, answers, and what the robot says."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from thematic_ros.language.language import DEFAULT_CODE, PACKAGES, language_of


@dataclass(frozen=True)
class StockPhrases:
    calls_for_help: tuple[str, ...]
    stops: tuple[str, ...]  # the calls that no doubt holds back
    sequel: tuple[str, ...]  # after these, a stop is a step of an order
    not_calls: tuple[str, ...]  # everyday phrases that hold one
    clause_final: tuple[str, ...]  # those that are calls only at the end of a clause
    negation_bridges: tuple[str, ...]  # may stand between a negation and the call that it negates
    outcries: tuple[str, ...]  # negations that are shouted alone
    orders: tuple[str, ...]  # the calls that an outcry does not negate
    for_silence: re.Pattern[str]  # what recognisers write when nobody spoke; each word ends in " "
    thanks_loop: re.Pattern[str]
    for_noise: re.Pattern[str]  # what they write for a click or a breath, and people say too
    short_answers: frozenset[str]  # among those, what a person might answer to a question
    first_person: frozenset[str]
    reply_words: frozenset[str]  # which tell a person's read-back from the robot's own voice
    replies: Mapping[str, tuple[str, ...]]  # the phrases of each meaning
    wording: Mapping[str, str]  # the robot's sentences


@cache
def stock_phrases(code: str = DEFAULT_CODE) -> StockPhrases:
    package = f"{__package__}.{PACKAGES[language_of(code).code]}"
    calls, replies = import_module(f"{package}.calls"), import_module(f"{package}.replies")
    return StockPhrases(
        calls.CALLS_FOR_HELP,
        phrases_in(calls.STOPS),
        phrases_in(calls.SEQUEL),
        calls.NOT_CALLS,
        phrases_in(calls.CLAUSE_FINAL),
        phrases_in(calls.NEGATION_BRIDGES),
        phrases_in(calls.OUTCRIES),
        phrases_in(calls.ORDERS),
        calls.FOR_SILENCE,
        calls.THANKS_LOOP,
        calls.FOR_NOISE,
        calls.SHORT_ANSWERS,
        calls.FIRST_PERSON,
        calls.REPLY_WORDS,
        {meaning: phrases_in(text) for meaning, text in replies.REPLIES.items()},
        replies.WORDING,
    )


def phrases_in(text: str) -> tuple[str, ...]:
    """Split a list that is written with commas."""
    return tuple(filter(None, (" ".join(part.split()) for part in text.split(","))))
